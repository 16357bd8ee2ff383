"""The sections of the HOWTOs, and the test that lessons 07 and 08 put them to."""

import numpy as np

from cosim_helpers import datasets


def howto_sections() -> tuple[list[str], np.ndarray]:
    """Each section's wording, and the name of its guide."""
    howto = datasets.howto()
    return list(howto["text"]), howto["topic"].to_numpy()


def section_names() -> list[str]:
    howto = datasets.howto()
    return list(howto["topic"] + ": " + howto["title"])


def nearest_other(scores: np.ndarray) -> np.ndarray:
    """For each row of a table of cosines, the position of its best match but for itself."""
    others = np.array(scores, dtype=float)
    np.fill_diagonal(others, -np.inf)
    return np.argmax(others, axis=1)
