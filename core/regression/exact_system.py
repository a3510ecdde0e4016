"""A small matrix, and a small system Xw = y, worked out in exact fractions."""

from fractions import Fraction
from functools import cached_property

import numpy as np

from ..inputs import Floats
from .pseudoinverse import Decomposition, Fractions, as_fractions, decompose, pseudoinverse
from .systems import Classification, Matrix, classify_system, pivot_columns


class ExactMatrix:
    """A matrix X with at least one row. Its floats mean the decimals that they print as."""

    def __init__(self, table: Floats) -> None:
        self.entries = as_fractions(table)
        self.row_count: int = table.shape[0]
        self.column_count: int = table.shape[1]

    @property
    def tableau(self) -> Matrix:
        """What elimination starts from."""
        return tuple(map(tuple, self.entries))

    @cached_property
    def rank(self) -> int:
        return len(pivot_columns(self.tableau))

    @property
    def full_rank(self) -> int:
        """The highest rank that its shape allows."""
        return min(self.row_count, self.column_count)

    @property
    def has_independent_columns(self) -> bool:
        return self.rank == self.column_count

    @property
    def gram(self) -> Fractions:
        """XᵀX."""
        return self.entries.T @ self.entries

    @cached_property
    def pseudoinverse(self) -> Fractions:
        """X⁺, which is X⁻¹ where that exists."""
        return pseudoinverse(self.entries)

    @cached_property
    def svd(self) -> Decomposition:
        return decompose(self.entries, self.pseudoinverse)

    @property
    def gram_condition(self) -> Fraction | None:
        """κ(XᵀX) = κ(X)², which may be too large for a float; None where it is infinite."""
        condition = self.svd.condition
        if condition is None or not self.has_independent_columns:
            return None
        return Fraction(condition) ** 2


class ExactSystem(ExactMatrix):
    """The matrix X = [1 | features], with a label y for each row."""

    def __init__(self, features: Floats, y: Floats) -> None:
        super().__init__(np.column_stack([np.ones(len(features)), features]))
        self._features = features
        self._labels = y

    @cached_property
    def y(self) -> Fractions:
        return as_fractions(self._labels)

    @property
    def tableau(self) -> Matrix:
        """[X | y]."""
        return tuple(map(tuple, np.column_stack([self.entries, self.y])))

    @cached_property
    def classification(self) -> Classification:
        return classify_system(self._features, self._labels)

    @cached_property
    def rank(self) -> int:
        return self.classification.rank

    @property
    def moments(self) -> Fractions:
        """Xᵀy, the right side of the normal equations."""
        return self.entries.T @ self.y

    @cached_property
    def weights(self) -> Fractions:
        """w = X⁺y: of all the weights with the least error, the shortest."""
        return self.pseudoinverse @ self.y

    @cached_property
    def fitted(self) -> Fractions:
        """Xw."""
        return self.entries @ self.weights

    @cached_property
    def residuals(self) -> Fractions:
        """r = y − Xw."""
        difference: Fractions = self.y - self.fitted
        return difference

    @property
    def residual_moments(self) -> Fractions:
        """Xᵀr, which the normal equations say is 0."""
        return self.entries.T @ self.residuals

    @cached_property
    def error(self) -> Fraction:
        """E = ½‖r‖²."""
        return Fraction(sum(self.residuals**2), 2)
