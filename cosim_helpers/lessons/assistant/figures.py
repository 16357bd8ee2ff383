"""The explorer of lesson 14's threshold."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from cosim_helpers.display.numbers import fixed
from cosim_helpers.drawing import BLUE, GREY, INK, ORANGE, Backdrop, line
from cosim_helpers.explorer import Explorer, explore, slider

_NO_SOURCE = "none"

# The rows of the picture, from the top: name, colour and marker.
_KINDS = (
    ("in the FAQ,\nright entry found", BLUE, "o"),
    ("in the FAQ,\nwrong entry found", ORANGE, "X"),
    ("not in the FAQ", GREY, "s"),
)


def try_thresholds(
    questions: ArrayLike, wanted: ArrayLike, found: ArrayLike, scores: ArrayLike
) -> Explorer:
    """Slide a threshold over each question's best score, and count what the assistant does."""
    questions, wanted, found, scores = map(np.asarray, (questions, wanted, found, scores))
    kinds = np.select([wanted == _NO_SOURCE, wanted == found], [2, 0], 1)
    return explore(
        partial(_draw_threshold, questions, kinds, scores),
        Backdrop(partial(_paint_scores, kinds, scores), size=(6.4, 3.0)),
        threshold=slider("threshold", 0.3, 0, 1, step=0.01),
    )


def _paint_scores(kinds: np.ndarray, scores: np.ndarray, ax: Axes) -> None:
    for row, (_, colour, marker) in enumerate(_KINDS):
        across = np.sort(scores[kinds == row])
        # Neighbours take turns at four heights, so that no mark hides another.
        down = row + (np.arange(len(across)) % 4 - 1.5) * 0.16
        ax.scatter(across, down, s=30, color=colour, marker=marker, linewidths=0)
    ax.set_yticks(range(len(_KINDS)), [name for name, _, _ in _KINDS])
    ax.set(xlim=(-0.2, 1.14), ylim=(2.5, -0.95), xlabel="score of the best chunk")
    ax.set_xticks(np.linspace(0, 1, 6))
    ax.tick_params(axis="y", length=0)
    ax.spines["left"].set_visible(False)
    for between in (0.5, 1.5):
        ax.axhline(between, color=GREY, linewidth=0.4)


def _draw_threshold(
    questions: np.ndarray, kinds: np.ndarray, scores: np.ndarray, ax: Axes, threshold: float
) -> str:
    line(ax, [(threshold, -0.95), (threshold, 2.5)], INK, linewidth=1.6)
    ax.text(threshold - 0.012, -0.62, "I don't know", ha="right")
    ax.text(threshold + 0.012, -0.62, "answers", ha="left")
    answers = scores >= threshold
    good, misled, bluffed = (np.sum(answers & (kinds == kind)) for kind in range(3))
    missed, declined = np.sum(~answers & (kinds < 2)), np.sum(~answers & (kinds == 2))
    lines = [
        f"At a threshold of {fixed(threshold)}, {good + declined} of {len(scores)} replies "
        "are right.",
        f"In the FAQ: {good} answered rightly, {misled} answered wrongly, {missed} declined.",
        f"Not in the FAQ: {declined} rightly declined, {bluffed} answered anyway.",
    ]
    bluffs, losses = answers & (kinds == 2), ~answers & (kinds == 0)
    if bluffs.any():
        at = np.argmin(np.where(bluffs, scores, np.inf))
        lines.append(f"Raise it to stop answering “{questions[at]}” ({fixed(scores[at])}).")
    if losses.any():
        at = np.argmax(np.where(losses, scores, -np.inf))
        lines.append(f"Lower it to win back “{questions[at]}” ({fixed(scores[at])}).")
    return "\n".join(lines)
