"""The explorer of lesson 14's threshold."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from cosim_helpers.display.numbers import fixed
from cosim_helpers.drawing import BLUE, GREY, ORANGE
from cosim_helpers.explorer import Explorer
from cosim_helpers.lessons._threshold import Row, threshold_explorer

_NO_SOURCE = "none"

# The rows of the picture, from the top: name, colour and marker.
_KINDS = (
    ("in the FAQ,\nright document", BLUE, "o"),
    ("in the FAQ,\nwrong document", ORANGE, "X"),
    ("not in the FAQ", GREY, "s"),
)


def try_thresholds(
    questions: ArrayLike, wanted: ArrayLike, found: ArrayLike, scores: ArrayLike
) -> Explorer:
    """Slide a threshold over each question's best score, and count what the assistant does."""
    questions, wanted, found, scores = map(np.asarray, (questions, wanted, found, scores))
    kinds = np.select([wanted == _NO_SOURCE, wanted == found], [2, 0], 1)
    rows = [
        Row(name, scores[kinds == kind], colour, marker)
        for kind, (name, colour, marker) in enumerate(_KINDS)
    ]
    return threshold_explorer(
        rows,
        partial(_describe, questions, kinds, scores),
        0.3,
        measure="score of the best chunk",
        sides=("← declines ", " answers →"),
    )


def _describe(
    questions: np.ndarray, kinds: np.ndarray, scores: np.ndarray, threshold: float
) -> str:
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
