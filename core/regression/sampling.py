"""Draw many samples from a known line plus noise, and see what the estimates do."""

import math
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from ..data.points import TRUE_W0, TRUE_W1, X_RANGE, Points, stream
from ..inputs import Floats
from .line import line_sums
from .surface import bowl_axes

LAWS = ("gauss", "laplace", "heavy", "unequal", "dependent")
DRAWS = 500
MEMORY = 0.9  # The correlation of neighbouring errors under the dependent law.


def true_line(x: Floats) -> Floats:
    """f(x), the line that the samples are drawn from."""
    return TRUE_W0 + TRUE_W1 * x


@lru_cache(maxsize=8)
def noise(law: str, n: int) -> Floats:
    """One row of n errors for each draw. Under every law their mean is 0 and mean square is 1."""
    random, shape = stream(1, 10 + LAWS.index(law)), (n, DRAWS)
    if law == "laplace":
        errors = random.laplace(0, math.sqrt(1 / 2), shape)
    elif law == "heavy":
        errors = random.standard_t(3, shape) / math.sqrt(3)
    else:
        errors = random.standard_normal(shape)
    if law == "unequal":
        spread = 0.05 + np.linspace(0, 1, n) ** 2
        errors *= (spread / math.sqrt(np.mean(spread**2)))[:, None]
    if law == "dependent":
        for i in range(1, n):
            errors[i] = MEMORY * errors[i - 1] + math.sqrt(1 - MEMORY**2) * errors[i]
    errors.flags.writeable = False
    return errors.T


@dataclass(frozen=True, eq=False)
class Draws:
    x: Floats
    y: Floats
    """One row for each draw."""
    weights: Floats
    """The least-squares (w₀, w₁) of each draw."""
    variances: Floats
    """The maximum-likelihood σ̂² = Σr² / N of each draw."""

    def slope_spread(self, variance: float) -> float:
        """√(σ² / Sxx): the slope's standard deviation if the errors are independent and alike."""
        return math.sqrt(variance / (len(self.x) * self.x.var()))

    def predictions(self, x: Floats) -> Floats:
        """w₀ + w₁x: a row for each draw's line, a column for each x."""
        return self.weights[:, :1] + self.weights[:, 1:] * x

    def scatter_axes(self) -> tuple[Floats, Floats]:
        """The axes u and v of the error's bowl. The weights' covariance is σ²(uuᵀ + vvᵀ)."""
        sums = line_sums(self.x, self.x)  # The axes depend on x alone.
        assert sums is not None
        lift, turn = bowl_axes(sums)
        assert turn is not None
        return lift, turn


def draw_samples(law: str, n: int, sigma: float, count: int = DRAWS) -> Draws:
    """The first `count` samples of y = f(x) + σε, at n ≥ 2 evenly spaced x."""
    x = np.linspace(*X_RANGE, n)
    return fitted(x, true_line(x) + sigma * noise(law, n)[:count])


def fresh_sample(n: int, sigma: float, random: np.random.RandomState) -> Draws:
    """One more sample like those, with Gaussian noise from this stream."""
    x = np.linspace(*X_RANGE, n)
    return fitted(x, true_line(x) + sigma * random.standard_normal((1, n)))


def fitted(x: Floats, y: Floats) -> Draws:
    """The least-squares line of each row of y."""
    centred = x - x.mean()
    w1 = y @ centred / (centred @ centred)
    w0 = y.mean(axis=1) - w1 * x.mean()
    residuals = y - w0[:, None] - w1[:, None] * x
    return Draws(x, y, np.column_stack([w0, w1]), (residuals**2).mean(axis=1))


def one_sample(law: str, n: int, index: int) -> Points:
    """The draw of this index, from 0, with σ = 1 and rounded to six decimals."""
    draws = draw_samples(law, n, 1, index + 1)
    return Points(draws.x.round(6), draws.y[-1].round(6))


def radius_holding(share: float, sigma: float) -> float:
    """The ρ of the contour, centred on the truth, that holds this share of Gaussian estimates.

    (ρ / σ)² is χ² with two degrees of freedom, whose distribution function is 1 − e^(−t/2).
    """
    return sigma * math.sqrt(-2 * math.log(1 - share))


def share_within(weights: Floats, x: Floats, radius: float) -> float:
    """The share of the estimates with Σ(h(x) − f(x))² ≤ ρ²."""
    off = weights - [TRUE_W0, TRUE_W1]
    return float(np.mean(((off[:, :1] + off[:, 1:] * x) ** 2).sum(axis=1) <= radius**2))


@dataclass(frozen=True)
class Scatter:
    """How the estimates scatter over the draws. None where there are too few draws to tell."""

    mean_slope: float | None
    slope_spread: float | None
    mean_variance: float | None
    """The mean of σ̂²."""
    share_inside: float | None
    """Of the estimates, within a contour around the truth."""


def observed_scatter(draws: Draws, radius: float) -> Scatter:
    """In these draws and for the contour ρ. The spread's divisor is one less than their number."""
    slopes = draws.weights[:, 1]
    if not len(slopes):
        return Scatter(None, None, None, None)
    spread = slopes.std(ddof=1) if len(slopes) > 1 else None
    inside = share_within(draws.weights, draws.x, radius)
    return Scatter(slopes.mean(), spread, draws.variances.mean(), inside)


def expected_scatter(draws: Draws, sigma: float, share: float) -> Scatter:
    """In theory: the true slope, σ / √Sxx, σ²(N − 2) / N, and the share that was asked for."""
    n = len(draws.x)
    return Scatter(TRUE_W1, draws.slope_spread(sigma**2), sigma**2 * (n - 2) / n, share)


def absolute_slopes(x: Floats, y: Floats) -> Floats:
    """The least-absolute-loss slope of every row of y at once, to about six digits.

    For a given slope the best intercept is the median residual. What is left is convex in the
    slope, so bisection on the sign of its derivative finds the minimum.
    """
    step = 2 * np.ptp(y) / np.ptp(x)
    slopes = np.zeros((len(y), 1))
    half = len(x) // 2
    for _ in range(26):
        order = np.argsort(y - slopes * x, axis=1)
        pull = x[order[:, -half:]].sum(axis=1) - x[order[:, :half]].sum(axis=1)
        slopes += step * np.sign(pull)[:, None]
        step /= 2
    return slopes[:, 0]


@dataclass(frozen=True)
class SlopeSpreads:
    """The standard deviation of the slope over all draws, with σ = 1."""

    squared: float
    absolute: float
    claimed: float
    """What the Gaussian model takes `squared` to be, from the average Σr² / (N − 2)."""


@lru_cache(maxsize=8)
def slope_spreads(law: str, n: int) -> SlopeSpreads:
    draws = draw_samples(law, n, 1)
    absolute = absolute_slopes(draws.x, draws.y)
    claimed = draws.slope_spread(draws.variances.mean() * n / (n - 2))
    return SlopeSpreads(draws.weights[:, 1].std(ddof=1), float(np.std(absolute, ddof=1)), claimed)


@lru_cache(maxsize=8)
def normal_quantiles(n: int) -> tuple[float, ...]:
    """Where n sorted standard normal values are expected: Φ⁻¹((i − ½) / n)."""
    return tuple(NormalDist().inv_cdf((i + 0.5) / n) for i in range(n))


def sample_quantiles(residuals: Floats, sigma: float) -> Floats:
    """The sorted r / σ, to set against `normal_quantiles`. All NaN if σ = 0."""
    return np.sort(residuals) / sigma if sigma else np.full(len(residuals), np.nan)
