import math
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import mpmath
import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import sparse
from scipy.spatial import distance

from cosim_helpers import angle_degrees, cosine_similarity, dot, euclidean_distance, length, unit

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

OF_TWO = [dot, euclidean_distance, cosine_similarity, angle_degrees]
LARGEST = sys.float_info.max
exact = mpmath.mp.clone()
exact.dps = 80


def pairs_of(entries):
    columns = st.lists(st.tuples(entries, entries), min_size=1, max_size=8)
    return columns.map(lambda c: np.array(c).T).filter(lambda pair: pair.any(axis=1).all())


def entries_within(powers):
    digits = st.integers(-(10**9), 10**9)
    return st.builds(lambda m, e: m / 1e9 * 10.0**e, digits, st.integers(-powers, powers))


ordinary_pairs = pairs_of(entries_within(2))
extreme_pairs = pairs_of(entries_within(290))


def exact_dot(a, b):
    return exact.fdot(zip(map(exact.mpf, a), map(exact.mpf, b), strict=True))


def exact_length(v):
    return exact.sqrt(exact_dot(v, v))


@seeded
@given(ordinary_pairs | extreme_pairs)
def test_directions_match_mpmath(pair):
    a, b = pair
    cosine = exact_dot(a, b) / exact_length(a) / exact_length(b)
    assert abs(cosine_similarity(a, b) - cosine) <= 1e-12
    assert abs(angle_degrees(a, b) - exact.degrees(exact.acos(cosine).real)) <= 1e-12
    expected_unit = [float(exact.mpf(x) / exact_length(a)) for x in a]
    assert unit(a) == pytest.approx(expected_unit, abs=1e-12)


@seeded
@given(ordinary_pairs | extreme_pairs)
def test_sizes_match_mpmath(pair):
    a, b = pair
    gap = exact_length([exact.mpf(x) - exact.mpf(y) for x, y in zip(a, b, strict=True)])
    assert abs(length(a) - exact_length(a)) <= 1e-12 * exact_length(a)
    assert abs(euclidean_distance(a, b) - gap) <= 1e-12 * gap


@seeded
@given(ordinary_pairs | extreme_pairs)
def test_dot_matches_mpmath_or_is_too_big(pair):
    a, b = pair
    if abs(exact_dot(a, b)) > LARGEST:
        with pytest.raises(ValueError, match="too big"):
            dot(a, b)
    else:
        underflow = len(a) * math.ulp(0)
        assert abs(dot(a, b) - exact_dot(a, b)) <= 1e-12 * exact_dot(abs(a), abs(b)) + underflow


@pytest.mark.parametrize("size", [1, 2, 3, 384, 60_000])
def test_agrees_with_scipy(size):
    a, b = np.random.default_rng(size).normal(size=(2, size))
    assert cosine_similarity(a, b) == pytest.approx(1 - distance.cosine(a, b), abs=1e-12)
    assert euclidean_distance(a, b) == pytest.approx(distance.euclidean(a, b), rel=1e-12)


@seeded
@given(ordinary_pairs)
def test_symmetry_and_range(pair):
    a, b = pair
    for measure in OF_TWO:
        assert measure(a, b) == measure(b, a)
    assert -1 <= cosine_similarity(a, b) <= 1
    assert 0 <= angle_degrees(a, b) <= 180


@seeded
@given(ordinary_pairs, st.integers(-280, 280), st.integers(-280, 280))
def test_scaling_keeps_the_direction(pair, power_a, power_b):
    a, b = pair
    big_a, big_b = a * 10.0**power_a, b * 10.0**power_b
    assert cosine_similarity(big_a, -big_b) == pytest.approx(-cosine_similarity(a, b), abs=1e-12)
    assert angle_degrees(big_a, big_b) == pytest.approx(angle_degrees(a, b), abs=1e-12)


@seeded
@given(ordinary_pairs)
def test_law_of_cosines(pair):
    a, b = pair
    squares = length(a) ** 2 + length(b) ** 2
    expected = squares - 2 * length(a) * length(b) * cosine_similarity(a, b)
    assert euclidean_distance(a, b) ** 2 == pytest.approx(expected, abs=1e-12 * squares)


