"""Two features: the fitted plane in space, with points that move in a flat view beside it."""

import math

import numpy as np

from core import least_squares
from core.inputs import Floats
from ui.scenes.features.model import Model, sample_of
from ui.stage import controls, marks, parts, solids
from ui.stage.parts import Part, plot, readout
from ui.stage.viewer import Frame, padded
from ui.state import MAX_POINTS

FEW = 40
MOST_STICKS = 300
FIELDS = ("px", "py", "pz")
PAIRS = {"first": (0, 2), "second": (1, 2), "floor": (0, 1)}


def columns_of(model: Model) -> list[int]:
    """The first two numeric inputs, or as many as there are, and the output."""
    return [*[j for j in model.inputs if j in model.data.numeric][:2], model.outputs[model.shown]]


def _takes_everything(model: Model) -> bool:
    return not model.set if model.state.everything is None else model.state.everything


def table_of(model: Model, chosen: list[int]) -> Floats:
    """The points that the plane is fitted to."""
    state, rows = model.state, np.flatnonzero(model.data.complete(chosen))
    if state.px is not None:
        return np.array([state.px, state.py, state.pz], float).T
    kept = rows if _takes_everything(model) else rows[sample_of(len(rows), FEW)]
    return np.column_stack([model.data.columns[j].values[kept] for j in chosen])


def plane_view(model: Model) -> None:
    state, words, scene, chosen = model.state, model.words, model.scene, columns_of(model)
    if len(chosen) < 3:
        scene.panels.append(parts.sheet("no-plane", [[words("features.note.two_inputs")]]))
        return
    titles, total = [model.title(j) for j in chosen], int(model.data.complete(chosen).sum())
    table, scene.values["everything"] = table_of(model, chosen), _takes_everything(model)
    said = [words("features.note.first_two")] * (len(model.inputs) > 2)
    if state.px is not None:
        said.append(words("features.note.moved"))
    else:
        said += [words("features.note.few", n=FEW, total=total)] * (len(table) < total)
        model.note_gaps(chosen)
    scene.notes += [" ".join(said)] * bool(said)
    movable = len(table) <= MAX_POINTS
    scene.values |= {
        name: column.copy() for name, column in zip(FIELDS, table.T, strict=True) if movable
    }
    if state.table and movable:
        scene.panels.append(
            parts.table(dict(zip(FIELDS, ("x₁", "x₂", "y"), strict=True)), MAX_POINTS, {})
        )
    if not len(table):
        scene.panels.append(parts.sheet("no-plane", [[words("error.no_rows")]]))
        scene.tabulated = True
        return

    fit, centre = least_squares(table[:, :2], table[:, 2]), table.mean(axis=0)
    own = [
        _tidy(centre[2]) if state.level is None else state.level,
        state.w1 or 0.0,
        state.w2 or 0.0,
    ]
    scene.values |= dict(zip(("level", "w1", "w2"), own, strict=True))

    def own_plane(places: Floats) -> Floats:
        return np.asarray(own[0] + (places - centre[:2]) @ np.array(own[1:]), float)

    plane, color = (own_plane, "$own") if state.own else (fit.predict, "$best")
    points = np.column_stack(model.drawn(*table.T))
    feet = np.column_stack([points[:, :2], plane(points[:, :2])])
    ranges = [padded(column) for column in points.T]

    def traces() -> list[Part]:
        x, y = np.meshgrid(*(np.linspace(*limits, 2) for limits in ranges[:2]))
        corners = np.column_stack([x.ravel(), y.ravel()])
        sticks = _sticks(points, feet)
        surfaces = [
            solids.surface(
                x, y, fit.predict(corners).reshape(2, 2), "$best", 0.3 if state.own else 0.55
            )
        ]
        if state.own:
            surfaces.append(solids.surface(x, y, own_plane(corners).reshape(2, 2), "$own", 0.55))
        return [
            *surfaces,
            solids.path(sticks, color, 3),
            solids.dots(points, "$point", size=4 if len(points) < 200 else 2),
        ]

    key = [marks.area([], [], "$best/0.5", words("features.legend.plane"))]
    key += [marks.area([], [], "$own/0.5", words("features.legend.own"))] * state.own
    description = words("features.description.plane")
    scene.panels += [
        solids.solid(
            "plane",
            model.viewer,
            [t if len(t) < 27 else f"{t[:24]}…" for t in titles],
            description,
            traces,
            (-1.2, -1.9, 0.65),
            key=key,
            share=1.2,
        ),
        _flat_view(model, titles, points, feet, color, movable),
    ]
    scene.readouts = [
        *(
            readout(f"w{j}", label, w, words("features.legend.plane"), color="$best")
            for j, (label, w) in enumerate(
                zip(("w₀", "w₁", "w₂"), fit.weights.tolist(), strict=True)
            )
        ),
        readout("error", "E", fit.error, words("features.error_of", n=len(table)), color="$best"),
    ]
    if state.own:
        misses = table[:, 2] - own_plane(table[:, :2])
        scene.readouts[:1] = []
        scene.readouts.append(
            readout(
                "own-error",
                "E",
                float(misses @ misses) / 2,
                words("features.legend.own"),
                color="$own",
            )
        )
    scene.controls = _controls(model, titles, table, fit.weights, total)
    w0, w1, w2 = fit.weights.tolist()
    scene.slots["plane"] = [
        [
            f"h = {words.number(w0)}",
            f"+ {words.factor(w1)} · {titles[0]}",
            f"+ {words.factor(w2)} · {titles[1]}",
        ]
    ]
    if fit.rank < 3:
        scene.notes.append(words("features.note.dependent", weights=3, rank=fit.rank))


