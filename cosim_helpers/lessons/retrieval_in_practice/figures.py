"""The curves of recall, and the picture of two unit vectors and the gap between them."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes

from cosim_helpers import euclidean_distance
from cosim_helpers.display.numbers import counted, fixed, listed, short
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    Backdrop,
    arc,
    arrow,
    label,
    line,
    marks,
    picture,
)
from cosim_helpers.explorer import Explorer, explore, slider
from cosim_helpers.lessons._faq_index import faq_index
from cosim_helpers.lessons.retrieval_in_practice import practice
from cosim_helpers.lessons.retrieval_in_practice.trials import reworded_questions, score_chunks

_MOST_KEPT = 20
_STYLES = {"meaning": (BLUE, "o", "-"), "words": (GREEN, "s", "--"), "guessing": (GREY, "^", ":")}

_Recall = Callable[[list[str], list[str], int], float]


def recall_on_the_faq() -> Explorer:
    return try_recall(practice.recall, *score_chunks(reworded_questions()[0]))


def try_recall(recall: _Recall, by_meaning: np.ndarray, by_words: np.ndarray) -> Explorer:
    """Each table has a row of scores for each reworded question, and a column for each chunk."""
    index, (questions, wanted) = faq_index(), reworded_questions()
    ks = range(1, _MOST_KEPT + 1)
    guesses = np.random.default_rng(0).random(by_meaning.shape)
    orders, recalls = {}, {}
    for name, scores in zip(_STYLES, (by_meaning, by_words, guesses), strict=True):
        orders[name] = np.argsort(-scores, kind="stable")[:, :_MOST_KEPT]
        found = [[index.sources[at] for at in order] for order in orders[name]]
        recalls[name] = np.array(
            [[recall(sources, [entry], k) for sources, entry in zip(found, wanted)] for k in ks]
        )
    curves = {name: each.mean(axis=1) for name, each in recalls.items()}
    sizes = np.array([len(text.split()) for text in index.texts])[orders["meaning"]]

    def draw(ax: Axes, k: int) -> str:
        line(ax, [(k, 0), (k, 1.04)], INK)
        for name, (colour, marker, _) in _STYLES.items():
            marks(ax, [(k, curves[name][k - 1])], colour, marker, markersize=8)
        shares = ", ".join(f"{name} {curve[k - 1]:.0%}" for name, curve in curves.items())
        missed = np.flatnonzero(recalls["meaning"][k - 1] == 0)
        examples = "".join(f"\n  “{questions[at]}”" for at in missed[:2])
        size = f"{sizes[:, :k].sum(axis=1).mean():.0f} words"
        held = f"For each question it fetches {counted(k, 'chunk')}: {size}"
        return (
            f"Recall at {k}: {shares}.\n"
            f"The search by meaning misses {len(missed)} of the {len(questions)} questions, "
            f"such as:{examples}\n{held}, on average."
        )

    backdrop = Backdrop(partial(_paint_curves, curves), size=(5.6, 3.0))
    return explore(draw, backdrop, k=slider("k", 1, 1, _MOST_KEPT))


def _paint_curves(curves: dict[str, np.ndarray], ax: Axes) -> None:
    for name, (colour, _, dashes) in _STYLES.items():
        ax.plot(range(1, _MOST_KEPT + 1), curves[name], color=colour, linestyle=dashes)
        ax.text(_MOST_KEPT + 0.7, curves[name][-1], name, color=colour, va="center")
    ax.set(xlim=(0, _MOST_KEPT + 5), ylim=(-0.04, 1.04))
    ax.set(xlabel="k, the number of chunks kept", ylabel="recall at k")
    ax.set_xticks([1, 5, 10, 15, 20])
    ax.set_yticks([0, 0.5, 1], ["0%", "50%", "100%"])


def show_pair(a: Sequence[float], b: Sequence[float]) -> None:
    gap = fixed(euclidean_distance(a, b), 3)
    across, up = map(short, np.abs(np.subtract(b, a)))
    alt = (
        f"The unit vectors {listed(a)} and {listed(b)}. Their tips are {across} apart across and "
        f"{up} apart up, which makes a distance of {gap}."
    )
    corner = (a[0], b[1])
    with picture(alt, Backdrop(size=(4.6, 2.7))) as ax:
        ax.set(xlim=(-0.15, 1.75), ylim=(-0.15, 1.08), aspect="equal")
        ax.set_axis_off()
        line(ax, [a, corner, b], GREY, linestyle=":")
        line(ax, [a, b], GREEN, linewidth=2.4)
        label(ax, np.add(b, corner) / 2, across, GREY, (0, -1))
        label(ax, np.add(a, corner) / 2, up, GREY, (1, 0))
        arrow(ax, a, BLUE, f"a = {listed(a)}")
        arrow(ax, b, ORANGE, f"b = {listed(b)}")
        arc(ax, a, b, "θ", radius=0.22)
        label(ax, np.add(a, b) / 2, "d", GREEN, towards=-np.add(a, b))
