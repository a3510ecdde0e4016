"""The likelihood of a line, and how estimates scatter."""

import numpy as np

from ui.lessons.shared.line_recipes import best_weights, least_error


def likelihood(
    x: np.ndarray, y: np.ndarray, w0: float, w1: float, sigma: float, i: int
) -> dict[str, float]:
    """Of your line and σ, with the density at point i, and at the maximum."""
    r, best = y - w0 - w1 * x, np.sqrt(2 * least_error(x, y) / len(x))
    logs = -((r / sigma) ** 2) / 2 - np.log(sigma * np.sqrt(2 * np.pi))
    peak = -len(x) * (np.log(2 * np.pi * best**2) + 1) / 2
    return {
        "log-likelihood": logs.sum(),
        "minus-log-likelihood": -logs.sum(),
        "density": np.exp(logs[i]),
        "own-error": r @ r / 2,
        "own-sigma": np.sqrt(np.mean(r**2)),
        "sigma-ml": best,
        "max-log-likelihood": peak,
        "minus-max-log-likelihood": -peak,
    }


def areas(x: np.ndarray, i: int) -> dict[str, float]:
    """Under the density of point i over y, and under its likelihood over w₁."""
    return {"held-x": x[i], "area-y": 1, "area-w": 1 / abs(x[i])}


def estimates(x: np.ndarray, samples: np.ndarray) -> dict[str, float]:
    """How the slope scatters over many samples, one in each row, and the mean of σ̂²."""
    slopes = np.array([best_weights(x, y)[1] for y in samples])
    variances = np.array([2 * least_error(x, y) / len(x) for y in samples])
    return {"mean": slopes.mean(), "spread": slopes.std(ddof=1), "variance": variances.mean()}


def against_theory(
    x: np.ndarray, samples: np.ndarray, truth: np.ndarray, sigma: float, share: float
) -> dict[str, float]:
    """What theory expects, and how many estimates are in the ellipse meant to hold this share."""
    X = np.column_stack([np.ones(len(x)), x])
    off = np.array([best_weights(x, y) for y in samples]) - truth
    chi_squared = ((off @ X.T / sigma) ** 2).sum(axis=1)  # With two degrees of freedom.
    return {
        "inside": np.mean(chi_squared <= -2 * np.log(1 - share)),
        "expected-inside": share,
        "expected-mean": truth[1],
        "expected-spread": sigma * np.sqrt(np.linalg.inv(X.T @ X)[1, 1]),
        "expected-variance": sigma**2 * (len(x) - 2) / len(x),
    }
