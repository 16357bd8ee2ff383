"""The pictures and explorers of lesson 09."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from ipywidgets import Text

from cosim_helpers import words
from cosim_helpers.display.cards import card, folded
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.text import Rich, plain
from cosim_helpers.drawing import GREEN, NO_PICTURE
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.language.words import word_spans
from cosim_helpers.lessons._text import highlighted, joined

_Earned = dict[str, float]
_Results = Callable[[str, Any], list[tuple[int, float, _Earned]]]
_Span = tuple[str, int, int]

_WORDS_IN_EXCERPT = 32
_LONGEST_EXCERPT = 400
_REASONS_SHOWN = 5


def search_box(results: _Results, index: Any, query: str = "") -> Explorer:
    """Show `results(query, index)` at every keystroke.

    Each result is a position, a score and what each word earned. The index has `names`, `texts`
    and a `vocabulary`.
    """
    box = Text(query, description="search for", placeholder="Type a few words")
    draw = partial(_draw_results, results, index, _titles(index.names), set(index.vocabulary))
    return explore(draw, NO_PICTURE, query=box)


def _titles(names: list[str]) -> list[str]:
    """Number the texts that share a name, as the passages of one file do."""
    totals, seen, titles = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        many = totals[name] > 1
        titles.append(f"{name}, passage {seen[name]} of {totals[name]}" if many else name)
    return titles


def _draw_results(
    results: _Results, index: Any, titles: list[str], vocabulary: set[str], query: str
) -> Rich:
    typed = words(query)
    if not typed:
        return plain("Type a word to search for.")
    found = results(query, index)
    if not found:
        return plain(f"Nothing found for “{query}”: no text has any of these words.")
    heading = f"Best matches for “{query}”."
    unknown = [word for word in dict.fromkeys(typed) if word not in vocabulary]
    if any(word.startswith(typed[-1]) for *_, earned in found for word in earned):
        unknown = [word for word in unknown if word != typed[-1]]
    if unknown:
        heading += f" Not in any text: {', '.join(unknown)}."
    parts = [plain(heading)]
    for place, (position, score, earned) in enumerate(found, start=1):
        parts.append(_result(f"{place}. {titles[position]}", index.texts[position], score, earned))
    return joined(parts)


def _result(title: str, text: str, score: float, earned: _Earned) -> Rich:
    ranked = sorted(earned, key=lambda word: -round(earned[word], 12))
    best, rest = ranked[:_REASONS_SHOWN], ranked[_REASONS_SHOWN:]
    terms = [f"“{word}” {fixed(earned[word], 3)}" for word in best]
    if rest:
        terms.append(f"{len(rest)} more {fixed(sum(earned[word] for word in rest), 3)}")
    reasons = f"Score {fixed(score, 3)}, earned by: {', '.join(terms)}"
    spans = word_spans(text)
    whole = _marked(text, spans, earned, 0, len(text))
    html = (
        f"<div><strong>{escape(title)}</strong></div><div>{escape(reasons)}</div>"
        f'<div style="opacity: 0.85">{_excerpt(text, spans, earned)}</div>'
        + folded("Read it all", f'<div style="white-space: pre-wrap">{whole}</div>')
    )
    return Rich(f"{title}\n   {reasons}", card(GREEN, html))


def _excerpt(text: str, spans: list[_Span], earned: _Earned) -> str:
    """The stretch of the text whose different words earn the most."""
    hits = [(at, word) for at, (word, _, _) in enumerate(spans) if word in earned]

    def worth(hit: int) -> float:
        end = hits[hit][0] + _WORDS_IN_EXCERPT - 6
        near = {word for at, word in hits[hit : hit + _WORDS_IN_EXCERPT] if at < end}
        return round(sum(earned[word] for word in near), 9)

    first = max(hits[max(range(len(hits)), key=worth)][0] - 6, 0) if hits else 0
    shown = spans[first : first + _WORDS_IN_EXCERPT]
    start = shown[0][1] if first else 0
    end = shown[-1][2] if first + len(shown) < len(spans) else len(text)
    end = min(end, start + _LONGEST_EXCERPT)
    middle = _marked(text, shown, earned, start, end)
    return f"{'… ' if start else ''}{middle}{' …' if end < len(text) else ''}"


def _marked(text: str, spans: list[_Span], earned: _Earned, start: int, end: int) -> str:
    """`text[start:end]` as HTML, with the words that earned something marked."""
    pieces = []
    for word, left, right_edge in spans:
        if word in earned and start <= left and right_edge <= end:
            pieces += [escape(text[start:left]), highlighted(text[left:right_edge])]
            start = right_edge
    return "".join([*pieces, escape(text[start:end])])
