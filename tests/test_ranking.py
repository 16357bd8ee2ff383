import pickle
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.metrics import pairwise

from cosim_helpers import cosine_similarity, most_similar, similarity_matrix
from cosim_helpers.maths import many_vectors, top_k

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def untidy_csr(rows):
    """Each entry stored as two halves, zeros included, with the columns in reverse order."""
    height, width = rows.shape
    columns = np.tile(np.arange(width)[::-1], 2 * height)
    halves = np.tile(rows[:, ::-1] / 2, 2).ravel()
    return sparse.csr_matrix((halves, columns, np.arange(height + 1) * 2 * width), rows.shape)


def csr_with_long_indices(rows):
    table = sparse.csr_array(rows)
    table.indices, table.indptr = table.indices.astype(np.int64), table.indptr.astype(np.int64)
    return table


STORES = [
    np.array,
    np.asfortranarray,
    pd.DataFrame,
    sparse.csr_matrix,
    sparse.csc_array,
    sparse.coo_array,
    sparse.lil_matrix,
    untidy_csr,
    csr_with_long_indices,
]
any_store = pytest.mark.parametrize("store", STORES)
dense_and_sparse = pytest.mark.parametrize("store", [np.array, sparse.csr_array])
either_float = pytest.mark.parametrize("dtype", [np.float32, np.float64])
TOLERANCE = {np.float32: 1e-6, np.float64: 1e-12}


@pytest.fixture(params=["one block", "many blocks"])
def blocks(request, monkeypatch):
    if request.param == "many blocks":
        monkeypatch.setattr(top_k, "_NUMBERS_PER_BLOCK", 150)
        monkeypatch.setattr(top_k, "_NUMBERS_PER_STRIP", 20)
        monkeypatch.setattr(many_vectors, "QUERIES_PER_BLOCK", 4)


def random_rows(count, width=6, dtype=np.float64):
    return np.random.default_rng(count).normal(size=(count, width)).astype(dtype)


def peak_bytes(work):
    work()  # So that imports are not counted.
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@any_store
@either_float
@pytest.mark.parametrize("other_store", [np.ndarray.tolist, sparse.csr_array])
def test_both_functions_match_scikit_learn(store, other_store, dtype, blocks):
    rows, others = random_rows(60, dtype=dtype), random_rows(7)
    expected = pairwise.cosine_similarity(others, rows.astype(float))
    matrix = similarity_matrix(store(rows), other_store(others))
    indices, scores = most_similar(other_store(others), store(rows), k=4)
    assert type(matrix) is type(scores) is np.ndarray
    assert matrix.dtype == scores.dtype == dtype
    assert matrix == pytest.approx(expected.T, abs=TOLERANCE[dtype])
    assert indices.tolist() == np.argsort(-expected)[:, :4].tolist()
    assert scores == pytest.approx(-np.sort(-expected)[:, :4], abs=TOLERANCE[dtype])


@any_store
@either_float
def test_inputs_are_never_changed(store, dtype):
    rows = random_rows(9, dtype=dtype)
    rows[1] *= 1e30
    rows[2] *= 1e-30
    table = store(rows)
    before = pickle.dumps(table)
    similarity_matrix(table)
    similarity_matrix(random_rows(3), table)
    most_similar(table, table)
    assert pickle.dumps(table) == before


@dense_and_sparse
@either_float
def test_scores_stay_in_range_with_ones_on_the_diagonal(store, dtype, blocks):
    rows = random_rows(20, dtype=dtype)
    rows = store(np.vstack([rows, 3 * rows, -7 * rows]))
    assert (similarity_matrix(rows).diagonal() == 1).all()
    assert abs(similarity_matrix(rows, rows)).max() == 1
    assert abs(most_similar(rows, rows, k=60)[1]).max() == 1


@any_store
def test_zero_rows_are_nan_in_the_matrix_and_absent_from_rankings(store):
    rows = store(np.array([[0.0, 0], [-1, 0], [0, 0], [3, 4]]))
    nan = np.nan
    expected = [[nan] * 4, [nan, 1, nan, -0.6], [nan] * 4, [nan, -0.6, nan, 1]]
    np.testing.assert_allclose(similarity_matrix(rows), expected)
    np.testing.assert_allclose(similarity_matrix([[1, 0]], rows), [[nan, -1, nan, 0.6]])
    assert most_similar([1, 0], rows)[0].tolist() == [3, 1]
    assert most_similar([[1, 0], [-1, 0]], rows)[0].tolist() == [[3, 1], [1, 3]]


