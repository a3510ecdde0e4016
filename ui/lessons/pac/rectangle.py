"""Training error against true error, as a picture."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from core.inputs import Floats
from core.theory import rectangles
from core.theory.outlines import rectangle
from core.theory.rectangles import DISTRIBUTIONS, TARGET, Distribution
from ui.lessons.pac.state import MOST_EXAMPLES, TIGHTEST_FIT, PacState
from ui.lessons.shared.learning import resample
from ui.scene import draw
from ui.scene.controls import Button, Control, Slider, Switch, menu
from ui.scene.frames import Frame
from ui.scene.handles import Knob
from ui.scene.marks import Band, Curve, Dots, Mark
from ui.scene.panels import Axis, Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

CURVE_SIZES = np.unique(np.geomspace(1, MOST_EXAMPLES, 90).round().astype(int))
PARKED_CORNERS = [0.1, 0.1, 0.1, 0.1]  # Where the handles of an empty rectangle wait.
DECIMALS = 4  # Enough to place a mark in the unit square.


@lru_cache(maxsize=8)
def _examples_and_fits(law: Distribution, seed: int) -> tuple[Floats, Floats, Floats]:
    """All the examples that N can ask for, and the tightest fit for each N."""
    x, y = law.sample(MOST_EXAMPLES, seed)
    return x, y, rectangles.tightest_fits(x, y)


class Attempt:
    """The examples, the rectangle that is tried on them, and its two errors."""

    def __init__(self, state: PacState) -> None:
        self.train = DISTRIBUTIONS[state.train]
        self.test = DISTRIBUTIONS[state.test_law]
        x, y, self.tightest_fits = _examples_and_fits(self.train, state.seed)
        self.x, self.y = x[: state.n], y[: state.n]
        self.box = state.box(self.tightest_fits[:, state.n])
        self.is_empty = rectangles.is_empty(self.box)
        self.training_error = rectangles.training_error(self.box, self.x, self.y)
        self.true_error = float(self.test.true_error(self.box))


def scene(state: PacState, viewer: Viewer) -> Scene:
    words = viewer.words
    attempt = Attempt(state)
    sides = PARKED_CORNERS if attempt.is_empty else attempt.box.tolist()
    return Scene(
        panels=[_square_figure(attempt, state, viewer), _errors_figure(attempt, state, viewer)],
        readouts=_readouts(attempt, state, words),
        controls=_controls(state, words),
        notes=_notes(attempt, state, words),
        values={PacState.hx: sides[:2], PacState.hy: sides[2:]},
    )


def _square_figure(attempt: Attempt, state: PacState, viewer: Viewer) -> Plot:
    words = viewer.words
    target = [] if state.hide else truth(attempt.box, words)
    marks = [
        _equally_likely_cells(attempt.test, words),
        *target,
        hypothesis(attempt.box, words),
        *examples(attempt.box, attempt.x, attempt.y, words),
    ]
    return square(viewer, marks)


def square(viewer: Viewer, marks: list[Mark]) -> Plot:
    """The unit square, with the handles of the student's rectangle."""
    words = viewer.words
    return Plot(
        "square",
        viewer.frame("square", Frame((-0.03, 1.03), (-0.03, 1.03))),
        titles=("x₁", "x₂"),
        description=words("pac.description.square"),
        marks=marks,
        handles=[_corner(0, words), _corner(1, words)],
        x_axis=Axis(grid=False),
        y_axis=Axis(grid=False),
        equal_scales=True,
    )


@lru_cache(maxsize=8)
def _equally_likely_cells(law: Distribution, words: Words) -> Curve:
    lines: list[draw.Shape] = []
    for at in law.tenths().round(DECIMALS).tolist():
        lines += [[(at, 0), (at, 1)], [(0, at), (1, at)]]
    return draw.polylines(lines, Color.GUIDE.faded(0.3), words("pac.legend.cells"), width=1)


def truth(box: Floats, words: Words) -> list[Mark]:
    """The target, and where the hypothesis differs from it."""
    differing = [rectangle(*cell) for cell in rectangles.disagreement(box)]
    target = [rectangle(*TARGET)]
    return [
        draw.areas(differing, Color.WRONG.faded(0.25), words("pac.legend.disagreement")),
        draw.polylines(target, Color.MEAN, words("pac.legend.target"), closed=True, width=2.5),
    ]


