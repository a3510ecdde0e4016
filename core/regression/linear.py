"""Least squares for the linear model h(x; w) = w₀ + w₁x₁ + … + wₙxₙ."""

from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from ..errors import InputError
from ..inputs import Floats, as_floats, as_labels, as_matrix
from ..written import as_written, differences, is_whole
from .gram import whole_gram
from .normal_equations import (
    Decimals,
    Elimination,
    Fit,
    decades_spanned,
    fewer_digits_if_safe,
    noise_level,
    rounded,
    shortened,
    solve,
    wide_arithmetic,
)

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
        gram = _wide_gram(table)
        with fewer_digits_if_safe(gram):
            fit, weights = solve(shortened(gram), len(labels), intercept, _resolutions(design))
        height = weights @ list(map(_entry, design, middles))
    centre = design[range(len(design)), middles][dummy.shape[1] :]
    return LinearFit(**vars(fit), _centre=centre, _height=float(height))


def weights_with_each(X: Floats, extras: Floats, y: Floats) -> Floats:
    """For each column of `extras`, a row with the weights of `least_squares` on X and that column.

    The columns of X are the same each time, so they are eliminated only once.
    """
    table = np.column_stack([np.ones(len(y)), X, extras, y])
    design = table[:, :-1].T
    shared = 1 + X.shape[1]
    with wide_arithmetic(decades_spanned(table)):
        elimination = Elimination(_wide_gram(table), _resolutions(design))
        for j in range(shared):
            elimination.take_in(j)
        weights = [elimination.with_column(j).weights() for j in range(shared, len(design))]
    return rounded(np.array(weights))


def _wide_gram(table: Floats) -> Decimals:
    whole, units = whole_gram(table)
    above, below = np.array([unit.as_integer_ratio() for unit in units], object).T
    numerators = np.frompyfunc(Decimal, 1, 1)(whole * np.outer(above, above))
    gram: Decimals = numerators / np.outer(below, below)
    return gram


def _resolutions(columns: Floats) -> Decimals:
    return np.array([noise_level() if is_whole(column) else RESOLUTION for column in columns])


def _wide(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator


def _entry(column: Floats, row: int) -> Decimal:
    """One value of the column, read as the Gram matrix reads it."""
    values, unit = as_written(column)
    return _wide(Fraction(values[row]) * unit)
