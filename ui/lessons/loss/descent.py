"""Gradient descent from the student's line, beside the closed form."""

import math

import numpy as np

from core.inputs import LARGEST
from core.regression import surface
from core.regression.line import Line
from core.regression.surface import Descent
from ui.lessons.loss.bowl import Bowl, empty_scene
from ui.lessons.loss.state import MOST_STEPS, LossState
from ui.lessons.shared.readouts import compared
from ui.scene import draw
from ui.scene.controls import Player, Slider
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Dots, StraightLine, Through
from ui.scene.panels import Axis, Plot
from ui.scene.parts import Color, Number
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Lines

MOST_DOTS = 30  # Later steps are too short to tell apart.
USUAL_SHARE = 0.4  # Of the stable limit, for the learning rate.
DECADES_BELOW, DECADES_ABOVE = 11, 2.6  # How far the axis of E − E* reaches from its start.


def scene(state: LossState, viewer: Viewer) -> Scene:
    if not len(state.points):
        return empty_scene(state, viewer)
    words = viewer.words
    bowl = Bowl(state, viewer)
    frame = bowl.weight_frame(equal=True)
    limit = surface.stable_limit(bowl.space.sums)
    rate = state.rate or float(f"{USUAL_SHARE * limit:.2g}")
    run = surface.descend(bowl.space.sums, bowl.space.rescaled(bowl.own), rate, MOST_STEPS)
    if not np.isfinite(run.path).all():
        raise OverflowError
    t = run.steps if state.t is None else min(state.t, run.steps)
    now = Line.of(*run.path[t])
    view = Scene(
        panels=[
            _data_figure(bowl, now),
            _path_figure(bowl, frame, run, t),
            _progress_figure(viewer, run, t),
        ],
        readouts=_readouts(bowl, now, bowl.space.least + run.excess[t], t),
        controls=[
            _rate_slider(limit, words),
            Player(LossState.t, words("loss.iteration"), last=run.steps),
        ],
        notes=[
            *bowl.valley_note(),
            *bowl.outside_note(bowl.space, frame),
            _outcome(run, rate, limit, words),
            *bowl.needle_note(),
        ],
        values={LossState.rate: rate, LossState.t: t},
        slots={"descent": _next_step(bowl, now, rate)},
    )
    return bowl.completed(view)


def _data_figure(bowl: Bowl, now: Line) -> Plot:
    rescaling, mean_x = bowl.space.rescaling, bowl.sums.mean_x
    line = rescaling.original(now) if rescaling else now
    name = bowl.words("loss.legend.descent")
    reached = StraightLine(
        Through(mean_x, line(mean_x), line.w1), Color.PROBE, name, width=4, dash="dot"
    )
    return bowl.data_plot(bowl.best_marks(), [reached], share=0.95)


def _path_figure(bowl: Bowl, frame: Frame, run: Descent, t: int) -> Plot:
    walked, ahead = run.path[: t + 1], run.path[t:]
    marks = [
        *bowl.contours(),
        draw.path(ahead, Color.PROBE.faded(0.3), width=1),
        draw.path(walked, Color.PROBE),
        draw.places(walked[:MOST_DOTS], Color.PROBE, size=5),
        draw.places(walked[-1], Color.PROBE, size=12),
    ]
    return bowl.weight_plot(bowl.space, frame, bowl.words("space.weights"), marks, share=1.2)


def _progress_figure(viewer: Viewer, run: Descent, t: int) -> Plot:
    count = len(run.path)
    first_decade = round(math.log10(run.excess[0] or 1))
    wanted = Frame(
        (-3, max(20, 1.3 * count)),
        (first_decade - DECADES_BELOW, first_decade + DECADES_ABOVE),
        subject=f"{first_decade} {count.bit_length()}",
    )
    if run.excess[0]:
        under_the_axis = 10.0 ** (first_decade - DECADES_BELOW - 1)
        excess = run.excess.clip(min=under_the_axis)
    else:
        excess = np.full(count, np.nan)
    heading = viewer.words("loss.progress")
    return Plot(
        "progress",
        viewer.frame("progress", wanted, [run.steps]),
        titles=(viewer.words("loss.iteration"), "E − E*"),
        description=heading,
        marks=[
            Curve(np.arange(t, count), excess[t:], Color.PROBE.faded(0.3), width=1),
            Curve(np.arange(t + 1), excess[: t + 1], Color.PROBE),
            Dots([t], [excess[t]], Color.PROBE),
        ],
        y_axis=Axis(log=True),
        heading=heading,
        share=0.85,
    )


def _readouts(bowl: Bowl, now: Line, error: float, t: int) -> list[Readout]:
    after, closed_form = bowl.words("loss.after", t=t), bowl.words("loss.closed_form")

    def pair(name: str, symbol: str, reached: Number, best: Number) -> list[Readout]:
        return [
            compared(f"descent-{name}", symbol, reached, after, bowl.words, color=Color.PROBE),
            compared(name, symbol, best, closed_form, bowl.words, color=Color.BEST),
        ]

    space = bowl.space
    return [
        *pair("w0", space.symbols[0], now.w0, space.optimum[0]),
        *pair("w1", space.symbols[1], now.w1, space.optimum[1]),
        *pair("error", "E", error, space.least),
    ]


def _rate_slider(limit: float, words: Words) -> Slider:
    def end(share: float) -> float:
        """A round number near this share of the limit, and no smaller than the field allows."""
        return max(float(f"{share * limit:.1g}"), share * 100 / LARGEST)

    return Slider(
        LossState.rate,
        words("loss.rate"),
        low=end(share=0.01),
        high=end(share=2.5),
        log=True,
        mark=(limit, words("loss.limit", limit=limit)),
    )


def _outcome(run: Descent, rate: float, limit: float, words: Words) -> str:
    if not run.steps:
        return words("loss.note.there")
    if run.outcome == "unfinished" and rate >= limit:
        return words("loss.note.unstable", steps=run.steps, limit=limit)
    return words(f"loss.note.{run.outcome}", steps=run.steps, limit=limit)


def _next_step(bowl: Bowl, now: Line, rate: float) -> Lines:
    number, factor = bowl.words.number, bowl.words.factor
    gradient = surface.gradient(bowl.space.sums, now)
    return [
        [
            f"{symbol} ← {number(weight)} − {factor(rate)} · {factor(slope)}",
            f"= {number(surface.stepped(weight, slope, rate))}",
        ]
        for symbol, weight, slope in zip(
            bowl.space.symbols, (now.w0, now.w1), gradient, strict=True
        )
    ]
