"""The pictures and explorers of lesson 10."""

import math
import random
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice

import numpy as np
from ipywidgets import Dropdown, Textarea
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.font_manager import findfont, get_font

from cosim_helpers import cosine_similarity, datasets, words
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.text import Rich, plain
from cosim_helpers.drawing import BLUE, GREY, INK, NO_PICTURE, ORANGE, PALE, Backdrop, line
from cosim_helpers.explorer import Explorer, explore, slider
from cosim_helpers.lessons._marking import (
    LEAST_MARKED,
    Marked,
    in_order,
    scrolling,
    side_by_side,
    two_columns,
)
from cosim_helpers.lessons._text import joined

_Pair = tuple[float, str, str]
_Runs = Callable[..., set[str]]

# Model-labelled, from what the chapters tell and not from their scores. It is not complete.
_RETOLD = """
1 Samuel 31, 1 Chronicles 10; 2 Samuel 5, 1 Chronicles 11; 2 Samuel 5, 1 Chronicles 14;
2 Samuel 6, 1 Chronicles 13; 2 Samuel 6, 1 Chronicles 15; 2 Samuel 7, 1 Chronicles 17;
2 Samuel 8, 1 Chronicles 18; 2 Samuel 10, 1 Chronicles 19; 2 Samuel 21, 1 Chronicles 20;
2 Samuel 22, Psalms 18; 2 Samuel 23, 1 Chronicles 11; 2 Samuel 24, 1 Chronicles 21;
1 Kings 3, 2 Chronicles 1; 1 Kings 5, 2 Chronicles 2; 1 Kings 6, 2 Chronicles 3;
1 Kings 7, 2 Chronicles 4; 1 Kings 8, 2 Chronicles 5; 1 Kings 8, 2 Chronicles 6;
1 Kings 9, 2 Chronicles 7; 1 Kings 9, 2 Chronicles 8; 1 Kings 10, 2 Chronicles 9;
1 Kings 12, 2 Chronicles 10; 1 Kings 15, 2 Chronicles 16; 1 Kings 22, 2 Chronicles 18;
2 Kings 8, 2 Chronicles 21; 2 Kings 11, 2 Chronicles 23; 2 Kings 12, 2 Chronicles 24;
2 Kings 14, 2 Chronicles 25; 2 Kings 18, Isaiah 36; 2 Kings 19, Isaiah 37; 2 Kings 20, Isaiah 38;
2 Kings 20, Isaiah 39; 2 Kings 21, 2 Chronicles 33; 2 Kings 22, 2 Chronicles 34;
2 Kings 25, Jeremiah 39; 2 Kings 25, Jeremiah 52; 1 Chronicles 9, Nehemiah 11;
1 Chronicles 16, Psalms 96; 1 Chronicles 16, Psalms 105; Ezra 2, Nehemiah 7; Psalms 14, Psalms 53;
Psalms 40, Psalms 70; Psalms 57, Psalms 108; Psalms 60, Psalms 108; Psalms 115, Psalms 135;
Jeremiah 39, Jeremiah 52
"""


def retold_chapters() -> set[tuple[str, ...]]:
    """Pairs of Bible chapters of which one retells the other, each in the Bible's order."""
    return {tuple(pair.strip().split(", ")) for pair in _RETOLD.split(";")}


# Fresh piles


def fresh_pile(seed: int) -> tuple[dict[str, str], tuple[str, ...]]:
    """30 essays that open with the same quotation, and the two that also share a paragraph."""
    chance = random.Random(seed)
    paragraphs = list(_python_paragraphs())
    chance.shuffle(paragraphs)
    supply = iter(paragraphs)
    assignment = "\n\n".join(_take(supply, chance.randint(50, 150)))
    copied = next(text for text in supply if 50 <= len(words(text)) <= 120)
    names = [f"essay_{number:02}" for number in range(1, 31)]
    pair = tuple(sorted(chance.sample(names, 2)))
    essays = {}
    for name in names:
        body = _take(supply, 1200 if name in pair else chance.randint(300, 700))
        if name in pair:
            body.insert(chance.randrange(len(body)), copied)
        essays[name] = "\n\n".join([assignment, *body])
    return essays, pair