@dense_and_sparse
def test_only_zero_rows_give_no_results(store):
    indices, scores = most_similar([[1, 0], [0, 1]], store(np.zeros((30, 2))))
    assert indices.shape == scores.shape == (2, 0)


@dense_and_sparse
@either_float
@pytest.mark.parametrize("k", [1, 3, 20, 500])
def test_ties_go_to_the_earlier_row(store, dtype, k, blocks):
    rng = np.random.default_rng(k)
    counts = rng.integers(-1, 3, (300, 3)) * (rng.random((300, 1)) < 0.8)
    queries = np.array([[1, 0, 0], [1, 1, 1], [2, -1, 0], [0, 1, 2], [-1, -1, -2]])
    rows = (counts * rng.uniform(0.1, 10, (300, 1))).astype(dtype)
    indices, scores = most_similar(store(queries), store(rows), k)
    nonzero = np.flatnonzero(counts.any(axis=1))
    for query, found in zip(queries, indices, strict=True):
        # Whole numbers give the exact order: cosine × |cosine|, up to the query's length.
        products = counts[nonzero] @ query
        order = products * abs(products) / (counts[nonzero] ** 2).sum(axis=1)
        assert found.tolist() == nonzero[np.argsort(-order, kind="stable")][:k].tolist()
    assert (np.diff(scores) <= 0).all()


@pytest.mark.parametrize(("dtype", "gap"), [(np.float32, 3e-6), (np.float64, 3e-12)])
def test_gaps_beyond_rounding_are_not_ties(dtype, gap, blocks):
    rows = np.array([[i * gap, 1] for i in range(200)], dtype)
    assert most_similar([1, 0], rows, k=3)[0].tolist() == [199, 198, 197]


def test_small_gaps_do_not_add_up_to_one_long_tie(blocks):
    rows = np.array([[i * 4e-7, 1] for i in range(200)], np.float32)
    assert most_similar([1, 0], rows, k=3)[0].tolist() == [197, 198, 199]


def test_float32_finalists_are_rescored():
    rows = 1 + random_rows(50, 20_000, np.float32) / 3
    query = 1 + random_rows(1, 20_000)[0] / 3
    indices, scores = most_similar(query, rows, k=3)
    assert scores.tolist() == [np.float32(cosine_similarity(query, rows[i])) for i in indices]


@pytest.mark.parametrize("store", [np.array, sparse.csr_array, untidy_csr])
@pytest.mark.parametrize(("dtype", "power"), [(np.float32, 36), (np.float64, 300)])
def test_extreme_scales_change_nothing(store, dtype, power, blocks):
    plain = random_rows(41)
    rows = store((plain * np.logspace(-power, power, 41)[:, None]).astype(dtype))
    expected = pairwise.cosine_similarity(plain)
    assert similarity_matrix(rows) == pytest.approx(expected, abs=TOLERANCE[dtype])
    for queries in (rows, plain * 1e300, plain * 1e-300):
        assert similarity_matrix(rows, queries) == pytest.approx(expected, abs=TOLERANCE[dtype])
        indices, _ = most_similar(queries, rows, k=3)
        assert indices.tolist() == np.argsort(-expected)[:, :3].tolist()


@pytest.mark.parametrize(
    "rows",
    [
        [[120, 50], [50, 120]],
        np.array([[120, 50], [50, 120]], np.int8),
        np.array([[1200, 500], [500, 1200]], np.float16),
        sparse.csr_array(np.array([[120, 50], [50, 120]], np.uint8)),
        pd.DataFrame({"x": pd.array([12, 5], "Int64"), "y": [5.0, 12.0]}, index=[9, 8]),
    ],
)
def test_other_dtypes_are_scored_in_float64(rows):
    assert similarity_matrix(rows)[0, 1] == pytest.approx(120 / 169, abs=1e-12)
    indices, scores = most_similar(pd.Series([0, 1]), rows)
    assert indices.tolist() == [1, 0]
    assert scores == pytest.approx([12 / 13, 5 / 13], abs=1e-12)


