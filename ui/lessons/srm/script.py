"""The recipes that work out each view's numbers."""

from core import InputError
from core.theory.srm import eta_per_class
from ui.lessons.srm import recipes
from ui.lessons.srm.experiment import Experiment
from ui.lessons.srm.state import MOST_INTERVALS, SrmState
from ui.scene.scripts import Call, Shown


def calls(state: SrmState, shown: Shown) -> list[Call]:
    if state.view == "blumer":
        return [Call(recipes.blumer, vc=state.vc, epsilon=state.epsilon, delta=state.delta)]
    if state.view == "vapnik":
        one_class = {"errors": [state.error], "vcs": [state.vc]}
        return [Call(recipes.least_bound, **one_class, n=state.size, eta=state.eta)]
    if state.view == "exam":
        return _exam_calls(state, shown)
    return _experiment_calls(state, shown)


def _exam_calls(state: SrmState, shown: Shown) -> list[Call]:
    errors, vcs = shown.values[SrmState.errors], shown.values[SrmState.vcs]
    if not errors:
        raise InputError("nothing_to_compute")
    eta = eta_per_class(state.eta, len(errors), state.is_shared)
    return [Call(recipes.least_bound, errors=errors, vcs=vcs, n=state.size_in_exam, eta=eta)]


def _experiment_calls(state: SrmState, shown: Shown) -> list[Call]:
    if not state.n:
        raise InputError("nothing_to_compute")
    experiment = Experiment(state, shown.viewer)
    run, fit = experiment.run, experiment.shown
    eta = eta_per_class(state.eta, MOST_INTERVALS, state.is_shared)
    return [
        Call(recipes.interval_unions, x=run.x, labels=run.labels, eta=eta, k=fit.k),
        Call(recipes.true_error, target=sorted(state.target), fitted=fit.ends, noise=state.noise),
    ]