@cache
def _python_paragraphs() -> list[str]:
    texts = [*datasets.faq()["answer"], *datasets.howto()["text"]]
    blocks = [block for text in texts for block in text.split("\n\n")]
    return _without_repeats(block for block in blocks if not block.startswith(" "))


def _without_repeats(paragraphs: Iterable[str]) -> list[str]:
    """Drop each that repeats ten words in a row of an earlier one: that would be real copying."""
    seen: set[str] = set()
    kept = []
    for paragraph in paragraphs:
        stretches = in_order(words(paragraph), 10)
        if stretches and seen.isdisjoint(stretches):
            seen.update(stretches)
            kept.append(paragraph)
    return kept


def _take(supply: Iterator[str], least_words: int) -> list[str]:
    taken = []
    while least_words > 0:
        taken.append(next(supply))
        least_words -= len(taken[-1].split())
    return taken


def _counted(number: int, noun: str, plural: str = "s") -> str:
    return f"{number:,} {noun}{'' if number == 1 else plural}"


# Two texts


def compare_wording(runs: _Runs, original: str, suspect: str) -> Explorer:
    """Edit two texts, and see the runs that they share and the score that those earn."""
    return explore(
        partial(_draw_wording, runs),
        NO_PICTURE,
        original=Textarea(original, description="original", rows=2),
        suspect=Textarea(suspect, description="suspect", rows=2),
        size=slider("words in a run", 3, 1, 6),
    )


def _draw_wording(runs: _Runs, original: str, suspect: str, size: int) -> Rich:
    a, b = runs(original, size), runs(suspect, size)
    if not (a and b):
        return plain(
            f"A text of fewer than {_counted(size, 'word')} has no runs. "
            "It is the zero vector, so its cosine similarity is undefined."
        )
    columns = sorted(a | b)
    score = cosine_similarity([run in a for run in columns], [run in b for run in columns])
    summary = plain(
        f"The original has {_counted(len(a), 'run')} and the suspect has {len(b)}. "
        f"They share {len(a & b)}.\n"
        f"Score: {len(a & b)} ÷ (√{len(a)} × √{len(b)}) = {fixed(score)}"
    )
    whole = []
    for text in (original, suspect):
        marked = Marked(text, a & b, gap=math.inf)
        found = [marked.excerpt(passage, len(text)) for passage in marked.passages]
        whole.append(found[0] if found else plain(text))
    return joined([summary, two_columns(("original", "suspect"), [(whole[0], whole[1])])])


# The threshold


def choose_threshold(pairs: list[_Pair], known: set[tuple[str, ...]]) -> Explorer:
    """Slide a threshold across ranked pairs, and count its misses and false alarms."""
    listed = [pair for pair in pairs if pair[1:] in known]
    others = [pair for pair in pairs if pair[1:] not in known]
    draw = partial(_draw_threshold, listed, others)
    backdrop = Backdrop(partial(_paint_scores, listed, others), size=(7.6, 2.9))
    return explore(draw, backdrop, threshold=slider("threshold", 0.2, 0.05, 0.8, 0.01))


def _paint_scores(listed: list[_Pair], others: list[_Pair], ax: Axes) -> None:
    # Too many pairs score next to nothing to draw each as a dot, so a block stands for them.
    crowd = 0.05
    dots = others[: _reaching(others, crowd)]
    for level, pairs, colour, marker in ((1, listed, BLUE, "o"), (0, dots, GREY, "x")):
        spread = np.arange(len(pairs)) * 0.618 % 1 * 0.6 - 0.3
        scores = [pair[0] for pair in pairs]
        ax.plot(scores, level + spread, marker, color=colour, markersize=4, alpha=0.8)
    ax.fill([0, crowd, crowd, 0], [-0.32, -0.32, 0.32, 0.32], color=GREY)
    rest = f"{len(others) - len(dots):,}"
    ax.text(crowd / 2, 0, rest, color="white", rotation=90, ha="center", va="center", size=9)
    ax.set(xlim=(0, 0.95), ylim=(-0.45, 1.7), xlabel="score of a pair of chapters")
    ax.set_yticks([1, 0], [f"{len(listed)} retold\npairs", f"{len(others):,}\nother pairs"])


