from fractions import Fraction

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from core.data import points
from core.regression import line
from tests.oracles import decimals, exact, exact_least_squares, point_lists


def sums_of(x, y):
    return line.line_sums(np.array(x, float), np.array(y, float))


@given(point_lists, st.booleans())
def test_the_closed_form_minimises_the_error(pairs, intercept):
    x, y = zip(*pairs, strict=True)
    weights, error = exact_least_squares([[1] * intercept + [v] for v in exact(x)], exact(y))
    sums = sums_of(x, y)
    best = line.best_line(sums, intercept)
    assert line.least_error(sums, intercept) == error
    if len(set(x)) > 1 if intercept else any(x):
        assert [best.w0, best.w1] == [0] * (not intercept) + weights
    else:
        assert best is None


@given(point_lists, decimals, decimals)
def test_the_error_is_half_the_sum_of_squared_residuals(pairs, w0, w1):
    a, b = exact([w0, w1])
    expected = sum((y - a - b * x) ** 2 for x, y in map(exact, pairs)) / 2
    assert line.error(sums_of(*zip(*pairs, strict=True)), line.Line.of(w0, w1)) == expected


@given(point_lists)
def test_r_is_pearsons_and_its_square_is_r_squared(pairs):
    x, y = zip(*pairs, strict=True)
    assume(len(set(x)) > 1 and len(set(y)) > 1)
    r = stats.pearsonr(x, y).statistic
    assert line.correlation(sums_of(x, y)) == pytest.approx(r, abs=1e-9)
    assert line.r_squared(sums_of(x, y)) == pytest.approx(r**2, abs=1e-9)


@pytest.mark.parametrize(
    ("x", "y", "w0", "w1"),
    [
        ([1, 2, 3], [0.1, 0.1, 0.1], "0.1", "0"),
        ([1700000000, 1700000060, 1700000120], [5, 8, 11], "-84999995", "0.05"),
        ([0.001, 0.002, 0.003], [1e-9, 2e-9, 3e-9], "0", "1e-6"),
        ([0.1, 0.2, 0.3], [0.3, 0.6, 0.9], "0", "3"),
        ([1e-100, 2e-100, 3e-100], [1e99, 2e99, 3e99], "0", "1e199"),
    ],
)
def test_points_on_a_line_give_that_line_exactly(x, y, w0, w1):
    assert line.best_line(sums_of(x, y)) == line.Line(Fraction(w0), Fraction(w1))
    assert line.least_error(sums_of(x, y)) == 0


def test_constant_labels_have_no_r_and_no_r_squared():
    sums = sums_of([1, 2, 3], [0.1, 0.1, 0.1])
    assert (line.correlation(sums), line.r_squared(sums)) == (None, None)


@pytest.mark.parametrize("intercept", [True, False])
def test_leverage_agrees_with_statsmodels(intercept):
    data = points.leverage()
    model = sm.OLS(data.y, sm.add_constant(data.x) if intercept else data.x).fit()
    expected = model.get_influence().hat_matrix_diag
    assert line.leverages(data.x, intercept) == pytest.approx(expected)
