"""The points that exercises on straight lines are set on."""

import numpy as np
from numpy.random import RandomState

from core.regression.line import Sums, line_sums
from ui.lessons.shared.points import PointsState

FIVE_POINTS = PointsState.edit(x=[1, 2, 3, 4, 5], y=[2, 3, 3, 4, 4])


def three_points(random: RandomState) -> tuple[Sums, str]:
    """Their sums, and how a text lists them. They are never in line, nor is the best line level."""
    x = np.array([0.0, 1, 2]) + random.randint(3)
    y = random.randint(1, 4) + np.array([0.0, 3, random.choice([1, 2, 4, 5])])
    sums = line_sums(x, y)
    assert sums is not None
    return sums, ", ".join(f"({a:g}; {b:g})" for a, b in zip(x, y, strict=True))
