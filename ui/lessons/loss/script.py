"""The recipes that work out each view's numbers."""

from core.regression import surface
from ui.lessons.loss import recipes
from ui.lessons.loss.state import LossState
from ui.lessons.shared import line_recipes
from ui.lessons.shared.points import script_points
from ui.scene.scripts import Call, Shown


def calls(state: LossState, shown: Shown) -> list[Call]:
    data = script_points(state, state.points)
    w0, w1 = shown.values[LossState.w0], shown.values[LossState.w1]
    if state.standardise:
        z, w0, w1 = surface.standardised(data["x"], w0, w1)
        data = data | {"x": z}
    own = {**data, "w0": w0, "w1": w1}
    both_lines = [Call(line_recipes.best_line, **data), Call(line_recipes.own_line, **own)]
    if state.view == "losses":
        return [*both_lines, Call(line_recipes.absolute_line, **data)]
    if state.view == "slopes" and state.factor != "half":
        factor = float(surface.error_factor(state.factor, len(state.points)))
        return [*both_lines, Call(recipes.scaled, **own, factor=factor)]
    if state.view == "descent":
        rate, steps = shown.values[LossState.rate], shown.values[LossState.t]
        return [*both_lines, Call(recipes.descent, **own, rate=rate, steps=steps)]
    return both_lines
