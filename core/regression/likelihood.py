"""The likelihood of a line when y = h(x) + ε, with independent noise ε ~ N(0, σ²).

A product of many densities underflows, so everything here stays in logarithms.
"""

import math
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from ..inputs import Floats
from .line import Line, Sums, baseline, best_line, error

ROUNDING = Fraction(1, 2**51)


def density(residuals: ArrayLike, sigma: float) -> Floats:
    """The normal density at a distance r from its mean: exp(−r² / 2σ²) / (σ√2π)."""
    z = np.clip(np.asarray(residuals, float) / sigma, -40, 40)  # Beyond this it is 0 in floats.
    heights: Floats = np.exp(-(z**2) / 2) / (sigma * math.sqrt(2 * math.pi))
    return heights


def log_normaliser(n: int, sigma: ArrayLike) -> Floats:
    """N ln(σ√2π), the part of −ln L that does not depend on the weights."""
    logarithm: Floats = np.log(np.multiply(sigma, math.sqrt(2 * math.pi)))
    return n * logarithm


def log_likelihood(n: int, error: ArrayLike, sigma: ArrayLike) -> Floats:
    """ln L = −N ln(σ√2π) − E / σ², where E = ½Σr²."""
    misfit: Floats = np.divide(error, np.square(sigma, dtype=float))
    return -log_normaliser(n, sigma) - misfit


def resolved_error(sums: Sums, line: Line) -> Fraction:
    """E, or 0 if the residuals are no larger than the rounding of the numbers they come from."""
    exact = error(sums, line)
    # The rounding of x counts through the slope, but never for more than a trace of y's spread.
    through_x = min(ROUNDING**2 * line.w1**2 * sums.xx, sums.syy / 10**18)
    return exact if 2 * exact > ROUNDING**2 * sums.yy + through_x else Fraction(0)


def best_sigma(sums: Sums, line: Line | None = None) -> float:
    """σ̂ = √(Σr² / N), which maximises L for this line; by default for the best line."""
    line = line or best_line(sums) or baseline(sums)
    return math.sqrt(2 * resolved_error(sums, line) / sums.n)


def max_log_likelihood(n: int, sigma_hat: float) -> float | None:
    """ln L at σ̂, where E / σ̂² = N/2. None for a perfect fit: L grows without bound as σ → 0."""
    return float(-log_normaliser(n, sigma_hat)) - n / 2 if sigma_hat else None
