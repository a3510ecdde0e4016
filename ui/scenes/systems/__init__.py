"""Exact solution or least squares: rank, elimination, the normal equations and projection."""

from ui.lesson import Lesson
from ui.scenes import point_data
from ui.scenes.systems.algebra import elimination_view, normal_view, verdict_view
from ui.scenes.systems.cost import cost_scene, measure_next
from ui.scenes.systems.geometry import projection_view, shortest_view
from ui.scenes.systems.state import (
    EXAMPLES,
    FEATURES,
    MOST_ROWS,
    STEPS,
    SUITED_TO_DATA,
    VIEWS,
    SystemsState,
)
from ui.scenes.systems.system import System, indexed
from ui.stage import controls, parts
from ui.stage.parts import Part, Scene
from ui.stage.viewer import Viewer
from ui.words import Words

BUILDERS = {
    "verdict": verdict_view,
    "elimination": elimination_view,
    "normal": normal_view,
    "shortest": shortest_view,
    "projection": projection_view,
}


def systems_scene(state: SystemsState, viewer: Viewer) -> Scene:
    if state.view == "cost":
        return cost_scene(state, viewer)
    # Beside a wide table there is no room for its algebra, so it waits behind the Table button.
    crowded = len(state.fields) > 3 and state.view in ("elimination", "normal") and state.x
    scene = Scene(
        [] if crowded and not state.table else [_table(state)],
        values=point_data.point_values(state),
        tabulated=True,
    )
    system = System(state, viewer, scene)
    if system.rows:
        BUILDERS[state.view](system)
    else:
        scene.notes.append(viewer.words("systems.note.no_rows"))
        system.add_points()
    scene.controls += _data_controls(state, viewer.words)
    return scene


def _table(state: SystemsState) -> Part:
    symbol = "a" if state.matrix else "x"
    columns = {name: indexed(symbol, k + 1) for k, name in enumerate(state.fields)}
    spare, also = FEATURES[len(columns) :], {"data": "noisy", "op": 0, "along": None}
    if state.matrix:
        return parts.table(columns, MOST_ROWS, also, spare=spare)
    return parts.table(columns | {"y": "y"}, MOST_ROWS, also, spare=spare, ones="x₀", last="y")


def _data_controls(state: SystemsState, words: Words) -> list[Part]:
    now = dict(zip(state.fields, map(tuple, state.features.T.tolist()), strict=True))
    now |= {} if state.matrix else {"y": tuple(state.points.y.tolist())}
    options = [(name, words(f"systems.example.{name}"), edit) for name, edit in EXAMPLES.items()]
    same = [
        name
        for name, edit in EXAMPLES.items()
        if all(edit[f] == now.get(f) for f in (*FEATURES, "y"))
    ]
    if not same:
        options.insert(0, ("own", words("systems.example.own"), {}))
    listed = [controls.select("example", words("data.label"), same[0] if same else "own", options)]

    count, kind = len(state.fields), "column" if state.matrix else "feature"
    if count < len(FEATURES):
        zeros = {FEATURES[count]: [0] * len(state.features)}
        listed.append(controls.button("widen", words(f"systems.add_{kind}"), now | zeros))
    if count > 1:
        listed.append(
            controls.button("narrow", words(f"systems.remove_{kind}"), {state.fields[-1]: None})
        )
    return listed


LESSON = Lesson(
    "systems",
    SystemsState,
    systems_scene,
    VIEWS,
    STEPS,
    travels=point_data.POINT_FIELDS,
    tied=SUITED_TO_DATA,
    stays=("x2", "matrix"),
    jobs={"measure": measure_next},
)
