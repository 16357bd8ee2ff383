"""Keep the k best rows for each query, without ever holding all the scores.

Rows are scored a block at a time, in float32 if that holds them exactly. The few that could make
the best k, allowing for its rounding, are scored again in float64.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from cosim_helpers.maths.tables import (
    Array,
    Table,
    cast,
    is_sparse,
    score_type,
    slices,
    squared_lengths,
)

Cosines: TypeAlias = Callable[[Table, Table], Array]

# Work is done in pieces that stay in the processor's largest cache, or in a nearer, smaller one.
_NUMBERS_PER_BLOCK = 2**21
_NUMBERS_PER_STRIP = 2**15
QUERIES_PER_BLOCK = 1024


class _Matches(NamedTuple):
    """Scored pairs of a query and a row, as three arrays of one length."""

    query: Array
    row: Array
    score: Array

    def take(self, which: Array) -> "_Matches":
        return _Matches(self.query[which], self.row[which], self.score[which])


def top_k(cosines: Cosines, queries: Table, rows: Table, k: int) -> tuple[Array, Array]:
    """The positions and scores of the best `k` rows for each query, which has length 1."""
    count = queries.shape[0]
    tie = 1e-6 if rows.dtype == np.float32 else 1e-12
    # Rows are mostly just read, so a block can hold more of their numbers than of scores.
    step = _NUMBERS_PER_BLOCK // max(count, rows.size // rows.shape[0] // 4)
    to_beat = np.full(count, -np.inf)
    best = _Matches(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0))
    for part in slices(rows.shape[0], step):
        new = _contenders(cosines, queries, rows[part], to_beat, k, tie)
        new = new._replace(row=new.row + part.start)
        best = _Matches(*map(np.concatenate, zip(best, new, strict=True)))
        by_score = np.argsort(-best.score)
        # A stable sort of 16-bit numbers is a radix sort: several times faster than np.lexsort.
        best = best.take(by_score[best.query[by_score].astype(np.int16).argsort(kind="stable")])
        kth = best.take(_places(best) == k - 1)
        to_beat[kth.query] = kth.score
        best = best.take(best.score >= to_beat[best.query] - tie)
    _level_ties(best, tie)
    best = best.take(np.lexsort((best.row, -best.score, best.query)))
    best = best.take(_places(best) < k)
    scores = best.score.clip(-1, 1).astype(score_type(rows))
    return best.row.reshape(count, -1), scores.reshape(count, -1)


def _contenders(
    cosines: Cosines, queries: Table, block: Table, to_beat: Array, k: int, tie: float
) -> _Matches:
    """The pairs in one block that may belong in the best k, scored in float64."""
    if is_sparse(block) or is_sparse(queries):
        block = cast(block, np.float64)
    scores = _first_scores(cosines, queries, block, k)
    is_rough = scores.dtype == np.float32
    # The most that float32 rounding can move a score.
    error = (block.shape[1] + 4) * 2.0**-23 if is_rough else 0
    hopeful = scores > (to_beat - error).astype(scores.dtype)[:, None]
    crowd = 2 * k * len(scores)
    if np.count_nonzero(hopeful) > crowd:
        # A zero row scores NaN, which sorts last and fails every comparison.
        kth = -np.partition(-scores, k - 1)[:, k - 1 : k]
        hopeful &= ~(scores < kth - (tie + 2 * error))
        if np.count_nonzero(hopeful) > crowd:
            if is_rough:
                return _contenders(cosines, queries, cast(block, np.float64), to_beat, k, tie)
            # Among a crowd of ties, only the earliest can win.
            hopeful &= ~(scores <= kth) | (np.cumsum(scores >= kth, axis=1, dtype=np.int32) <= k)
    query, row = np.divmod(np.flatnonzero(hopeful), block.shape[0])
    if not is_rough:
        return _Matches(query, row, scores[query, row])
    exact = np.empty(len(row))
    for part in slices(len(row), _NUMBERS_PER_STRIP // block.shape[1]):
        finalists = block[row[part]].astype(np.float64)
        exact[part] = np.vecdot(queries[query[part]], finalists)
        exact[part] /= np.sqrt(squared_lengths(finalists))
    return _Matches(query, row, exact).take(exact > to_beat[query])


def _first_scores(cosines: Cosines, queries: Table, block: Table, k: int) -> Array:
    """Score a block in the quickest kind of float that holds its numbers."""
    dtype = np.promote_types(block.dtype, np.float32)
    if block.dtype != dtype and 20 * k > block.shape[0]:
        dtype = np.dtype(np.float64)  # Too many rows would be converted and scored twice.
    queries = cast(queries, dtype)
    if block.dtype == dtype:
        return cosines(queries, block)
    scores = np.empty((queries.shape[0], block.shape[0]), dtype)
    # A strip about the size of the scores is freed before ranking them needs that room.
    step = max(_NUMBERS_PER_STRIP, scores.size) // block.shape[1]
    for part in slices(block.shape[0], step):
        scores[:, part] = cosines(queries, block[part].astype(dtype))
    return scores


def _places(ranked: _Matches) -> Array:
    """Each match's place, from 0, among those of its own query."""
    counts = np.bincount(ranked.query)
    return np.arange(len(ranked.query)) - (counts.cumsum() - counts)[ranked.query]


def _level_ties(ranked: _Matches, tie: float) -> None:
    """Raise each score to the best one that it ties with, so that small gaps cannot add up."""
    query, _, score = ranked
    for i in np.flatnonzero((query[:-1] == query[1:]) & (score[:-1] - score[1:] <= tie)):
        if score[i] - score[i + 1] <= tie:
            score[i + 1] = score[i]
