"""Whether Xw = y has an exact solution, decided in fractions."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ..inputs import as_labels, as_matrix
from ..written import as_exact

Matrix = tuple[tuple[Fraction, ...], ...]


@dataclass(frozen=True)
class Classification:
    verdict: Literal["unique", "none", "many"]
    rank: int
    """The rank of X, dummy column included."""
    rank_augmented: int
    """The rank of [X | y]."""


@dataclass(frozen=True)
class RowOperation:
    """One step of elimination and the matrix after it. Rows and columns count from 0."""

    kind: Literal["swap", "scale", "subtract"]
    row: int
    pivot_row: int
    column: int
    factor: Fraction
    result: Matrix


def classify_system(X: ArrayLike, y: ArrayLike) -> Classification:
    """How many w solve [1 | X] w = y, exactly, on the decimals as written.

    None if rank X < rank [X | y]. Otherwise one if rank X = n + 1, and infinitely many if less.
    """
    examples = as_matrix(X, "X")
    labels = as_labels(y, examples, "X")
    rows = zip(as_exact(X, examples), as_exact(y, labels[:, None]), strict=True)
    pivots = pivot_columns(tuple((Fraction(1), *row, *label) for row, label in rows))

    unknowns = examples.shape[1] + 1
    if unknowns in pivots:
        return Classification("none", len(pivots) - 1, len(pivots))
    return Classification("unique" if len(pivots) == unknowns else "many", len(pivots), len(pivots))


def pivot_columns(matrix: Matrix) -> list[int]:
    """The columns that are no combination of earlier ones. Their number is the rank."""
    if len(matrix) > len(matrix[0]):
        matrix = _scaled_gram(matrix)
    for operation in eliminate(matrix):
        matrix = operation.result
    return [next(j for j, value in enumerate(row) if value) for row in matrix if any(row)]


def _scaled_gram(matrix: Matrix) -> Matrix:
    """AᵀA, with A's columns scaled to whole numbers: far fewer rows and the same dependences."""
    scales = [math.lcm(*(v.denominator for v in column)) for column in zip(*matrix, strict=True)]
    whole = np.array(
        [[int(v * scale) for v, scale in zip(row, scales, strict=True)] for row in matrix], object
    )
    return tuple(tuple(map(Fraction, row)) for row in whole.T @ whole)


def eliminate(matrix: Matrix) -> Iterator[RowOperation]:
    """Gaussian elimination to row echelon form with leading ones, one operation at a time."""
    rows, top = list(matrix), 0
    for column in range(len(rows[0])):
        found = next((i for i in range(top, len(rows)) if rows[i][column]), None)
        if found is None:
            continue
        if found != top:
            rows[top], rows[found] = rows[found], rows[top]
            yield RowOperation("swap", found, top, column, Fraction(1), tuple(rows))
        if (pivot := rows[top][column]) != 1:
            rows[top] = tuple(value / pivot for value in rows[top])
            yield RowOperation("scale", top, top, column, pivot, tuple(rows))
        for i in range(top + 1, len(rows)):
            if factor := rows[i][column]:
                rows[i] = tuple(a - factor * b for a, b in zip(rows[i], rows[top], strict=True))
                yield RowOperation("subtract", i, top, column, factor, tuple(rows))
        top += 1
