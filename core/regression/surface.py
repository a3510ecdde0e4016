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
from .line import Line, Sums, best_line


def bowl_axes(sums: Sums) -> tuple[Floats, Floats | None]:
    """Two changes of (w₀, w₁) that each add ½ to E: one lifts the best line, one turns it.

    The contour E = E* + ½ρ² is w* + ρ(lift cos θ + turn sin θ). In a valley, turning is free.
    """
    lift = np.array([1 / math.sqrt(sums.n), 0])
    return lift, (valley_direction(sums) / math.sqrt(sums.sxx) if sums.sxx else None)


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


def stable_limit(sums: Sums) -> float:
    """Descent converges from every start just when the learning rate is below 2 / λmax."""
    return 2 / largest_curvature(sums)


def elongation(sums: Sums) -> Fraction | None:
    """A contour's length over its width: √(λmax / λmin), where λmax λmin = N Sxx."""
    if not sums.sxx:
        return None
    return Fraction(largest_curvature(sums)) / Fraction(math.sqrt(sums.n * sums.sxx))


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


@dataclass(frozen=True, eq=False)
class Descent:
    path: Floats
    """One row (w₀, w₁) for the start and for each step."""
    excess: Floats
    """E − E* along the path."""
    outcome: Literal["converged", "diverged", "unfinished"]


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
