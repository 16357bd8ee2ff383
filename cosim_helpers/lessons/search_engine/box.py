"""A search box that ranks as she types, and shows its reasons."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import Any

from ipywidgets import Text

from cosim_helpers import datasets, read_texts
from cosim_helpers.course.contents import lessons_folder
from cosim_helpers.display.cards import card, folded
from cosim_helpers.display.colours import GREEN
from cosim_helpers.display.highlights import highlighted
from cosim_helpers.display.numbers import counted, fixed
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import NO_PICTURE
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.language.search import search_word_spans, search_words
from cosim_helpers.lessons.search_engine.index import Earned, Index, Result, Search, results

_Finder = Callable[[str, Any], list[Result]]
_Span = tuple[str, int, int]

_WORDS_IN_EXCERPT = 32
_WORDS_BEFORE = 6
_LONGEST_EXCERPT = 400
_REASONS_SHOWN = 5


def faq_box(search: Search) -> Explorer:
    faq = datasets.faq()
    asked = faq["question"]
    # Two pages ask the same question, and texts of one name would pass for passages of a file.
    names = asked.mask(asked.duplicated(), asked + " (" + faq["page"] + " page)")
    index = Index(list(names), list(asked + "\n" + faq["answer"]))
    return search_box(partial(results, search), index, "generate random num")


def notes_box(search: Search) -> Explorer:
    """The sample notes. It takes no path, since what it first shows is saved in the notebook."""
    index = Index.of_files(read_texts(lessons_folder() / "sample_notes"))
    return search_box(partial(results, search), index, "stale bread fridge")


def folder_box(search: Search, files: Mapping[str, str]) -> Explorer:
    """Her own files, of which the notebook saves nothing."""
    return search_box(partial(results, search), Index.of_files(files), private=True)


def search_box(find: _Finder, index: Any, query: str = "", *, private: bool = False) -> Explorer:
    """Show `find(query, index)` at every key. The index has `names`, `texts` and a `vocabulary`."""
    box = Text(query, description="search for", placeholder="Type a few words")
    draw = partial(_draw_results, find, index, _titles(index.names), set(index.vocabulary))
    return explore(draw, NO_PICTURE, private=private, query=box)


def _titles(names: list[str]) -> list[str]:
    """Number the texts that share a name, as the passages of one file do."""
    totals, seen, titles = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        many = totals[name] > 1
        titles.append(f"{name}, passage {seen[name]} of {totals[name]}" if many else name)
    return titles


def _draw_results(
    find: _Finder, index: Any, titles: list[str], vocabulary: set[str], query: str
) -> Rich:
    if not search_words(query):
        return plain(f"Type a word to search for in {counted(len(set(index.names)), 'text')}.")
    found = find(query, index)
    if not found:
        return plain(f"Nothing found for “{query}”: no text has any of these words.")
    heading = f"Best matches for “{query}”."
    earners = {word for *_, earned in found for word in earned}
    if unknown := _unknown(query, vocabulary, earners):
        heading += f" Not in any text: {', '.join(unknown)}."
    parts = [plain(heading)]
    for place, (position, score, earned) in enumerate(found, start=1):
        parts.append(_result(f"{place}. {titles[position]}", index.texts[position], score, earned))
    return joined(parts)


def _result(title: str, text: str, score: float, earned: Earned) -> Rich:
    ranked = sorted(earned, key=lambda word: -round(earned[word], 12))
    best, rest = ranked[:_REASONS_SHOWN], ranked[_REASONS_SHOWN:]
    terms = [f"“{word}” {fixed(earned[word], 3)}" for word in best]
    if rest:
        terms.append(f"{len(rest)} more {fixed(sum(earned[word] for word in rest), 3)}")
    reasons = f"Score {fixed(score, 3)}, earned by: {', '.join(terms)}"
    spans = search_word_spans(text)
    marks = [(start, end) for word, start, end in spans if word in earned]
    excerpt = highlighted(text, marks, *_best_stretch(text, spans, earned))
    whole = f'<div style="white-space: pre-wrap">{highlighted(text, marks).html}</div>'
    html = (
        f"<div><strong>{escape(title)}</strong></div><div>{escape(reasons)}</div>"
        f'<div style="opacity: 0.85">{excerpt.html}</div>{folded("Read it all", whole)}'
    )
    return Rich(f"{title}\n   {reasons}", card(GREEN, html))


def _unknown(query: str, vocabulary: set[str], earners: set[str]) -> list[str]:
    """The query's words, as typed, of which no form is in a text or starts a word that earned."""
    spans = search_word_spans(query)
    known = {
        (start, end)
        for word, start, end in spans
        if word in vocabulary
        or (end == spans[-1][2] and any(earner.startswith(word) for earner in earners))
    }
    typed = (query[start:end] for _, start, end in spans if (start, end) not in known)
    return list(dict.fromkeys(typed))


def _best_stretch(text: str, spans: list[_Span], earned: Earned) -> tuple[int, int]:
    """Where the stretch of the text starts and ends whose different words earn the most."""
    hits = [(at, word) for at, (word, _, _) in enumerate(spans) if word in earned]

    def worth(hit: int) -> float:
        end = hits[hit][0] + _WORDS_IN_EXCERPT - _WORDS_BEFORE
        near = {word for at, word in hits[hit : hit + _WORDS_IN_EXCERPT] if at < end}
        return round(sum(earned[word] for word in near), 9)

    first = max(hits[max(range(len(hits)), key=worth)][0] - _WORDS_BEFORE, 0) if hits else 0
    shown = spans[first : first + _WORDS_IN_EXCERPT]
    start = shown[0][1] if first else 0
    end = shown[-1][2] if first + len(shown) < len(spans) else len(text)
    return start, min(end, start + _LONGEST_EXCERPT)
