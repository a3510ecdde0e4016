"""Known functions to learn, noisy samples of them, and the exact error of a fit."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import legendre, polynomial

from ..data.points import Points, normal, uniform
from ..inputs import Floats

Function = Callable[[Floats], Floats]

SHAPES: dict[str, Function] = {
    "sine": lambda t: np.sin(2 * np.pi * t),
    "line": lambda t: 2 * t - 1,
    "cubic": lambda t: 20 * t * (t - 0.5) * (t - 1),
    "step": lambda t: np.where(t < 0.5, -1.0, 1.0),
}
"""Of t, which runs from 0 to 1 across the range."""

# Gauss and Legendre's rule on each half of [0, 1]: exact up to degree 47, also across the step.
_nodes, _weights = legendre.leggauss(24)
NODES, WEIGHTS = np.append(_nodes + 1, _nodes + 3) / 4, np.tile(_weights, 2) / 4


@dataclass(frozen=True)
class Source:
    """x is uniform from `low` to `high`, and y = f(x) + N(0, noise²)."""

    shape: str | tuple[float, ...]
    """A name in SHAPES, or a polynomial's weights in rising powers of x."""
    low: float
    high: float
    noise: float

    def __call__(self, x: Floats) -> Floats:
        if isinstance(self.shape, str):
            return SHAPES[self.shape]((x - self.low) / (self.high - self.low))
        return np.asarray(polynomial.polyval(x, self.shape or (0.0,)), float)

    def along(self, shares: Floats) -> Floats:
        return self.low + (self.high - self.low) * shares

    def sample(self, n: int, seed: int, purpose: int = 0, even: bool = False) -> Points:
        """Rounded to about four digits of the range and of the noise. A larger n keeps the rest."""
        shares = np.linspace(0, 1, n) if even else uniform(seed, purpose, n)
        x = self.along(shares).round(3 - math.floor(math.log10(self.high - self.low)))
        y = self(x) + self.noise * normal(seed, purpose + 1, n)
        # Without noise, twelve digits drop only what floats have added.
        size = self.noise * 1e-3 or float(np.abs(y).max(initial=0)) * 1e-11 or 1.0
        return Points(x, y.round(min(200, -math.floor(math.log10(size) + 1e-9))))

    @property
    def least_mse(self) -> float:
        """σ², the true error of f itself."""
        return self.noise**2

    @property
    def nodes(self) -> Floats:
        return self.along(NODES)

    def true_mse(self, at_nodes: Floats) -> Floats:
        """The expected squared error, on a new example, of fits with these values at the nodes."""
        truth = self(self.nodes)
        misses = (at_nodes - truth) ** 2 @ WEIGHTS
        mse: Floats = np.where(misses < 1e-26 * (truth**2).max(), 0, misses) + self.least_mse
        return mse
