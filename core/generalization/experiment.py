"""The terms of each model, exact or simulated, with a test error that is measured apart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby

import numpy as np

from ..inputs import Floats
from . import decomposition
from .decomposition import PLACES, Model, Terms, even_x
from .reshaping import Base, reshaped
from .truth import Function

TESTS = 8  # New examples for each set, with random x.
TRAINING, RETRAINING, TESTING = 0, 2, 4  # The purposes of three separate random streams.


@dataclass(frozen=True)
class Outcome:
    terms: Terms
    test: float
    """The mean of (y − h(x))² on new examples. It uses other training sets than the terms do."""
    test_error: float
    """Its standard error."""


@dataclass(frozen=True, eq=False)
class Probed:
    """What a model predicts at one x."""

    truth: float
    mean: float
    terms: Terms
    predictions: Floats
    """One for each training set."""

    @property
    def spread(self) -> float:
        """The standard deviation of the predictions, √var."""
        return math.sqrt(self.terms.variance)

    def histogram(self, bins: int, span: tuple[float, float]) -> tuple[list[int], list[float]]:
        """How many predictions fall in each of the equal bins, and the edges of those."""
        counts, edges = np.histogram(self.predictions[np.isfinite(self.predictions)], bins, span)
        return counts.tolist(), edges.tolist()


@dataclass(frozen=True)
class Experiment:
    """Training sets with y = f(x) + N(0, σ²) on [−1, 1]. Equal experiments share their work."""

    base: Base
    heights: tuple[float, ...]
    """Of f at the knots."""
    sigma: float
    seed: int
    fixed: bool
    """Whether every set has the same even x. Otherwise each draws its own, uniformly."""

    @cached_property
    def f(self) -> Function:
        return reshaped(self.base, self.heights)

    @property
    def noise(self) -> float:
        """σ², the term that no model changes."""
        return self.sigma**2

    def set_count(self, n: int) -> int:
        """Fewer of the larger sets, which vary less, keep every answer quick."""
        return 5000 // max(10, n) if self.fixed else 30_000 // max(30, n)

    def can_fit(self, model: Model) -> bool:
        """With random x and no penalty, each set has to determine its fit."""
        return self.fixed or bool(model.ridge) or model.degree < model.n

    def draw(self, n: int, sets: int, purpose: int = TRAINING) -> tuple[Floats, Floats]:
        """x and y, with one row for each set."""
        return decomposition.training_sets(
            self.f, n, self.sigma, sets, self.seed, self.fixed, purpose
        )

    def predictions(self, model: Model, x: Floats, y: Floats, places: Floats) -> Floats:
        """By set and place, for sets that were drawn from this experiment."""
        if self.fixed:
            return y @ decomposition.smoother(model, places).T
        return decomposition.random_fits(x, y, places, [model])[0]

    def mean_fit(self, model: Model, count: int) -> Floats:
        """h̄, the mean of the fits to all training sets, at so many even places."""
        return _mean_fit(self, model, count)

    def outcomes(self, models: Sequence[Model]) -> list[Outcome]:
        """Averaged over the training x if those are fixed, and otherwise over [−1, 1]."""
        groups = groupby(models, lambda model: (model.n, bool(model.ridge)))
        return [outcome for _, alike in groups for outcome in _outcomes(self, tuple(alike))]

    def probed(self, model: Model, x: float) -> Probed:
        """b² = (h̄(x) − f(x))² and var = E[(h(x) − h̄(x))²], at this x alone."""
        place = np.array([x])
        truth = self.f(place)
        values = _all_predictions(self, model, place)
        if self.fixed:
            row = decomposition.smoother(model, place)
            at_x = self.f(even_x(model.n))
            mean = row[0] @ at_x
            terms = decomposition.exact_terms(row, at_x, truth, self.sigma)
        else:
            mean = np.nanmean(values)
            terms = decomposition.simulated_terms(values, truth, np.ones(1))
        return Probed(float(truth[0]), float(mean), terms, values[:, 0])


def _all_predictions(experiment: Experiment, model: Model, places: Floats) -> Floats:
    x, y = experiment.draw(model.n, experiment.set_count(model.n))
    return experiment.predictions(model, x, y, places)


@lru_cache(maxsize=16)
def _mean_fit(experiment: Experiment, model: Model, count: int) -> Floats:
    places = even_x(count)
    if experiment.fixed:
        return decomposition.smoother(model, places) @ experiment.f(even_x(model.n))
    mean: Floats = np.nanmean(_all_predictions(experiment, model, places), axis=0)
    return mean


@lru_cache(maxsize=128)
def _outcomes(experiment: Experiment, models: tuple[Model, ...]) -> list[Outcome]:
    """For models with one N, which all have a penalty or all have none."""
    return _exact(experiment, models) if experiment.fixed else _simulated(experiment, models)


def _exact(experiment: Experiment, models: Sequence[Model]) -> list[Outcome]:
    n = models[0].n
    sets = experiment.set_count(n)
    other_x, other_y = experiment.draw(n, sets, RETRAINING)
    _, new_y = experiment.draw(n, sets, TESTING)
    truth = experiment.f(other_x[0])
    outcomes = []
    for hat in map(decomposition.hat, models):
        terms = decomposition.exact_terms(hat, truth, truth, experiment.sigma)
        outcomes.append(Outcome(terms, *decomposition.measured(other_y @ hat.T, new_y)))
    return outcomes


def _simulated(experiment: Experiment, models: Sequence[Model]) -> list[Outcome]:
    n = models[0].n
    sets = experiment.set_count(n)
    new_x, new_y = experiment.draw(TESTS, sets, TESTING)
    fits = decomposition.random_fits(*experiment.draw(n, sets), PLACES, models)
    refits = decomposition.random_fits(*experiment.draw(n, sets, RETRAINING), new_x, models)
    truth = experiment.f(PLACES)
    outcomes = []
    for model, at_places, at_new in zip(models, fits, refits, strict=True):
        terms = decomposition.simulated_terms(at_places, truth)
        if decomposition.has_infinite_variance(model, experiment.sigma):
            terms = replace(terms, wild=True)
        outcomes.append(Outcome(terms, *decomposition.measured(at_new, new_y)))
    return outcomes
