"""Expected squared error = bias² + variance + noise, for polynomials learning f on [−1, 1].

With fixed x a fit is linear in y, and the terms have a closed form. With random x they are
simulated.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.polynomial import legendre, polynomial

from ..data.points import normal, uniform
from ..inputs import Floats
from .degrees import fit_every_degree
from .truth import NODES, WEIGHTS, Function

LineKind = Literal["constant", "origin", "line"]

PLACES = 2 * NODES - 1
ROUNDING = 1e-24


@dataclass(frozen=True)
class Model:
    n: int
    degree: int
    ridge: float = 0
    """The λ of (λ/2)(w₁² + … + w_d²), on plain powers."""


@dataclass(frozen=True)
class Terms:
    bias2: float
    variance: float
    bias2_error: float = 0
    """Like `variance_error`, the standard error of a simulation."""
    variance_error: float = 0
    wild: bool = False
    """Whether one set in a hundred gives over half the variance. No error can then be trusted."""

    def total(self, sigma: float) -> float:
        """The expected squared error, b² + var + σ²."""
        return self.bias2 + self.variance + sigma**2


def has_infinite_variance(model: Model, sigma: float) -> bool:
    """All N random x fall within r with chance ∝ rᴺ⁻¹, and the variance is then ∝ r⁻²ᵈ."""
    return bool(sigma and model.degree and not model.ridge) and model.n <= 2 * model.degree + 1


def even_x(n: int) -> Floats:
    return np.linspace(-1, 1, n)


@lru_cache(maxsize=128)
def _solver(model: Model) -> tuple[bool, Floats]:
    """Whether the columns are plain powers, and the matrix that turns y into their weights."""
    plain = bool(model.ridge) or model.degree >= model.n
    design = _columns(even_x(model.n), model.degree, plain)
    if model.ridge:
        design = np.vstack([design, np.sqrt(model.ridge) * np.eye(model.degree + 1)[1:]])
    return plain, np.asarray(np.linalg.pinv(design, rtol=0)[:, : model.n], float)


def _columns(x: Floats, degree: int, plain: bool) -> Floats:
    return np.asarray((polynomial.polyvander if plain else legendre.legvander)(x, degree), float)


def smoother(model: Model, places: Floats) -> Floats:
    """The matrix S for which the fit to y at the even x is Sy at these places."""
    plain, solver = _solver(model)
    return _columns(places, model.degree, plain) @ solver


@lru_cache(maxsize=128)
def hat(model: Model) -> Floats:
    interpolates = not model.ridge and model.degree >= model.n - 1
    return np.eye(model.n) if interpolates else smoother(model, even_x(model.n))


def exact_terms(matrix: Floats, at_x: Floats, at_places: Floats, sigma: float) -> Terms:
    """The mean fit is Sf. A row of S adds up independent noises, each with variance σ²."""
    misses = matrix @ at_x - at_places
    bias2 = float(misses @ misses) / len(matrix)
    return Terms(
        bias2 * (bias2 > ROUNDING), sigma**2 * float(np.vdot(matrix, matrix)) / len(matrix)
    )


def training_sets(
    f: Function, n: int, sigma: float, sets: int, seed: int, fixed: bool, purpose: int = 0
) -> tuple[Floats, Floats]:
    """x and y, with one row for each set. More sets keep the earlier ones."""
    x = even_x(n) if fixed else 2 * uniform(seed, purpose, sets * n).reshape(sets, n) - 1
    y = f(x) + sigma * normal(seed, purpose + 1, sets * n).reshape(sets, n)
    return np.broadcast_to(x, y.shape), y


def random_fits(x: Floats, y: Floats, places: Floats, models: Sequence[Model]) -> list[Floats]:
    """Each model's predictions, by set and place. Without a penalty the degree must be below n."""
    top = max(model.degree for model in models)
    if not models[0].ridge:
        values = fit_every_degree(x, y, places, top).values
        return [values[:, model.degree] for model in models]
    design, wanted = _columns(x, top, True), _columns(places, top, True)
    gram, moments, found = design.mT @ design, design.mT @ y[..., None], []
    for model in models:
        size = model.degree + 1
        penalty = np.diag([0, *[model.ridge] * model.degree])
        weights = np.linalg.solve(gram[:, :size, :size] + penalty, moments[:, :size])
        found.append((wanted[..., :size] @ weights)[..., 0])
    return found


