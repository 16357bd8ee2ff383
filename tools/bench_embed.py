"""`embed` beside sentence-transformers, which has to be installed by hand: it brings PyTorch."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pydoc_data.topics import topics

from sentence_transformers import SentenceTransformer

from cosim_helpers import TOKEN_LIMIT, count_tokens, embed
from cosim_helpers.language import embeddings
from tools.bench_ratios import Row, Work, at_least, speed_up

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
RIVAL = "sentence-transformers"


def python(script: str) -> Work:
    return partial(subprocess.run, [sys.executable, "-c", script], check=True, capture_output=True)


def embed_afresh(texts: list[str]) -> object:
    embeddings._remembered.clear()
    return embed(texts)


def rows() -> Iterator[Row]:
    encode = SentenceTransformer(MODEL, device="cpu").encode
    ours = python("from cosim_helpers import embed; embed(['Hello.'])")
    theirs = python(
        "from sentence_transformers import SentenceTransformer as Model;"
        f"Model({MODEL!r}, device='cpu', local_files_only=True).encode(['Hello.'])"
    )
    work = "`embed`, from a new process to the first vector"
    yield at_least(2, work, RIVAL, speed_up(ours, theirs))
    # Python's own help texts, less those that sentence-transformers would cut short.
    paragraphs = [p for topic in topics.values() for p in topic.split("\n\n")][::10]
    paragraphs = [p for p in paragraphs if count_tokens(p) <= TOKEN_LIMIT]
    cases = {"1": ["How do I sort a list?"], "200": list(dict.fromkeys(paragraphs))[:200]}
    ratios = {
        name: speed_up(partial(embed_afresh, texts), partial(encode, texts))
        for name, texts in cases.items()
    }
    yield at_least(1, "`embed`, 1 or 200 new texts after that", RIVAL, ratios)
