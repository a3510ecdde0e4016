from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from core.data.points import noisy_line
from core.regression.absolute import (
    MOST_CHANGES,
    distances_along_rays,
    distances_to_levels,
    least_absolute,
)
from core.regression.line import Line, residuals
from tests.oracles import CASES, exact

crowded = st.sampled_from([0, 0.1, 0.2, 0.3, 0.4])  # Ties and points in line are the rule here.


@pytest.mark.parametrize("case", CASES["likelihood"], ids=lambda case: case["name"])
def test_reference_lines(case):
    fit = least_absolute(np.array(case["x"], float), np.array(case["y"], float))
    assert fit.loss == pytest.approx(case["lad_loss"])
    assert fit.corners == (Line.of(*case["lad"]),) if case["lad"] else len(fit.corners) > 1


@settings(max_examples=400)
@given(st.lists(st.tuples(crowded, crowded), min_size=1, max_size=9))
def test_the_corners_are_all_the_best_lines_through_two_points(pairs):
    points = [exact(pair) for pair in pairs]
    slopes = [
        (p, (q[1] - p[1]) / (q[0] - p[0])) for p, q in combinations(points, 2) if p[0] != q[0]
    ]
    lines = {Line(y - w1 * x, w1) for (x, y), w1 in slopes} or {Line(y, 0) for _, y in points}
    losses = {line: sum(abs(y - line(x)) for x, y in points) for line in lines}
    fit = least_absolute(*np.transpose(pairs).astype(float))
    assert fit.loss == min(losses.values())
    assert set(fit.corners) == {line for line in lines if losses[line] == fit.loss}
    assert fit.turns_freely == (not slopes)


def test_many_points_agree_with_a_linear_programme():
    x, y = np.random.RandomState(0).standard_t(2, (2, 500))
    dual = linprog(-y, A_eq=[np.ones(500), x], b_eq=[0, 0], bounds=(-1, 1))
    assert least_absolute(x, y).loss == pytest.approx(-dual.fun)


def test_each_distance_reaches_its_level():
    data = noisy_line(15, 1, 2)
    fit = least_absolute(data.x, data.y)
    misses, levels = (
        residuals(data.x, data.y, fit.corners[0]),
        float(fit.loss) + np.array([0.1, 5, 500]),
    )
    angles = np.linspace(0, 6, 20)[:, None]
    moves = np.cos(angles) + np.sin(angles) * data.x
    distances = distances_to_levels(misses, moves, levels)
    assert (distances > 0).all()
    reached = np.abs(misses - distances[:, :, None] * moves).sum(axis=2)
    assert reached == pytest.approx(np.tile(levels[:, None], 20))


@pytest.mark.parametrize(("n", "tolerance"), [(MOST_CHANGES // 3, 1e-11), (MOST_CHANGES, 1e-6)])
def test_rays_reach_their_levels_when_the_points_are_too_many_to_take_at_once(n, tolerance):
    random = np.random.RandomState(0)
    design = np.column_stack([np.ones(n), random.uniform(-1, 1, n)])
    misses = random.standard_normal(n)
    rays = random.standard_normal((5, 2))
    levels = np.abs(misses).sum() * np.array([1.01, 3])
    distances = distances_along_rays(misses, design, rays, levels)
    reached = np.abs(misses - distances[:, :, None] * (rays @ design.T)).sum(axis=2)
    assert reached == pytest.approx(np.tile(levels[:, None], 5), rel=tolerance)


def test_slopes_that_are_one_float_are_still_told_apart():
    # Of three points, the best line joins the outer two. The middle one misses it by 1 / (2k + 1).
    k = 10**15
    fit = least_absolute(np.array([0, k, 2 * k + 1], float), np.array([0, k + 1, 2 * k + 3], float))
    assert fit.corners == (Line(Fraction(0), Fraction(2 * k + 3, 2 * k + 1)),)
    assert fit.loss == Fraction(1, 2 * k + 1)


def test_many_copies_of_a_square_tie_along_its_sides_and_diagonals():
    x, y = np.tile([[0.0, 0, 1, 1], [0, 1, 0, 1]], 2000)
    fit = least_absolute(x, y)
    assert fit.corners == (Line.of(1, -1), Line.of(0, 0), Line.of(1, 0), Line.of(0, 1))
    assert fit.loss == 4000