def simulated_terms(values: Floats, truth: Floats, weights: Floats = WEIGHTS) -> Terms:
    """From predictions by set and place, averaged over the places with these weights."""
    values = values[np.isfinite(values).all(axis=1)]  # Rarely, two x are too close to tell apart.
    sets, mean = len(values), values.mean(axis=0)
    spreads = (values - mean) ** 2 @ weights * sets / (sets - 1)
    variance = float(spreads.mean())
    # The mean of finitely many fits still wobbles, and that would be mistaken for bias.
    wobble = variance / sets
    bias2 = max(0.0, float((mean - truth) ** 2 @ weights) - wobble)
    leaning = 2 * values @ ((mean - truth) * weights)
    return Terms(
        bias2 * (bias2 > ROUNDING),
        variance * (variance > ROUNDING),
        float(np.sqrt(leaning.var() / sets + 2 * wobble**2)),
        float(spreads.std() / np.sqrt(sets)),
        variance > ROUNDING and np.sort(spreads)[-max(1, sets // 100) :].sum() > spreads.sum() / 2,
    )


def measured(values: Floats, y: Floats) -> tuple[float, float]:
    """The mean squared error of each set's fit on its own new examples, and its standard error."""
    errors = np.einsum("ij,ij->i", misses := values - y, misses) / y.shape[1]
    errors = errors[np.isfinite(errors)]
    mean = float(errors.sum()) / len(errors)
    return mean * (mean > ROUNDING), float(
        np.sqrt(max(0, errors @ errors / len(errors) - mean**2) / len(errors))
    )


def two_point_lines(kind: LineKind, x: Floats, y: Floats) -> Floats:
    """Each set's (w₀, w₁), for a "constant", a line through the "origin" or a free "line"."""
    if kind == "constant":
        return np.column_stack([y.mean(axis=1), np.zeros(len(y))])
    if kind == "origin":
        return np.column_stack([np.zeros(len(y)), (x * y).sum(axis=1) / (x * x).sum(axis=1)])
    slope = (y[:, 1] - y[:, 0]) / (x[:, 1] - x[:, 0])
    return np.column_stack([y[:, 0] - slope * x[:, 0], slope])


def line_heights(lines: Floats, places: Floats) -> Floats:
    """w₀ + w₁x at the places, for one pair (w₀, w₁) or for each row of them."""
    return lines[..., :1] + lines[..., 1:] * places


@lru_cache(maxsize=1)
def _pairs() -> tuple[Floats, Floats]:
    """A rule for integrating over two uniform x. Its two grids differ, so no pair coincides."""
    (a, u), (b, v) = legendre.leggauss(60), legendre.leggauss(61)
    return np.stack(np.meshgrid(a, b), axis=-1).reshape(-1, 2), np.outer(v, u).ravel() / 4


def two_point_terms(kind: LineKind, f: Function) -> tuple[Floats, Terms]:
    """The mean line and the terms for two noiseless examples, integrated rather than simulated."""
    x, chances = _pairs()
    lines = two_point_lines(kind, x, f(x))
    mean = chances @ lines
    variances = chances @ (lines - mean) ** 2
    bias2 = float((line_heights(mean, PLACES) - f(PLACES)) ** 2 @ WEIGHTS)
    variance = float(variances[0] + variances[1] / 3)  # x has mean 0 and mean square 1/3.
    return mean, Terms(bias2 * (bias2 > ROUNDING), variance * (variance > ROUNDING))
