"""Vapnik's bound, as a curve over one of its inputs."""

from dataclasses import replace
from typing import Any

from core.theory import srm
from core.theory.bounds import is_vacuous, vapnik_bound, vapnik_term
from core.theory.outlines import rectangle
from core.theory.srm import Candidate
from ui.lessons.srm.candidates import worked_bound
from ui.lessons.srm.controls import eta_slider, size_slider, vc_slider
from ui.lessons.srm.state import SrmState
from ui.lessons.srm.sweep import INPUTS, Sweep, ends_of_log_axis, input_menu
from ui.scene import draw
from ui.scene.controls import Control, Slider
from ui.scene.frames import Frame
from ui.scene.marks import Area, Curve, Mark
from ui.scene.panels import Axis, Plot
from ui.scene.parts import Color, Range
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

TOP = 1.6


def scene(state: SrmState, viewer: Viewer) -> Scene:
    words = viewer.words
    (row,) = srm.ranked([state.error], [state.vc], state.size, state.eta)
    return Scene(
        panels=[_figure(state, row, viewer)],
        readouts=[
            Readout("term", "", row.term, words("srm.legend.term"), term="confidence_term"),
            Readout(
                "bound", "", row.bound, words("srm.legend.bound"), term="bound", color=Color.PROBE
            ),
        ],
        controls=_controls(state, words),
        notes=[_meaning(state, row, words)],
        values={SrmState.exam_size: state.size_in_exam},
        slots={"bound": worked_bound(row, state.size, words.number(state.eta), words)},
    )


def _figure(state: SrmState, row: Candidate, viewer: Viewer) -> Plot:
    words = viewer.words
    sweep = Sweep(INPUTS[state.over], state, viewer)
    frame = sweep.frame("vapnik", (0, TOP))
    across = ends_of_log_axis(frame.x)
    # The curves end where VC(H) = N, so that place must be among theirs.
    x = sweep.places(frame, also=[] if state.over == "eta" else [state.vc, state.size])
    terms = _terms(state, x)
    bounds = [vapnik_bound(state.error, term) for term in terms]
    marks = [
        _where_vacuous(across, frame, words),
        *_where_undefined(state, across, words),
        Curve(across, [state.error, state.error], Color.BEST, words("learning.training_error")),
        Curve(x, terms, Color.GUIDE, words("srm.legend.term"), dash="dash"),
        Curve(x, bounds, Color.PROBE, words("srm.legend.bound"), width=3),
        *sweep.marker((0, TOP), row.bound),
    ]
    return Plot(
        "vapnik",
        frame,
        titles=(sweep.label, words("learning.error_axis")),
        description=words("srm.description.vapnik"),
        marks=marks,
        handles=[replace(knob, pins=[SrmState.exam_size]) for knob in sweep.knobs(height=0.06)],
        x_axis=Axis(log=True),
    )


def _terms(state: SrmState, places: list[Any]) -> list[float | None]:
    match state.over:
        case "size":
            return [vapnik_term(state.vc, size, state.eta) for size in places]
        case "vc":
            return [vapnik_term(vc, state.size, state.eta) for vc in places]
        case "eta":
            return [vapnik_term(state.vc, state.size, eta) for eta in places]


def _where_vacuous(across: Range, frame: Frame, words: Words) -> Area:
    above_one = rectangle(*across, bottom=1, top=max(TOP, frame.y[1]))
    return draw.areas([above_one], Color.WRONG.faded(0.12), words("learning.vacuous"))


def _where_undefined(state: SrmState, across: Range, words: Words) -> list[Mark]:
    """Where VC(H) exceeds N."""
    left, right = across
    if state.over == "size" and left < state.vc:
        outside = rectangle(left, state.vc, bottom=0, top=1)
    elif state.over == "vc" and state.size < right:
        outside = rectangle(state.size, right, bottom=0, top=1)
    else:
        return []
    return [draw.areas([outside], Color.GUIDE.faded(0.2), words("srm.legend.outside"))]


def _controls(state: SrmState, words: Words) -> list[Control]:
    return [
        input_menu(SrmState.over, state.over, words, among=("vc", "size", "eta")),
        replace(size_slider(SrmState.size, words), also=SrmState.exam_size.to(state.size_in_exam)),
        vc_slider(words),
        eta_slider(words),
        Slider(SrmState.error, words("srm.error"), low=0, high=1, step=0.01),
    ]


def _meaning(state: SrmState, row: Candidate, words: Words) -> str:
    if row.bound is None:
        return words("srm.note.outside", n=state.size, vc=state.vc)
    if is_vacuous(row.bound):
        return words("srm.note.vacuous", bound=row.bound)
    return words("srm.note.promise", bound=row.bound, eta=state.eta)
