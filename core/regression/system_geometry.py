"""Least squares as geometry: the minimisers among the weights, the projection among the labels."""

import math
from dataclasses import dataclass

import numpy as np

from ..inputs import Floats
from .exact_system import ExactSystem
from .pseudoinverse import null_space


def norm(vector: Floats) -> float:
    """‖v‖ = √Σvᵢ², also where the squares would overflow."""
    return math.hypot(*vector)


def intercepts_through(x: float, y: float, slopes: Floats) -> Floats:
    """The lines through (x, y) have w₀ = y − x·w₁, which is a straight line in weight space."""
    return y - x * slopes


def lines_through_pairs(x: Floats, y: Floats) -> Floats:
    """A row (w₀, w₁) for each two points with different x: where their equations both hold."""
    first, second = np.triu_indices(len(x), 1)
    apart = x[first] != x[second]
    first, second = first[apart], second[apart]
    slopes = (y[second] - y[first]) / (x[second] - x[first])
    return np.column_stack([y[first] - x[first] * slopes, slopes])


@dataclass(frozen=True, eq=False)
class Minimisers:
    """All the weights with the least error: X⁺y + v, for every v with Xv = 0."""

    shortest: Floats
    """X⁺y, which is normal to every such v."""
    directions: Floats
    """Orthonormal rows that span those v. There are none if the minimiser is unique."""

    @property
    def least_norm(self) -> float:
        return norm(self.shortest)

    def at(self, distance: float) -> Floats:
        """The minimiser this far from the shortest, in the first direction."""
        moved: Floats = self.shortest + distance * self.directions[0]
        return moved

    def norm_at(self, distance: float) -> float:
        """Its norm, √(‖X⁺y‖² + distance²)."""
        return math.hypot(self.least_norm, distance)

    def section(self) -> "Minimisers":
        """Those in the plane of the first direction and X⁺y, on these two axes. Norms stay true."""
        return Minimisers(np.array([0, self.least_norm]), np.array([[1.0, 0]]))


def minimisers_of(system: ExactSystem) -> Minimisers:
    """The first direction's largest entry is positive, whichever sign the factorisation gives."""
    shortest = system.weights.astype(float)
    free = null_space(system.entries).astype(float)
    if not len(free):
        return Minimisers(shortest, free)
    directions = np.linalg.qr(free.T)[0].T
    leading = directions[:, [np.abs(directions[0]).argmax()]]
    return Minimisers(shortest, np.where(leading < 0, -directions, directions))


@dataclass(frozen=True, eq=False)
class Projection:
    """y = Xw + r, with Xw in the column space of X and r normal to it."""

    y: Floats
    fitted: Floats
    residuals: Floats
    basis: Floats
    """Orthonormal rows that span the column space."""

    @property
    def distance(self) -> float:
        """‖r‖, from y to the column space."""
        return norm(self.residuals)


def projection_of(system: ExactSystem) -> Projection:
    return Projection(
        y=system.y.astype(float),
        fitted=system.fitted.astype(float),
        residuals=system.residuals.astype(float),
        basis=system.svd.u.T,
    )


def stretches(X: Floats) -> Floats:
    """The half-axes σⱼuⱼ of the ellipse that X makes of the unit circle, a row each."""
    U, values, _ = np.linalg.svd(X, full_matrices=False)
    axes: Floats = (U * values).T
    return axes
