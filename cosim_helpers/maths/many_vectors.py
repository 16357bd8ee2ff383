"""Cosine similarity among many vectors, held as the rows of a table.

A table is a list of lists, an array, a DataFrame or a SciPy sparse matrix. It is never changed,
and a sparse one is never made dense. Rows of float32 give float32 scores; others give float64.
"""

from collections.abc import Iterator
from numbers import Integral
from typing import Any

import numpy as np

from cosim_helpers.maths.arrays import no_direction
from cosim_helpers.maths.tables import (
    Array,
    Table,
    as_numbers,
    as_table,
    measured,
    product,
    score_type,
    slices,
    unit_rows,
)
from cosim_helpers.maths.top_k import QUERIES_PER_BLOCK, top_k

_USE_MOST_SIMILAR = "Use most_similar, which keeps only the best few for each row."


@np.errstate(all="ignore")
def similarity_matrix(rows: Any, others: Any = None) -> Array:
    """The cosine of each row with each row of `others`, or with each other row if it is omitted.

    A zero row has no direction, so its cosines are NaN.
    """
    rows = as_table(rows, "rows")
    columns = rows if others is None else as_table(others, "others")
    _require_same_width(rows, columns, "others")
    dtype = score_type(rows)
    _require_memory(rows.shape[0], columns.shape[0], dtype.itemsize, _USE_MOST_SIMILAR)
    left, left_is_zero = unit_rows(rows, "rows", dtype)
    right, right_is_zero = (
        (left, left_is_zero) if others is None else unit_rows(columns, "others", dtype)
    )
    scores = product(left, right.T)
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
    rows, query = as_table(rows, "rows"), as_numbers(query, "query")
    queries = as_table(query.reshape(1, -1) if query.ndim == 1 else query, "query")
    _require_same_width(rows, queries, "query")
    k = _how_many(k, queries, rows)

    # Scale each query to length 1, take its cosine with every row, and keep the k highest.
    best = [top_k(_cosines, units, rows, k) for units in _unit_queries(queries, query.ndim == 1)]

    indices, scores = map(np.concatenate, zip(*best, strict=True))
    return (indices[0], scores[0]) if query.ndim == 1 else (indices, scores)


def _cosines(unit_queries: Table, rows: Table) -> Array:
    """A query of length 1 has this cosine with a row: their dot product over the row's length."""
    rows, one_over_length = measured(rows, "rows")
    scores = product(unit_queries, rows.T)
    scores *= one_over_length
    return scores


def _unit_queries(queries: Table, is_single: bool) -> Iterator[Table]:
    """The queries at length 1, a block at a time."""
    for part in slices(queries.shape[0], QUERIES_PER_BLOCK):
        units, is_zero = unit_rows(queries[part], "query", np.float64)
        if is_zero.any():
            position = part.start + is_zero.argmax()
            raise no_direction("The query" if is_single else f"The query in row {position}")
        yield units


def _how_many(k: object, queries: Table, rows: Table) -> int:
    if isinstance(k, bool) or not isinstance(k, Integral) or k < 1:
        raise ValueError(f"k is how many results you want: a whole number from 1 up, not {k!r}.")
    count: int = min(int(k), rows.shape[0])
    _require_memory(queries.shape[0], count, 8 + score_type(rows).itemsize, "Ask for a smaller k.")
    return count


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
