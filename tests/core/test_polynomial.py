from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, fit_polynomial
from core.regression.polynomial import BLOCK, power_gram
from tests.oracles import dot, exact, exact_least_squares, point_lists


def design(x, degree, intercept=True):
    return [[value**k for k in range(0 if intercept else 1, degree + 1)] for value in exact(x)]


@given(point_lists, st.integers(1, 6), st.booleans())
def test_weights_are_the_pseudoinverse_of_the_powers_times_y(points, degree, intercept):
    x, y = zip(*points, strict=True)
    rows = design(x, degree, intercept)
    weights, error = exact_least_squares(rows, exact(y))
    fit = fit_polynomial(x, y, degree, intercept)
    assert fit.weights == pytest.approx([float(w) for w in weights], rel=1e-15, abs=1e-60)
    assert fit.error == float(error)
    assert fit.rank == min(len(rows[0]), len(set(x) if intercept else set(x) - {0}))
    assert fit.predict(x) == pytest.approx([float(dot(row, weights)) for row in rows], abs=1e-8)


def test_a_quadratic_on_widely_spread_x_returns_its_weights():
    x = [400, 2000, 9000, 30000, 60000]
    assert fit_polynomial(x, [3.808, 7.2, 25.05, 108, 303], 2).weights.tolist() == [3, 2e-3, 5e-8]


def test_degree_15_on_years_predicts_as_a_chebyshev_fit_does():
    x, grid = np.arange(2000.0, 2021), np.linspace(2000, 2020, 101)
    y = np.random.RandomState(0).randn(21)
    expected = np.polynomial.Chebyshev.fit(x, y, 15)(grid)
    assert fit_polynomial(x, y, 15).predict(grid) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("x", [2.0 ** -np.arange(21), np.arange(21) + 1e9, np.arange(12) * 1e9])
def test_enough_weights_interpolate_however_awkward_x_is(x):
    y = np.random.RandomState(0).randn(len(x))
    fit = fit_polynomial(x, y, 20)
    assert (fit.rank, fit.error, fit.standard_errors) == (len(x), 0, None)
    assert fit.predict(x) == pytest.approx(y, abs=1e-9)


def test_training_error_never_rises_with_degree():
    random = np.random.RandomState(2)
    x, y = random.uniform(2000, 2020, 30), random.randn(30)
    errors = [fit_polynomial(x, y, degree).error for degree in range(21)]
    assert errors == sorted(errors, reverse=True)
    assert errors[0] == pytest.approx(30 * y.var() / 2)


@pytest.mark.parametrize("degree", [-1, 21, 1.5, "two", None, True])
def test_a_degree_outside_the_limit_is_refused(degree):
    with pytest.raises(InputError, match="whole number from 0 to 20"):
        fit_polynomial([1, 2], [1, 2], degree)


def test_a_model_without_weights_is_refused():
    with pytest.raises(InputError, match="no weights"):
        fit_polynomial([1, 2], [1, 2], 0, intercept=False)


@pytest.mark.parametrize(
    "x",
    [
        [0.1, 0.1, -2.25, 0, 0.1],
        [0.1 + 0.2, 0.3, 1 / 3],
        [1e-100, 0, 1e100, 2.0**60],
        np.random.RandomState(0).standard_normal(BLOCK + 1).tolist(),
    ],
    ids=["repeated", "long", "far apart", "many"],
)
def test_the_sums_of_powers_are_exact_for_the_numbers_as_they_print(x):
    y = x[::-1]
    columns = [*zip(*design(x, 2), strict=True), exact(y)]
    found = power_gram(np.array(x), np.array(y), [0, 1, 2])
    assert [list(map(Fraction, row)) for row in found] == [
        [dot(a, b) for b in columns] for a in columns
    ]
