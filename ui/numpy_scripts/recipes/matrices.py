"""Systems of equations, and regression on several features."""

from fractions import Fraction
from time import perf_counter

import numpy as np


def exact_rank(A: np.ndarray) -> int:
    """By elimination, on the decimals as they are written."""
    rows, rank = np.array([[Fraction(str(value)) for value in row] for row in A]), 0
    while (rows != 0).any():
        i, j = np.argwhere(rows != 0)[0]
        rows, rank = rows - np.outer(rows[:, j], rows[i]) / rows[i, j], rank + 1
    return rank


def matrix(X: np.ndarray) -> dict[str, float]:
    rank, values = exact_rank(X), np.linalg.svd(X, compute_uv=False)
    return {"rank": rank, "condition": values[0] / values[-1] if rank == len(values) else np.inf}


def system(X: np.ndarray, y: np.ndarray) -> dict[str, float]:
    """The shortest least-squares weights X⁺y, from the singular value decomposition."""
    rank, (U, values, Vt) = exact_rank(X), np.linalg.svd(X)
    w = Vt[:rank].T @ (U[:, :rank].T @ y / values[:rank])
    return {
        "rank-augmented": exact_rank(np.column_stack([X, y])),
        **{f"w{j}": weight for j, weight in enumerate(w)},
        "shortest-norm": np.sqrt(w @ w),
        "error": ((y - X @ w) ** 2).sum() / 2,
    }


def timings() -> dict[str, float]:
    """Seconds to form XᵀX and to solve with it. They differ from run to run."""
    found = {}
    for rows, features in ((4000, 250), (16000, 250), (4000, 1000)):
        X = np.random.RandomState(1).standard_normal((rows, features))
        start, gram, formed = perf_counter(), X.T @ X, perf_counter()
        np.linalg.solve(gram, X[0])
        found[f"form-{rows}x{features}"] = formed - start
        found[f"solve-{rows}x{features}"] = perf_counter() - formed
    return found


def regression(features: np.ndarray, y: np.ndarray, row: int) -> dict[str, float]:
    """The weights with their standard errors, and the prediction for one row, counted from 0."""
    n, spreads = len(y), (features - features[0]).std(axis=0)
    scale = np.diag(1 / np.append(1, np.where(spreads, spreads, 1)))
    scale[0, 1:] = -features.mean(axis=0) * scale.diagonal()[1:]
    X = np.column_stack([np.ones(n), features])
    Z = X @ scale  # Standardised features lose fewer digits.
    U, values, Vt = np.linalg.svd(Z, full_matrices=False)
    rank = int((values > 1e-11 * values[0]).sum())
    unique, predicted = rank == X.shape[1], U[:, :rank] @ (U[:, :rank].T @ y)
    if not unique:  # Then the shortest weights are wanted, and they depend on the units.
        (U, values, Vt), scale = np.linalg.svd(X, full_matrices=False), np.eye(X.shape[1])
    inverse = scale @ (Vt[:rank].T / values[:rank]) @ U[:, :rank].T
    squares = ((y - predicted) ** 2).sum()
    sigma = np.sqrt(squares / (n - rank)) if n > rank else np.nan
    found = {"rows": n, "rank": rank, "error": squares / 2, "sigma": sigma}
    found |= {"r2": 1 - squares / (n * y.var()), "adjusted": 1 - sigma**2 / y.var(ddof=1)}
    for j, weighing in enumerate(inverse):
        found[f"w{j}"] = weighing @ y
        found[f"standard-error-{j}"] = sigma * np.linalg.norm(weighing) if unique else np.nan
    return found | {"prediction": predicted[row], "leverage": (U[row, :rank] ** 2).sum()}


def several_outputs(features: np.ndarray, Y: np.ndarray) -> dict[str, float]:
    """Each output has a fit of its own. Their residuals may still be correlated."""
    centred = features - features.mean(axis=0)
    X = np.column_stack([np.ones(len(Y)), centred / np.where(centred.any(0), centred.std(0), 1)])
    correlations = np.atleast_2d(np.corrcoef((Y - X @ (np.linalg.pinv(X) @ Y)).T))
    found = {f"correlation-{i}-{j}": r for (i, j), r in np.ndenumerate(correlations) if i < j}
    return found | {"features": features.shape[1], "output-count": Y.shape[1]}
