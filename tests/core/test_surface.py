import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from core.data.points import cars, noisy_line
from core.regression import surface
from core.regression.line import Line, best_line, error, line_sums
from tests.oracles import decimals, point_lists

POINTS = noisy_line(12, 1, 1)
X = np.column_stack([np.ones(12), POINTS.x])
SUMS = line_sums(POINTS.x, POINTS.y)
LIMIT = 2 / np.linalg.eigvalsh(X.T @ X).max()
BEST = np.linalg.lstsq(X, POINTS.y)[0]


def half_squares(weights):
    return ((np.asarray(weights) @ X.T - POINTS.y) ** 2).sum(-1) / 2


def contour(radius):
    """Weights whose predictions lie this far from the best line's."""
    angles = np.linspace(0, 2 * np.pi, 2001)
    circle = radius * np.array([np.cos(angles), np.sin(angles)])
    return BEST + np.linalg.solve(np.linalg.qr(X).R, circle).T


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


def test_a_contour_has_its_radius_its_error_its_extent_and_its_steepest_slope():
    weights, least = contour(3), half_squares(BEST)
    assert surface.contour_radius(least, half_squares(weights[77])) == pytest.approx(3)
    assert half_squares(weights) == pytest.approx(surface.contour_errors(least, np.array([3]))[0])
    extent = surface.contour_extent(*surface.bowl_axes(SUMS), 3)
    assert extent == pytest.approx(np.ptp(weights, axis=0) / 2, rel=1e-5)
    lengths = np.linalg.norm((weights @ X.T - POINTS.y) @ X, axis=1)
    assert surface.steepest_slope(SUMS, 3) == pytest.approx(lengths.max(), rel=1e-5)


def test_each_factor_turns_half_the_squares_into_its_error():
    # The residuals 1, 2 and 3 have E = 7.
    errors = [7 * surface.error_factor(name, 3) for name in ("half", "sum", "mean")]
    assert errors == pytest.approx([7, 1 + 4 + 9, np.mean([1, 4, 9])])


def test_lifting_and_turning_the_best_line_gives_those_offsets():
    w0, w1 = np.array([2 - 0.5 * POINTS.x.mean(), 0.5]) + BEST
    assert surface.offset_from_best(SUMS, Line.of(w0, w1)) == pytest.approx((2, 0.5))
    valley = line_sums(np.array([2.0, 2]), np.array([1.0, 3]))
    assert surface.offset_from_best(valley, Line.of(1, 3)) == (5, 3)


@pytest.mark.parametrize("k", [0, 1])
def test_a_slice_is_the_parabola_through_the_errors_along_its_weight(k):
    start, runs = np.array([-1.0, 2]), np.array([-2.0, 1, 3])
    errors = half_squares(start + np.outer(runs, np.eye(2)[k]))
    parabola = np.polynomial.Polynomial(np.polyfit(runs, errors, 2)[::-1])
    (bottom,) = parabola.deriv().roots()
    cut = surface.slices(SUMS, Line.of(*start), half_squares(start))[k]
    assert cut.errors(start[k] + runs) == pytest.approx(errors)
    assert cut.tangent(runs) == pytest.approx(parabola.truncate(2)(runs))
    assert cut.bottom == pytest.approx(start[k] + bottom)
    assert parabola(bottom + cut.half_width(4)) - parabola(bottom) == pytest.approx(8)


def test_the_slice_along_the_slope_is_level_where_all_x_are_zero():
    _, cut = surface.slices(line_sums(np.zeros(2), np.array([1.0, 3])), Line.of(0, 7), 5)
    assert cut.errors(np.array([-5.0, 9])) == pytest.approx([5, 5])
    assert (cut.bottom, cut.half_width(1)) == (7, None)


def test_a_step_of_one_over_n_takes_a_flat_line_to_the_mean():
    start = Line.of(-1, 0)
    slope, _ = surface.gradient(SUMS, start)
    assert surface.stepped(start.w0, slope, 1 / 12) == pytest.approx(POINTS.y.mean())


def test_standardising_in_floats_gives_z_scores_and_keeps_the_predictions():
    z, v0, v1 = surface.standardised(POINTS.x, -1, 2)
    assert z == pytest.approx(stats.zscore(POINTS.x))
    assert v0 + v1 * z == pytest.approx(X @ [-1, 2])
    assert surface.standardised(np.full(2, 3.0), -1, 2)[1:] == (5, 2)
