"""The error E(w₀, w₁) as a surface over the weights, and gradient descent on it.

Raise the best line by a at x̄ and add b to its slope: E grows by ½(N a² + Sxx b²). So E is a bowl
whose contours are ellipses or, if all x are equal and Sxx = 0, a valley with a flat floor.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import numpy as np

from ..inputs import Floats
from .line import Line, Sums, baseline, best_line, least_error

Convention = Literal["half", "sum", "mean"]
"""Which error is meant: E = ½Σr², Σr², or the MSE Σr² / N."""


def error_factor(convention: Convention, n: int) -> Fraction:
    """What turns E into the error of this convention: 1, 2 or 2 / N."""
    return {"half": Fraction(1), "sum": Fraction(2), "mean": Fraction(2, n)}[convention]


def offset_from_best(sums: Sums, line: Line) -> tuple[Fraction, Fraction]:
    """The a and b of E = E* + ½(N a² + Sxx b²). In a valley, b is measured from the flat line."""
    best = best_line(sums) or baseline(sums)
    return line(sums.mean_x) - sums.mean_y, line.w1 - best.w1


def errors_at(sums: Sums, w0: Floats, w1: Floats) -> Floats:
    """E of many lines at once, in floats."""
    best = best_line(sums) or baseline(sums)
    a, b = w0 + w1 * float(sums.mean_x) - float(sums.mean_y), w1 - float(best.w1)
    errors: Floats = float(least_error(sums)) + (sums.n * a**2 + float(sums.sxx) * b**2) / 2
    return errors


def bowl_axes(sums: Sums) -> tuple[Floats, Floats | None]:
    """Two changes of (w₀, w₁) that each add ½ to E: one lifts the best line, one turns it.

    The contour E = E* + ½ρ² is w* + ρ(lift cos θ + turn sin θ). In a valley, turning is free.
    """
    lift = np.array([1 / math.sqrt(sums.n), 0])
    return lift, (valley_direction(sums) / math.sqrt(sums.sxx) if sums.sxx else None)


def contour_radius(least: Fraction, error: Fraction) -> float:
    """ρ = √(2(E − E*)), of the contour that has this error."""
    return math.sqrt(2 * (error - least))


def contour_errors(least: float, radii: Floats) -> Floats:
    """E = E* + ½ρ² on each of these contours."""
    return least + radii**2 / 2


def contour_extent(lift: Floats, turn: Floats, radius: float) -> Floats:
    """Half the width and half the height of the contour ρ, whose axes these are."""
    sizes: Floats = radius * np.hypot(lift, turn)
    return sizes


def valley_direction(sums: Sums) -> Floats:
    """The change of (w₀, w₁) that adds 1 to the slope and keeps h(x̄)."""
    return np.array([-float(sums.mean_x), 1])


def signed_error(sums: Sums, line: Line) -> Fraction:
    """Σr = N(ȳ − h(x̄)): zero for every line through the mean point, and unbounded below."""
    return sums.n * (sums.mean_y - line(sums.mean_x))


def gradient(sums: Sums, line: Line) -> tuple[Fraction, Fraction]:
    """∇E = (−Σr, −Σxr)."""
    return -signed_error(sums, line), line.w0 * sums.x + line.w1 * sums.xx - sums.xy


def largest_curvature(sums: Sums) -> float:
    """The larger eigenvalue of the Hessian XᵀX = [[N, Σx], [Σx, Σx²]]."""
    return float(sums.n + sums.xx) / 2 + math.hypot((sums.n - sums.xx) / 2, sums.x)


def steepest_slope(sums: Sums, radius: float) -> float:
    """The greatest length of ∇E on the contour ρ: ρ√λmax."""
    return math.sqrt(largest_curvature(sums)) * radius


def stable_limit(sums: Sums) -> float:
    """Descent converges from every start just when the learning rate is below 2 / λmax."""
    return 2 / largest_curvature(sums)


def elongation(sums: Sums) -> Fraction | None:
    """A contour's length over its width: √(λmax / λmin), where λmax λmin = N Sxx."""
    if not sums.sxx:
        return None
    return Fraction(largest_curvature(sums)) / Fraction(math.sqrt(sums.n * sums.sxx))


