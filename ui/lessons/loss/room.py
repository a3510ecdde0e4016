"""The chapter for a live class: its guessed lines, as dots in the bowl."""

from dataclasses import replace

from ui.lessons.loss.bowl import Bowl
from ui.lessons.loss.state import LossState
from ui.lessons.shared import guesses
from ui.lessons.shared.chapters import keyed, of_points, plots
from ui.scene import draw
from ui.scene.marks import Mark
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment

NEAR = 0.55  # The share of weight space's usual reach that holds any fair guess.


@of_points
def guessed_dots(now: Moment[LossState]) -> Scene:
    state, viewer, room = now.state, now.viewer, now.room
    space = Bowl(state, viewer).space
    (weights,) = plots(now, "weights")
    lines = [guesses.as_lines(state, viewer, room)]
    dots: list[Mark] = [
        space.rings(space.radii / 3, Color.BEST.faded(0.55)),
        room.dots(room.answers, Color.GHOST),
        draw.places(space.centre, Color.BEST, symbol="x", size=20),
    ]
    if "mean" in now.passed:
        lines.append(replace(guesses.mean_line(room, viewer), name=""))
        dots.append(draw.places(guesses.mean_guess(room), Color.MEAN, symbol="diamond", size=20))
    frame = space.frame(viewer, [], name="guesses", reach=NEAR * space.reach)
    bowl = replace(keyed(weights, dots), id="guesses", frame=frame, handles=[], heading="")
    return Scene(panels=[guesses.figure(state, viewer, lines), bowl]) + guesses.errors(state, room)
