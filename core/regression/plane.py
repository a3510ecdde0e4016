"""A plane that is chosen rather than fitted."""

import math
from dataclasses import dataclass

import numpy as np

from ..inputs import Floats


@dataclass(frozen=True, eq=False)
class Plane:
    """h(x) = level + slopesᵀ(x − centre). Changing a slope tilts it about the centre."""

    centre: Floats
    level: float
    slopes: Floats

    def predict(self, X: Floats) -> Floats:
        """h(x) for each row of X, which has no dummy column."""
        return np.asarray(self.level + (X - self.centre) @ self.slopes, float)

    def error(self, X: Floats, y: Floats) -> float:
        """E = ½Σ(yᵢ − h(xᵢ))²."""
        residuals = y - self.predict(X)
        return float(residuals @ residuals) / 2


def typical_miss(error: float, n: int) -> float:
    """The root mean square of n residuals whose error is E. It has the unit of y."""
    return math.sqrt(2 * error / n)


def root_mean_square(residuals: Floats) -> float:
    return typical_miss(float(residuals @ residuals) / 2, len(residuals))