def _reaching(pairs: list[_Pair], threshold: float) -> int:
    """How many of these pairs, ranked best first, score the threshold or more."""
    return bisect_right(pairs, -round(threshold, 9), key=lambda pair: -pair[0])


def _draw_threshold(listed: list[_Pair], others: list[_Pair], ax: Axes, threshold: float) -> str:
    caught, alarms = _reaching(listed, threshold), _reaching(others, threshold)
    line(ax, [[threshold, -0.45], [threshold, 1.7]], ORANGE, linewidth=2)
    ax.fill([threshold, 1, 1, threshold], [-1, -1, 2, 2], color=ORANGE, alpha=0.08, linewidth=0)
    ax.text(threshold + 0.01, 1.53, "flagged →", color=ORANGE, va="center")
    lines = [
        f"A threshold of {fixed(threshold)} catches {caught} of the {len(listed)} retold pairs: "
        f"{_counted(len(listed) - caught, 'miss', 'es')} and {_counted(alarms, 'false alarm')}."
    ]
    if caught < len(listed):
        lines.append(f"Highest miss: {_named(listed[caught], 3)}")
    if alarms:
        lines.append(f"Highest false alarm: {_named(others[0], 3)}")
    return "\n".join(lines)


def _named(pair: _Pair, places: int = 2) -> str:
    score, first, second = pair
    return f"{first} and {second} ({fixed(score, places)})"


# The report on a pile

_MOST_ON_MAP = 30
_MOST_LISTED = 10
_LONGEST_LABEL = 24


def report(
    essays: dict[str, str],
    pairs: list[_Pair],
    evidence: _Runs,
    expected: set[str],
    threshold: float,
) -> Explorer:
    """A heat map of ranked pairs, those that reach a threshold, and any pair side by side.

    `evidence(first_text, second_text, expected)` gives the runs to mark in two essays.
    """
    if not 0 < threshold <= 1:
        raise ValueError(f"The threshold is a score above 0 and at most 1, not {threshold}.")
    heat_map = _HeatMap(list(essays), pairs)
    set_aside = _set_aside(essays, expected)

    @cache
    def marked(rank: int) -> Rich:
        _, first, second = pairs[rank]
        shared = evidence(essays[first], essays[second], expected)
        return side_by_side(essays, first, second, shared)

    def draw(ax: Axes, threshold: float, rank: int) -> Rich:
        flagged = pairs[: _reaching(pairs, threshold)]
        heat_map.mark(ax, flagged, pairs[rank])
        lines = [
            f"{len(essays):,} essays, {_counted(len(pairs), 'pair')}. "
            f"Flagged at {fixed(threshold)} or more: {len(flagged) or 'none'}."
        ]
        lines += [f"{n}. {_named(pair)}" for n, pair in enumerate(flagged[:_MOST_LISTED], 1)]
        if len(flagged) > _MOST_LISTED:
            lines.append(f"… and {len(flagged) - _MOST_LISTED:,} more.")
        status = "flagged" if rank < len(flagged) else "not flagged"
        lines.append(f"\nPair {rank + 1} scores {fixed(pairs[rank][0], 3)} and is {status}:")
        return joined([plain("\n".join(lines)), marked(rank), set_aside])

    lowest = min(0.05, threshold)
    offered = pairs[: max(_reaching(pairs, lowest), _MOST_LISTED)][:1000]
    choices = [(f"{rank + 1}. {_named(pair)}", rank) for rank, pair in enumerate(offered)]
    return explore(
        draw,
        Backdrop(heat_map.paint, size=heat_map.size),
        threshold=slider("threshold", threshold, lowest, 1, 0.01),
        rank=Dropdown(options=choices, description="pair to read", layout={"width": "420px"}),
    )


