"""Many samples of one curve at the same evenly spaced x, each with a polynomial of its own.

A fit is held as its heights at those x. Its degree is below their number, so they determine it.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import RandomState

from ..inputs import Floats
from .decomposition import PLACES, Model, Terms, even_x, exact_terms, hat, simulated_terms, smoother
from .truth import WEIGHTS, Function


@dataclass(frozen=True)
class Samples:
    """y = f(x) + N(0, σ²) at n places from `low` to `high`."""

    f: Function
    low: float
    high: float
    n: int
    sigma: float

    def stretched(self, t: Floats) -> Floats:
        """From [−1, 1] to the range of x."""
        return self.low + (self.high - self.low) * (t + 1) / 2

    @property
    def x(self) -> Floats:
        return self.stretched(even_x(self.n))

    def draw(self, random: RandomState) -> Floats:
        """One sample's y, to two decimals."""
        y: Floats = (self.f(self.x) + self.sigma * random.standard_normal(self.n)).round(2)
        return y

    def fits(self, y: Floats, degrees: Floats | int) -> Floats:
        """The least-squares fit to each row of y, with one degree for all or one for each."""
        hats = np.array([hat(Model(self.n, degree)) for degree in range(self.n)])
        fits: Floats = (hats[np.asarray(degrees, int)] @ y[..., None])[..., 0]
        return fits

    def interpolation(self, t: Floats) -> Floats:
        """The matrix that turns a fit into its heights at these places in [−1, 1]."""
        return smoother(Model(self.n, self.n - 1), t)

    def true_rms(self, fits: Floats) -> Floats:
        """The root of each fit's expected squared error on a new example, at any x in the range."""
        misses = fits @ self.interpolation(PLACES).T - self.f(self.stretched(PLACES))
        rms: Floats = np.sqrt(misses**2 @ WEIGHTS + self.sigma**2)
        return rms

    def observed_terms(self, fits: Floats) -> Terms | None:
        """Bias² and variance, averaged over the n places. They need two fits."""
        if len(fits) < 2:
            return None
        return simulated_terms(fits, self.f(self.x), np.full(self.n, 1 / self.n))

    def expected_terms(self, degree: int) -> Terms:
        """The same, for endlessly many samples."""
        truth = self.f(self.x)
        return exact_terms(hat(Model(self.n, degree)), truth, truth, self.sigma)
