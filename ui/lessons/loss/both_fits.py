"""The line of least squares beside the line of least absolute loss."""

import numpy as np

from core.regression.absolute import AbsoluteFit
from ui.lessons.loss.bowl import Bowl
from ui.lessons.shared import lines
from ui.lessons.shared.readouts import compared
from ui.scene import draw
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout


def data_figure(bowl: Bowl, fit: AbsoluteFit) -> Plot:
    under = [bowl.own_residuals(), *bowl.best_marks(bowl.words("line.squared"))]
    return bowl.data_plot(under, lines.absolute_marks(fit, bowl.words))


def absolute_minimum(bowl: Bowl, fit: AbsoluteFit) -> Mark:
    """Its place in weight space, or the outline of all that tie."""
    space = bowl.space
    corners = np.array([space.place(corner) for corner in fit.corners])
    if fit.turns_freely:
        return space.parallels(space.lift_of(corners[:, 0]), Color.ROBUST, width=3)
    if fit.is_unique:
        name = bowl.words("loss.legend.absolute_minimum")
        return draw.places(corners, Color.ROBUST, name, symbol="diamond", size=12)
    offsets = corners - corners.mean(axis=0)
    outline = corners[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    w0, w1 = np.vstack([outline, outline[0]]).T
    return Curve(w0, w1, Color.ROBUST, width=4, fill=Color.ROBUST.faded(0.35))


def readouts(bowl: Bowl, fit: AbsoluteFit) -> list[Readout]:
    space = bowl.space
    absolute = space.place(fit.corners[0]) if fit.is_unique else (None, None)
    words = bowl.words
    by_squared, by_absolute = words("line.by_squared"), words("line.by_absolute")
    listed = []
    for k, symbol in enumerate(space.symbols):
        listed += [
            compared(f"w{k}", symbol, space.optimum[k], by_squared, words, color=Color.BEST),
            compared(f"absolute-w{k}", symbol, absolute[k], by_absolute, words, color=Color.ROBUST),
        ]
    return listed


def notes(bowl: Bowl, fit: AbsoluteFit, frame: Frame) -> list[str]:
    return [*bowl.valley_note(), *_tie_note(bowl, fit), *bowl.outside_note(bowl.space, frame)]


def _tie_note(bowl: Bowl, fit: AbsoluteFit) -> list[str]:
    if fit.is_unique:
        return []
    key = "loss.note.median" if fit.turns_freely else "line.absolute_tie"
    return [bowl.words(key, loss=fit.loss)]
