"""Ridge and lasso at high degree, against their optimality conditions in exact arithmetic."""

from fractions import Fraction

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_predict

from core.data.points import Points, anscombe, cars
from core.generalization import validation
from core.generalization.powers import Penalty, Powers, whole_and_rests
from core.generalization.truth import Source
from core.regression.polynomial import BLOCK, power_gram
from tests.oracles import dot, exact

STEPS = np.arange(-6.0, 7)
YEARS = np.arange(1990.0, 2020)
SETS = {
    "large x": (cars(), 14),
    "highest degree": (Source("sine", 0, 1, 0.3).sample(21, 1, even=True), 20),
    "x far from zero": (Points(YEARS, np.sin(YEARS).round(2)), 12),
    "fewer points than weights": (anscombe(1), 14),
    "two distinct x": (anscombe(4), 20),
    "few x of unlike sizes": (Points(np.array([1e-3, 2, -3, 1e4]), np.array([5.0, 1, 2, 3])), 12),
    "a perfect fit": (Points(1000 * STEPS, 2000 * STEPS + 1), 10),
    "an even function": (Points(1000 * STEPS, np.abs(STEPS)), 10),
}


def normal_equations(points, degree):
    columns = [[x**k for x in exact(points.x)] for k in range(degree + 1)]
    gram = np.array([[dot(a, b) for b in columns] for a in columns])
    return gram, np.array([dot(column, exact(points.y)) for column in columns])


def solved(matrix, target):
    table = np.column_stack([matrix, target])
    for k in range(len(table)):
        table[k] /= table[k, k]
        table[k + 1 :] -= np.outer(table[k + 1 :, k], table[k])
    solution = table[:, -1]
    for k in reversed(range(len(table))):
        solution[:k] -= table[:k, k] * solution[k]
    return solution


@pytest.mark.parametrize("strength", ["1e-12", "0.01", "1e20"])
@pytest.mark.parametrize("name", SETS)
def test_the_lasso_pulls_each_used_weight_by_lambda_and_no_other_by_more(name, strength):
    points, degree = SETS[name]
    curves = Powers(points.x, points.y, degree).penalised(Penalty("lasso"), [float(strength)])
    found = curves.weights[0]
    signs = np.array([0, *np.sign(found[1:]).astype(int).tolist()], object)
    used = [0, *np.flatnonzero(signs)]

    gram, moments = normal_equations(points, degree)
    weights = np.full(degree + 1, Fraction(0))
    weights[used] = solved(gram[np.ix_(used, used)], (moments - Fraction(strength) * signs)[used])

    assert found == pytest.approx(weights.astype(float), rel=1e-14, abs=0)
    assert (abs(moments - gram @ weights) <= Fraction(strength)).all()


@pytest.mark.parametrize("strength", ["1e-12", "1e20"])
@pytest.mark.parametrize("name", SETS)
def test_ridge_solves_its_normal_equations_to_the_last_digits(name, strength):
    points, degree = SETS[name]
    gram, moments = normal_equations(points, degree)
    weights = solved(gram + np.diag([0] + [Fraction(strength)] * degree), moments)
    squares = dot(exact(points.y), exact(points.y)) - weights @ (2 * moments - gram @ weights)

    found = Powers(points.x, points.y, degree).penalised(Penalty("ridge"), [float(strength)])

    assert found.weights[0] == pytest.approx(weights.astype(float), rel=1e-14, abs=0)
    assert found.squares[0] == pytest.approx(float(squares), rel=1e-14, abs=0)


def test_of_equal_columns_the_lasso_uses_the_last():
    # On two distinct x, every standardised power is (−1, 1). So v = (xᵀy − λ) / xᵀx = 1.25.
    powers = Powers(np.array([0.3, 0.7]), np.array([1.0, 4.0]), 5)
    found = powers.penalised(Penalty("lasso", standardised=True), [0.5])
    assert found.weights[0].tolist() == [2.5, 0, 0, 0, 0, 1.25]


def test_holding_out_a_huge_example_leaves_no_trace_of_it():
    x = np.array([1e30, 1, 2, 3, 4])
    y = np.array([-1e40, 2, 5, 10, 17])
    _, (rest,) = whole_and_rests(x, y, 3, [np.array([0])])
    assert rest.unpenalised().weights[0].tolist() == [1, 0, 1, 0]


def test_cross_validated_ridge_matches_scikit_learn():
    points = Source("sine", -1, 1, 0.3).sample(14, 3)
    parts = validation.folds(14, 4, 1)
    splits = [(np.setdiff1d(range(14), held), held) for held in parts]
    X = np.vander(points.x, 5, increasing=True)[:, 1:]
    predicted = cross_val_predict(Ridge(0.1), X, points.y, cv=splits)

    _, rests = whole_and_rests(points.x, points.y, 4, parts)
    fits = [rest.penalised(Penalty("ridge"), [0.1]) for rest in rests]

    expected = np.mean((predicted - points.y) ** 2)
    assert validation.validated_curves(points, parts, fits) == pytest.approx([expected])


def test_sums_of_powers_are_exact_across_blocks_of_unlike_sizes():
    random = np.random.RandomState(0)
    x = random.standard_normal(BLOCK + 50) * 10.0 ** random.randint(-9, 9, BLOCK + 50)
    points = Points(np.append(x, np.zeros(BLOCK)), random.standard_normal(2 * BLOCK + 50))
    gram, moments = normal_equations(points, 2)

    found = power_gram(points.x, points.y, [0, 1, 2])

    assert found[:-1].tolist() == np.column_stack([gram, moments]).tolist()
    assert found[-1, -1] == dot(exact(points.y), exact(points.y))
