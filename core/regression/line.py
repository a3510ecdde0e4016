"""Simple regression: the line h(x) = w₀ + w₁x, by the lecture's closed form.

Everything follows from six sums. They are exact fractions, so the formulas can stand as the
textbook writes them, and a perfect fit has an error of exactly zero.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

import numpy as np

from ..inputs import Floats
from ..written import as_fraction, differences
from .gram import exact_gram


@dataclass(frozen=True)
class Line:
    w0: Fraction
    w1: Fraction

    @classmethod
    def of(cls, w0: float, w1: float) -> "Line":
        """The line with these weights, read as the decimals that they print as."""
        return cls(as_fraction(w0), as_fraction(w1))

    def __call__(self, x: Fraction) -> Fraction:
        return self.w0 + self.w1 * x


@dataclass(frozen=True, eq=False)
class Sums:
    """N, Σx, Σy, Σx², Σxy and Σy² of at least one point."""

    n: int
    x: Fraction
    y: Fraction
    xx: Fraction
    xy: Fraction
    yy: Fraction

    @cached_property
    def mean_x(self) -> Fraction:
        return self.x / self.n

    @cached_property
    def mean_y(self) -> Fraction:
        return self.y / self.n

    @cached_property
    def sxx(self) -> Fraction:
        """Σ(x − x̄)² = Σx² − N x̄²."""
        return self.xx - self.x * self.mean_x

    @cached_property
    def sxy(self) -> Fraction:
        """Σ(x − x̄)(y − ȳ) = Σxy − N x̄ ȳ."""
        return self.xy - self.x * self.mean_y

    @cached_property
    def syy(self) -> Fraction:
        """Σ(y − ȳ)² = Σy² − N ȳ²."""
        return self.yy - self.y * self.mean_y


def line_sums(x: Floats, y: Floats) -> Sums | None:
    """The sums of the points, or None if there are no points."""
    if len(x) == 0:
        return None
    gram = exact_gram(np.column_stack([np.ones(len(x)), x, y]))
    return Sums(len(x), gram[0, 1], gram[0, 2], gram[1, 1], gram[1, 2], gram[2, 2])


@lru_cache(maxsize=4)  # A scene asks for it, and for the least error, in several places.
def best_line(sums: Sums, intercept: bool = True) -> Line | None:
    """w₁ = (Σxy − N x̄ ȳ) / (Σx² − N x̄²) and w₀ = ȳ − w₁x̄; through the origin, w₁ = Σxy / Σx².

    None where the denominator is zero: then infinitely many lines are equally good.
    """
    if not intercept:
        return Line(Fraction(0), sums.xy / sums.xx) if sums.xx else None
    if not sums.sxx:
        return None
    slope = sums.sxy / sums.sxx
    return Line(sums.mean_y - slope * sums.mean_x, slope)


def error(sums: Sums, line: Line) -> Fraction:
    """E = ½Σ(y − w₀ − w₁x)², multiplied out around the mean point."""
    miss = sums.mean_y - line(sums.mean_x)
    return (sums.syy - 2 * line.w1 * sums.sxy + line.w1**2 * sums.sxx + sums.n * miss**2) / 2


def residuals(x: Floats, y: Floats, line: Line) -> Floats:
    """rᵢ = yᵢ − h(xᵢ), measured from the first point so that a far origin costs no digits."""
    first = float(residual(x[0], y[0], line))
    rise, run = differences(y, y[0]), float(line.w1) * differences(x, x[0])
    misses = first + rise - run
    noise = 4 * math.ulp(1) * (abs(first) + abs(rise) + abs(run))
    return np.where(abs(misses) > noise, misses, 0)


def residual(x: float, y: float, line: Line) -> Fraction:
    """y − h(x) of one point, exactly."""
    return as_fraction(y) - line(as_fraction(x))


def residual_sum(sums: Sums, line: Line) -> Fraction:
    """Σr = N(ȳ − h(x̄)), which is 0 for every line through the mean point."""
    return sums.n * (sums.mean_y - line(sums.mean_x))


def largest_share(x: Floats, y: Floats, line: Line) -> float | None:
    """The share of E that is due to the largest square; None if E is 0."""
    squares = residuals(x, y, line) ** 2
    return float(squares.max() / squares.sum()) if squares.any() else None


def baseline(sums: Sums, intercept: bool = True) -> Line:
    """The best line that ignores x: h(x) = ȳ, or h(x) = 0 without an intercept."""
    return Line(sums.mean_y if intercept else Fraction(0), Fraction(0))


def baseline_error(sums: Sums, intercept: bool = True) -> Fraction:
    return (sums.syy if intercept else sums.yy) / 2


@lru_cache(maxsize=4)
def least_error(sums: Sums, intercept: bool = True) -> Fraction:
    """The smallest E of any line: ½(Syy − Sxy² / Sxx). Where lines tie, the baseline is as good."""
    xx, xy, yy = (sums.sxx, sums.sxy, sums.syy) if intercept else (sums.xx, sums.xy, sums.yy)
    return (yy - xy**2 / xx if xx else yy) / 2


def mean_squared_error(sums: Sums, error: Fraction) -> Fraction:
    """Σr² / N of a line whose E this is."""
    return 2 * error / sums.n


def r_squared(sums: Sums, intercept: bool = True) -> Fraction | None:
    """The share of the baseline's error that the best line removes; None if it has none."""
    total = baseline_error(sums, intercept)
    return 1 - least_error(sums, intercept) / total if total else None


def correlation(sums: Sums) -> float | None:
    """Pearson's r = Sxy / √(Sxx Syy); None unless both x and y vary."""
    if not (sums.sxx and sums.syy):
        return None
    size = math.sqrt(sums.sxy**2 / (sums.sxx * sums.syy))
    return size if sums.sxy >= 0 else -size


def leverages(x: Floats, intercept: bool = True) -> Floats:
    """How far the line moves at xᵢ when yᵢ moves by 1: 1/N + (xᵢ − x̄)² / Σ(x − x̄)².

    Through the origin it is xᵢ² / Σx². These are the diagonal of X X⁺.
    """
    offsets = x
    if intercept:
        offsets = differences(x, x[0])
        offsets = offsets - offsets.mean()
    spread = offsets @ offsets
    shares: Floats = offsets**2 / spread if spread else np.zeros(len(x))
    return shares + (1 / len(x) if intercept else 0)
