import pickle
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, classify_system, fit_polynomial, least_squares
from core.regression.gram import BLOCK_ROWS, exact_gram
from core.regression.linear import weights_with_each
from tests.oracles import CASES, dot, exact, exact_least_squares


@pytest.mark.parametrize("case", CASES["systems"]["fits"], ids=lambda case: case["name"])
def test_reference_systems_are_solved_to_the_last_bit(case):
    fit = least_squares(case["X"], case["y"])
    assert fit.weights.tolist() == [float(Fraction(w)) for w in case["weights_exact"]]
    assert fit.error == float(Fraction(case["E_exact"]))
    assert fit.rank == case["rank"]


@pytest.mark.parametrize("twin_gap", [10**9, 10**5, 1, 0])
def test_many_columns_are_solved_to_the_last_bit_however_alike_two_of_them_are(twin_gap):
    """Each row comes twice, with y = Xw ± 10⁸. So w is the solution, and Σr² = 10¹⁶N."""
    random = np.random.RandomState(0)
    X = random.randint(-(10**9), 10**9, (60, 40))
    X[:, 1] = X[:, 0] + twin_gap * random.randint(-1, 2, 60)
    w = np.array([3, 3, 0, *random.randint(-9, 9, 37)])
    fit = least_squares(np.vstack([X, X]), np.append(X @ w + 10**8, X @ w - 10**8))
    assert fit.weights.tolist() == [0, *w]
    assert (fit.error, fit.rank) == (60e16, 41 if twin_gap else 40)


def test_many_columns_keep_their_weights_beside_two_huge_labels_that_cancel():
    random = np.random.RandomState(0)
    X, w = random.randint(-99, 99, (80, 35)), random.randint(1, 9, 35)
    rows = np.vstack([X, np.zeros((2, 35))])
    assert least_squares(rows, [*(X @ w), 1e30, -1e30]).weights.tolist() == [0, *w]


@pytest.mark.parametrize("intercept", [True, False])
def test_statistics_agree_with_statsmodels(intercept):
    random = np.random.RandomState(0)
    X, y, new = random.randn(40, 4), random.randn(40) + 3, random.randn(5, 4)
    extend = sm.add_constant if intercept else np.asarray
    expected = sm.OLS(y, extend(X)).fit()
    fit = least_squares(X, y, intercept=intercept)
    assert fit.weights == pytest.approx(expected.params, rel=1e-11)
    assert fit.standard_errors == pytest.approx(expected.bse, rel=1e-11)
    assert fit.r_squared == pytest.approx(expected.rsquared, rel=1e-11)
    assert fit.error == pytest.approx(expected.ssr / 2, rel=1e-11)
    assert fit.predict(new) == pytest.approx(expected.predict(extend(new)), rel=1e-11)


@given(st.data(), st.integers(1, 6), st.integers(1, 5), st.booleans())
def test_weights_are_the_pseudoinverse_times_y(data, rows, width, intercept):
    # So few values that dependent columns and repeated rows are common.
    cell = st.sampled_from([0, 0.1, 0.2, 0.3, -1, 2])
    row = st.lists(cell, min_size=width + 1, max_size=width + 1)
    table = np.array(data.draw(st.lists(row, min_size=rows, max_size=rows)))
    X, y = table[:, :-1], table[:, -1]
    weights, error = exact_least_squares([[1] * intercept + exact(row) for row in X], exact(y))
    fit = least_squares(X, y, intercept)
    assert fit.weights == pytest.approx([float(w) for w in weights], rel=1e-15, abs=1e-60)
    assert fit.error == float(error)


@given(st.lists(st.floats(-90, 90), min_size=4, max_size=4), st.integers(0, 99))
def test_rank_and_predictions_do_not_depend_on_units(exponents, seed):
    random = np.random.RandomState(seed)
    X, y = random.randn(12, 4), random.randn(12)
    X[:, 3] = 0.3 * X[:, 0] - 1.7 * X[:, 1]
    expected = sm.OLS(y, sm.add_constant(X[:, :3])).fit()
    rescaled = X * 10.0 ** np.array(exponents)
    fit = least_squares(rescaled, y)
    assert fit.rank == 4
    assert fit.predict(rescaled) == pytest.approx(expected.fittedvalues, abs=1e-9)


def test_a_small_difference_of_large_columns_is_dependent():
    start = np.array([1000000.1, 1000000.7, 1000003.3, 1000002.9, 1000001.3])
    end = np.array([1000001.4, 1000000.9, 1000007.2, 1000003.1, 1000001.9])
    assert least_squares(np.column_stack([start, end, end - start]), [1, 2, 3, 4, 6]).rank == 3


def test_timestamps_lose_no_digits():
    x = [1700000000, 1700000060, 1700000120]
    fit = least_squares(x, [5, 8, 11])
    assert fit.weights.tolist() == [-84999995, 0.05]
    assert fit.predict([1700000001]) == pytest.approx([5.05], rel=1e-15)


