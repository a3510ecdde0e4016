"""The recipes that work out each view's numbers."""

from ui.lessons.shared.points import script_points
from ui.lessons.systems import recipes
from ui.lessons.systems.state import SystemsState
from ui.scene.scripts import Call, Shown


def calls(state: SystemsState, shown: Shown) -> list[Call]:
    if state.view == "cost":
        return [Call(recipes.timings)]
    y = script_points(state, state.points)["y"]
    X = state.design.entries.astype(float)
    if state.matrix:
        return [Call(recipes.matrix, X=X)]
    solved = [Call(recipes.matrix, X=X), Call(recipes.system, X=X, y=y)]
    along = shown.values.get(SystemsState.along)
    if along is None:
        return solved
    return [*solved, Call(recipes.other_minimiser, X=X, y=y, along=along)]
