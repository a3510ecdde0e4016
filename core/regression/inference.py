"""What a linear fit says beyond its weights, given independent Gaussian noise of one width.

An undefined quantity is None, or NaN within an array.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..inputs import Floats
from .linear import least_squares

LEVEL = 0.95
BLOCK_ROWS = 4000


@dataclass(frozen=True, eq=False)
class Intervals:
    """middle ± half_width, for each weight."""

    middle: Floats
    half_width: Floats

    @property
    def low(self) -> Floats:
        return self.middle - self.half_width

    @property
    def high(self) -> Floats:
        return self.middle + self.half_width


class Analysis:
    def __init__(self, X: Floats, y: Floats) -> None:
        self.X, self.y, self.fit = X, y, least_squares(X, y)
        self.freedom = len(y) - self.fit.rank
        self.sigma = math.sqrt(2 * self.fit.error / self.freedom) if self.freedom else None
        """The estimate s of the noise's standard deviation."""

    @cached_property
    def predicted(self) -> Floats:
        return self.fit.predict(self.X) if self.fit.error else self.y

    @property
    def residuals(self) -> Floats:
        return self.y - self.predicted

    @property
    def adjusted_r_squared(self) -> float | None:
        """R², less what so many features would explain by chance."""
        if self.fit.r_squared is None or not self.freedom:
            return None
        return 1 - (1 - self.fit.r_squared) * (len(self.y) - 1) / self.freedom

    @cached_property
    def scales(self) -> Floats:
        """What turns each weight into a standardised one: the spread of its feature over y's."""
        spread = _spreads(self.y[:, None])[0]
        return np.append(np.nan, _spreads(self.X) / (spread or np.nan))

    @property
    def standard_errors(self) -> Floats:
        errors = self.fit.standard_errors
        return np.full(len(self.fit.weights), np.nan) if errors is None else errors

    @property
    def t(self) -> Floats:
        return self.fit.weights / np.where(self.standard_errors > 0, self.standard_errors, np.nan)

    @property
    def p(self) -> Floats:
        """The chance of a t so far from 0, if that weight is truly 0."""
        from scipy.special import stdtr  # It is slow to load, and most lessons never need it.

        return np.asarray(2 * stdtr(self.freedom, -np.abs(self.t)), float)

    @cached_property
    def reach(self) -> float:
        """How many standard errors a 95% interval extends to each side."""
        from scipy.special import stdtrit

        return float(stdtrit(self.freedom, (1 + LEVEL) / 2)) if self.freedom else math.nan

    @property
    def weight_intervals(self) -> Intervals:
        """The 95% intervals wⱼ ± t* SEⱼ."""
        return Intervals(self.fit.weights, self.reach * self.standard_errors)

    @property
    def standardised_intervals(self) -> Intervals:
        """The same for the standardised weights wⱼ · std(xⱼ) / std(y). w₀ has none."""
        plain = self.weight_intervals
        return Intervals(plain.middle * self.scales, plain.half_width * self.scales)

    def terms(self, row: int) -> Floats:
        """The products wⱼxⱼ that add up to a row's prediction, with x₀ = 1."""
        products: Floats = self.fit.weights * np.append(1, self.X[row])
        return products

    def _standardised(self) -> Floats:
        spreads = _spreads(self.X)
        features: Floats = self.X - self.X[0]
        features -= features.mean(axis=0)
        features /= np.where(spreads, spreads, 1)
        return features

    @cached_property
    def leverages(self) -> Floats:
        """How much each example's own y counts in its prediction. They add up to the rank."""
        features = self._standardised()[:, [place - 1 for place in self.fit.independent[1:]]]
        axes = np.linalg.svd(_triangle(features), full_matrices=False).Vh
        squares = features @ axes.T
        squares **= 2
        lengths = squares.sum(axis=0)
        found: Floats = 1 / len(self.y) + squares @ (1 / np.where(lengths, lengths, 1))
        return found.clip(max=1)

    @cached_property
    def condition(self) -> float | None:
        """Of the standardised features; None where it is infinite."""
        if self.fit.rank <= self.X.shape[1]:
            return None
        values = np.linalg.svdvals(_triangle(self._standardised()))
        return float(values[0] / values[-1]) if len(values) else 1.0

    def intervals(self, row: int) -> tuple[float, float] | None:
        """Half the width of the 95% interval for the mean of y at a row, and for a new y there."""
        if self.sigma is None:
            return None
        width, leverage = self.reach * self.sigma, float(self.leverages[row])
        return width * math.sqrt(leverage), width * math.sqrt(1 + leverage)


def _triangle(table: Floats) -> Floats:
    """A short table with the same singular values and axes. Blocks of rows fit in the cache."""
    blocks = np.array_split(table, 1 + len(table) // BLOCK_ROWS)
    return np.vstack([np.linalg.qr(block, mode="r") for block in blocks])


def _spreads(table: Floats) -> Floats:
    """Standard deviations that are exactly 0 for a constant column."""
    spreads: Floats = (table - table[0]).std(axis=0)
    return spreads


def correlations(columns: Floats) -> Floats:
    """NaN beside a column that does not vary."""
    spreads = _spreads(columns)
    standard = (columns - columns.mean(axis=0)) / np.where(spreads, spreads, np.nan)
    return np.asarray(standard.T @ standard / len(columns), float)