@pytest.mark.parametrize(
    ("x", "slope"),
    [
        ([1700000000000001, 1700000000000002, 1700000000000003], 1),
        ([1700000000.001, 1700000000.002, 1700000000.003], 1000),
        ([1700000000.0001, 1700000000.0002, 1700000000.0003], 10000),
    ],
)
def test_both_fits_read_fine_timestamps_as_written(x, slope):
    for fit in (least_squares(x, [1, 2, 3]), fit_polynomial(x, [1, 2, 3], 1)):
        assert (fit.rank, fit.weights[1], fit.error) == (2, slope, 0)
        assert fit.predict(x) == pytest.approx([1, 2, 3], rel=1e-14)


def test_a_narrow_float_keeps_its_decimal_among_wide_ones():
    frame = pd.DataFrame({"a": np.float32([0.1, 0.2, 0.3, 0.4]), "b": [1, 2, 3, 4]})
    assert least_squares(frame, [1, 3, 2, 5]).error == 1.35
    assert classify_system(frame, [0.3, 0.6, 0.9, 1.2]).verdict == "many"
    assert classify_system([np.float32(0.1), 0.2, 0.3], [0.3, 0.6, 0.9]).verdict == "unique"


def test_undefined_statistics_are_none():
    assert least_squares([1, 2, 3], [0.1, 0.1, 0.1]).r_squared is None
    assert least_squares([1, 2, 3], [0, 0, 0], intercept=False).r_squared is None
    assert least_squares([1, 2], [3, 5]).standard_errors is None
    assert least_squares([2, 2, 2], [1, 2, 4]).standard_errors is None


def test_frames_narrow_floats_and_single_rows_are_accepted():
    frame = pd.DataFrame({"a": [0, 1, 2], "b": [1, 0, 3]})
    fit = pickle.loads(pickle.dumps(least_squares(frame, pd.Series([4, 3, 14]))))
    assert fit.predict([1, 1]) == pytest.approx([6])
    narrow = np.array([[0.1, 0.3], [0.2, 0.6], [0.7, 2.1]], np.float32)
    assert least_squares(narrow, [1, 2, 4]).rank == 2


@pytest.mark.parametrize(
    ("X", "y", "code"),
    [
        ([], [], "no_rows"),
        ([1, 2], [1], "unequal_lengths"),
        ([[1, 2], [3]], [1, 2], "not_a_table"),
        (np.ones((2, 2, 2)), [1, 2], "not_a_table"),
        ([1, 2], [[1, 2], [3, 4]], "not_a_list"),
        ([1, "abc"], [1, 2], "not_a_number"),
        ([1, None], [1, 2], "not_a_number"),
        ([1, 2j], [1, 2], "not_a_number"),
        ([1, 2], [1, np.nan], "not_a_number"),
        ([1, np.inf], [1, 2], "not_a_number"),
        (np.ma.array([1, 2], mask=[0, 1]), [1, 2], "not_a_number"),
        ([1, 1e101], [1, 2], "too_large"),
        ([1, 10**5000], [1, 2], "too_large"),
        ([1e-300, 2e-300], [0, 1e100], "overflow"),
    ],
)
def test_bad_input_names_its_cause(X, y, code):
    with pytest.raises(InputError) as raised:
        least_squares(X, y)
    assert raised.value.code == code
    assert isinstance(raised.value, ValueError)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_predict_refuses_another_number_of_features():
    with pytest.raises(InputError, match="must be 1, as in the fit, not 2"):
        least_squares([1, 2], [1, 2]).predict([[1, 2]])


def test_the_gram_matrix_is_exact_across_blocks_and_magnitudes():
    random = np.random.RandomState(1)
    table = random.randn(BLOCK_ROWS + 50, 2) * 10.0 ** random.randint(-30, 30, (BLOCK_ROWS + 50, 2))
    a, b = ([Fraction(value) for value in column] for column in table.T)
    assert exact_gram(table).tolist() == [[dot(a, a), dot(a, b)], [dot(a, b), dot(b, b)]]


@pytest.mark.parametrize("dependent", [False, True])
def test_each_extra_column_is_fitted_as_if_it_were_the_only_one(dependent):
    a, b, c, d, y = np.random.RandomState(0).randint(-9, 9, (5, 8)).astype(float)
    X = np.column_stack([a, b, 2 * a + 1 if dependent else c])
    extras = np.column_stack([d, a - b, np.zeros(8), y])
    for found, extra in zip(weights_with_each(X, extras, y), extras.T, strict=True):
        rows = [exact(row) for row in np.column_stack([np.ones(8), X, extra])]
        expected, _ = exact_least_squares(rows, exact(y))
        assert found.tolist() == list(map(float, expected))
