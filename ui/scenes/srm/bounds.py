"""Vapnik's bound and Blumer's sample size, each as a curve over one of its inputs."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from core import blumer_sample_size, vapnik_term
from core.theory import srm
from core.theory.outlines import rectangle
from ui.scenes.srm.ranking import eta_slider, size_slider, worked_bound
from ui.scenes.srm.state import SrmState
from ui.stage import controls, marks
from ui.stage.parts import LOG_AXIS, Part, Scene, fraction, plot, readout
from ui.stage.viewer import Frame, Viewer
from ui.words import Words

SPANS = {
    "size": (1, 1e6),
    "vc": (1, 1e4),
    "eta": (1e-4, 0.9),
    "epsilon": (1e-3, 0.9),
    "delta": (1e-4, 0.9),
}
WHOLE = ("size", "vc")
TOP = 1.6


def _across(viewer: Viewer, name: str, field: str, value: float, y: tuple[float, float]) -> Frame:
    """A logarithmic x axis over the field's usual span, and wider if its value needs that."""
    low, high = map(math.log10, SPANS[field])
    here = math.log10(value or 1)
    x = min(low, here) - 0.15, max(high, here) + (0.15 if field in WHOLE else 0.04)
    return viewer.frame(name, Frame(x, y, f"{field} {y}"), [here])


def _inputs(frame: Frame, field: str, more: Iterable[float]) -> list[Any]:
    """Allowed values of the field, from one edge of the figure to the other."""
    powers = np.linspace(frame.x[0], frame.x[1], 90).clip(-100, 15)
    values = np.union1d(10**powers, list(more))
    if field in WHOLE:
        return [int(value) for value in np.unique(values.round()) if value >= 1]
    return [value for value in values.tolist() if value < 1]


def _handle(words: Words, field: str, y: float, value: float) -> list[Part]:
    limits = (1, 1e15) if field in WHOLE else (1e-100, 0.99)
    options = {"within": limits, "whole": field in WHOLE}
    label = words(f"srm.{field}")
    return [marks.handle("input", label, f"@{field}", y, "$own", **options)] * (value > 0)


def _vc_slider(words: Words) -> Part:
    return controls.slider("vc", words("srm.vc"), 1, 10**4, 1, log=True)


def vapnik_scene(state: SrmState, viewer: Viewer) -> Scene:
    words, over, error = viewer.words, state.over, state.error
    now: dict[str, Any] = {"vc": state.vc, "size": state.size, "eta": state.eta}
    frame = _across(viewer, "vapnik", over, now[over], (0, TOP))
    x = _inputs(frame, over, [now[over], *([state.vc, state.size] if over in WHOLE else [])])
    terms = marks.with_gaps([vapnik_term(*(now | {over: value}).values()) for value in x])
    (row,) = srm.ranked([error], [state.vc], state.size, state.eta)

    left, right = 10 ** np.clip(frame.x, -300, 300)
    useless = marks.joined([rectangle(left, right, 1, max(TOP, frame.y[1]))])
    painted = [
        marks.area(*useless, "$wrong/0.12", words("srm.legend.vacuous")),
        marks.curve([left, right], [error, error], "$best", words("srm.legend.error")),
        marks.curve(x, terms, "$guide", words("srm.legend.term"), dash="dash"),
        marks.curve(x, error + terms, "$probe", words("srm.legend.bound"), 3),
        marks.curve([now[over] or None] * 2, [0, TOP], "$own", width=1, dash="dot"),
        marks.dots([now[over] or None], [row.bound], "$probe"),
    ]
    edge = {"size": (left, state.vc), "vc": (state.size, right)}.get(over)
    if edge and edge[0] < edge[1]:
        outside = marks.joined([rectangle(*edge, 0, 1)])
        painted.insert(1, marks.area(*outside, "$guide/0.2", words("srm.legend.outside")))
    titles = words(f"srm.{over}"), words("srm.error_axis")
    handles, description = _handle(words, over, 0.06, now[over]), words("srm.description.vapnik")
    figure = plot("vapnik", frame, titles, description, painted, handles, [], {"xaxis": LOG_AXIS})

    scene = Scene(
        [figure], slots={"bound": worked_bound(words, row, state.size, words.number(state.eta))}
    )
    scene.readouts = [
        readout("term", "√", row.term, words("srm.legend.term")),
        readout("bound", "≤", row.bound, words("srm.legend.bound"), color="$probe"),
    ]
    scene.controls = [
        controls.menu("over", words("srm.over"), over, {f: words(f"srm.{f}") for f in now}),
        size_slider(words),
        _vc_slider(words),
        eta_slider(words),
        controls.slider("error", words("srm.error"), 0, 1, 0.01),
    ]
    if row.bound is None:
        scene.notes.append(words("srm.note.outside", n=state.size, vc=state.vc))
    else:
        key = "vacuous" if row.bound >= 1 else "promise"
        scene.notes.append(words(f"srm.note.{key}", bound=row.bound, eta=state.eta))
    return scene


def blumer_scene(state: SrmState, viewer: Viewer) -> Scene:
    words, over, number = viewer.words, state.against, viewer.words.number
    now: dict[str, Any] = {"vc": state.vc, "epsilon": state.epsilon, "delta": state.delta}
    needed = blumer_sample_size(state.vc, state.epsilon, state.delta)
    frame = _across(
        viewer, "blumer", over, now[over], (1, max(8, math.ceil(math.log10(needed) + 0.3)))
    )
    x = _inputs(frame, over, [now[over]])
    sizes = [float(blumer_sample_size(*(now | {over: value}).values())) for value in x]
    bottom, top = 10 ** np.clip(frame.y, -300, 300)
    painted = [
        marks.curve(x, sizes, "$probe", words("srm.legend.enough"), 3),
        marks.curve([now[over] or None] * 2, [bottom, top], "$own", width=1, dash="dot"),
        marks.dots([now[over] or None], [float(needed)], "$probe"),
    ]
    handles = _handle(words, over, bottom * (top / bottom) ** 0.04, now[over])
    titles, layout = (words(f"srm.{over}"), "N"), {"xaxis": LOG_AXIS, "yaxis": LOG_AXIS}
    description = words("srm.description.blumer")
    scene = Scene([plot("blumer", frame, titles, description, painted, handles, [], layout)])
    scene.readouts = [
        readout("needed", "N", float(needed), words("srm.legend.enough"), color="$probe")
    ]
    scene.controls = [
        controls.menu("against", words("srm.over"), over, {f: words(f"srm.{f}") for f in now}),
        controls.slider("epsilon", words("srm.epsilon"), 1e-3, 0.5, 0, log=True),
        controls.slider("delta", words("srm.delta"), 1e-4, 0.5, 0, log=True),
        _vc_slider(words),
    ]
    scene.notes.append(words("srm.note.blumer", n=needed, epsilon=state.epsilon, delta=state.delta))
    epsilon, delta = number(state.epsilon), number(state.delta)
    above = f"4·log₂(2 / {delta}) + 8·{number(state.vc)}·log₂(13 / {epsilon})"
    scene.slots["blumer"] = [["N ≥", fraction(above, epsilon), f"→ {number(needed)}"]]
    return scene
