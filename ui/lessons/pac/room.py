"""The chapter for a live class: each student fits a rectangle to a sample of her own."""

from dataclasses import replace

import numpy as np
from numpy.random import RandomState

from core.theory import rectangles
from core.theory.rectangles import DISTRIBUTIONS, TARGET
from ui.lessons.pac import rectangle as view
from ui.lessons.pac.state import PacState
from ui.lessons.pac.story_of_rectangles import EPSILON, histogram
from ui.lessons.shared.chapters import keyed, unnamed, with_marks
from ui.scene.gathering import Gathering, Offer
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers
from ui.scene.viewer import Viewer

UNIFORM = DISTRIBUTIONS["uniform"]
UNMOVED = np.array([0.05, 0.25, 0.05, 0.25])
FORGIVEN = 1  # Mistakes. Two examples may be too close for a finger to part them.
# The five corners of a box's outline, from 1 and its four sides.
ACROSS, UP = np.eye(5)[[1, 2, 2, 1, 1]], np.eye(5)[[3, 3, 4, 4, 3]]


def _own_rectangle(state: PacState, viewer: Viewer) -> Offer:
    words = viewer.words
    square = view.square(viewer, [])
    if state.seat is None:
        return Offer(Scene(panels=[replace(square, handles=[])]), deal=words("room.draw"))
    x, y = UNIFORM.sample(state.n, state.seat)
    box = state.box(UNMOVED)
    marks = [view.hypothesis(box, words), *view.examples(box, x, y, words)]
    wrong = int(rectangles.mistakes(box, x, y).sum())
    scene = Scene(
        panels=[unnamed(with_marks(square, marks))],
        notes=[words("pac.room.mistakes", count=wrong)],
        values={PacState.hx: box[:2], PacState.hy: box[2:]},
    )
    answer = [*box, round(float(UNIFORM.true_error(box)), 6)]
    return Offer(scene, answer if wrong <= FORGIVEN and state.hx else None)


def _simulate(state: PacState, random: RandomState) -> list[float]:
    """The tightest fit, with a little room to spare."""
    x, y = random.random_sample((2, 1, state.n))
    tightest = rectangles.tightest_of_each(x, y)[:, 0] if state.n else TARGET
    box = (tightest + random.uniform(0, 0.05, 4) * [-1, 1, -1, 1]).clip(0, 1)
    return [*box, float(UNIFORM.true_error(box))]


RECTANGLES = Gathering(
    name="rectangle",
    columns=dict.fromkeys(("left", "right", "bottom", "top", "true_error"), (0, 1)),
    offer=_own_rectangle,
    simulate=_simulate,
    subject=lambda state: state.n,
)


def true_errors(now: Moment[PacState]) -> Scene:
    room, words = now.room, now.viewer.words
    boxes = room.answers[:, :4]
    found = UNIFORM.true_error(boxes.T)
    target = view.truth(TARGET, words)[1:] if "fit" in now.passed else []
    square = with_marks(view.square(now.viewer, []), target)
    square = keyed(square, [room.curves(boxes, ACROSS, UP), *square.marks])
    bars = histogram(now, found, words("pac.room.students"), (5, 10, 20, 50, 100, 200))
    rug = room.dots(np.column_stack([found.round(4), np.zeros(len(room))]))
    panels = [replace(square, handles=[]), keyed(bars, [*bars.marks, rug])]
    tail = float(np.mean(found > EPSILON)) if len(room) else None
    return Scene(panels=panels) + live_numbers(tail=tail)
