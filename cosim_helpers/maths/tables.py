"""The same few operations on a table of rows, whether it is dense or sparse."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from cosim_helpers.maths.arrays import real_array, require_finite

Array: TypeAlias = NDArray[Any]
Table: TypeAlias = Any  # A 2-D array or a SciPy csr_array, which share no type.


def as_numbers(values: Any, name: str) -> Table:
    return values if is_sparse(values) else real_array(values, name, keep_type=True)


def as_table(values: Any, name: str) -> Table:
    table = as_numbers(values, name)
    if 0 in table.shape:
        raise ValueError(f"{name} is empty. Give it at least one vector with at least one number.")
    if table.ndim != 2:
        raise ValueError(
            f"{name} must be a table with one vector in each row, such as [[3, 4], [4, 3]], "
            f"but its shape is {table.shape}."
        )
    if not is_sparse(table):
        return table
    table = table.tocsr()
    return _with_entries(table, real_array(table.data, name, keep_type=True))


def score_type(rows: Table) -> np.dtype[Any]:
    return np.dtype(np.float32 if rows.dtype == np.float32 else np.float64)


def product(left: Table, right: Table) -> Array:
    if not (is_sparse(left) and is_sparse(right)):
        return left @ right
    if left.shape[0] == 1 and right.format == "csc":  # Far cheaper than reordering `right`.
        return (right.T @ left.T).toarray().T
    # This writes straight into the dense answer, which is twice as fast as SciPy's product.
    from sklearn.utils.extmath import safe_sparse_dot

    return safe_sparse_dot(left, right, dense_output=True)


def unit_rows(table: Table, name: str, dtype: DTypeLike) -> tuple[Table, Array]:
    """A copy with rows of length 1, and which rows are zero and so cannot have that length."""
    table, scales = measured(cast(table, np.result_type(table.dtype, dtype)), name)
    return cast(_by_row(np.multiply, table, scales), dtype), np.isnan(scales)


def measured(table: Table, name: str) -> tuple[Table, Array]:
    """The table, with extreme rows rescaled in a copy, and 1 / length of each row (NaN if 0)."""
    squares = squared_lengths(table)
    smallest_safe = np.finfo(table.dtype).tiny ** 0.5
    unusual = ~((squares > smallest_safe) & (squares < 1 / smallest_safe))
    if unusual.any():
        sizes = abs(table[unusual]).max(axis=1)
        peaks = sizes.toarray().ravel() if is_sparse(sizes) else sizes
        require_finite(peaks, name)
        if peaks.any():
            powers = np.zeros(table.shape[0], np.intc)
            powers[unusual] = np.frexp(peaks)[1]
            table = _by_row(np.ldexp, table, -powers)
            squares = squared_lengths(table)
    return table, np.where(squares > 0, 1 / np.sqrt(squares), np.nan)


def squared_lengths(table: Table) -> Array:
    if is_sparse(table):
        return table.multiply(table).sum(axis=1)
    return np.vecdot(table, table)


def _by_row(operation: np.ufunc, table: Table, per_row: Array) -> Table:
    if not is_sparse(table):
        return operation(table, per_row[:, None])
    return _with_entries(table, operation(table.data, per_row.repeat(np.diff(table.indptr))))


def cast(table: Table, dtype: DTypeLike) -> Table:
    if not is_sparse(table):
        return table.astype(dtype, copy=False)
    # SciPy's own astype sorts the indices in place, and the caller's matrix shares them.
    return table if table.dtype == dtype else _with_entries(table, table.data.astype(dtype))


def _with_entries(table: Table, entries: Array) -> Table:
    from scipy.sparse import csr_array

    return csr_array((entries, table.indices, table.indptr), shape=table.shape)


def slices(total: int, step: int) -> list[slice]:
    step = max(1, step)
    return [slice(start, start + step) for start in range(0, total, step)]


def is_sparse(values: Any) -> bool:
    return hasattr(values, "tocsr")  # Asking SciPy would mean importing it.
