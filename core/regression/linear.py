"""Least squares for the linear model h(x; w) = w₀ + w₁x₁ + … + wₙxₙ."""

from dataclasses import dataclass, field
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from ..errors import InputError
from ..inputs import Floats, as_floats, as_labels, as_matrix
from .gram import exact_gram
from .normal_equations import Fit, as_decimals, decades_spanned, solve, wide_arithmetic

RESOLUTION = Decimal("1e-15")  # A float has no more reliable digits than this.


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
        return self._height + (rows - self._centre) @ slopes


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

    centre = examples.mean(axis=0)
    with wide_arithmetic(decades_spanned(table)):
        gram = np.array(
            [[Decimal(f.numerator) / f.denominator for f in row] for row in exact_gram(table)]
        )
        fit, weights = solve(gram, len(labels), intercept, RESOLUTION)
        height = np.append(as_decimals(dummy[0]), [Decimal(c) for c in centre]) @ weights
    return LinearFit(**vars(fit), _centre=centre, _height=float(height))
