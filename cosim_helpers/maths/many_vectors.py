"""Cosine similarity among many vectors, held as the rows of a table.

A table is a list of lists, an array, a DataFrame or a SciPy sparse matrix. It is never changed,
and a sparse one is never made dense. Rows of float32 give float32 scores; others give float64.
"""

from numbers import Integral
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from cosim_helpers.maths.arrays import no_direction, real_array, require_finite

Array: TypeAlias = NDArray[Any]
Table: TypeAlias = Any  # A 2-D array or a SciPy csr_array, which share no type.

# Work is done in pieces that stay in the processor's largest cache, or in a nearer, smaller one.
_NUMBERS_PER_BLOCK = 2**21
_NUMBERS_PER_STRIP = 2**15
_QUERIES_PER_BLOCK = 1024
_USE_MOST_SIMILAR = "Use most_similar, which keeps only the best few for each row."


class _Matches(NamedTuple):
    """Scored pairs of a query and a row, as three arrays of one length."""

    query: Array
    row: Array
    score: Array

    def take(self, which: Array) -> "_Matches":
        return _Matches(self.query[which], self.row[which], self.score[which])


@np.errstate(all="ignore")
def similarity_matrix(rows: Any, others: Any = None) -> Array:
    """The cosine of each row with each row of `others`, or with each other row if it is omitted.

    A zero row has no direction, so its cosines are NaN.
    """
    rows = _table(rows, "rows")
    columns = rows if others is None else _table(others, "others")
    _require_same_width(rows, columns, "others")
    _require_memory(rows.shape[0], columns.shape[0], rows.dtype.itemsize, _USE_MOST_SIMILAR)
    left, left_is_zero = _unit_rows(rows, "rows", rows.dtype)
    right, right_is_zero = (
        (left, left_is_zero) if others is None else _unit_rows(columns, "others", rows.dtype)
    )
    scores = _product(left, right.T)
    np.clip(scores, -1, 1, out=scores)
    if others is None:
        np.fill_diagonal(scores, 1)
    scores[left_is_zero] = np.nan
    scores[:, right_is_zero] = np.nan
    return scores


@np.errstate(all="ignore")
def most_similar(query: Any, rows: Any, k: int = 5) -> tuple[Array, Array]:
    """The positions and cosines of the `k` rows most like `query`, best first.

    A table of queries gives one row of positions and one of scores for each. Zero rows are left
    out, so there may be fewer than `k`. Scores equal up to rounding (1e-12, or 1e-6 for float32
    rows) are a tie: they are reported as one value, and the earlier row comes first.
    """
    if isinstance(k, bool) or not isinstance(k, Integral) or k < 1:
        raise ValueError(f"k is how many results you want: a whole number from 1 up, not {k!r}.")
    rows, query = _table(rows, "rows"), _numbers(query, "query")
    queries = _table(query.reshape(1, -1) if query.ndim == 1 else query, "query")
    _require_same_width(rows, queries, "query")
    k = min(int(k), rows.shape[0])
    _require_memory(queries.shape[0], k, 8 + rows.dtype.itemsize, "Ask for a smaller k.")
    found = []
    for part in _slices(queries.shape[0], _QUERIES_PER_BLOCK):
        directions, is_zero = _unit_rows(queries[part], "query", np.float64)
        if is_zero.any():
            position = part.start + is_zero.argmax()
            raise no_direction("The query" if query.ndim == 1 else f"The query in row {position}")
        found.append(_search(directions, rows, k))
    indices, scores = (np.concatenate(parts) for parts in zip(*found, strict=True))
    return (indices[0], scores[0]) if query.ndim == 1 else (indices, scores)


def _search(queries: Table, rows: Table, k: int) -> tuple[Array, Array]:
    """Go through the rows a block at a time, keeping only what can still make the best k."""
    count = queries.shape[0]
    tie = 1e-6 if rows.dtype == np.float32 else 1e-12
    # Rows are mostly just read, so a block can hold more of their numbers than of scores.
    step = _NUMBERS_PER_BLOCK // max(count, rows.size // rows.shape[0] // 4)
    to_beat = np.full(count, -np.inf)
    best = _Matches(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0))
    for part in _slices(rows.shape[0], step):
        new = _contenders(queries, rows[part], to_beat, k, tie)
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
    scores = best.score.clip(-1, 1).astype(rows.dtype)
    return best.row.reshape(count, -1), scores.reshape(count, -1)


