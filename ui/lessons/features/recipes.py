"""Regression on several features."""

import numpy as np


def regression(features: np.ndarray, y: np.ndarray, row: int) -> dict[str, float]:
    """The weights with their standard errors, and the prediction for one row, counted from 0."""
    n = len(y)
    spreads = (features - features[0]).std(axis=0)
    scale = np.diag(1 / np.append(1, np.where(spreads, spreads, 1)))
    scale[0, 1:] = -features.mean(axis=0) * scale.diagonal()[1:]
    X = np.column_stack([np.ones(n), features])
    Z = X @ scale  # Standardised features lose fewer digits.
    U, values, Vt = np.linalg.svd(Z, full_matrices=False)
    rank = int((values > 1e-11 * values[0]).sum())
    unique = rank == X.shape[1]
    predicted = U[:, :rank] @ (U[:, :rank].T @ y)
    if not unique:  # Then the shortest weights are wanted, and they depend on the units.
        U, values, Vt = np.linalg.svd(X, full_matrices=False)
        scale = np.eye(X.shape[1])
    inverse = scale @ (Vt[:rank].T / values[:rank]) @ U[:, :rank].T
    squares = ((y - predicted) ** 2).sum()
    sigma = np.sqrt(squares / (n - rank)) if n > rank else np.nan
    found = {"rows": n, "rank": rank, "error": squares / 2, "sigma": sigma}
    found |= {"r2": 1 - squares / (n * y.var()), "adjusted": 1 - sigma**2 / y.var(ddof=1)}
    found["rms"] = np.sqrt(squares / n)
    found["condition"] = values[0] / values[-1] if unique else np.inf
    for j, weighing in enumerate(inverse):
        found[f"w{j}"] = weighing @ y
        found[f"standard-error-{j}"] = sigma * np.linalg.norm(weighing) if unique else np.nan
    leverage = (U[row, :rank] ** 2).sum()
    return found | {"prediction": predicted[row], "actual": y[row], "leverage": leverage}


def own_plane(
    features: np.ndarray, y: np.ndarray, level: float, slopes: np.ndarray
) -> dict[str, float]:
    """The error of your plane, whose height at the mean of the features is `level`."""
    r = y - level - (features - features.mean(axis=0)) @ slopes
    return {"own-error": r @ r / 2, "own-rms": np.sqrt(np.mean(r**2))}


def several_outputs(features: np.ndarray, Y: np.ndarray) -> dict[str, float]:
    """Each output has a fit of its own. Their residuals may still be correlated."""
    centred = features - features.mean(axis=0)
    X = np.column_stack([np.ones(len(Y)), centred / np.where(centred.any(0), centred.std(0), 1)])
    correlations = np.atleast_2d(np.corrcoef((Y - X @ (np.linalg.pinv(X) @ Y)).T))
    found = {f"correlation-{i}-{j}": r for (i, j), r in np.ndenumerate(correlations) if i < j}
    return found | {"features": features.shape[1], "output-count": Y.shape[1]}
