"""Ridge and lasso over many λ: their weights, their errors, and what they minimise."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..inputs import Floats
from . import validation
from .assessment import Assessed, Assessor
from .fitting import powers_with_rests
from .powers import Curves, Penalty, Powers
from .validation import Indices


@dataclass(frozen=True, eq=False)
class Objective:
    """J = E + (λ/2)Σwⱼ² for ridge, and J = E + λΣ|wⱼ| for the lasso."""

    error: float
    charged: Floats
    """The weights in the sum."""
    total: float


@dataclass(frozen=True, eq=False)
class Path:
    """One fit for each λ."""

    penalty: Penalty
    strengths: tuple[float, ...]
    weights: Floats
    """Those that the penalty sees, by λ and power."""
    fits: Assessed

    def objective(self, index: int) -> Objective:
        weights = self.weights[index]
        charged = weights if self.penalty.intercept else weights[1:]
        size = charged @ charged / 2 if self.penalty.kind == "ridge" else np.abs(charged).sum()
        error = float(self.fits.squares[index]) / 2
        return Objective(error, charged, error + self.strengths[index] * float(size))

    def used_powers(self, index: int) -> list[int]:
        """Those whose weight is not 0."""
        return [int(power) for power in np.flatnonzero(self.weights[index])]


def penalised_path(
    assessor: Assessor,
    degree: int,
    penalty: Penalty,
    strengths: tuple[float, ...],
    held_out: Sequence[Indices] = (),
) -> Path:
    """For each λ > 0, or for λ = 0 alone. Parts that are held out in turn are then the test."""
    powers, rests = powers_with_rests(assessor.points, degree, held_out)
    curves = _curves(powers, penalty, strengths)
    fits = assessor.assessed(curves.squares, curves.at(assessor.places))
    if held_out:
        refits = [_refitted(rest, penalty, strengths) for rest in rests]
        fits = fits.with_test(validation.validated_curves(assessor.points, held_out, refits))
    return Path(penalty, strengths, curves.weights, fits)


@lru_cache(maxsize=64)
def _curves(powers: Powers, penalty: Penalty, strengths: tuple[float, ...]) -> Curves:
    return powers.penalised(penalty, strengths) if any(strengths) else powers.unpenalised()


@lru_cache(maxsize=64)
def _refitted(rest: Powers, penalty: Penalty, strengths: tuple[float, ...]) -> Curves:
    """Only its predictions are used, so at λ = 0 no weight has to come out as exactly 0."""
    return rest.penalised(penalty, strengths) if any(strengths) else rest.shortest(rest.degree)
