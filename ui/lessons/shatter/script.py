"""The recipes that work out each view's numbers."""

import numpy as np

from core.inputs import Floats
from core.theory.labelings import labels_of
from core.theory.shattering import CLASSES
from ui.lessons.shatter import recipes
from ui.lessons.shatter.state import ShatterState
from ui.lessons.shatter.study_network import XOR
from ui.lessons.shatter.study_planes import Training
from ui.lessons.shatter.study_sine import Wave
from ui.scene.scripts import Call, Recipe, Shown

REALISES: dict[str, Recipe] = {
    "half-interval": recipes.half_interval,
    "interval": recipes.one_interval,
    "intervals-2": recipes.two_intervals,
    "intervals-3": recipes.three_intervals,
    "halfplane-origin": recipes.through_origin,
    "halfplane": recipes.hyperplane,
    "circle-origin": recipes.centred_circle,
    "disc": recipes.disc,
    "rectangle": recipes.box,
    "triangle": recipes.triangle,
    "convex": recipes.convex,
    "stump": recipes.stump,
}


def calls(state: ShatterState, shown: Shown) -> list[Call]:
    if state.view != "exercises":
        return _board_calls(state, shown)
    match state.exercise:
        case "sine":
            return _sine_calls(state)
        case "planes":
            return _planes_calls(state)
        case "trees":
            labels = shown.values[ShatterState.labels]
            return [Call(recipes.trees, points=_points(shown), leaves=state.leaves, labels=labels)]
        case "network":
            return _network_calls(state, shown)


def _points(shown: Shown) -> Floats:
    return np.column_stack([shown.values[ShatterState.x], shown.values[ShatterState.y]])


def _board_calls(state: ShatterState, shown: Shown) -> list[Call]:
    chosen = CLASSES[state.class_id]
    points = _points(shown)[:, : chosen.dimension]
    count = Call(recipes.count, points=points, realises=REALISES[state.class_id])
    if state.view != "growth":
        return [count]
    n = len(points)
    return [count, Call(recipes.sauer, n=n, most=n if chosen.vc is None else chosen.vc)]


def _sine_calls(state: ShatterState) -> list[Call]:
    wave = Wave(state)
    places = np.arange(state.m)
    # A float would round a θ that was found, such as 16π/3, and some labelings need just that one.
    t = wave.t.as_integer_ratio() if state.theta is None else (state.theta, 1)
    x = [float(point) for point in wave.points]
    return [
        Call(recipes.sine, numerators=2**places if wave.halving else places + 1),
        Call(recipes.sine_mistakes, x=x, labels=labels_of(wave.mask, wave.m), t=t),
    ]


def _planes_calls(state: ShatterState) -> list[Call]:
    training = Training(state)
    labels = labels_of(training.mask, training.n)
    return [
        Call(recipes.count, points=training.points, realises=recipes.hyperplane),
        Call(recipes.plane, points=training.points, labels=labels, weights=training.weights),
    ]


def _network_calls(state: ShatterState, shown: Shown) -> list[Call]:
    handles = np.column_stack([shown.values[ShatterState.ux], shown.values[ShatterState.uy]])
    units = handles.reshape(state.units, -1)
    labels = labels_of(state.pattern_mask(XOR), len(XOR))
    return [Call(recipes.network, units=units, relu=state.relu, labels=labels)]
