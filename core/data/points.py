"""Sets of (x, y) points to start from. Links name them, so none may ever change."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..inputs import Floats
from .columns import shipped

TRUE_W0, TRUE_W1 = 2.0, 0.8
X_RANGE = (-2, 4)  # Near 0, where the contours of the error are no needles.


@dataclass(frozen=True, eq=False)
class Points:
    x: Floats
    y: Floats

    def __len__(self) -> int:
        return len(self.x)

    def without(self, index: int) -> "Points":
        return Points(np.delete(self.x, index), np.delete(self.y, index))


def stream(seed: int, purpose: int) -> np.random.RandomState:
    """Random numbers that NumPy promises never to change, apart for each purpose."""
    return np.random.RandomState([seed, purpose])


@lru_cache(maxsize=64)
def uniform(seed: int, purpose: int, n: int) -> Floats:
    """The first n numbers of a stream, from 0 to 1. Starting a stream is slow, so they are kept."""
    values = stream(seed, purpose).random_sample(n)
    values.flags.writeable = False
    return values


@lru_cache(maxsize=64)
def normal(seed: int, purpose: int, n: int) -> Floats:
    """The same, from N(0, 1)."""
    values = stream(seed, purpose).standard_normal(n)
    values.flags.writeable = False
    return values


def noisy_line(n: int, noise: float, seed: int) -> Points:
    """y = 2 + 0.8x + N(0, noise²), with x uniform on [−2, 4]. A larger n keeps earlier points."""
    x = stream(seed, 0).uniform(*X_RANGE, n).round(2)
    y = TRUE_W0 + TRUE_W1 * x + noise * stream(seed, 1).standard_normal(n)
    return Points(x, y.round(3))


def savings() -> Points:
    """Simulated: savings in thousands of euros, which grow by 0.9 for each year of age."""
    age = stream(3, 0).uniform(24, 65, 24).round()
    return Points(age, (0.9 * (age - 15) + 4.5 * stream(3, 1).standard_normal(24)).round(1))


def cars() -> Points:
    """Real: guide prices in dollars against miles driven, for 60 Saturns of 2005."""
    table = shipped("cars")
    saturns = table["Make"].values == (table["Make"].levels or ()).index("Saturn")
    return Points(table["Mileage"].values[saturns], table["Price"].values[saturns])


def houses() -> Points:
    """Real: sale prices in dollars against living area in square feet, in Ames, Iowa."""
    table = shipped("ames")
    return Points(table["Gr_Liv_Area"].values, table["Sale_Price"].values)


def outlier() -> Points:
    """Made up: ten points near a line, and first of all one far above their middle."""
    x = [5.5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    y = [12, 2.6, 2.8, 3.7, 3.9, 4.4, 5.2, 5.3, 6.2, 6.4, 7.0]
    return Points(np.array(x), np.array(y))


def leverage() -> Points:
    """Made up: ten points near a line, and first of all one far to their right."""
    x = [18, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5]
    y = [2, 2.3, 2.9, 2.8, 3.5, 3.4, 3.6, 4.3, 4.1, 4.7, 4.6]
    return Points(np.array(x), np.array(y))


def anscombe(number: int) -> Points:
    """One of Anscombe's four sets, which share their line and their R²."""
    table = shipped("anscombe")
    return Points(table[f"x{number}"].values, table[f"y{number}"].values)
