"""The recipes for each view of the lessons on overfitting and on bias and variance."""

import numpy as np
from numpy.polynomial.legendre import leggauss

from core import InputError
from core.generalization.classifiers import noisy_classes
from core.generalization.decomposition import PLACES, Model, even_x
from core.generalization.truth import WEIGHTS
from ui.numpy_scripts.recipes import classifiers, decomposition, polynomials
from ui.numpy_scripts.regression import some
from ui.numpy_scripts.writing import Call, Shown
from ui.scenes.bias_variance import experiment
from ui.scenes.bias_variance.state import BiasVarianceState
from ui.scenes.overfit import classes
from ui.scenes.overfit.sample import Sample
from ui.scenes.overfit.state import OverfitState

MEASURES = {"rms": polynomials.rms, "mse": polynomials.mean_square, "half": polynomials.half_sum}


def overfit(state: OverfitState, shown: Shown) -> list[Call]:
    if state.view == "classes":
        return [_classes(state, shown)]
    penalised, sample = state.view == "penalty" and state.strength > 0, Sample(state, shown.viewer)
    model = {
        **some(state.points),
        "method": getattr(polynomials, state.penalty) if penalised else polynomials.ridge,
        "strengths": penalised * state.strength * np.array([state.intercept, *[1] * state.degree]),
        "standardise": penalised and state.standardise,
        "measure": MEASURES[state.metric],
    }
    calls = [Call(polynomials.training, **model)]
    if len(sample.test):
        calls.append(Call(polynomials.testing, **model, test_x=sample.test.x, test_y=sample.test.y))
    elif parts := sample.parts:
        folds = np.zeros(sample.n, int)
        for number, part in enumerate(parts, 1):
            folds[part] = number
        fewest = min(len(np.unique(np.delete(sample.points.x, part))) for part in parts)
        if state.view == "penalty" or fewest > state.degree:  # Otherwise none is shown.
            calls.append(Call(polynomials.validating, **model, folds=folds))
    return calls


def _classes(state: OverfitState, shown: Shown) -> Call:
    points = np.column_stack([shown.values["px"], shown.values["py"]])
    if not len(points):
        raise InputError("nothing_to_compute")
    knob = getattr(state, classes.KNOBS[state.classifier][0])
    if state.classifier == "neighbours":
        knob = min(knob, len(points) - 1 + len(points) % 2)
    tests, answers = noisy_classes(classes.TEST_SIZE, state.flips, state.seed, purpose=3)
    data = {"points": points, "labels": shown.values["labels"], "tests": tests, "answers": answers}
    return Call(
        classifiers.mistakes, classifier=getattr(classifiers, state.classifier), knob=knob, **data
    )


def bias_variance(state: BiasVarianceState, _: Shown) -> list[Call]:
    fixed, probed = state.design == "fixed", state.view == "probe"
    places, shares = (np.array([state.probe]), np.ones(1)) if probed else (PLACES, WEIGHTS)
    if state.view == "classic":
        f = state.f(np.append(leggauss(60)[0], leggauss(61)[0]))
        return [
            Call(decomposition.two_points, places=places, truth=state.f(places), shares=shares, f=f)
        ]
    places = even_x(state.n) if fixed and not probed else places
    model = {"degree": state.degree, "strength": state.strength, "sigma": state.sigma}
    given = {"places": places, "truth": state.f(places), **model}
    if fixed:
        return [Call(decomposition.exact_terms, f=state.f(even_x(state.n)), **given)]
    if not experiment.is_defined(state, Model(state.n, state.degree, state.strength)):
        raise InputError("nothing_to_compute")
    x, y = experiment.draw(state, state.n, experiment.set_count(state, state.n))
    return [Call(decomposition.simulated_terms, x=x, y=y, shares=shares, **given)]
