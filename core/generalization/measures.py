"""Three measures of one error on N examples: E = ½Σr², MSE = 2E / N and RMS = √MSE."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..inputs import Floats

Measure = Literal["rms", "mse", "half"]


@dataclass(frozen=True)
class Misses:
    """How far a fit is from N examples."""

    squares: float
    """Σr²."""
    n: int

    @property
    def error(self) -> float:
        return self.squares / 2

    @property
    def mse(self) -> float:
        return self.squares / self.n

    @property
    def rms(self) -> float:
        return math.sqrt(self.mse)


def in_measure(mse: Floats, measure: Measure, n: int) -> Floats:
    """Mean squared errors as √MSE, as they are, or as the E = N · MSE / 2 of N examples."""
    if measure == "rms":
        return np.sqrt(mse)
    return mse * (n / 2) if measure == "half" else mse
