"""Least-squares polynomials of every degree at once, for one training set or for a stack of them.

Plain powers of x are nearly parallel, so each power is first made perpendicular to those before it
on the training x. In that basis one more degree adds one term and changes none of the others.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..inputs import Floats

FAINT = 1e-7  # A new direction this short is mostly rounding, or the distinct x have run out.
ROUNDING = 1e-13
LEAST_LEFT = 0.01  # The share of any direction that the other examples must hold.


@dataclass(frozen=True, eq=False)
class Fits:
    """NaN marks a degree that the x do not determine, or that floats cannot resolve."""

    squares: Floats
    """Σr² on the training set, by [set and] degree."""
    values: Floats
    """Predictions, by [set,] degree and place."""


def fit_every_degree(x: Floats, y: Floats, places: Floats, top: int) -> Fits:
    """Degrees 0 to `top`. The last axis of each array runs over examples or places."""
    squares, terms, at_places = _projected(x, y, places, top)
    mean = y.mean(axis=-1, keepdims=True)
    return Fits(squares, mean[..., None] + np.cumsum(terms * at_places, axis=-2))


def fit_one_degree(x: Floats, y: Floats, places: Floats, degree: int) -> tuple[Floats, Floats]:
    """Σr² and the predictions of the highest degree alone, which spares a table of all degrees."""
    squares, terms, at_places = _projected(x, y, places, degree)
    mean = y.mean(axis=-1, keepdims=True)
    return squares[..., -1], mean + (terms.mT @ at_places)[..., 0, :]


def held_out_squares(x: Floats, y: Floats, parts: Sequence[NDArray[np.intp]], top: int) -> Floats:
    """By part and degree, Σr² on the part, of the fit to the other examples.

    One basis Q serves all parts: without a part's columns H, its Gram matrix is I − HHᵀ. A part
    that takes too much with it gets NaN, and needs a basis of its own.
    """
    squares = np.full((len(parts), top + 1), np.nan)
    basis = _basis(x, np.empty(0), top)
    if np.isnan(basis).any():
        return squares
    centred = y - y.mean()
    moments = basis @ centred
    for row, part in zip(squares, parts, strict=True):
        held = basis[:, part]
        gram = np.eye(top + 1) - held @ held.T
        if np.linalg.eigvalsh(gram)[0] > LEAST_LEFT:
            straightening = np.linalg.inv(np.linalg.cholesky(gram))
            weights = straightening @ (moments - held @ centred[part])
            predicted = np.cumsum(weights[:, None] * (straightening @ held), axis=0)
            row[:] = ((predicted - centred[part]) ** 2).sum(axis=1)
    return squares


def lagrange_basis(x: Floats, degree: int) -> tuple[Floats, Floats]:
    """Some of the x as nodes, and the matrix B with p(x) = p(nodes) @ B for any p of this degree.

    Each node is the x with the largest product of distances to those before it, so B stays small.
    """
    rows: list[Floats] = []
    chosen: list[int] = []
    product = np.ones(len(x))
    while len(rows) <= degree and product.any():
        farthest = int(np.abs(product).argmax())
        chosen.append(farthest)
        rows.append(product / product[farthest])
        product = rows[-1] * (x - x[farthest])
    newton = np.array(rows)
    return x[chosen], np.linalg.inv(newton[:, chosen]) @ newton


def _projected(x: Floats, y: Floats, places: Floats, top: int) -> tuple[Floats, Floats, Floats]:
    """By degree: Σr², the weight that y − ȳ has on the basis, and the basis at the places."""
    n = x.shape[-1]
    basis = _basis(x, np.broadcast_to(places, (*x.shape[:-1], places.shape[-1])), top)
    mean = y.mean(axis=-1, keepdims=True)
    terms = basis[..., :n] @ (y - mean)[..., None]
    known = np.nan_to_num(terms)
    rest = y - mean - (known * basis[..., :n]).sum(axis=-2, where=~np.isnan(terms))

    # Each term takes its own square off the error, which therefore never rises with degree.
    later = np.cumsum(known[..., :0:-1, 0] ** 2, axis=-1)[..., ::-1]
    squares = (rest**2).sum(axis=-1, keepdims=True) + np.concatenate([later, 0 * mean], axis=-1)
    squares[squares <= ROUNDING**2 * (y**2).sum(axis=-1, keepdims=True)] = 0
    terms[abs(terms) <= ROUNDING / 10 * np.abs(y).max(axis=-1)[..., None, None]] = 0
    return squares + 0 * terms[..., 0], terms, basis[..., n:]


def _basis(x: Floats, places: Floats, top: int) -> Floats:
    """Arnoldi's process. Row k is a polynomial of degree k, at the x and then at the places."""
    n, low, high = x.shape[-1], x.min(axis=-1, keepdims=True), x.max(axis=-1, keepdims=True)
    t = (np.concatenate([x, places], axis=-1) - (low + high) / 2) / np.where(
        high > low, high - low, 1
    )
    basis = np.full((*t.shape[:-1], top + 1, t.shape[-1]), np.nan)
    basis[..., 0, :] = n**-0.5
    for k in range(1, min(top, n - 1) + 1):
        earlier, row = basis[..., :k, :], (t * basis[..., k - 1, :])[..., None, :]
        for _ in range(2):  # The second pass removes what rounding left of the first.
            row -= (row[..., :n] @ earlier[..., :n].mT) @ earlier
        length = np.sqrt(row[..., :n] @ row[..., :n].mT)
        basis[..., k : k + 1, :] = row / np.where(length > FAINT, length, np.nan)
    return basis
