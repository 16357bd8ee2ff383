"""For `accept=`: where scores tie, or differ only by rounding, any of them may come first."""

from collections.abc import Sequence
from typing import Any

from cosim_helpers.practice.values import as_python, same

_NEAR = 1e-9


def is_best(answer: Any, scores: Sequence[float]) -> bool:
    """Whether the answer is the position of a highest score. For the lowest, negate the scores."""
    return is_ranking([answer], scores, 1)


def is_ranking(answer: Any, scores: Sequence[float], count: int | None = None) -> bool:
    """Whether the answer lists the positions of the `count` highest scores, best first."""
    scores = as_python(scores)
    return (
        isinstance(answer, list)
        and all(type(position) is int and 0 <= position < len(scores) for position in answer)
        and len(set(answer)) == len(answer)
        and same([scores[i] for i in answer], sorted(scores, reverse=True)[:count], _NEAR)
    )