@pytest.mark.parametrize("dtype", [bool, np.int8, np.uint8, np.int16, np.int64, np.float16, ">f4"])
@pytest.mark.parametrize("k", [1, 7, 500])
def test_other_dtypes_rank_as_their_float64_copies_do(dtype, k, blocks):
    rows = (np.random.default_rng(k).integers(0, 4, (300, 4)) * 42).astype(dtype)
    indices, scores = most_similar(rows[:9], rows, k)
    expected = most_similar(rows[:9].astype(float), rows.astype(float), k)
    assert indices.tolist() == expected[0].tolist()
    assert scores.dtype == np.float64
    assert scores == pytest.approx(expected[1], abs=1e-12)


@pytest.mark.parametrize("dtype", [np.int8, np.float16])
@pytest.mark.parametrize("count", [1, 50])
def test_narrow_rows_need_no_more_memory_than_float32_rows(dtype, count):
    wide, queries = random_rows(40_000, 128, np.float32) * 20, random_rows(count, 128)
    narrow = wide.astype(dtype)
    limit = 1.05 * peak_bytes(lambda: most_similar(queries, wide))
    assert peak_bytes(lambda: most_similar(queries, narrow)) < limit


def test_the_answer_has_as_many_axes_as_the_query():
    rows = sparse.csr_array(np.eye(3))
    assert most_similar(sparse.coo_array(np.array([0, 2, 0])), rows, k=1)[0].tolist() == [1]
    assert most_similar(rows[[2]], rows, k=1)[0].tolist() == [[2]]
    assert most_similar([[0, 0, 1]], rows, k=np.int64(1))[0].tolist() == [[2]]


def test_sparse_rows_are_never_made_dense():
    rows = sparse.eye_array(1000, 200_000, format="csr")
    dense_bytes = 1000 * 200_000 * 8
    assert peak_bytes(lambda: similarity_matrix(rows)) < dense_bytes / 20
    assert peak_bytes(lambda: most_similar(rows, rows)) < dense_bytes / 20


@pytest.mark.parametrize("make", [random_rows, lambda *shape: np.ones(shape, np.float32)])
def test_memory_does_not_grow_as_queries_times_rows(make):
    queries, few, many = random_rows(300, 4), make(15_000, 4), make(60_000, 4)
    peak = peak_bytes(lambda: most_similar(queries, few))
    assert peak_bytes(lambda: most_similar(queries, many)) < 1.2 * peak


def test_an_answer_that_cannot_fit_is_refused():
    rows = np.broadcast_to(1.0, (5_000_000, 2))
    with pytest.raises(ValueError, match=r"200,000\.0 GB.*most_similar"):
        similarity_matrix(rows)
    with pytest.raises(ValueError, match="smaller k"):
        most_similar(rows, rows, k=len(rows))


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ([], "empty"),
        (np.empty((0, 2)), "empty"),
        (np.ones((2, 2, 2)), "one vector in each row"),
        ([[1, 2], [3]], "different lengths"),
        ([[1, 2, 3]], "same number of entries"),
        ([["1", "2"]], "text"),
        (pd.DataFrame({"name": ["Ada"], "age": [36]}), "text"),
        ([[1, 2], [np.nan, 0]], "NaN"),
        (np.array([[1, 2], [np.inf, 0]], np.float32), "infinity"),
        (np.array([[1, 2], [np.inf, 0]], np.float16), "infinity"),
        (sparse.csr_array([[1, 2], [0, np.nan]]), "NaN"),
        (sparse.csr_array([[1, 2], [0, -np.inf]]), "infinity"),
        (sparse.csr_array([[1, 2j]]), "complex"),
        (np.ma.array([[1, 2]], mask=[[0, 1]]), "masked"),
    ],
)
@pytest.mark.parametrize("function", [similarity_matrix, most_similar])
def test_bad_tables_are_refused(function, bad, message):
    with pytest.raises(ValueError, match=message):
        function(bad, [[3, 4]])
    with pytest.raises(ValueError, match=message):
        function([[3, 4]], bad)


@dense_and_sparse
def test_a_zero_query_is_refused_by_position(store, blocks):
    with pytest.raises(ValueError, match="query is all zeros"):
        most_similar([0, 0], store([[3, 4]]))
    with pytest.raises(ValueError, match="query in row 6 is all zeros"):
        most_similar(store([[1, 2]] * 6 + [[0, 0]]), [[3, 4]])


@pytest.mark.parametrize("k", [0, -1, 2.5, "3", None, True])
def test_k_must_be_a_count(k):
    with pytest.raises(ValueError, match="whole number"):
        most_similar([1, 0], [[3, 4]], k)
