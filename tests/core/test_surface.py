import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from core.data.points import cars, noisy_line
from core.regression import surface
from core.regression.line import Line, best_line, error, line_sums
from tests.oracles import decimals, point_lists

POINTS = noisy_line(12, 1, 1)
X = np.column_stack([np.ones(12), POINTS.x])
SUMS = line_sums(POINTS.x, POINTS.y)
LIMIT = 2 / np.linalg.eigvalsh(X.T @ X).max()


@given(point_lists, st.floats(0, 7))
def test_a_unit_step_round_the_bowl_adds_one_half_to_the_error(pairs, angle):
    x, y = np.transpose(pairs)
    assume(np.ptp(x) > 0)
    lift, turn = surface.bowl_axes(line_sums(x, y))
    w0, w1 = lift * np.cos(angle) + turn * np.sin(angle)
    assert ((w0 + w1 * x) ** 2).sum() == pytest.approx(1)


@given(decimals, decimals)
def test_the_gradient_is_the_transposed_design_matrix_times_the_misses(w0, w1):
    found = surface.gradient(SUMS, Line.of(w0, w1))
    assert [float(g) for g in found] == pytest.approx(X.T @ (X @ [w0, w1] - POINTS.y))


def test_the_stable_limit_and_the_elongation_come_from_the_eigenvalues():
    assert surface.stable_limit(SUMS) == pytest.approx(LIMIT)
    assert surface.elongation(SUMS) == pytest.approx(np.linalg.cond(X))


def test_descent_takes_the_textbooks_steps_and_ends_at_the_closed_form():
    run = surface.descend(SUMS, Line.of(-1, 2), 0.9 * LIMIT, 1000)
    w = np.array([-1.0, 2])
    for row in run.path:
        assert row == pytest.approx(w)
        w = w - 0.9 * LIMIT * X.T @ (X @ w - POINTS.y)
    assert run.outcome == "converged"
    assert run.path[-1] == pytest.approx(np.linalg.lstsq(X, POINTS.y)[0], abs=1e-4)


@pytest.mark.parametrize(
    ("share", "outcome"), [(0.99, "converged"), (1.01, "diverged"), (1e99, "diverged")]
)
def test_descent_converges_just_below_the_limit_and_is_stopped_above_it(share, outcome):
    run = surface.descend(SUMS, Line.of(-1, 2), share * LIMIT, 1000)
    assert run.outcome == outcome
    assert np.isfinite(run.path).all()


def test_reaching_the_floor_of_a_thin_valley_is_not_convergence():
    sums = line_sums(1.7e9 + 60 * np.arange(4), np.array([1.0, 3, 2, 5]))
    run = surface.descend(sums, Line.of(0, 0.01), 0.4 * surface.stable_limit(sums), 200)
    assert run.excess[-1] < run.excess[0] / 1e10
    assert run.outcome == "unfinished"


def test_standardising_makes_the_contours_circles_and_keeps_every_lines_error():
    data = cars()
    sums, line = line_sums(data.x, data.y), Line.of(15000, -0.1)
    rescaling = surface.Rescaling.standardising(sums)
    rescaled = rescaling.sums(sums)
    assert surface.elongation(rescaled) == pytest.approx(1)
    assert error(rescaled, rescaling.line(line)) == error(sums, line)
    assert rescaling.original(best_line(rescaled)) == best_line(sums)