def _contenders(queries: Table, block: Table, to_beat: Array, k: int, tie: float) -> _Matches:
    """The pairs in one block that may belong in the best k, scored in float64."""
    if _is_sparse(block) or _is_sparse(queries):
        block = _cast(block, np.float64)
    block, scales = _measured(block, "rows")
    scores = _product(_cast(queries, block.dtype), block.T)
    scores *= scales
    is_rough = block.dtype == np.float32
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
                return _contenders(queries, _cast(block, np.float64), to_beat, k, tie)
            # Among a crowd of ties, only the earliest can win.
            hopeful &= ~(scores <= kth) | (np.cumsum(scores >= kth, axis=1, dtype=np.int32) <= k)
    query, row = np.divmod(np.flatnonzero(hopeful), block.shape[0])
    if not is_rough:
        return _Matches(query, row, scores[query, row])
    exact = np.empty(len(row))
    for part in _slices(len(row), _NUMBERS_PER_STRIP // block.shape[1]):
        finalists = block[row[part]].astype(np.float64)
        exact[part] = np.vecdot(queries[query[part]], finalists)
        exact[part] /= np.sqrt(_squared_lengths(finalists))
    return _Matches(query, row, exact).take(exact > to_beat[query])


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


def _product(left: Table, right: Table) -> Array:
    if not (_is_sparse(left) and _is_sparse(right)):
        return left @ right
    if left.shape[0] == 1 and right.format == "csc":  # Far cheaper than reordering `right`.
        return (right.T @ left.T).toarray().T
    # This writes straight into the dense answer, which is twice as fast as SciPy's product.
    from sklearn.utils.extmath import safe_sparse_dot

    return safe_sparse_dot(left, right, dense_output=True)


def _unit_rows(table: Table, name: str, dtype: DTypeLike) -> tuple[Table, Array]:
    """A copy with rows of length 1, and which rows are zero and so cannot have that length."""
    table, scales = _measured(_cast(table, np.result_type(table.dtype, dtype)), name)
    return _cast(_by_row(np.multiply, table, scales), dtype), np.isnan(scales)


def _measured(table: Table, name: str) -> tuple[Table, Array]:
    """The table, with extreme rows rescaled in a copy, and 1 / length of each row (NaN if 0)."""
    squares = _squared_lengths(table)
    smallest_safe = np.finfo(table.dtype).tiny ** 0.5
    unusual = ~((squares > smallest_safe) & (squares < 1 / smallest_safe))
    if unusual.any():
        sizes = abs(table[unusual]).max(axis=1)
        peaks = sizes.toarray().ravel() if _is_sparse(sizes) else sizes
        require_finite(peaks, name)
        if peaks.any():
            powers = np.zeros(table.shape[0], np.intc)
            powers[unusual] = np.frexp(peaks)[1]
            table = _by_row(np.ldexp, table, -powers)
            squares = _squared_lengths(table)
    return table, np.where(squares > 0, 1 / np.sqrt(squares), np.nan)


def _squared_lengths(table: Table) -> Array:
    if _is_sparse(table):
        return table.multiply(table).sum(axis=1)
    return np.vecdot(table, table)


def _by_row(operation: np.ufunc, table: Table, per_row: Array) -> Table:
    if not _is_sparse(table):
        return operation(table, per_row[:, None])
    return _with_entries(table, operation(table.data, per_row.repeat(np.diff(table.indptr))))


def _cast(table: Table, dtype: DTypeLike) -> Table:
    if not _is_sparse(table):
        return table.astype(dtype, copy=False)
    # SciPy's own astype sorts the indices in place, and the caller's matrix shares them.
    return table if table.dtype == dtype else _with_entries(table, table.data.astype(dtype))


def _with_entries(table: Table, entries: Array) -> Table:
    from scipy.sparse import csr_array

    return csr_array((entries, table.indices, table.indptr), shape=table.shape)


def _slices(total: int, step: int) -> list[slice]:
    step = max(1, step)
    return [slice(start, start + step) for start in range(0, total, step)]


def _is_sparse(values: Any) -> bool:
    return hasattr(values, "tocsr")  # Asking SciPy would mean importing it.


def _numbers(values: Any, name: str) -> Table:
    return values if _is_sparse(values) else real_array(values, name, keep_float32=True)


def _table(values: Any, name: str) -> Table:
    table = _numbers(values, name)
    if 0 in table.shape:
        raise ValueError(f"{name} is empty. Give it at least one vector with at least one number.")
    if table.ndim != 2:
        raise ValueError(
            f"{name} must be a table with one vector in each row, such as [[3, 4], [4, 3]], "
            f"but its shape is {table.shape}."
        )
    if not _is_sparse(table):
        return table
    table = table.tocsr()
    return _with_entries(table, real_array(table.data, name, keep_float32=True))


def _require_same_width(rows: Table, other: Table, name: str) -> None:
    if rows.shape[1] != other.shape[1]:
        raise ValueError(
            f"All vectors need the same number of entries, but those in rows have {rows.shape[1]} "
            f"and those in {name} have {other.shape[1]}."
        )


def _require_memory(height: int, width: int, bytes_each: int, advice: str) -> None:
    import psutil

    needed, memory = height * width * bytes_each, psutil.virtual_memory().total
    if needed > memory / 2:
        raise ValueError(
            f"{height:,} x {width:,} scores would take {needed / 1e9:,.1f} GB, over half of this "
            f"computer's {memory / 1e9:,.1f} GB of memory. {advice}"
        )
