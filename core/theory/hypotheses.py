"""Hypotheses that label points 0 or 1. Their numbers are fractions, so their answers are exact."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import InputError
from ..inputs import as_matrix
from ..written import as_exact

Point = tuple[Fraction, ...]


def as_points(points: ArrayLike, dimension: int) -> tuple[Point, ...]:
    """Numbers for points on a line, pairs for points in the plane, as the decimals written."""
    checked = as_matrix(points, "points")
    if len(checked) and checked.shape[1] != dimension:
        raise InputError("not_on_a_line" if dimension == 1 else "not_in_the_plane")
    return as_exact(points, checked)


class Hypothesis(ABC):
    dimension: ClassVar[int] = 2

    @abstractmethod
    def holds(self, *coordinates: Fraction) -> bool:
        """Whether this point is positive."""

    def predict(self, points: ArrayLike) -> NDArray[np.int_]:
        """1 for each positive point and 0 for each negative one."""
        return np.array([self.holds(*point) for point in as_points(points, self.dimension)], int)


@dataclass(frozen=True)
class HalfInterval(Hypothesis):
    """[0, end)."""

    dimension = 1
    end: Fraction

    def holds(self, *coordinates: Fraction) -> bool:
        return 0 <= coordinates[0] < self.end


@dataclass(frozen=True)
class Intervals(Hypothesis):
    """A union of closed intervals."""

    dimension = 1
    ends: tuple[tuple[Fraction, Fraction], ...]

    def holds(self, *coordinates: Fraction) -> bool:
        return any(low <= coordinates[0] <= high for low, high in self.ends)


@dataclass(frozen=True)
class HalfPlane(Hypothesis):
    """ax + by > c. The boundary itself is negative."""

    a: int
    b: int
    c: Fraction

    def holds(self, *coordinates: Fraction) -> bool:
        x, y = coordinates
        return self.a * x + self.b * y > self.c


@dataclass(frozen=True)
class CentredCircle(Hypothesis):
    """θ₁(x² + y²) − θ₂ > 0: outside a circle about the origin if θ₁ > 0, inside it if θ₁ < 0."""

    theta1: int
    theta2: Fraction

    def holds(self, *coordinates: Fraction) -> bool:
        x, y = coordinates
        return self.theta1 * (x * x + y * y) > self.theta2


@dataclass(frozen=True)
class Disc(Hypothesis):
    """A closed disc."""

    centre: Point
    radius_squared: Fraction

    def holds(self, *coordinates: Fraction) -> bool:
        return squared_distance(coordinates, self.centre) <= self.radius_squared


@dataclass(frozen=True)
class Polygon(Hypothesis):
    """A closed convex polygon: what is left when these half-planes are cut away."""

    cuts: tuple[HalfPlane, ...]

    def holds(self, *coordinates: Fraction) -> bool:
        return not any(cut.holds(*coordinates) for cut in self.cuts)


def squared_distance(p: Point, q: Point) -> Fraction:
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2
