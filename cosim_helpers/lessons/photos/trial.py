"""The library of photos, the ways to spoil one, two plain matchers, and the test of a matcher."""

from collections.abc import Callable
from functools import cache

import numpy as np

from cosim_helpers import Vector, datasets, most_similar
from cosim_helpers.lessons.photos.figures import WHITE, Pictures, shrink

Matcher = Callable[[Vector, np.ndarray], int]


@cache
def library() -> Pictures:
    return {name: shrink(photo) for name, photo in datasets.photos().items()}


def as_rows(photos: Pictures) -> np.ndarray:
    return np.array([photo.ravel() for photo in photos.values()])


def spoil(
    picture: np.ndarray, brightness: float = 1, haze: float = 0, shift: int = 0
) -> np.ndarray:
    """Dim a picture, mix in a share of white, and slide it to the right."""
    return np.roll((1 - haze) * brightness * picture + haze * WHITE, shift, axis=-1)


def by_distance(query: Vector, rows: np.ndarray) -> int:
    return int(np.argmin(np.linalg.norm(rows - query, axis=1)))


def _by_cosine(query: Vector, rows: np.ndarray) -> int:
    return int(most_similar(query, rows, k=1)[0][0])


def matchers(hers: Matcher | None = None) -> dict[str, Matcher]:
    """The two baselines by name, and her matcher after them."""
    baselines: dict[str, Matcher] = {"distance": by_distance, "cosine": _by_cosine}
    return baselines if hers is None else baselines | {"centred": hers}


def try_matchers(
    hers: Matcher | None = None, *, brightness: float = 1, haze: float = 0, shift: int = 0
) -> None:
    """Print how many of the photos, once spoilt, lead each matcher to their own original."""
    photos = library()
    rows = as_rows(photos)
    queries = [spoil(photo, brightness, haze, shift).ravel() for photo in photos.values()]
    for name, matcher in matchers(hers).items():
        found = sum(matcher(query, rows) == place for place, query in enumerate(queries))
        print(f"{name} finds {found} of {len(rows)}")
