"""The terms of each model, exact or simulated, with a test error that is measured apart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

import numpy as np

from core.generalization import decomposition
from core.generalization.decomposition import PLACES, Model, Terms
from core.inputs import Floats
from ui.scenes.bias_variance.state import BiasVarianceState

TESTS = 8  # New examples for each set, with random x.


@dataclass(frozen=True)
class Outcome:
    terms: Terms
    test: float
    test_error: float


def set_count(state: BiasVarianceState, n: int) -> int:
    """Fewer of the larger sets, which vary less, keep every answer quick."""
    return 5000 // max(10, n) if state.design == "fixed" else 30_000 // max(30, n)


def is_defined(state: BiasVarianceState, model: Model) -> bool:
    return state.design == "fixed" or bool(model.ridge) or model.degree < model.n


def draw(state: BiasVarianceState, n: int, sets: int, purpose: int = 0) -> tuple[Floats, Floats]:
    fixed = state.design == "fixed"
    return decomposition.training_sets(state.f, n, state.sigma, sets, state.seed, fixed, purpose)


def predictions(state: BiasVarianceState, model: Model, sets: int, places: Floats) -> Floats:
    """By set and place, for the first so many training sets."""
    x, y = draw(state, model.n, sets)
    if state.design == "fixed":
        return y @ decomposition.smoother(model, places).T
    return decomposition.random_fits(x, y, places, [model])[0]


def setting(state: BiasVarianceState) -> BiasVarianceState:
    """Only these fields shape the data, so the other controls need no new simulation."""
    kept = {name: getattr(state, name) for name in ("truth", "shape", "design", "sigma", "seed")}
    return BiasVarianceState(**kept)


def outcomes(state: BiasVarianceState, models: Sequence[Model]) -> list[Outcome]:
    groups = groupby(models, lambda model: (model.n, bool(model.ridge)))
    return [outcome for _, group in groups for outcome in _outcomes(setting(state), tuple(group))]


@lru_cache(maxsize=128)
def _outcomes(state: BiasVarianceState, models: tuple[Model, ...]) -> list[Outcome]:
    """For models with one N. The test uses training sets of its own, and none of the terms."""
    n = models[0].n
    sets = set_count(state, n)
    other_x, other_y = draw(state, n, sets, purpose=2)
    if state.design == "fixed":
        at_x, (_, new_y) = state.f(other_x[0]), draw(state, n, sets, purpose=4)
        hats = [decomposition.hat(model) for model in models]
        terms = [decomposition.exact_terms(hat, at_x, at_x, state.sigma) for hat in hats]
        tested = [other_y @ hat.T for hat in hats]
    else:
        truth, (new_x, new_y) = state.f(PLACES), draw(state, TESTS, sets, purpose=4)
        fits = decomposition.random_fits(*draw(state, n, sets), PLACES, models)
        terms = [decomposition.simulated_terms(values, truth) for values in fits]
        terms = [
            replace(each, wild=True)
            if decomposition.has_infinite_variance(model, state.sigma)
            else each
            for each, model in zip(terms, models, strict=True)
        ]
        tested = decomposition.random_fits(other_x, other_y, new_x, models)
    pairs = zip(terms, tested, strict=True)
    return [Outcome(each, *decomposition.measured(values, new_y)) for each, values in pairs]


def at_probe(state: BiasVarianceState, model: Model) -> tuple[float, Terms, Floats]:
    """The mean prediction at the probe, the terms there, and every set's prediction."""
    place = np.array([state.probe])
    values = predictions(state, model, set_count(state, model.n), place)
    if state.design == "random":
        terms = decomposition.simulated_terms(values, state.f(place), np.ones(1))
        return float(np.nanmean(values)), terms, values[:, 0]
    row, at_x = decomposition.smoother(model, place), state.f(decomposition.even_x(model.n))
    terms = decomposition.exact_terms(row, at_x, state.f(place), state.sigma)
    return float(row[0] @ at_x), terms, values[:, 0]


@lru_cache(maxsize=16)
def mean_fit(state: BiasVarianceState, model: Model, count: int) -> Floats:
    """At so many even places."""
    places = decomposition.even_x(count)
    if state.design == "fixed":
        return decomposition.smoother(model, places) @ state.f(decomposition.even_x(model.n))
    mean: Floats = np.nanmean(predictions(state, model, set_count(state, model.n), places), axis=0)
    return mean
