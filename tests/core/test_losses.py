from fractions import Fraction

import numpy as np
import pytest

from core.regression import losses
from core.regression.absolute import least_absolute
from core.regression.line import Line, line_sums
from core.regression.surface import bowl_axes

X, Y = np.array([1.0, 2, 4, 7, 8]), np.array([2.0, 1, 5, 6, 11])
SUMS = line_sums(X, Y)
LIFT, TURN = bowl_axes(SUMS)


def misses_of(weights):
    return Y - weights @ np.vander(X, 2, increasing=True).T


def test_each_loss_prices_a_miss_in_its_own_way():
    misses = np.array([-3, 0, 0.5])
    assert losses.priced("signed", misses).tolist() == [-3, 0, 0.5]
    assert losses.priced("absolute", misses).tolist() == [3, 0, 0.5]
    assert losses.priced("squared", misses).tolist() == [9, 0, 0.25]
    assert losses.absolute_error(misses) == 3.5


def test_the_signed_error_depends_on_the_lift_alone():
    lifts = np.array([-2.0, 0, 3])
    weights = np.polyfit(X, Y, 1)[::-1] + np.outer(lifts, LIFT) + 5 * TURN
    assert losses.signed_errors(5, lifts) == pytest.approx(misses_of(weights).sum(1), abs=1e-9)


def test_only_a_signed_error_at_rounding_level_counts_as_zero():
    sums = line_sums(np.array([0.0, 1, 2]), np.array([0.0, 0, 1]))
    assert losses.resolved_signed_error(sums, Line.of(1 / 3, 0)) == 0
    assert losses.resolved_signed_error(sums, Line.of(0.3333333333, 0)) == Fraction(1, 10**10)


def test_above_all_points_the_absolute_error_rises_in_step_with_the_lift():
    above = np.array([20, 1])
    rise = abs(misses_of(above + 3 * LIFT)).sum() - abs(misses_of(above)).sum()
    assert losses.absolute_rise(5, 3) == pytest.approx(rise)


def test_the_middle_of_the_lines_that_tie_on_a_square_halves_it():
    fit = least_absolute(np.array([0.0, 0, 1, 1]), np.array([0.0, 1, 2, 3]))
    assert losses.middle_line(fit) == Line.of(0.5, 2)


def test_each_ray_meets_each_contour_at_its_angle_and_its_absolute_error():
    fit = least_absolute(X, Y)
    centre, angles = losses.middle_line(fit), np.linspace(-3, 3, 13)
    levels = float(fit.loss) + np.array([0.1, 2, 50])
    lifts, turns = losses.AbsoluteContours(X, Y, SUMS, centre, angles).at(levels)
    moved = lifts[..., None] * LIFT + turns[..., None] * TURN
    totals = abs(misses_of(np.array([centre.w0, centre.w1], float) + moved)).sum(-1)
    assert totals == pytest.approx(np.tile(levels[:, None], 13))
    assert np.arctan2(turns, lifts) == pytest.approx(np.tile(angles, (3, 1)))
