"""The chapters for a live class: everybody's guessed line, and one point from each student."""

import numpy as np
from numpy.random import RandomState

from core.regression import line as simple
from ui.lessons.fit.state import FitState
from ui.lessons.shared import guesses, lines
from ui.lessons.shared.chapters import keyed
from ui.scene.frames import Frame
from ui.scene.gathering import Gathering, Offer
from ui.scene.handles import Handle, Knob
from ui.scene.marks import Mark, StraightLine, Through
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers
from ui.scene.viewer import Viewer

HEIGHTS, SHOES = (140, 215), (33, 51)  # Centimetres, and European sizes.
UNMOVED = (150, 48)  # Where nobody is.
HEIGHT, SHOE = FitState.probe, FitState.reply


def guessed_lines(now: Moment[FitState]) -> Scene:
    state, viewer, room = now.state, now.viewer, now.room
    marks = [guesses.as_lines(state, viewer, room)]
    if "average" in now.passed:
        marks.append(guesses.mean_line(room, viewer))
    if "best" in now.passed:
        marks.append(StraightLine(lines.BEST_LINE, Color.BEST, viewer.words("line.best"), width=4))
    return Scene(panels=[guesses.figure(state, viewer, marks)]) + guesses.errors(state, room)


def _people(viewer: Viewer, marks: list[Mark], handles: tuple[Handle, ...] = ()) -> Plot:
    titles = (viewer.words("fit.room.height"), viewer.words("fit.room.shoe"))
    frame = viewer.frame("people", Frame(HEIGHTS, SHOES))
    plot = Plot(
        "people", frame, titles=titles, description=" / ".join(titles), marks=[], handles=handles
    )
    return keyed(plot, marks)


def _own_point(state: FitState, viewer: Viewer) -> Offer:
    words = viewer.words
    height, shoe = UNMOVED[0] if state.probe is None else state.probe, state.reply or UNMOVED[1]
    knob = Knob("you", words("fit.room.you"), HEIGHT, SHOE, Color.OWN, whole=True)
    scene = Scene(panels=[_people(viewer, [], (knob,))], values={HEIGHT: height, SHOE: shoe})
    if (height, shoe) == UNMOVED:
        return Offer(scene)
    note = words("fit.room.chosen", height=height, shoe=shoe)
    return Offer(scene + Scene(notes=[note]), (height, shoe))


def _someone(_: FitState, random: RandomState) -> tuple[float, float]:
    height = np.clip(random.normal(174, 9), *HEIGHTS)
    shoe = np.clip(41 + 0.26 * (height - 174) + random.normal(0, 1.3), *SHOES)
    return round(height), round(shoe)


PEOPLE = Gathering(
    name="person",
    columns={"height": HEIGHTS, "shoe_size": SHOES},
    offer=_own_point,
    simulate=_someone,
)


def people(now: Moment[FitState]) -> Scene:
    x, y = now.room.answers.T
    sums = simple.line_sums(x, y)
    best = simple.best_line(sums) if sums else None
    line = Through(0, best.w0, best.w1) if best else Through(0, np.nan, np.nan)
    marks: list[Mark] = [
        StraightLine(line, Color.BEST, width=4),
        now.room.dots(now.room.answers, Color.POINT),
    ]
    return Scene(panels=[_people(now.viewer, marks)]) + live_numbers(
        room_w0=best.w0 if best else None,
        room_w1=best.w1 if best else None,
        per_ten=10 * best.w1 if best else None,
    )
