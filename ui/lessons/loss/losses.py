"""Signed, absolute and squared loss: the curve of each, its surface and its best line."""

import numpy as np

from core.regression.losses import priced
from ui.lessons.loss import absolute_loss, signed_loss, squared_loss
from ui.lessons.loss.bowl import Bowl, empty_scene
from ui.lessons.loss.state import LossState
from ui.scene.controls import menu
from ui.scene.frames import Frame, around
from ui.scene.marks import Curve, Dots
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer

PARTS = {
    "signed": signed_loss.parts,
    "absolute": absolute_loss.parts,
    "squared": squared_loss.parts,
}
COLORS = {"signed": Color.MEAN, "absolute": Color.ROBUST, "squared": Color.BEST}


def scene(state: LossState, viewer: Viewer) -> Scene:
    if not len(state.points):
        return empty_scene(state, viewer)
    bowl = Bowl(state, viewer)
    signed_first = reversed(LossState.loss.options)
    common = Scene(
        panels=[] if state.solid else [_curve_figure(bowl)],
        controls=[
            menu(LossState.loss, state.loss, viewer.words, "loss.kind", among=signed_first),
            bowl.solid_switch(),
        ],
    )
    return bowl.completed(PARTS[state.loss](bowl, bowl.weight_frame()) + common)


def _curve_figure(bowl: Bowl) -> Plot:
    """The loss against the residual, with the student's residuals on it."""
    words, loss = bowl.words, bowl.state.loss
    frame = _curve_frame(bowl)
    r = np.union1d(np.linspace(*frame.x, 61), [0])
    prices = priced(loss, bowl.residuals)
    name, heading = words("loss.legend.residuals"), words("loss.curve")
    return Plot(
        "curve",
        frame,
        titles=(words("loss.residual"), words(f"loss.kind.{loss}")),
        description=heading,
        marks=[
            Curve(r, priced(loss, r), COLORS[loss]),
            Dots(bowl.residuals, prices, Color.OWN.faded(0.8), name, size=9),
        ],
        heading=heading,
        share=0.85,
    )


def _curve_frame(bowl: Bowl) -> Frame:
    loss = bowl.state.loss
    reach = max(0.7 * bowl.frame.height, 1.1 * np.abs(bowl.residuals).max())
    top = float(priced(loss, reach))
    bottom = -top if loss == "signed" else -0.04 * top
    wanted = Frame(around(0, reach), (bottom, top), bowl.frame.subject + loss)
    return bowl.viewer.frame("curve", wanted, bowl.residuals)
