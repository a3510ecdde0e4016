"""Least squares for the linear model h(x; w) = w₀ + w₁x₁ + … + wₙxₙ."""

from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from ..errors import InputError
from ..inputs import Floats, as_floats, as_labels, as_matrix
from ..written import as_written, differences, is_whole
from .gram import exact_gram
from .normal_equations import Fit, decades_spanned, noise_level, solve, wide_arithmetic

RESOLUTION = Decimal("1e-15")  # Unless it is a whole number, a float is no more reliable.


@dataclass(frozen=True, eq=False)
class LinearFit(Fit):
    # Far from the origin, w₀ and w₁x₁ nearly cancel; so predictions start from the data's centre.
    _centre: Floats = field(repr=False)
    _height: float = field(repr=False)

    def predict(self, X: ArrayLike) -> Floats:
        """h(x; w) for each row of X, which has no dummy column."""
        features = len(self._centre)
        rows = as_floats(X, "X")
        if rows.ndim < 2:
            rows = rows.reshape(-1, 1) if features == 1 else rows.reshape(1, -1)
        if rows.ndim > 2:
            raise InputError("not_a_table", name="X")
        if rows.shape[1] != features:
            raise InputError("wrong_width", expected=features, found=rows.shape[1])
        slopes = self.weights[len(self.weights) - features :]
        total = np.full(len(rows), self._height)
        for column, centre, slope in zip(rows.T, self._centre, slopes, strict=True):
            total += slope * differences(column, centre)
        return total


def least_squares(X: ArrayLike, y: ArrayLike, intercept: bool = True) -> LinearFit:
    """The weights w = X⁺y that minimise E = ½‖Xw − y‖².

    X has one row per example and no dummy column; `intercept` adds it.
    """
    examples = as_matrix(X, "X")
    labels = as_labels(y, examples, "X")
    dummy = np.ones((len(labels), 1 if intercept else 0))
    table = np.column_stack([dummy, examples, labels])
    if table.shape[1] == 1:
        raise InputError("no_weights")

    design = table[:, :-1].T
    middles = [np.argpartition(column, len(column) // 2)[len(column) // 2] for column in design]
    with wide_arithmetic(decades_spanned(table)):
        gram = np.array([[_wide(entry) for entry in row] for row in exact_gram(table)])
        resolutions = np.array([noise_level() if is_whole(c) else RESOLUTION for c in design])
        fit, weights = solve(gram, len(labels), intercept, resolutions)
        height = weights @ list(map(_entry, design, middles))
    centre = design[range(len(design)), middles][dummy.shape[1] :]
    return LinearFit(**vars(fit), _centre=centre, _height=float(height))


def _wide(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator


def _entry(column: Floats, row: int) -> Decimal:
    """One value of the column, read as the Gram matrix reads it."""
    values, unit = as_written(column)
    return _wide(Fraction(values[row]) * unit)
