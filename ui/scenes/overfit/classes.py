"""The same story for classification: a boundary that grows more flexible."""

import math

import numpy as np

from core.generalization import classifiers
from core.generalization.classifiers import Labels
from core.generalization.contours import traced
from core.inputs import Floats
from core.theory.outlines import Outline, rectangle
from ui.scenes.overfit.sample import STYLES
from ui.scenes.overfit.state import (
    CLASSIFIERS,
    MOST_CLASS_POINTS,
    MOST_DEPTH,
    MOST_NEIGHBOURS,
    MOST_POWER,
    OverfitState,
)
from ui.stage import controls, marks, parts
from ui.stage.parts import EQUAL_AXES, Part, Scene, plot, readout
from ui.stage.viewer import Frame, Viewer

TEST_SIZE = 1000
UNEDITED = {"px": None, "py": None, "labels": None}
KNOBS = {
    "polynomial": ("power", range(1, MOST_POWER + 1)),
    "neighbours": ("k", range(1, MOST_NEIGHBOURS + 1, 2)),
    "tree": ("depth", range(MOST_DEPTH + 1)),
}


def classes_scene(state: OverfitState, viewer: Viewer) -> Scene:
    words, (field, settings) = viewer.words, KNOBS[state.classifier]
    points, labels = classifiers.noisy_classes(state.size, state.flips, state.seed)
    if state.px is not None:
        points, labels = np.array([state.px, state.py], float).T, np.array(state.labels, bool)
    scene = Scene(
        [],
        values={"px": points[:, 0].copy(), "py": points[:, 1].copy(), "labels": labels.astype(int)},
    )
    scene.controls = _controls(state, viewer)
    if state.table:
        columns = {"px": "x₁", "py": "x₂", "labels": "y"}
        scene.panels.append(parts.table(columns, MOST_CLASS_POINTS, {}))
    frame = viewer.frame("classes", Frame((-1.06, 1.06), (-1.06, 1.06)))
    x = np.linspace(-1, 1, 41)
    truth = marks.curve(
        x, classifiers.true_boundary(x), "$mean", words("overfit.legend.boundary"), 2, "dash"
    )
    painted = [
        *marks.classes(words("shatter.legend.positive"), words("shatter.legend.negative")),
        truth,
    ]
    beside = []

    if state.classifier == "neighbours":
        settings = settings[: (len(points) + 1) // 2]
    if len(points):
        chosen = min(getattr(state, field), settings[-1])
        if chosen != getattr(state, field):
            scene.notes.append(words("overfit.note.few_neighbours", k=chosen))
        tests, answers = classifiers.noisy_classes(TEST_SIZE, state.flips, state.seed, purpose=3)
        said = _predictions(state.classifier, points, labels, np.vstack([points, tests]), settings)
        wrong = said != np.append(labels, answers)
        errors = {
            "training": wrong[:, : len(points)].mean(axis=1),
            "test": wrong[:, len(points) :].mean(axis=1),
        }
        index = settings.index(chosen)
        outline = _outline(state.classifier, points, labels, chosen, frame)
        painted += marks.region(outline, "$best", words("overfit.legend.region"))
        missed = points[wrong[index, : len(points)]]
        painted.append(
            marks.places(missed, "$wrong", words("overfit.legend.missed"), "diamond-open", 20)
        )
        beside.append(_error_plot(state, viewer, settings, index, errors))
        scene.readouts = [
            readout(name, "e", values[index], words(f"overfit.error.{name}"), color=STYLES[name][0])
            for name, values in errors.items()
        ]
    else:
        scene.notes.append(words("overfit.note.no_points"))

    painted.append(marks.points(labels="@labels", x="@px", y="@py"))
    moves = marks.point_handles(MOST_CLASS_POINTS, ["labels"], x="px", y="py", labels="labels")
    description = words("overfit.description.classes")
    figure = plot("classes", frame, ("x₁", "x₂"), description, painted, [moves], layout=EQUAL_AXES)
    scene.panels += [figure, *beside]
    return scene


def _predictions(
    kind: str, points: Floats, labels: Labels, places: Floats, settings: range
) -> Labels:
    if kind == "tree":
        return classifiers.grow(points, labels, MOST_DEPTH).predict(places, MOST_DEPTH)
    return SCORES[kind](points, labels, places, settings) > 0


SCORES = {"polynomial": classifiers.polynomial_scores, "neighbours": classifiers.neighbour_scores}


def _outline(kind: str, points: Floats, labels: Labels, setting: int, frame: Frame) -> Outline:
    if kind == "tree":
        leaves = list(
            classifiers.grow(points, labels, setting).leaves(
                setting, np.array([frame.x, frame.y]).T
            )
        )
        boxes = [rectangle(*box.T.ravel().tolist()) for positive, box in leaves if positive]
        return Outline(boxes, [[*box, box[0]] for box in boxes])
    x, y = np.meshgrid(np.linspace(*frame.x, 80), np.linspace(*frame.y, 80))
    scores = SCORES[kind](points, labels, np.column_stack([x.ravel(), y.ravel()]), [setting])
    return traced(x, y, scores.reshape(x.shape))


def _error_plot(
    state: OverfitState, viewer: Viewer, settings: range, index: int, errors: dict[str, Floats]
) -> Part:
    words, (field, everything) = viewer.words, KNOBS[state.classifier]
    x, span = list(map(float, settings)), (everything[0] - 0.5, everything[-1] + 0.5)
    ticks: Part = {"dtick": 1}
    if field == "k":  # Fewer neighbours are more flexible, so k falls to the right.
        x, span, named = [-math.log(k) for k in settings], (-3.85, 0.2), (39, 19, 9, 5, 3, 1)
        ticks = {"tickvals": [-math.log(k) for k in named], "ticktext": named, "zeroline": False}
    painted = [
        marks.column(x[index], "$best/0.15"),
        marks.curve(span, [state.flips] * 2, "$guide", words("overfit.legend.noise"), dash="dot"),
    ]
    for name, values in errors.items():
        color, symbol = STYLES[name]
        painted += marks.series(x, values, color, words(f"overfit.error.{name}"), symbol)
    top = 0.55 if errors["test"].max() <= 0.55 else 1
    frame = viewer.frame("class-errors", Frame(span, (-0.01, top), f"{field} {top}"))
    titles = words(f"overfit.{field}"), words("srm.error_axis")
    description = words("overfit.description.errors", axis=titles[0])
    return plot("class-errors", frame, titles, description, painted, layout={"xaxis": ticks})


def _controls(state: OverfitState, viewer: Viewer) -> list[Part]:
    words, (field, settings) = viewer.words, KNOBS[state.classifier]
    kinds = {name: words(f"overfit.classifier.{name}") for name in CLASSIFIERS}
    return [
        controls.slider(field, words(f"overfit.{field}"), settings[0], settings[-1], settings.step),
        controls.menu("classifier", words("overfit.classifier.label"), state.classifier, kinds),
        controls.slider("size", words("data.size"), 4, MOST_CLASS_POINTS, 1, UNEDITED),
        controls.slider("flips", words("srm.noise"), 0, 0.5, 0.01, UNEDITED),
        controls.resample(words, state.seed, UNEDITED),
    ]
