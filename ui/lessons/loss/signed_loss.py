"""Signed loss: a tilted plane, which is 0 for every line through the mean point."""

import numpy as np

from core.inputs import Floats
from core.regression import losses
from ui.lessons.loss.bowl import Bowl
from ui.lessons.shared import lines
from ui.lessons.shared.lines import MEAN_X, MEAN_Y, OWN_ERROR
from ui.scene.frames import Frame
from ui.scene.marks import Labels, Mark, StraightLine, Through
from ui.scene.panels import Panel
from ui.scene.parts import Color
from ui.scene.scene import Scene

FAN = (-1.5, -0.4, 0.4, 1.5)  # Slopes, as multiples of that of the figure's diagonal.


def parts(bowl: Bowl, frame: Frame) -> Scene:
    words, space = bowl.words, bowl.space
    own = losses.resolved_signed_error(bowl.sums, bowl.own)
    lifts = space.reach * np.arange(-6, 7) / 4
    totals = losses.signed_errors(bowl.sums.n, lifts)
    figures: list[Panel] = [
        bowl.data_plot([bowl.own_residuals()], _lines_that_score_zero(bowl)),
        bowl.weight_plot(space, frame, words("loss.total.signed"), _contours(bowl, lifts, totals)),
    ]
    if bowl.state.solid:
        plane = bowl.landscape(
            space,
            frame,
            "Σr",
            space.trough(lifts, totals),
            own=float(own),
            color=Color.MEAN,
        )
        figures.append(plane)
    return Scene(
        panels=figures,
        readouts=[
            bowl.own_readout("signed", "Σrᵢ", own),
            bowl.own_readout("error", "E", OWN_ERROR),
        ],
        notes=[words("loss.note.signed"), *bowl.outside_note(space, frame)],
    )


def _lines_that_score_zero(bowl: Bowl) -> list[Mark]:
    diagonal = bowl.frame.height / bowl.frame.width
    name = bowl.words("loss.legend.zero")
    fan = [
        StraightLine(Through(MEAN_X, MEAN_Y, k * diagonal), Color.MEAN.faded(0.7), name, width=1.5)
        for k in FAN
    ]
    return [*fan, lines.mean_point(bowl.words)]


def _contours(bowl: Bowl, lifts: Floats, totals: Floats) -> list[Mark]:
    space = bowl.space
    staggered = space.grid(lifts, turns=lifts / 4)
    return [
        space.parallels(lifts, Color.MEAN.faded(0.55)),
        space.parallels([0], Color.MEAN, width=3),
        Labels(*staggered, [bowl.words.number(total, 3) for total in totals], Color.MEAN),
    ]
