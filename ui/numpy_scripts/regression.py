"""The recipes for each view of the lessons on regression."""

import numpy as np

from core import InputError
from core.data.points import Points
from core.regression import sampling
from ui.numpy_scripts.recipes import lines, matrices
from ui.numpy_scripts.writing import Call, Shown
from ui.scenes.features import collinear, plane
from ui.scenes.features.model import Model
from ui.scenes.features.state import FeaturesState
from ui.scenes.fit.state import FitState
from ui.scenes.likelihood import simulation
from ui.scenes.likelihood.state import LikelihoodState
from ui.scenes.loss.state import LossState
from ui.scenes.systems.state import SystemsState


def some(points: Points) -> dict[str, np.ndarray]:
    if not len(points):
        raise InputError("nothing_to_compute")
    return {"x": points.x, "y": points.y}


def _selected(points: Points, shown: Shown) -> int:
    return min(shown.viewer.selected, len(points) - 1)


def fit(state: FitState, shown: Shown) -> list[Call]:
    data, values = some(state.points), shown.values
    best = {**data, "origin": state.origin}
    calls = [Call(lines.best_line, **best)]
    if state.view == "guess":
        w0 = 0 if state.origin else values["w0"]
        calls.append(Call(lines.own_line, **data, w0=w0, w1=values["w1"]))
    elif state.view == "predict":
        calls.append(Call(lines.prediction, **best, probe=values["probe"]))
    elif state.view == "influence":
        calls.append(Call(lines.influence, **best, i=_selected(state.points, shown)))
    return calls


def loss(state: LossState, shown: Shown) -> list[Call]:
    data, values = some(state.points), shown.values
    w0, w1 = values["w0"], values["w1"]
    if state.standardise:
        mean, spread = data["x"].mean(), (data["x"] - data["x"][0]).std() or 1
        data["x"], w0, w1 = (data["x"] - mean) / spread, w0 + w1 * mean, w1 * spread
    calls = [Call(lines.best_line, **data), Call(lines.own_line, **data, w0=w0, w1=w1)]
    if state.view == "losses":
        calls.append(Call(lines.absolute_line, **data))
    elif state.view == "slopes" and state.factor != "half":
        factor = 2 if state.factor == "sum" else 2 / len(state.points)
        calls.append(Call(lines.scaled, **data, w0=w0, w1=w1, factor=factor))
    elif state.view == "descent":
        steps = shown.values["t"]
        calls.append(Call(lines.descent, **data, w0=w0, w1=w1, rate=values["rate"], steps=steps))
    return calls


def systems(state: SystemsState, _: Shown) -> list[Call]:
    if state.view == "cost":
        return [Call(matrices.timings)]
    y = some(state.points)["y"]
    if state.matrix:
        return [Call(matrices.matrix, X=state.features)]
    X = np.column_stack([np.ones(len(y)), state.features])
    return [Call(matrices.matrix, X=X), Call(matrices.system, X=X, y=y)]


def likelihood(state: LikelihoodState, shown: Shown) -> list[Call]:
    if state.view == "samples":
        draws = sampling.draw_samples("gauss", state.size, state.spread, state.draws)
        if not state.draws:
            raise InputError("nothing_to_compute")
        return [Call(lines.estimates, x=draws.x, samples=draws.y)]
    if state.view == "noise":
        data = some(state.points if state.law == "own" else simulation.sample_shown(state))
        return [Call(lines.best_line, **data), Call(lines.absolute_line, **data)]
    data, own = some(state.points), {name: shown.values[name] for name in ("w0", "w1", "sigma")}
    at = _selected(state.points, shown)
    return [Call(lines.best_line, **data), Call(lines.likelihood, **data, **own, i=at)]


def features(state: FeaturesState, shown: Shown) -> list[Call]:
    model = Model(state, shown.viewer)
    if state.view == "plane" and len(chosen := plane.columns_of(model)) == 3:
        table = plane.table_of(model, chosen)
        some(Points(table[:, 0], table[:, 2]))
        return [Call(matrices.regression, features=table[:, :2], y=table[:, 2], row=0)]
    analysis = collinear.analysis_of(model) if state.view == "collinear" else model.analysis
    calls = [Call(matrices.regression, features=analysis.X, y=analysis.y, row=model.row)]
    if state.view == "kinds":
        calls.append(Call(matrices.several_outputs, features=analysis.X, Y=model.design.Y))
    return calls