def hypothesis(box: Floats, words: Words) -> Curve:
    shapes = [] if rectangles.is_empty(box) else [rectangle(*box)]
    name = words("pac.legend.hypothesis")
    return draw.polylines(shapes, Color.OWN, name, closed=True, width=2.5, dash="dash")


def examples(box: Floats, x: Floats, y: Floats, words: Words) -> list[Mark]:
    places = np.column_stack([x, y])
    is_positive = rectangles.holds(TARGET, x, y)
    positive = places[is_positive].round(DECIMALS)
    negative = places[~is_positive].round(DECIMALS)
    wrong = places[rectangles.mistakes(box, x, y)]
    size = 9 if len(places) <= 100 else 5
    return [
        draw.places(positive, Color.POINT, words("learning.positive"), size=size),
        draw.places(
            negative, Color.GUIDE, words("learning.negative"), symbol="circle-open", size=size - 1
        ),
        draw.places(
            wrong, Color.WRONG, words("learning.mistakes"), symbol="diamond-open", size=size + 8
        ),
    ]


def _corner(index: int, words: Words) -> Knob:
    label = f"{words('pac.corner')} {index + 1}"
    return Knob("corner", label, PacState.hx, PacState.hy, Color.OWN, index=index, within=(0, 1))


def _errors_figure(attempt: Attempt, state: PacState, viewer: Viewer) -> Plot:
    words = viewer.words
    n = state.n or None  # A logarithmic axis has no place for 0.
    marks: list[Mark] = [
        Band(n, Color.BEST.faded(0.15)),
        Dots([n], [attempt.training_error], Color.BEST, words("learning.training_error")),
    ]
    highest = attempt.training_error or 0
    if not state.hide:
        marks += _true_errors(attempt, n, words)
        highest = max(highest, attempt.true_error)
    top = 0.5 if highest <= 0.5 else 1
    return Plot(
        "errors",
        viewer.frame("errors", Frame((-0.05, 3.08), (-0.02 * top, top), str(top))),
        titles=(words("learning.size"), words("learning.error_axis")),
        description=words("pac.description.errors"),
        marks=marks,
        x_axis=Axis(log=True),
        share=0.85,
    )


def _true_errors(attempt: Attempt, n: int | None, words: Words) -> list[Mark]:
    """Of the tightest fit for every N, and of the rectangle that is tried."""
    sizes = np.union1d(CURVE_SIZES, [n or 1])
    fits = attempt.tightest_fits[:, sizes]
    errors = attempt.test.true_error(fits)
    marks: list[Mark] = [
        Curve(sizes, errors, Color.MEAN, words("pac.legend.tightest"), width=1.5),
        Dots([n], [attempt.true_error], Color.MEAN, words("learning.true_error"), symbol="square"),
    ]
    if attempt.test is not attempt.train:
        usual = attempt.train.true_error(fits)
        marks.append(Curve(sizes, usual, Color.GHOST, words("pac.legend.unshifted"), dash="dot"))
    return marks


def _readouts(attempt: Attempt, state: PacState, words: Words) -> list[Readout]:
    training, true = words("learning.training_error"), words("learning.true_error")
    return [
        Readout("training", "eᴛ", attempt.training_error, training, color=Color.BEST),
        Readout("true", "eΔ", attempt.true_error, true, color=Color.MEAN, hidden=state.hide),
    ]


def _controls(state: PacState, words: Words) -> list[Control]:
    size = words("learning.size")
    return [
        Slider(PacState.n, size, low=1, high=MOST_EXAMPLES, step=1, log=True, from_zero=True),
        Button("tightest", words("pac.tightest"), TIGHTEST_FIT),
        resample(PacState.seed, state.seed, words),
        Switch(PacState.hide, words("pac.hide")),
        menu(PacState.train, state.train, words, "pac.law"),
        replace(menu(PacState.test, state.test, words, "pac.law"), label=words("pac.test")),
    ]


def _notes(attempt: Attempt, state: PacState, words: Words) -> list[str]:
    if not state.n:
        return [words("pac.note.no_examples")]
    if attempt.is_empty:
        return [words("pac.note.no_positive")]
    return [] if attempt.test is attempt.train else [words("pac.note.shifted")]
