"""Systems of equations."""

from fractions import Fraction
from time import perf_counter

import numpy as np


def exact_rank(A: np.ndarray) -> int:
    """By elimination, on the decimals as they are written."""
    rows = np.array([[Fraction(str(value)) for value in row] for row in A])
    rank = 0
    while (rows != 0).any():
        i, j = np.argwhere(rows != 0)[0]
        rows = rows - np.outer(rows[:, j], rows[i]) / rows[i, j]
        rank += 1
    return rank


def matrix(X: np.ndarray) -> dict[str, float]:
    rank = exact_rank(X)
    values = np.linalg.svd(X, compute_uv=False)
    condition = values[0] / values[-1] if rank == len(values) else np.inf
    return {
        "rank": rank,
        "most-rank": min(X.shape),
        "condition": condition,
        "condition-gram": condition**2 if rank == X.shape[1] else np.inf,
    }


def shortest_weights(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The shortest least-squares weights X⁺y, from the singular value decomposition."""
    rank = exact_rank(X)
    U, values, Vt = np.linalg.svd(X)
    return np.asarray(Vt[:rank].T @ (U[:, :rank].T @ y / values[:rank]))


def system(X: np.ndarray, y: np.ndarray) -> dict[str, float]:
    w = shortest_weights(X, y)
    return {
        "rows": X.shape[0],
        "unknowns": X.shape[1],
        "rank-augmented": exact_rank(np.column_stack([X, y])),
        **{f"w{j}": weight for j, weight in enumerate(w)},
        "shortest-norm": np.sqrt(w @ w),
        "error": ((y - X @ w) ** 2).sum() / 2,
        "miss": np.sqrt(((y - X @ w) ** 2).sum()),
    }


def other_minimiser(X: np.ndarray, y: np.ndarray, along: float) -> dict[str, float]:
    """A step from X⁺y in a direction that changes no prediction. Any such one gives the same."""
    w = shortest_weights(X, y) + along * np.linalg.svd(X)[2][-1]
    return {"own-norm": np.sqrt(w @ w), "own-error": ((y - X @ w) ** 2).sum() / 2}


def timings() -> dict[str, float]:
    """Seconds to form XᵀX and to solve with it. They differ from run to run."""
    found = {}
    for rows, features in ((4000, 250), (16000, 250), (4000, 1000)):
        X = np.random.RandomState(1).standard_normal((rows, features))
        start = perf_counter()
        gram = X.T @ X
        formed = perf_counter()
        np.linalg.solve(gram, X[0])
        found[f"form-{rows}x{features}"] = formed - start
        found[f"solve-{rows}x{features}"] = perf_counter() - formed
    return found
