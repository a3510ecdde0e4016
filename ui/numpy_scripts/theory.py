"""The recipes for each view of the lessons on learning theory."""

import numpy as np

from core import InputError
from core.theory import rectangles
from core.theory.concepts import DAYS, PATTERNS
from core.theory.exhaustion import LONGEST
from core.theory.pac import sample_size
from ui.numpy_scripts.recipes import bounds, conjunctions, labelings
from ui.numpy_scripts.writing import Call, Recipe, Shown
from ui.scenes.concepts import ways
from ui.scenes.concepts.state import ConceptsState
from ui.scenes.pac.calculator import Problem
from ui.scenes.pac.state import UNKNOWNS, PacState
from ui.scenes.shatter import network, pictures, planes
from ui.scenes.shatter.state import ShatterState
from ui.scenes.srm.run import Run
from ui.scenes.srm.state import MOST_INTERVALS, SrmState

CLASSES: dict[str, Recipe] = {
    "half-interval": labelings.half_interval,
    "interval": labelings.one_interval,
    "intervals-2": labelings.two_intervals,
    "intervals-3": labelings.three_intervals,
    "halfplane-origin": labelings.through_origin,
    "halfplane": labelings.hyperplane,
    "circle-origin": labelings.centred_circle,
    "disc": labelings.disc,
    "rectangle": labelings.box,
    "triangle": labelings.triangle,
    "convex": labelings.convex,
    "stump": labelings.stump,
}


def concepts(state: ConceptsState, _: Shown) -> list[Call]:
    if state.view == "spaces":
        pick = PATTERNS.index(state.conjunction)
        return [Call(conjunctions.coverage, hypothesis=pick, day=DAYS.index(state.day or DAYS[0]))]
    if state.view == "race":
        if not state.races:
            raise InputError("nothing_to_compute")
        return [Call(conjunctions.race, seed=state.seed, races=state.races)]
    examples = ways.examples_of(state)[1] if state.view == "ways" else state.examples
    given = {"days": [DAYS.index(day) for day, _ in examples], "labels": [y for _, y in examples]}
    if state.view == "bias" and state.learner != "conjunctions":
        return [Call(conjunctions.all_concepts, **given)]
    return [
        Call(conjunctions.version_space, **given, never=state.never and state.view == "version")
    ]


def pac(state: PacState, shown: Shown) -> list[Call]:
    epsilon, delta = state.allowed
    if state.view == "rectangle":
        x, y = rectangles.DISTRIBUTIONS[state.train].sample(state.n, state.seed)
        box = state.box(rectangles.tightest_fits(x, y)[:, -1])
        law = list(rectangles.DISTRIBUTIONS).index(state.test_law)
        return [Call(bounds.rectangle, x=x, y=y, box=box, target=rectangles.TARGET, law=law)]
    if state.view == "calculator":
        problem, unknown = Problem(state), UNKNOWNS.index(state.unknown)
        kind = {"agnostic": problem.agnostic, "sides": 1 + problem.two_sided, "unknown": unknown}
        known = {"n": float(state.examples), "epsilon": epsilon, "delta": delta}
        return [Call(bounds.calculator, ln_size=problem.ln_size, **known, **kind)]
    common = {"target": PATTERNS.index(state.target), "epsilon": epsilon}
    if state.view == "agnostic":
        if not state.n:
            raise InputError("nothing_to_compute")
        return [Call(conjunctions.gaps, **common, seed=state.seed, n=state.n, noise=state.noise)]
    calls = [Call(bounds.needed, epsilon=epsilon, delta=delta)]
    needed = sample_size(np.log(len(PATTERNS)), epsilon, delta)
    if state.view == "exhaust":
        calls.append(Call(conjunctions.exhaustion, **common, seed=state.seed, n=shown.values["t"]))
    elif needed <= LONGEST:
        calls.append(Call(conjunctions.failure, **common, n=needed))
    return calls


def shatter(state: ShatterState, shown: Shown) -> list[Call]:
    exercise, values = state.exercise if state.view == "exercises" else "", shown.values
    if exercise == "sine":
        places = np.arange(state.m)
        return [
            Call(labelings.sine, numerators=2**places if state.spacing == "halving" else places + 1)
        ]
    if exercise == "planes":
        corners = planes.POINTS[state.corners]
        return [Call(labelings.count, points=corners, realises=labelings.hyperplane)]
    if exercise == "network":
        units = np.column_stack([values["ux"], values["uy"]]).reshape(-1, 4)
        labels = [pictures.pattern_of(state, network.XOR) >> i & 1 for i in range(4)]
        return [Call(labelings.network, units=units, relu=state.relu, labels=labels)]
    points = np.column_stack([values["x"], values["y"]])
    if exercise == "trees":
        return [Call(labelings.trees, points=points, leaves=state.leaves)]
    on_a_line = "interval" in state.class_id
    return [
        Call(labelings.count, points=points[:, : 2 - on_a_line], realises=CLASSES[state.class_id])
    ]


def srm(state: SrmState, shown: Shown) -> list[Call]:
    if state.view == "blumer":
        return [Call(bounds.blumer, vc=state.vc, epsilon=state.epsilon, delta=state.delta)]
    if state.view in ("vapnik", "exam"):
        errors, vcs, eta = [state.error], [state.vc], state.eta
        if state.view == "exam":
            errors, vcs = shown.values["errors"], shown.values["vcs"]
            if not errors:
                raise InputError("nothing_to_compute")
            eta /= len(errors) if state.is_shared else 1
        return [Call(bounds.least_bound, errors=errors, vcs=vcs, n=state.size, eta=eta)]
    if not state.n:
        raise InputError("nothing_to_compute")
    run, eta = Run(state, shown.viewer), state.eta / (MOST_INTERVALS if state.is_shared else 1)
    return [
        Call(bounds.interval_unions, x=run.x, labels=run.labels, eta=eta, k=run.shown + 1),
        Call(bounds.true_error, target=run.target, fitted=run.unions[run.shown], noise=state.noise),
    ]
