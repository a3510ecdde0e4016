from fractions import Fraction

import numpy as np
import pytest
import scipy.linalg

from core.regression.exact_system import ExactMatrix, ExactSystem
from core.regression.system_geometry import minimisers_of, norm, projection_of


def random_system(rows, features, seed=0):
    random = np.random.RandomState(seed)
    table, y = random.randn(rows, features).round(2), random.randn(rows).round(2)
    return ExactSystem(table, y), np.column_stack([np.ones(rows), table]), y


def test_three_points_worked_by_hand():
    # The slope is Sxy / Sxx = 2 / 2, and the intercept is ȳ − x̄ = 61/30 − 2.
    system = ExactSystem(np.array([[1.0], [2], [3]]), np.array([1, 2.1, 3]))
    assert system.tableau[1] == (1, 2, Fraction(21, 10))
    assert system.gram.tolist() == [[3, 6], [6, 14]]
    assert system.moments.tolist() == [Fraction(61, 10), Fraction(142, 10)]
    assert system.weights.tolist() == [Fraction(1, 30), 1]
    assert (30 * system.fitted).tolist() == [31, 61, 91]
    assert (30 * system.residuals).tolist() == [-1, 2, -1]
    assert system.error == Fraction(1 + 4 + 1, 900) / 2
    assert system.residual_moments.tolist() == [0, 0]


@pytest.mark.parametrize(("rows", "features"), [(6, 2), (3, 2), (2, 4), (1, 1)])
def test_a_system_matches_numpys_least_squares(rows, features):
    system, X, y = random_system(rows, features)
    weights, _, rank, _ = np.linalg.lstsq(X, y)
    assert system.weights.astype(float) == pytest.approx(weights)
    assert float(system.error) == pytest.approx(np.linalg.norm(y - X @ weights) ** 2 / 2)
    assert system.rank == system.full_rank == rank
    assert system.has_independent_columns == (rows > features)


def test_forming_the_gram_matrix_squares_the_condition_number():
    system, X, _ = random_system(6, 2)
    assert system.svd.condition == pytest.approx(np.linalg.cond(X))
    assert float(system.gram_condition) == pytest.approx(np.linalg.cond(X.T @ X))


def test_the_gram_matrix_of_a_wide_matrix_is_singular_even_at_full_rank():
    wide = ExactMatrix(np.array([[3.0, 0, 0], [0, 1, 0]]))
    assert (wide.rank, wide.svd.condition, wide.gram_condition) == (2, pytest.approx(3), None)


def test_a_plain_matrix_gets_no_column_of_ones():
    matrix = ExactMatrix(np.array([[0.1, 0.3], [0.2, 0.6]]))
    assert (matrix.rank, matrix.full_rank, matrix.gram_condition) == (1, 2, None)
    assert matrix.tableau[0] == (Fraction(1, 10), Fraction(3, 10))


def test_the_minimisers_for_one_point_are_the_lines_through_it():
    # w₀ + w₁ = 2 is nearest to the origin at (1, 1), and meets the axes √2 away from there.
    minimisers = minimisers_of(ExactSystem(np.array([[1.0]]), np.array([2.0])))
    assert minimisers.shortest.tolist() == [1, 1]
    assert minimisers.least_norm == pytest.approx(2**0.5)
    assert sorted(minimisers.at(2**0.5)) == pytest.approx([0, 2])
    assert minimisers.norm_at(2**0.5) == pytest.approx(2)


@pytest.mark.parametrize("seed", range(5))
def test_a_step_among_the_minimisers_changes_the_norm_and_no_prediction(seed):
    system, X, y = random_system(2, 4, seed)
    minimisers = minimisers_of(system)
    directions, free = minimisers.directions, scipy.linalg.null_space(X)
    assert directions.T @ directions == pytest.approx(free @ free.T)
    assert max(directions[0], key=abs) > 0

    moved = minimisers.at(3)
    assert X @ moved == pytest.approx(y)
    assert np.linalg.norm(moved - np.linalg.pinv(X) @ y) == pytest.approx(3)
    assert minimisers.norm_at(3) == pytest.approx(np.linalg.norm(moved))
    assert np.linalg.norm(minimisers.section().at(3)) == pytest.approx(np.linalg.norm(moved))


def test_independent_columns_leave_no_direction_free():
    assert len(minimisers_of(random_system(6, 2)[0]).directions) == 0


def test_the_projection_is_the_nearest_point_of_the_column_space():
    system, X, y = random_system(3, 1)
    projection = projection_of(system)
    normal = np.cross(*X.T) / np.linalg.norm(np.cross(*X.T))
    assert projection.distance == pytest.approx(abs(y @ normal))
    assert projection.residuals == pytest.approx((y @ normal) * normal)
    assert projection.fitted + projection.residuals == pytest.approx(projection.y)
    assert projection.basis.T @ projection.basis @ y == pytest.approx(projection.fitted)


def test_a_norm_does_not_overflow_with_its_squares():
    assert norm(np.array([3e200, 4e200])) == pytest.approx(5e200)
