"""The recipes that work out each view's numbers."""

from core import InputError
from ui.lessons.likelihood import noise, recipes, samples
from ui.lessons.likelihood.state import LikelihoodState
from ui.lessons.likelihood.truth import TRUE_WEIGHTS
from ui.lessons.shared import line_recipes
from ui.lessons.shared.points import script_points
from ui.scene.scripts import Call, Shown


def calls(state: LikelihoodState, shown: Shown) -> list[Call]:
    if state.view == "samples":
        return _many_samples(state)
    if state.view == "noise":
        data = script_points(state, noise.points_examined(state))
        return [Call(line_recipes.best_line, **data), Call(line_recipes.absolute_line, **data)]
    data = script_points(state, state.points)
    own = {
        "w0": shown.values[LikelihoodState.w0],
        "w1": shown.values[LikelihoodState.w1],
        "sigma": shown.values[LikelihoodState.sigma],
    }
    held = min(shown.viewer.selected, len(state.points) - 1)
    both = [Call(line_recipes.best_line, **data), Call(recipes.likelihood, **data, **own, i=held)]
    if state.view == "readings":
        return [*both, Call(recipes.areas, x=data["x"], i=held)]
    return both


def _many_samples(state: LikelihoodState) -> list[Call]:
    if state.upload or not state.draws:
        raise InputError("nothing_to_compute")
    draws = samples.drawn(state)
    data = {"x": draws.x, "samples": draws.y}
    model = {"truth": TRUE_WEIGHTS, "sigma": state.spread, "share": samples.SHARE_INSIDE}
    return [Call(recipes.estimates, **data), Call(recipes.against_theory, **data, **model)]
