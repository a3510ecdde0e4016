"""The chapter for a live class: each student's sample gives one estimate."""

from dataclasses import replace

from numpy.random import RandomState

from core.data.points import stream
from core.inputs import LARGEST
from core.regression import sampling
from ui.lessons.likelihood import samples
from ui.lessons.likelihood.state import LikelihoodState
from ui.lessons.likelihood.truth import TRUE_WEIGHTS
from ui.lessons.shared.chapters import keyed, plots
from ui.scene import draw
from ui.scene.gathering import Gathering, Offer
from ui.scene.marks import Dots, Ellipses, Mark, StraightLine, Through
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers
from ui.scene.viewer import Viewer


def _own_sample(state: LikelihoodState, viewer: Viewer) -> Offer:
    words = viewer.words
    plot = replace(samples.sample_plot(state.spread, viewer), heading="")
    if state.seat is None:
        return Offer(Scene(panels=[plot]), deal=words("room.draw"))
    own = sampling.fresh_sample(state.size, state.spread, stream(state.seat, 0))
    w0, w1 = own.weights[0].round(4).tolist()
    marks: list[Mark] = [
        StraightLine(Through(0, w0, w1), Color.OWN),
        Dots(own.x, own.y[0], Color.POINT),
    ]
    note = words("likelihood.room.estimate", w0=words.number(w0, 3), w1=words.number(w1, 3))
    return Offer(Scene(panels=[keyed(plot, marks)], notes=[note]), (w0, w1), is_final=True)


def _simulate(state: LikelihoodState, random: RandomState) -> list[float]:
    return list(sampling.fresh_sample(state.size, state.spread, random).weights[0])


ESTIMATES = Gathering(
    name="estimate",
    columns=dict.fromkeys(("w0", "w1"), (-LARGEST, LARGEST)),
    offer=_own_sample,
    simulate=_simulate,
    subject=lambda state: (state.size, float(state.spread)),
)


def cloud(now: Moment[LikelihoodState]) -> Scene:
    state, room = now.state, now.room
    design = samples.drawn(state)
    radius = sampling.radius_holding(samples.SHARE_INSIDE, state.spread)
    (plot,) = plots(now, "estimates")
    marks: list[Mark] = [
        Ellipses(TRUE_WEIGHTS, design.scatter_axes(), [radius], Color.MEAN, width=2),
        room.dots(room.answers),
    ]
    if "centre" in now.passed:
        marks.append(draw.places(TRUE_WEIGHTS, Color.MEAN, symbol="cross", size=24))
    return Scene(panels=[keyed(plot, marks)]) + live_numbers(
        room_inside=sampling.share_within(room.answers, design.x, radius) if len(room) else None,
        room_spread=room.answers[:, 1].std(ddof=1) if len(room) > 1 else None,
    )