@dataclass(frozen=True)
class Slice:
    """The parabola that E makes along one weight, while the other is held."""

    weight: float
    """The value at which the error, the slope and the curvature are given."""
    error: float
    slope: Fraction
    curvature: float

    def errors(self, weights: Floats) -> Floats:
        """E + g d + ½c d², at a distance d from the given weight."""
        run = weights - self.weight
        return self.error + run * (float(self.slope) + self.curvature * run / 2)

    def tangent(self, runs: Floats) -> Floats:
        """E + g d, at these distances d from the given weight."""
        return self.error + float(self.slope) * runs

    @property
    def bottom(self) -> float:
        """The weight w − g / c of least error. A level slice is least everywhere, so also at w."""
        return self.weight - self.slope / self.curvature if self.curvature else self.weight

    def half_width(self, radius: float) -> float | None:
        """ρ / √c: so far from its bottom, the slice has risen by ½ρ². None if it is level."""
        return radius / math.sqrt(self.curvature) if self.curvature else None


def slices(sums: Sums, line: Line, error: float) -> tuple[Slice, Slice]:
    """Through a line that has this error, along w₀ and along w₁. The curvatures are N and Σx²."""
    slope0, slope1 = gradient(sums, line)
    return (
        Slice(float(line.w0), error, slope0, curvature=sums.n),
        Slice(float(line.w1), error, slope1, curvature=float(sums.xx)),
    )


@dataclass(frozen=True)
class Rescaling:
    """The input z = (x − centre) / unit. It changes a line's weights, but not the line."""

    centre: Fraction = Fraction(0)
    unit: Fraction = Fraction(1)

    @classmethod
    def standardising(cls, sums: Sums) -> "Rescaling":
        """To mean 0 and, unless all x are equal, standard deviation 1."""
        return cls(sums.mean_x, Fraction(math.sqrt(sums.sxx / sums.n) or 1))

    def sums(self, of: Sums) -> Sums:
        z = (of.x - of.n * self.centre) / self.unit
        zz = (of.xx - 2 * self.centre * of.x + of.n * self.centre**2) / self.unit**2
        return Sums(of.n, z, of.y, zz, (of.xy - self.centre * of.y) / self.unit, of.yy)

    def line(self, of: Line) -> Line:
        return Line(of(self.centre), of.w1 * self.unit)

    def original(self, of: Line) -> Line:
        return Line(of.w0 - of.w1 * self.centre / self.unit, of.w1 / self.unit)


def standardised(x: Floats, w0: float, w1: float) -> tuple[Floats, float, float]:
    """`Rescaling.standardising` in floats: z = (x − x̄) / s, v₀ = w₀ + w₁x̄ and v₁ = w₁s."""
    mean = x.mean()
    spread = (x - x[0]).std() or 1
    return (x - mean) / spread, w0 + w1 * mean, w1 * spread


@dataclass(frozen=True, eq=False)
class Descent:
    path: Floats
    """One row (w₀, w₁) for the start and for each step."""
    excess: Floats
    """E − E* along the path."""
    outcome: Literal["converged", "diverged", "unfinished"]

    @property
    def steps(self) -> int:
        return len(self.path) - 1


def stepped(weight: Fraction, slope: Fraction, rate: float) -> float:
    """w − rate · ∂E/∂w: one weight after a step of descent."""
    return weight - rate * slope


def descend(sums: Sums, start: Line, rate: float, most_steps: int) -> Descent:
    """Repeat w ← w − rate · ∇E(w).

    It stops when E − E* has grown by a factor of 100, or has shrunk by 10¹⁰ with w near w*. The
    error alone is not enough: on the floor of a thin valley it is tiny far from the bottom.
    """
    n, mean_x, sxx = sums.n, float(sums.mean_x), float(sums.sxx)
    best = best_line(sums)
    # The gradient needs only how far the line is off at x̄ and in slope, which loses no digits.
    lift = float(start(sums.mean_x) - sums.mean_y)
    turn = float(start.w1 - best.w1) if best else 0.0
    w0, w1 = float(start.w0), float(start.w1)
    path, excess = [], []
    near = math.hypot(lift - turn * mean_x, turn) / 1000 if best else math.inf
    for _ in range(most_steps + 1):
        path.append((w0, w1))
        excess.append((n * lift * lift + sxx * turn * turn) / 2)
        if excess[-1] <= excess[0] / 1e10 and math.hypot(lift - turn * mean_x, turn) <= near:
            return Descent(np.array(path), np.array(excess), "converged")
        if not excess[-1] <= excess[0] * 100:
            return Descent(np.array(path), np.array(excess), "diverged")
        step0, step1 = rate * n * lift, rate * (n * lift * mean_x + sxx * turn)
        w0, w1 = w0 - step0, w1 - step1
        lift, turn = lift - step0 - step1 * mean_x, turn - step1
    return Descent(np.array(path), np.array(excess), "unfinished")