def _sticks(points: Floats, feet: Floats) -> Floats:
    """The residuals as one path with gaps."""
    return np.stack([points, feet, feet * np.nan], axis=1)[:MOST_STICKS].reshape(-1, 3)


def _flat_view(
    model: Model, titles: list[str], points: Floats, feet: Floats, color: str, movable: bool
) -> Part:
    words, (a, b) = model.words, PAIRS[model.state.pair]
    wanted = Frame(padded(points[:, a]), padded(points[:, b]), f"{titles[a]} {titles[b]}")
    frame = model.viewer.frame("flat", wanted, points[:, a], points[:, b])
    painted = []
    if b == 2:
        sticks = _sticks(points, feet)
        painted = [
            marks.curve(sticks[:, a], sticks[:, b], f"{color}/0.7", words("line.residuals"), 1.5),
            marks.dots(
                feet[:MOST_STICKS, a],
                feet[:MOST_STICKS, b],
                color,
                words("features.legend.on_plane"),
                "square",
                6,
            ),
        ]
    third = 3 - a - b
    along = {FIELDS[third]: _tidy(float(points[:, third].mean()))}
    handles = [
        marks.point_handles(MAX_POINTS, [*FIELDS, "level"], x=FIELDS[a], y=FIELDS[b], along=along)
    ]
    if movable:
        painted.append(marks.points(x=f"@{FIELDS[a]}", y=f"@{FIELDS[b]}"))
    else:
        painted.append(marks.crowd(points[:, a], points[:, b]))
    description = words("features.description.flat")
    return plot("flat", frame, (titles[a], titles[b]), description, painted, handles * movable)


def _tidy(value: float) -> float:
    return float(f"{value:.4g}")


def _controls(
    model: Model, titles: list[str], table: Floats, best: Floats, total: int
) -> list[Part]:
    state, words = model.state, model.words
    pairs = {name: f"{titles[b]} / {titles[a]}" for name, (a, b) in PAIRS.items()}
    listed = [controls.switch("own", words("features.own"))]
    if state.own:
        spreads = [float(np.ptp(column)) or 1.0 for column in table.T]
        centres = [float(table[:, 2].mean()), 0.0, 0.0]
        reaches = [
            spreads[2] / 2,
            *(max(spreads[2] / spreads[k], 1.3 * abs(best[k + 1])) for k in (0, 1)),
        ]
        for name, centre, reach in zip(("level", "w1", "w2"), centres, reaches, strict=True):
            step = 10.0 ** math.floor(math.log10(reach / 50))
            low, high = (round((centre + side * reach) / step) * step for side in (-1, 1))
            listed.append(controls.slider(name, words(f"features.slider.{name}"), low, high, step))
        return listed
    listed.append(controls.menu("pair", words("features.pair"), state.pair, pairs))
    if total > FEW:
        label = words("features.everything", n=total)
        listed.append(controls.switch("everything", label, dict.fromkeys(FIELDS)))
    return listed
