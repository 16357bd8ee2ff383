"""How well words are sorted by topic, and the marks that tell topics apart."""

from collections.abc import Mapping, Sequence

import numpy as np

from cosim_helpers.display.colours import BLUE, GREEN, ORANGE, PURPLE

Topics = Mapping[str, Sequence[str]]

_COLOURS = (BLUE, ORANGE, GREEN, PURPLE)
_MARKERS = "os^DvP*"


def style(number: int) -> tuple[str, str]:
    """A colour and a marker. No two of the first 28 topics get the same pair."""
    return _COLOURS[number % len(_COLOURS)], _MARKERS[number % len(_MARKERS)]


def rows_of(vectors: Mapping[str, np.ndarray], topics: Topics) -> np.ndarray:
    return np.array([vectors[word] for members in topics.values() for word in members])


def same_topic(topics: Topics) -> np.ndarray:
    """For each two of `rows_of`, whether their words share a topic."""
    names = np.array([name for name, members in topics.items() for _ in members])
    return np.asarray(names[:, None] == names)


def nearest_at_home(points: np.ndarray, topics: Topics) -> np.ndarray:
    """For each point, whether the nearest other one is of its topic.

    Nearest is by distance, which ranks unit vectors as the cosine does and also suits a map.
    """
    gaps = np.array([np.linalg.norm(points - point, axis=1) for point in points])
    np.fill_diagonal(gaps, np.inf)
    return same_topic(topics)[np.arange(len(points)), gaps.argmin(axis=1)]


def by_chance(topics: Topics) -> float:
    """The share of words that a neighbour picked at random would put in their own topic."""
    same = same_topic(topics)
    return float((same.sum(axis=1) - 1).mean() / (len(same) - 1))
