"""Bias², variance and noise. `truth` is f at the places, and `shares` weighs them."""

import numpy as np


def smoother(x: np.ndarray, places: np.ndarray, degree: int, strength: float) -> np.ndarray:
    """The matrix S for which the polynomial fitted to y is S @ y at the places."""
    plain = strength or degree >= len(x)  # Otherwise any basis will do, and this one is stabler.
    basis = np.polynomial.polynomial.polyvander if plain else np.polynomial.legendre.legvander
    penalty = np.sqrt(strength) * np.eye(degree + 1)[1:]
    inverse = np.linalg.pinv(np.vstack([basis(x, degree), penalty]))
    return np.asarray(basis(places, degree) @ inverse[:, : len(x)])


def with_noise(bias2: float, variance: float, sigma: float) -> dict[str, float]:
    terms = {"bias2": bias2, "variance": variance, "noise": sigma**2}
    return terms | {"total": sum(terms.values())}


def exact_terms(
    f: np.ndarray, places: np.ndarray, truth: np.ndarray, degree: int, strength: float, sigma: float
) -> dict[str, float]:
    """For evenly spaced x, at which the true function is f."""
    S = smoother(np.linspace(-1, 1, len(f)), places, degree, strength)
    bias2, variance = np.mean((S @ f - truth) ** 2), sigma**2 * (S**2).sum() / len(places)
    return with_noise(bias2, variance, sigma)


def simulated_terms(
    x: np.ndarray,
    y: np.ndarray,
    places: np.ndarray,
    truth: np.ndarray,
    shares: np.ndarray,
    degree: int,
    strength: float,
    sigma: float,
) -> dict[str, float]:
    """From many training sets, one in each row."""
    fits = np.array([smoother(a, places, degree, strength) @ b for a, b in zip(x, y, strict=True)])
    variance = fits.var(axis=0, ddof=1) @ shares
    wobble = variance / len(fits)  # Of the mean fit; it would be mistaken for bias.
    bias2 = max(0, (fits.mean(axis=0) - truth) ** 2 @ shares - wobble)
    return with_noise(bias2, variance, sigma)


def two_points(
    places: np.ndarray, truth: np.ndarray, shares: np.ndarray, f: np.ndarray
) -> dict[str, float]:
    """Integrated over two x by Gauss's rules with 60 and 61 nodes, where the function is f."""
    (a, u), (b, v) = map(np.polynomial.legendre.leggauss, (60, 61))
    a, p, q, chances = a[:, None], f[:60, None], f[60:], np.outer(u, v) / 4
    slope, found = (q - p) / (b - a), {}
    lines = {
        "constant": ((p + q) / 2, 0 * slope),
        "origin": (0 * slope, (a * p + b * q) / (a * a + b * b)),
        "line": (p - slope * a, slope),
    }
    for name, (w0, w1) in lines.items():
        fits = w0 + w1 * places[:, None, None]
        mean = (fits * chances).sum(axis=(1, 2), keepdims=True)
        found[f"bias2-{name}"] = (mean.ravel() - truth) ** 2 @ shares
        found[f"variance-{name}"] = ((fits - mean) ** 2 * chances).sum(axis=(1, 2)) @ shares
    return found
