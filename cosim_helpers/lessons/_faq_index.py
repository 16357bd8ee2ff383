"""The index that lessons 14 and 18 search, and the questions that test it."""

import csv
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from cosim_helpers import chunks, embed
from cosim_helpers.course.contents import lessons_folder

CHUNK_SIZE = 60
STORED_VECTORS = Path(__file__).parent / "assistant" / "stored" / "faq_chunks.npz"


@dataclass(frozen=True, repr=False, eq=False)
class Index:
    """Each chunk's source, its text and its vector, in the same order."""

    sources: list[str]
    texts: list[str]
    vectors: np.ndarray

    def __repr__(self) -> str:
        """Without the wording, which would be saved if a cell ended with her index."""
        return f"<an index of {len(self.texts):,} chunks>"


def cut_up(documents: Mapping[str, str], size: int = CHUNK_SIZE) -> tuple[list[str], list[str]]:
    pairs = [(name, chunk) for name in documents for chunk in chunks(documents[name], size)]
    return [name for name, _ in pairs], [chunk for _, chunk in pairs]


def build_index(documents: Mapping[str, str], size: int = CHUNK_SIZE) -> Index:
    """Cut each named text into chunks of up to `size` words, and embed them."""
    sources, texts = cut_up(documents, size)
    return Index(sources, texts, embed(texts))


def faq_documents() -> dict[str, str]:
    # Not datasets.faq(): importing pandas would be much of this lesson's running time.
    entries = json.loads((files("cosim_helpers") / "data" / "faq" / "faq.json").read_bytes())
    return {
        f"{entry['page']} FAQ: {entry['question']}": f"{entry['question']}\n\n{entry['answer']}"
        for entry in entries
    }


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@cache
def faq_index() -> Index:
    """The FAQ's index. A stored vector is used only for the very wording that it was made from."""
    sources, texts = cut_up(faq_documents())
    with np.load(STORED_VECTORS) as file:
        stored = dict(zip(file["fingerprints"], file["vectors"], strict=True))
    rows = [stored[key] if (key := fingerprint(text)) in stored else embed(text) for text in texts]
    vectors = np.array(rows, np.float32)
    return Index(sources, texts, vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def labelled_questions(half: str) -> tuple[list[str], list[str]]:
    """The "tuning" or the "held out" questions, and the source that each wants, or "none"."""
    halves = ["tuning", "held out"]
    if half not in halves:
        raise ValueError(f'Ask for the "tuning" questions or the "held out" ones, not {half!r}.')
    with (lessons_folder() / "assistant_questions.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))[halves.index(half) :: 2]
    return [row["question"] for row in rows], [row["wanted"] for row in rows]
