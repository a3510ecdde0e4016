"""Fits that floats get wrong, against answers that are exact by construction or in fractions."""

import math
from fractions import Fraction

import numpy as np
import pytest

from core import fit_polynomial, least_squares
from tests.oracles import exact, exact_least_squares


def correct_digits(found, wanted):
    worst = max(abs(Fraction(a) - b) / abs(b) for a, b in zip(found, wanted, strict=True))
    return -math.log10(worst) if worst else math.inf


def differences(order):
    """These residuals, at evenly spaced x, are orthogonal to every polynomial of a lower degree."""
    return [(-1) ** k * math.comb(order, k) for k in range(order + 1)]


@pytest.mark.parametrize(("first", "degree"), [(0, 10), (1000, 4), (1990, 3), (10**6, 2)])
@pytest.mark.parametrize("scatter", [0, 1, 10**4])
def test_a_polynomial_is_recovered_under_residuals_that_no_polynomial_explains(
    first, degree, scatter
):
    x = [first + k for k in range(degree + 4)]
    weights = [(-1) ** j * (j + 1) for j in range(degree + 1)]
    residuals = [scatter * each for each in differences(degree + 3)]
    y = [
        sum(w * at**j for j, w in enumerate(weights)) + r
        for at, r in zip(x, residuals, strict=True)
    ]
    assert max(map(abs, y)) < 2**53

    fit = fit_polynomial(x, y, degree)

    assert correct_digits(fit.weights, weights) >= 14
    assert fit.error == pytest.approx(sum(r * r for r in residuals) / 2, rel=1e-14, abs=0)
    by_floats = np.linalg.lstsq(np.vander(np.array(x, float), degree + 1, True), y)[0]
    assert correct_digits(by_floats, weights) < 9


def nearly_equal_columns(gap):
    x = [Fraction(k * k % 11 + k, 10) for k in range(12)]
    return [[a, a + gap * (k % 3)] for k, a in enumerate(x)]


DESIGNS = {
    "columns a billionth apart": nearly_equal_columns(Fraction(1, 10**9)),
    "Läuchli": [[1, 1, 1], [1e-8, 0, 0], [0, 1e-8, 0], [0, 0, 1e-8], [0, 0, 0], [2, 2, 2]],
    "Hilbert": [[720720 // (i + j + 1) for j in range(7)] for i in range(10)],
    "timestamps": [[1_700_000_000 + 60 * k, 1_700_000_000 + 60 * k + k * k % 5] for k in range(9)],
}


@pytest.mark.parametrize("name", DESIGNS)
def test_an_ill_conditioned_design_has_the_exact_weights_error_and_standard_errors(name):
    X = np.array(DESIGNS[name], float)
    y = [k**3 % 7 + 0.25 * k for k in range(len(X))]
    design = [exact([1, *row]) for row in X.tolist()]
    assert np.linalg.cond(np.array(design, float)) > 1e8
    weights, error = exact_least_squares(design, exact(y))

    fit = least_squares(X, y)

    assert correct_digits([*fit.weights, fit.error], [*weights, error]) >= 13
    # A weight's variance is s² over the part of its column that the others leave unexplained.
    noise = 2 * error / (len(design) - len(weights))
    unexplained = [
        2
        * exact_least_squares(
            [row[:j] + row[j + 1 :] for row in design], [row[j] for row in design]
        )[1]
        for j in range(len(weights))
    ]
    assert correct_digits(fit.standard_errors**2, [noise / each for each in unexplained]) >= 13