@seeded
@given(ordinary_pairs, st.floats(0.001, 1000))
def test_parallel_vectors_never_pass_one(pair, factor):
    a = pair[0]
    assume(factor != 1)
    assert 1 - 1e-15 <= cosine_similarity(a, factor * a) <= 1
    assert -1 <= cosine_similarity(a, -factor * a) <= -1 + 1e-15


@pytest.mark.parametrize("size", [1, 2, 7, 33, 384, 5001, 60_000])
@pytest.mark.parametrize("scale", [1e-300, 1e-80, 1, 1e70, 1e300])
def test_equal_vectors_give_exactly_one_however_stored(size, scale):
    v = np.random.default_rng(size).normal(size=size) * scale
    strided, backwards = np.repeat(v, 3)[::3], v[::-1].copy()[::-1]
    for copy in [v, strided, backwards, v.astype(">f8"), v.tolist(), pd.Series(v)]:
        assert cosine_similarity(v, copy) == 1
        assert cosine_similarity(copy, -v) == -1
        assert angle_degrees(copy, v) == 0


@pytest.mark.parametrize("size", [50_000, 2_000_000])
def test_rounding_does_not_build_up_in_long_vectors(size):
    a, b = np.full(size, 0.1), np.tile([0.3, 0.7], size // 2)
    assert cosine_similarity(a, b) == pytest.approx(1 / math.sqrt(2 * 0.58), abs=1e-12)
    assert dot(a, b) == pytest.approx(0.05 * size, rel=1e-12)
    assert length(a) == pytest.approx(0.1 * math.sqrt(size), rel=1e-12)


@pytest.mark.parametrize("slope", [1e-5, 1e-8, 1e-13, 1e-200])
def test_tiny_angles_survive(slope):
    angle = math.degrees(math.atan(slope))
    assert angle_degrees([7, 0], [1, slope]) == pytest.approx(angle, rel=1e-12, abs=0)
    assert angle_degrees([7, 0], [-1, slope]) == pytest.approx(180 - angle, abs=1e-12)


def test_school_examples_are_exact():
    assert length([5, 12]) == 13
    assert unit([0, -2]).tolist() == [0, -1]
    assert cosine_similarity([2, 1], [-1, 2]) == 0
    assert angle_degrees([2, 0], [0, 9]) == 90
    assert angle_degrees([1, 1], [-4, -4]) == 180
    assert length([0, 0]) == dot([0, 0], [1, 2]) == euclidean_distance([0], [0]) == 0


@pytest.mark.parametrize("far", [1e8, 1e12, 1e15])
def test_close_points_far_from_the_origin(far):
    assert euclidean_distance([far, -far], [far + 5, 12 - far]) == 13


@pytest.mark.parametrize("code", np.typecodes["AllInteger"] + np.typecodes["Float"])
def test_no_dtype_wraps_or_overflows(code):
    limits = np.iinfo(code) if code in np.typecodes["AllInteger"] else np.finfo(code)
    top = min(int(limits.max), 2**100)
    a, b = np.array([top, top], code), np.array([top, 0], code)
    assert cosine_similarity(a, b) == pytest.approx(math.sqrt(0.5), abs=1e-12)
    assert dot(a, b) == pytest.approx(top * top, rel=1e-12)
    assert euclidean_distance(b, a) == pytest.approx(top, rel=1e-12)


@pytest.mark.parametrize(
    "v",
    [
        [1, 0],
        (1.0, 0),
        range(1, -1, -1),
        [True, False],
        [Fraction(1), Decimal(0)],
        np.array([1, 0], object),
        np.ma.array([1, 0], mask=False),
        pd.Series([1, 0], index=["y", "x"]),
        pd.Series([1, 0], dtype="Int64"),
    ],
)
def test_any_flat_container_is_paired_by_position(v):
    other = pd.Series([3, 4], index=["x", "y"])
    answers = [measure(v, other) for measure in OF_TWO]
    assert answers == pytest.approx([3, math.sqrt(20), 0.6, math.degrees(math.acos(0.6))])
    assert {type(answer) for answer in [*answers, length(v)]} == {float}
    assert unit(v).dtype == np.float64


def test_huge_python_integers():
    assert cosine_similarity([3 * 10**200, 4 * 10**200], [1, 0]) == pytest.approx(0.6)
    assert length([3 * 10**30, 4.0e30]) == pytest.approx(5e30)


def test_the_ends_of_the_float_range():
    tiny = math.ulp(0)
    assert cosine_similarity([3 * tiny, 4 * tiny], [LARGEST, 0]) == pytest.approx(0.6)
    assert unit([LARGEST, LARGEST]) == pytest.approx([math.sqrt(0.5)] * 2)
    assert length([3 * tiny, 4 * tiny]) == 5 * tiny


def test_dot_whose_terms_overflow_though_the_sum_fits():
    assert dot([1e200, 1e200, 2], [1e200, -1e200, 3]) == 6
    assert dot([1e308, 1e308, -1e308], [1, 1, 1]) == 1e308
    assert dot([1e300, 1e-300], [1e-300, 1e300]) == pytest.approx(2)


@pytest.mark.parametrize(
    ("measure", "vectors"),
    [
        (dot, [[1e200], [1e200]]),
        (length, [[LARGEST, LARGEST]]),
        (euclidean_distance, [[1e308, 1e200], [-1e308, 0]]),
        (euclidean_distance, [[LARGEST, LARGEST], [0, 0]]),
    ],
)
def test_an_answer_too_big_for_a_float_is_refused(measure, vectors):
    with pytest.raises(ValueError, match="too big"):
        measure(*vectors)


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ([], "empty"),
        (5, "single number"),
        (np.array(5.0), "single number"),
        (np.array([[1.0], [2.0]]), "flat list"),
        ([[1, 2]], "flat list.*np.ravel"),
        ([[1, 2], [3, 4]], r"one row at a time\.$"),
        (pd.DataFrame({"x": [1, 2]}), "flat list"),
        (sparse.csr_array([[1, 2]]), "sparse"),
        ([[1, 2], [3]], "different lengths"),
        ([1, [2]], "mixed with lists"),
        (np.array([1, np.nan]), "NaN"),
        (np.array([1, -np.inf]), "infinity"),
        (np.ma.array([1.0, 2.0], mask=[0, 1]), "masked"),
        (pd.Series([1, None], dtype="Int64"), "missing|NA"),
        ("12", "text"),
        (["1", "2"], "text"),
        ([b"1", b"2"], "text"),
        (np.array([1, "2"], object), "text"),
        (pd.Series(["1", "2"]), "text"),
        (None, "None"),
        ([1, None], "None"),
        ([1, 2j], "complex"),
        (np.array([1, 2], complex), "complex"),
        (np.array([1, 2], "timedelta64[s]"), "real numbers"),
        ({1, 2}, "set"),
        ({"x": 1, "y": 2}, "dict"),
        ([1, 10**400], "too big"),
    ],
)
def test_bad_input_is_refused_by_every_function(bad, message):
    good = np.array([3.0, 4.0])
    for measure in OF_TWO:
        with pytest.raises(ValueError, match=f"first vector.*({message})"):
            measure(bad, good)
        with pytest.raises(ValueError, match=f"second vector.*({message})"):
            measure(good, bad)
    for measure in (length, unit):
        with pytest.raises(ValueError, match=message):
            measure(bad)


@pytest.mark.parametrize("measure", OF_TWO)
@pytest.mark.parametrize("size", [1, 2])
def test_nothing_is_broadcast(measure, size):
    with pytest.raises(ValueError, match=f"first has 3 and the second has {size}"):
        measure(np.ones(3), np.ones(size))


@pytest.mark.parametrize("zero", [[0, 0], np.array([0.0, -0.0])])
def test_a_zero_vector_has_no_direction(zero):
    for measure in (cosine_similarity, angle_degrees):
        with pytest.raises(ValueError, match="first vector is all zeros"):
            measure(zero, [1, 2])
        with pytest.raises(ValueError, match="second vector is all zeros"):
            measure([1, 2], zero)
    with pytest.raises(ValueError, match="no direction"):
        unit(zero)


def test_importing_the_package_loads_only_numpy():
    script = (
        "import sys, numpy; before = set(sys.modules); import cosim_helpers;"
        "print(*{m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(loaded) - {"numpy"} == {"cosim_helpers"}
