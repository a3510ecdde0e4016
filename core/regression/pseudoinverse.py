"""The pseudoinverse of a small matrix in exact fractions, and its singular values."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..inputs import Floats
from ..written import as_fraction
from .systems import eliminate

Fractions = NDArray[Any]


def as_fractions(table: Floats) -> Fractions:
    cells = [as_fraction(value) for value in table.ravel().tolist()]
    return np.array(cells, object).reshape(table.shape)


def reduced(matrix: Fractions) -> tuple[Fractions, list[int]]:
    """The non-zero rows of the reduced row echelon form, and the columns of their leading ones."""
    rows = tuple(map(tuple, matrix))
    for operation in eliminate(rows):
        rows = operation.result
    echelon = np.array([row for row in rows if any(row)], object).reshape(-1, matrix.shape[1])
    pivots = [int(np.flatnonzero(row)[0]) for row in echelon]
    for k, column in enumerate(pivots):
        echelon[:k] -= np.outer(echelon[:k, column], echelon[k])
    return echelon, pivots


def pseudoinverse(matrix: Fractions) -> Fractions:
    """X⁺ = Fᵀ(CᵀXFᵀ)⁻¹Cᵀ, where X = CF with C its independent columns and F its reduced rows.

    At full column rank C = X and F = I, which leaves the lecture's (XᵀX)⁻¹Xᵀ.
    """
    gram = matrix.T @ matrix  # It has the same reduced rows as X, and holds CᵀX.
    rows, pivots = reduced(gram)
    if not pivots:
        return matrix.T
    square = gram[pivots] @ rows.T
    solved, _ = reduced(np.column_stack([square, np.identity(len(pivots), object) * Fraction(1)]))
    inverse: Fractions = rows.T @ solved[:, len(pivots) :] @ matrix[:, pivots].T
    return inverse


def null_space(matrix: Fractions) -> Fractions:
    """Rows that span all v with Xv = 0: the changes of w that change no prediction."""
    rows, pivots = reduced(matrix)
    free = [j for j in range(matrix.shape[1]) if j not in pivots]
    basis = np.full((len(free), matrix.shape[1]), Fraction(0))
    for vector, column in zip(basis, free, strict=True):
        vector[column], vector[pivots] = Fraction(1), -rows[:, column]
    return basis


@dataclass(frozen=True, eq=False)
class Decomposition:
    """X = U diag(s) Vᵀ, with only the non-zero singular values."""

    u: Floats
    s: Floats
    vt: Floats

    @property
    def condition(self) -> float | None:
        """s_max / s_min; None, for infinite, unless the matrix has full rank."""
        full = len(self.s) == min(len(self.u), self.vt.shape[1])
        return float(self.s[0]) / float(self.s[-1]) if full else None


def decompose(matrix: Fractions, inverse: Fractions) -> Decomposition:
    """The SVD of X, given X⁺.

    Floating point finds only the large singular values accurately. The small ones of X are the
    reciprocals of the large ones of X⁺, so they are taken from there.
    """
    rank = int((inverse.T * matrix).sum())  # The trace of the projection X⁺X.
    u, s, vt = np.linalg.svd(matrix.astype(float), full_matrices=False)
    small = np.linalg.svd(inverse.astype(float), compute_uv=False)[:rank][::-1]
    values = [
        direct if direct / s[0] >= mirrored / small[-1] else 1 / mirrored
        for direct, mirrored in zip(s[:rank], small, strict=True)
    ]
    left, right = (np.where(abs(part) < 1e-15, 0, part) for part in (u[:, :rank], vt[:rank]))
    return Decomposition(left, np.array(values), right)
