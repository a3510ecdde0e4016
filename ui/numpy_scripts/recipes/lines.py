"""Straight lines."""

import numpy as np


def best_weights(x: np.ndarray, y: np.ndarray, origin: bool = False) -> tuple[float, float]:
    """Least squares. Measuring from the first point keeps digits where x is far from 0."""
    if origin:
        return 0.0, x @ y / (x @ x)
    dx, dy = x - x[0], y - y[0]
    dx, dy = dx - dx.mean(), dy - dy.mean()
    w1 = dx @ dy / (dx @ dx)
    return y.mean() - w1 * x.mean(), w1


def least_error(x: np.ndarray, y: np.ndarray, origin: bool = False) -> float:
    """E = ½Σr² of the best line. Where many lines tie, a flat one is among them."""
    w1 = np.nan_to_num(best_weights(x, y, origin)[1])
    r = y - w1 * x if origin else (y - y[0]) - w1 * (x - x[0])
    r = r if origin else r - r.mean()
    return float(r @ r / 2) if abs(r).max() > 1e-13 * np.ptp(y) else 0.0  # Less is only rounding.


def best_line(x: np.ndarray, y: np.ndarray, origin: bool = False) -> dict[str, float]:
    (w0, w1), error = best_weights(x, y, origin), least_error(x, y, origin)
    total = y @ y if origin else len(y) * (y - y[0]).var()
    return {
        "w0": w0,
        "w1": w1,
        "error": error,
        "mse": 2 * error / len(x),
        "r2": 1 - 2 * error / total,
    }


def own_line(x: np.ndarray, y: np.ndarray, w0: float, w1: float) -> dict[str, float]:
    """Your line's three losses, and the gradient of E there."""
    r = y - w0 - w1 * x
    losses = {"own-error": r @ r / 2, "own-absolute": abs(r).sum(), "own-signed": r.sum()}
    return losses | {"slope0": -r.sum(), "slope1": -r @ x}


def scaled(x: np.ndarray, y: np.ndarray, w0: float, w1: float, factor: float) -> dict[str, float]:
    """The errors and the gradient for factor · E."""
    found = own_line(x, y, w0, w1) | {"error": least_error(x, y)}
    return {name: factor * found[name] for name in ("own-error", "error", "slope0", "slope1")}


def prediction(x: np.ndarray, y: np.ndarray, origin: bool, probe: float) -> dict[str, float]:
    w1 = best_weights(x, y, origin)[1]
    return {"prediction": w1 * probe if origin else y.mean() + w1 * (probe - x.mean())}


def influence(x: np.ndarray, y: np.ndarray, origin: bool, i: int) -> dict[str, float]:
    """The leverage of point i, counted from 0, and the best line without it."""
    dx = x if origin else x - x[0] - (x - x[0]).mean()
    leverage = np.nan_to_num(dx[i] ** 2 / (dx @ dx)) + (0 if origin else 1 / len(x))
    rest = np.delete(x, i), np.delete(y, i)
    w0, w1 = best_weights(*rest, origin) if len(x) > 1 else (np.nan, np.nan)
    return {"leverage": leverage, "w0-without": w0, "w1-without": w1}


def absolute_line(x: np.ndarray, y: np.ndarray) -> dict[str, float]:
    """The line of least Σ|r|, unless several tie. At any slope, w₀ is the median residual."""

    def loss(w1: float) -> float:
        r = y - w1 * (x - x[0])
        return float(abs(r - np.median(r)).sum())

    high = np.ptp(y) / np.diff(np.unique(x)).min(initial=np.inf)
    low = -high
    for _ in range(200):  # The loss is convex, so one third of the range can always go.
        a, b = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (low, b) if loss(a) < loss(b) else (a, high)
    r, nudge = np.sort(y - low * x), 1e-6 * np.ptp(y) / np.ptp(x)
    rise = min(loss(low - nudge), loss(low + nudge)) - loss(low)
    unique = rise >= 1e-12 * np.ptp(y) and r[len(r) // 2] - r[(len(r) - 1) // 2] <= 1e-9 * np.ptp(y)
    w0, w1 = (np.median(r), low) if unique else (np.nan, np.nan)
    return {"absolute": loss(low), "absolute-w0": w0, "absolute-w1": w1}


def descent(
    x: np.ndarray, y: np.ndarray, w0: float, w1: float, rate: float, steps: int
) -> dict[str, float]:
    X, w = np.column_stack([np.ones(len(x)), x]), np.array([w0, w1], float)
    for _ in range(steps):
        w -= rate * X.T @ (X @ w - y)
    return {"descent-w0": w[0], "descent-w1": w[1], "descent-error": ((X @ w - y) ** 2).sum() / 2}


def likelihood(
    x: np.ndarray, y: np.ndarray, w0: float, w1: float, sigma: float, i: int
) -> dict[str, float]:
    """Of your line and σ, with the density at point i, and at the maximum."""
    r, best = y - w0 - w1 * x, np.sqrt(2 * least_error(x, y) / len(x))
    logs = -((r / sigma) ** 2) / 2 - np.log(sigma * np.sqrt(2 * np.pi))
    return {
        "log-likelihood": logs.sum(),
        "density": np.exp(logs[i]),
        "own-sigma": np.sqrt(np.mean(r**2)),
        "sigma-ml": best,
        "max-log-likelihood": -len(x) * (np.log(2 * np.pi * best**2) + 1) / 2,
    }


def estimates(x: np.ndarray, samples: np.ndarray) -> dict[str, float]:
    """How the slope scatters over many samples, one in each row, and the mean of σ̂²."""
    slopes = np.array([best_weights(x, y)[1] for y in samples])
    variances = np.array([2 * least_error(x, y) / len(x) for y in samples])
    return {"mean": slopes.mean(), "spread": slopes.std(ddof=1), "variance": variances.mean()}
