"""The sections of the HOWTOs, and the test that lessons 07 and 08 put them to."""

import numpy as np
from IPython.display import display

from cosim_helpers import datasets
from cosim_helpers.display.tables import table


def howto_sections() -> tuple[list[str], list[str]]:
    """Each section's wording, and the name of its guide."""
    howto = datasets.howto()
    return list(howto["text"]), list(howto["topic"])


def nearest_other(scores: np.ndarray) -> np.ndarray:
    """For each row of a table of cosines, the position of its best match but for itself."""
    others = np.array(scores, dtype=float)
    np.fill_diagonal(others, -np.inf)
    return np.argmax(others, axis=1)


def share_matched(scores: np.ndarray) -> float:
    """The share of the sections whose best match is from their own guide."""
    topics = datasets.howto()["topic"].to_numpy()
    return float(np.mean(topics[nearest_other(scores)] == topics))


def show_guesses(scores: np.ndarray, sections: list[int]) -> None:
    howto, best = datasets.howto(), nearest_other(scores)
    topics, titles = list(howto["topic"]), list(howto["title"])
    rows = [
        [
            f"{own}: {titles[own]}",
            topics[own],
            f"{best[own]}: {titles[best[own]]}",
            topics[best[own]],
            "right" if topics[best[own]] == topics[own] else "wrong",
        ]
        for own in sections
    ]
    display(
        table(
            rows, ["Section", "Its guide", "Nearest neighbour", "That one's guide", "Our guess is"]
        )
    )
