"""Mark the wording that two texts share, and set it side by side."""

from collections import Counter, defaultdict
from html import escape

from cosim_helpers.display.text import Rich, plain
from cosim_helpers.drawing import GREY
from cosim_helpers.language.words import word_spans
from cosim_helpers.lessons._text import highlighted, joined

_GAP = 8  # unmarked words that a passage may hold in a row
_CONTEXT = 12  # words shown on each side of a passage
LEAST_MARKED = 15  # fewer marked words than this are mostly stock phrases
_CELL = "text-align: left; vertical-align: top; white-space: pre-wrap; overflow-wrap: anywhere"


class _Passage:
    """Runs that lie close together in a text, by the position of their first word."""

    def __init__(self, found: dict[int, str]) -> None:
        self.found, self.runs = found, set(found.values())
        self.stretches: list[list[int]] = []  # [first word, one past the last]
        for start, run in found.items():
            if not self.stretches or start > self.stretches[-1][1]:
                self.stretches.append([start, start])
            self.stretches[-1][1] = start + len(run.split())
        self.marked = sum(end - start for start, end in self.stretches)

    def only(self, runs: set[str]) -> "_Passage":
        return _Passage({start: run for start, run in self.found.items() if run in runs})


class Marked:
    """A text in its original wording, and where in it the given runs stand."""

    def __init__(self, text: str, runs: set[str], gap: float = _GAP) -> None:
        self.text, self.spans = text, word_spans(text)
        size = len(next(iter(runs), "").split())
        groups: list[dict[int, str]] = []
        reached = 0
        for start, run in enumerate(in_order([span[0] for span in self.spans], size)):
            if run in runs:
                if not groups or start > reached + gap:
                    groups.append({})
                groups[-1][start], reached = run, start + size
        self.passages = [_Passage(group) for group in groups]

    def excerpt(self, passage: _Passage, context: int = _CONTEXT) -> Rich:
        """The passage among its neighbouring words. In plain text, [brackets] are the marks."""
        first, last = passage.stretches[0][0] - context, passage.stretches[-1][1] - 1 + context
        at = self.spans[first][1] if first > 0 else 0
        text = html = "… " if first > 0 else ""
        for start, end in passage.stretches:
            left, right = max(at, self.spans[start][1]), self.spans[end - 1][2]
            before, marked = self.text[at:left], self.text[left:right]
            text += f"{before}[{marked}]"
            html += f"{escape(before)}{highlighted(marked)}"
            at = right
        is_cut = last < len(self.spans) - 1
        after = f"{self.text[at : self.spans[last][2]]} …" if is_cut else self.text[at:].rstrip()
        return Rich(" ".join((text + after).split()), html + escape(after))


def side_by_side(texts: dict[str, str], first: str, second: str, shared: set[str]) -> Rich:
    """The passages of two texts that hold the shared runs, longest first, with the runs marked."""
    left, right = Marked(texts[first], shared), Marked(texts[second], shared)
    holders = defaultdict(list)
    for place, passage in enumerate(right.passages):
        for run in passage.runs:
            holders[run].append(place)
    longest = sorted(left.passages, key=lambda passage: -passage.marked)
    rows = []
    for passage in [each for each in longest if each.marked >= LEAST_MARKED] or longest[:1]:
        votes = Counter(place for run in passage.runs for place in holders[run])
        if not votes:
            continue
        enough = min(max(votes.values()), LEAST_MARKED // 2)
        partners = [right.passages[place] for place in sorted(votes) if votes[place] >= enough]
        # A run is marked only if its twin is in the same row, where the reader will look for it.
        across = [right.excerpt(partner.only(passage.runs)) for partner in partners]
        matched = passage.only({run for partner in partners for run in partner.runs})
        rows.append((left.excerpt(matched), joined(across, "\n\n")))
    if not rows:
        return plain(f"{first} and {second} have no shared wording to mark.")
    return two_columns((first, second), rows)


def two_columns(names: tuple[str, str], rows: list[tuple[Rich, Rich]]) -> Rich:
    head = "".join(f'<th style="{_CELL}; padding: 4px 8px">{escape(name)}</th>' for name in names)
    cell = f'<td style="{_CELL}; padding: 6px 8px; border-top: 1px solid {GREY}">'
    body = "".join(f"<tr>{cell}{a.html}</td>{cell}{b.html}</td></tr>" for a, b in rows)
    layout = "width: 100%; table-layout: fixed; border-collapse: collapse; font-size: inherit"
    return Rich(
        "\n\n".join(f"{names[0]}: {a.text}\n{names[1]}: {b.text}" for a, b in rows),
        scrolling(f'<table style="{layout}"><tr>{head}</tr>{body}</table>', 26),
    )


def scrolling(html: str, height: int) -> str:
    frame = f"border: 1px solid {GREY}; padding: 0 6px; margin-top: 4px"
    style = f"max-height: {height}em; max-width: 58em; overflow-y: auto; {frame}"
    return f'<div tabindex="0" style="{style}">{html}</div>'


def in_order(tokens: list[str], size: int) -> list[str]:
    return [" ".join(run) for run in zip(*(tokens[start:] for start in range(size)))]
