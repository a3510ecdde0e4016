"""The same story for classification: a boundary that grows more flexible."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.generalization import classification
from core.generalization.classification import Classifier, Mistakes
from core.generalization.classifiers import true_boundary
from ui.lessons.overfit import errors
from ui.lessons.overfit.errors import Kind, Sweep
from ui.lessons.overfit.state import (
    MOST_CLASS_POINTS,
    MOST_DEPTH,
    MOST_NEIGHBOURS,
    MOST_POWER,
    UNEDITED_CLASSES,
    OverfitState,
)
from ui.lessons.shared import learning
from ui.scene import draw
from ui.scene.controls import Control, Slider, menu
from ui.scene.fields import Field
from ui.scene.frames import Frame
from ui.scene.handles import PointHandles
from ui.scene.marks import Curve, DataPoints, Mark
from ui.scene.panels import Axis, Plot, Table, TableColumn
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words


@dataclass(frozen=True)
class Flexibility:
    """The field that makes a classifier more or less flexible."""

    field: Field[int]
    settings: range
    label_key: str


FLEXIBILITY: dict[Classifier, Flexibility] = {
    "polynomial": Flexibility(OverfitState.power, range(1, MOST_POWER + 1), "overfit.power"),
    "neighbours": Flexibility(OverfitState.k, range(1, MOST_NEIGHBOURS + 1, 2), "overfit.k"),
    "tree": Flexibility(OverfitState.depth, range(MOST_DEPTH + 1), "overfit.depth"),
}
X1, X2, LABELS = OverfitState.px, OverfitState.py, OverfitState.labels
SQUARE = Frame((-1.06, 1.06), (-1.06, 1.06))
NAMED_K = (39, 19, 9, 5, 3, 1)
USUAL_TOP = 0.55  # A little above the error of guessing.


def scene(state: OverfitState, viewer: Viewer) -> Scene:
    words = viewer.words
    training = state.labeled_points
    frame = viewer.frame("classes", SQUARE)
    x1, x2 = training.points.T
    data = Scene(
        panels=[_table()] if state.table else [],
        controls=_controls(state, words),
        values={X1: x1, X2: x2, LABELS: training.labels.astype(int)},
    )
    if not len(training):
        notes = [words("overfit.note.no_points")]
        return data + Scene(panels=[_figure(frame, [], words)], notes=notes)
    settings = _possible_settings(state)
    setting = shown_setting(state)
    index = settings.index(setting)
    mistakes = classification.mistakes(state.classifier, training, state.labeled_tests, settings)
    learned = _learned_marks(state, frame, mistakes, index, words)
    return data + Scene(
        panels=[_figure(frame, learned, words), _error_figure(state, viewer, mistakes, index)],
        readouts=[
            _readout("training", mistakes.training[index], words),
            _readout("test", mistakes.test[index], words),
        ],
        notes=_notes(state, setting, words),
    )


def _possible_settings(state: OverfitState) -> range:
    settings = FLEXIBILITY[state.classifier].settings
    if state.classifier != "neighbours":
        return settings
    return range(settings.start, min(settings.stop, len(state.labeled_points) + 1), settings.step)


def shown_setting(state: OverfitState) -> int:
    """The chosen one, unless it asks for more neighbours than there are points."""
    chosen: int = state[FLEXIBILITY[state.classifier].field]
    return min(chosen, _possible_settings(state)[-1])


def _table() -> Table:
    columns = [TableColumn(X1, "x₁"), TableColumn(X2, "x₂"), TableColumn(LABELS, "y")]
    return Table("table", columns=columns, limit=MOST_CLASS_POINTS)


def _figure(frame: Frame, learned: Sequence[Mark], words: Words) -> Plot:
    x = np.linspace(-1, 1, num=41)
    truth = Curve(x, true_boundary(x), Color.MEAN, words("overfit.legend.boundary"), dash="dash")
    return Plot(
        "classes",
        frame,
        titles=("x₁", "x₂"),
        description=words("overfit.description.classes"),
        marks=[*learning.class_key(words), truth, *learned, DataPoints(X1, X2, labels=LABELS)],
        handles=[PointHandles(X1, X2, limit=MOST_CLASS_POINTS, pins=[LABELS], labels=LABELS)],
        equal_scales=True,
    )


def _learned_marks(
    state: OverfitState, frame: Frame, mistakes: Mistakes, index: int, words: Words
) -> list[Mark]:
    training = state.labeled_points
    setting = shown_setting(state)
    outline = classification.positive_region(state.classifier, training, setting, frame.x, frame.y)
    missed = training.points[mistakes.missed[index]]
    return [
        *draw.region(outline, Color.BEST, words("overfit.legend.region")),
        draw.places(
            missed, Color.WRONG, words("learning.mistakes"), symbol="diamond-open", size=20
        ),
    ]


def _sweep(state: OverfitState, words: Words) -> Sweep:
    title = words(FLEXIBILITY[state.classifier].label_key)
    settings = _possible_settings(state)
    if state.classifier != "neighbours":
        return Sweep(title, list(settings), (settings[0] - 0.5, settings[-1] + 0.5), Axis(step=1))
    # Fewer neighbours are more flexible, so k falls to the right.
    ticks = [-math.log(k) for k in NAMED_K]
    axis = Axis(ticks=ticks, tick_labels=[str(k) for k in NAMED_K], zero="none")
    return Sweep(title, [-math.log(k) for k in settings], (-3.85, 0.2), axis)


def _error_figure(state: OverfitState, viewer: Viewer, mistakes: Mistakes, index: int) -> Plot:
    words = viewer.words
    sweep = _sweep(state, words)
    floor = (state.flips, state.flips)
    top = USUAL_TOP if mistakes.test.max() <= USUAL_TOP else 1
    wanted = Frame(sweep.span, (-0.01, top), f"{FLEXIBILITY[state.classifier].field.name} {top}")
    return Plot(
        "class-errors",
        viewer.frame("class-errors", wanted),
        titles=(sweep.title, words("learning.error_axis")),
        description=words("overfit.description.errors", axis=sweep.title),
        marks=[
            errors.cursor(sweep.values[index]),
            Curve(sweep.span, floor, Color.GUIDE, words("overfit.legend.noise"), dash="dot"),
            *errors.series(
                sweep.values, mistakes.training, "training", words("overfit.error.training")
            ),
            *errors.series(sweep.values, mistakes.test, "test", words("overfit.error.test")),
        ],
        x_axis=sweep.axis,
    )


def _readout(kind: Kind, error: float, words: Words) -> Readout:
    hint = words(f"overfit.error.{kind}")
    return Readout(kind, "e", error, hint, color=errors.COLORS[kind], term=f"{kind}_error")


def _notes(state: OverfitState, setting: int, words: Words) -> list[str]:
    if state.classifier == "neighbours" and setting < state.k:
        return [words("overfit.note.few_neighbours", k=setting)]
    return []


def _controls(state: OverfitState, words: Words) -> list[Control]:
    flexibility = FLEXIBILITY[state.classifier]
    settings = flexibility.settings
    label = words(flexibility.label_key)
    anew = UNEDITED_CLASSES
    return [
        Slider(flexibility.field, label, low=settings[0], high=settings[-1], step=settings.step),
        menu(OverfitState.classifier, state.classifier, words, "overfit.classifier"),
        Slider(
            OverfitState.size, words("data.size"), low=4, high=MOST_CLASS_POINTS, step=1, also=anew
        ),
        Slider(OverfitState.flips, words("learning.flips"), low=0, high=0.5, step=0.01, also=anew),
        learning.resample(OverfitState.seed, state.seed, words, also=anew),
    ]
