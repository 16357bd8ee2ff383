"""The package's functions beside their usual alternatives."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse
from scipy.spatial import distance
from sklearn.metrics import pairwise
from sklearn.neighbors import NearestNeighbors

from cosim_helpers import cosine_similarity, most_similar, similarity_matrix
from tools.bench_ratios import Row, Work, at_least, at_most, speed_up

WIDTH = 384
NEIGHBORS = "scikit-learn's `NearestNeighbors`"
PRODUCT = "NumPy's bare matrix product"
rng = np.random.default_rng(0)


def peak_bytes(work: Work) -> int:
    work()  # What a first call imports is no part of it.
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def dense_rows(count: int) -> Any:
    return rng.standard_normal((count, WIDTH), dtype=np.float32)


def sparse_rows(count: int, words_each: int, vocabulary: int = 50_000) -> Any:
    """Word counts in which, as in real text, a few words are everywhere and most are rare."""
    frequencies = 1 / np.arange(1, vocabulary + 1)
    words = rng.choice(vocabulary, count * words_each, p=frequencies / frequencies.sum())
    texts = np.arange(count).repeat(words_each)
    return sparse.csr_matrix((np.ones(len(words)), (texts, words)), shape=(count, vocabulary))


def nearest_neighbors(queries: Any, table: Any) -> object:
    return NearestNeighbors(n_neighbors=5, metric="cosine").fit(table).kneighbors(queries)


def race(ours: Any, theirs: Any, *inputs: Any) -> float:
    return speed_up(partial(ours, *inputs), partial(theirs, *inputs))


def product(first: Any, second: Any) -> object:
    return first @ second.T


def searches() -> Iterator[Row]:
    table, queries = dense_rows(100_000), dense_rows(500)
    ratio = race(most_similar, nearest_neighbors, queries[:1], table)
    yield at_least(5, "`most_similar`, 1 query", NEIGHBORS, ratio)
    work = "`most_similar`, 500 queries"
    yield at_most(1.5, work, PRODUCT, 1 / race(most_similar, product, queries, table))
    ours, theirs = (
        peak_bytes(partial(f, queries, table)) for f in (most_similar, nearest_neighbors)
    )
    yield at_most(0.2, work, NEIGHBORS, ours / theirs, "the memory")

    narrow = {kind: (20 * table).astype(kind) for kind in ("int8", "float16")}
    ratios = {
        f"{kind} with {count}": peak_bytes(partial(most_similar, queries[:count], narrowed))
        / peak_bytes(partial(most_similar, queries[:count], table))
        for kind, narrowed in narrow.items()
        for count in (1, 500)
    }
    work = "`most_similar`, 1 or 500 queries on int8 or float16 rows"
    yield at_most(1, work, "float32 rows", ratios, "the memory")

    table, queries = sparse_rows(100_000, 80), sparse_rows(100, 8)
    ratios = {str(n): race(most_similar, nearest_neighbors, queries[:n], table) for n in (1, 100)}
    yield at_least(1, "`most_similar`, 1 or 100 queries on sparse rows", NEIGHBORS, ratios)


def rows() -> Iterator[Row]:
    ratios = {
        str(size): race(cosine_similarity, distance.cosine, *rng.standard_normal((2, size)))
        for size in (2, WIDTH)
    }
    yield at_least(2, f"`cosine_similarity`, 2 or {WIDTH} entries", "SciPy's `cosine`", ratios)
    yield from searches()
    ratio = 1 / race(similarity_matrix, product, dense_rows(2_000), dense_rows(2_000))
    yield at_most(1.25, "`similarity_matrix`, 2,000 rows", PRODUCT, ratio)
    ratio = 1 / race(similarity_matrix, pairwise.cosine_similarity, sparse_rows(2_000, 80))
    against = "scikit-learn's `cosine_similarity`"
    yield at_most(1, "`similarity_matrix`, 2,000 sparse rows", against, ratio)
