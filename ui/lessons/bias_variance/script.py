"""The recipes that work out each view's numbers."""

import numpy as np
from numpy.polynomial.legendre import leggauss

from core import InputError
from core.generalization.decomposition import PLACES, even_x
from core.generalization.truth import WEIGHTS, Function
from core.inputs import Floats
from ui.lessons.bias_variance import recipes
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.scene.scripts import Call, Shown


def calls(state: BiasVarianceState, _: Shown) -> list[Call]:
    if state.view == "classic":
        return [_two_points(state.experiment.f)]
    if not state.experiment.can_fit(state.model):
        raise InputError("nothing_to_compute")
    return [_exact(state) if state.design == "fixed" else _simulated(state)]


def _exact(state: BiasVarianceState) -> Call:
    x = even_x(state.n)
    places = np.array([state.probe]) if state.view == "probe" else x
    return Call(recipes.exact_terms, f=state.experiment.f(x), **_model_at(places, state))


def _simulated(state: BiasVarianceState) -> Call:
    places = np.array([state.probe]) if state.view == "probe" else PLACES
    shares = np.ones(1) if state.view == "probe" else WEIGHTS
    x, y = state.experiment.draw(state.n, state.experiment.set_count(state.n))
    return Call(recipes.simulated_terms, x=x, y=y, shares=shares, **_model_at(places, state))


def _model_at(places: Floats, state: BiasVarianceState) -> dict[str, object]:
    return {
        "places": places,
        "truth": state.experiment.f(places),
        "degree": state.degree,
        "strength": state.strength,
        "sigma": state.sigma,
    }


def _two_points(f: Function) -> Call:
    nodes = np.append(leggauss(60)[0], leggauss(61)[0])  # Those of the recipe's two rules.
    return Call(recipes.two_points, places=PLACES, truth=f(PLACES), shares=WEIGHTS, f=f(nodes))