def _set_aside(essays: dict[str, str], expected: set[str]) -> Rich:
    """Quote what was ignored, since a passage that many copied looks like an assignment."""
    unseen, quotations = set(expected), []
    for name, text in essays.items():
        marked = Marked(text, unseen, gap=0)
        for passage in marked.passages:
            if len(passage.runs) >= LEAST_MARKED:
                unseen -= passage.runs
                start, end = passage.stretches[0]
                quoted = " ".join(text[marked.spans[start][1] : marked.spans[end - 1][2]].split())
                quotations.append(f"• As in {name}: {quoted}")
    if not quotations:
        return plain(
            "\nNo passage was set aside. If the marked words are the assignment, "
            "give its text to the checker."
        )
    heading = "\nSet aside, as the assignment or as common to many essays:"
    listing = plain("\n".join(quotations))
    return joined([plain(heading), Rich(listing.text, scrolling(listing.html, 10))])


class _HeatMap:
    """Two tiles for each pair. Of a big pile, only the essays in the highest pairs are drawn."""

    def __init__(self, names: list[str], pairs: list[_Pair]) -> None:
        by_rank = dict.fromkeys(name for pair in pairs for name in pair[1:])
        chosen = set(islice(by_rank, _MOST_ON_MAP))
        self.total = len(names)
        self.places = {name: at for at, name in enumerate(n for n in names if n in chosen)}
        self.labels = [_label(name) for name in self.places]
        self.scores = np.full((len(chosen), len(chosen)), np.nan)
        for pair in pairs:
            for across, down in self._tiles(pair):
                self.scores[down, across] = pair[0]
        # Always wide, so that the passages go beneath the map and are not squeezed in beside it.
        self.size = (8.0, 1.5 + 0.15 * len(chosen) + 0.08 * max(map(len, self.labels)))

    def _tiles(self, pair: _Pair) -> list[tuple[int, int]]:
        _, first, second = pair
        if first not in self.places or second not in self.places:
            return []
        a, b = self.places[first], self.places[second]
        return [(a, b), (b, a)]

    def paint(self, ax: Axes) -> None:
        count = len(self.places)
        edges = np.arange(count + 1) - 0.5
        top = max(0.5, float(np.nanmax(self.scores)))
        mesh = ax.pcolormesh(edges, edges, self.scores, cmap="Blues", vmin=0, vmax=top)
        bands = ax.figure.colorbar(mesh, ax=ax, label="score").solids
        assert bands
        bands.set_edgecolor("face")  # or a browser shows white seams between them
        ax.set_xticks(range(count), self.labels, size=8.5, rotation=90)
        ax.set_yticks(range(count), self.labels, size=8.5)
        ax.tick_params(length=0)
        ax.spines[:].set_visible(False)
        key = "An orange dot is a flagged pair. The frame is the pair to read."
        ax.set(facecolor=PALE, ylim=(count - 0.5, -0.5), xlabel=key)
        some = f"The {count} essays with the highest scores, of {self.total:,}"
        ax.set_title("Every pair of essays" if count == self.total else some)

    def mark(self, ax: Axes, flagged: list[_Pair], chosen: _Pair) -> None:
        dots = np.reshape([at for pair in flagged for at in self._tiles(pair)], (-1, 2))
        ax.plot(*dots.T, "o", color=ORANGE, markeredgecolor="white", markersize=6)
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2
        outlines = [corners + at for at in self._tiles(chosen)]
        frames = PolyCollection(outlines, facecolors="none", edgecolors=INK, linewidths=1.6)
        ax.add_collection(frames, autolim=False)


def _label(name: str) -> str:
    """A file's name, cut to fit, with a dot for each character that the font cannot draw."""
    if len(name) > _LONGEST_LABEL:
        half = _LONGEST_LABEL // 2
        name = f"{name[:half]}…{name[1 - half :]}"
    font = get_font(findfont("DejaVu Sans"))
    return "".join(letter if font.get_char_index(ord(letter)) else "·" for letter in name)
