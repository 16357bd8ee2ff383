"""Load the bundled data sets. Each one's source, licence and credit are beside it in `data/`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from cosim_helpers.pictures import read_picture

if TYPE_CHECKING:
    from pandas import DataFrame

_DATA = Path(__file__).parent / "data"


def penguins() -> "DataFrame":
    """Return the 333 Palmer penguins whose record is complete, one a row.

    The columns are species, island, bill_length_mm, bill_depth_mm, flipper_length_mm, body_mass_g,
    sex and year.
    """
    import pandas as pd

    return pd.read_csv(_DATA / "penguins" / "penguins.csv")


def howto() -> "DataFrame":
    """Return sections of Python's HOWTO guides, one a row: topic, title and text."""
    import pandas as pd

    return pd.DataFrame(_read_json("howto"))


def faq() -> "DataFrame":
    """Return the Python FAQ, one entry a row: question, answer, and the page that it is on.

    An answer's paragraphs are separated by blank lines, and its code is indented by four spaces.
    """
    import pandas as pd

    return pd.DataFrame(_read_json("faq"))


def faq_embeddings() -> NDArray[np.float64]:
    """Return the embedding of each FAQ answer, in the order of `faq()`: 179 rows of 384 numbers.

    They are stored to about three digits, so their lengths are only close to 1.
    """
    return _read_vectors("faq_embeddings")


def tips() -> tuple[dict[str, NDArray[np.float64]], dict[str, NDArray[np.float64]]]:
    """Return 20 everyday queries and 19 tips, as two dictionaries from a text to its embedding."""
    texts, vectors = _read_json("tips"), _embedded("tips")
    return (
        {query: vectors[query] for query in texts["queries"]},
        {tip: vectors[tip] for tip in texts["tips"]},
    )


def word_vectors() -> dict[str, NDArray[np.float64]]:
    """Return the embedding of each word in `word_lists()`: 216 unit vectors of 384 numbers."""
    return _embedded("word_vectors")


def word_lists() -> dict[str, Any]:
    """Return the words of `word_vectors()`, in lower case, under four keys.

    "topics" has ten words for each of 14 topics, and "jobs" is a list of words. "capitals" and
    "he_and_she" are lists of pairs, such as ["france", "paris"] and ["king", "queen"].
    """
    return dict(_read_json("word_vectors"))


def bible() -> dict[str, str]:
    """Return chapters of the King James Bible by name, such as "2 Kings 19", one verse a line."""
    return {name: "\n".join(verses) for name, verses in _read_json("bible").items()}


def cuisines() -> "DataFrame":
    """Return ratings from 1 (hate) to 5 (love): a row for each person, a column for each cuisine.

    NaN stands where a person did not know the cuisine or gave no answer.
    """
    import pandas as pd

    ratings = pd.read_csv(_DATA / "cuisines" / "cuisines.csv", dtype=float)
    return ratings.rename_axis(index="person", columns="cuisine")


def photos() -> dict[str, NDArray[np.uint8]]:
    """Return 12 photos by name, each 256 x 256 x 3 (red, green, blue) numbers from 0 to 255."""
    return {file.stem: read_picture(file) for file in sorted((_DATA / "photos").glob("*.png"))}


def _read_json(name: str) -> Any:
    return json.loads((_DATA / name / f"{name}.json").read_bytes())


def _read_vectors(name: str) -> NDArray[np.float64]:
    return np.load(_DATA / name / f"{name}.npy").astype(np.float64)


def _embedded(name: str) -> dict[str, NDArray[np.float64]]:
    """Each text of a set with its row, scaled back to the length of 1 that rounding disturbed."""
    rows = _read_vectors(name)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    return dict(zip(_texts_in(_read_json(name)), rows, strict=True))


def _texts_in(content: Any) -> list[str]:
    """Every string in nested lists and dictionaries, in order: the order of a set's rows."""
    if isinstance(content, str):
        return [content]
    parts = content.values() if isinstance(content, dict) else content
    return [text for part in parts for text in _texts_in(part)]
