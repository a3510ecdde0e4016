"""Other conventions for the error, and gradient descent."""

import numpy as np

from ui.lessons.shared.line_recipes import least_error, own_line


def scaled(x: np.ndarray, y: np.ndarray, w0: float, w1: float, factor: float) -> dict[str, float]:
    """The errors and the gradient for factor · E."""
    found = own_line(x, y, w0, w1) | {"error": least_error(x, y)}
    return {name: factor * found[name] for name in ("own-error", "error", "slope0", "slope1")}


def descent(
    x: np.ndarray, y: np.ndarray, w0: float, w1: float, rate: float, steps: int
) -> dict[str, float]:
    X, w = np.column_stack([np.ones(len(x)), x]), np.array([w0, w1], float)
    for _ in range(steps):
        w -= rate * X.T @ (X @ w - y)
    return {"descent-w0": w[0], "descent-w1": w[1], "descent-error": ((X @ w - y) ** 2).sum() / 2}
