"""Blumer's sample size, as a curve over one of its inputs."""

import math
from typing import Any

from core.theory.bounds import blumer_sample_size
from ui.lessons.shared.learning import delta_slider, epsilon_slider
from ui.lessons.srm.controls import vc_slider
from ui.lessons.srm.state import SrmState
from ui.lessons.srm.sweep import INPUTS, Sweep, ends_of_log_axis, input_menu
from ui.scene.marks import Curve
from ui.scene.panels import Axis, Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Lines, Quotient


def scene(state: SrmState, viewer: Viewer) -> Scene:
    words = viewer.words
    needed = blumer_sample_size(state.vc, state.epsilon, state.delta)
    size = float(needed)  # A whole number above 2⁶⁴ could not be sent.
    return Scene(
        panels=[_figure(state, size, viewer)],
        readouts=[Readout("needed", "N", size, words("srm.legend.enough"), color=Color.PROBE)],
        controls=[
            input_menu(SrmState.against, state.against, words, among=("vc", "epsilon", "delta")),
            epsilon_slider(SrmState.epsilon, words),
            delta_slider(SrmState.delta, words),
            vc_slider(words),
        ],
        notes=[words("srm.note.blumer", n=needed, epsilon=state.epsilon, delta=state.delta)],
        slots={"blumer": _worked(state, needed, words)},
    )


def _figure(state: SrmState, needed: float, viewer: Viewer) -> Plot:
    words = viewer.words
    sweep = Sweep(INPUTS[state.against], state, viewer)
    top_power = max(8, math.ceil(math.log10(needed) + 0.3))
    frame = sweep.frame("blumer", (1, top_power))
    x = sweep.places(frame)
    sizes = [float(size) for size in _sizes(state, x)]
    bottom, top = ends_of_log_axis(frame.y)
    return Plot(
        "blumer",
        frame,
        titles=(sweep.label, "N"),
        description=words("srm.description.blumer"),
        marks=[
            Curve(x, sizes, Color.PROBE, words("srm.legend.enough"), width=3),
            *sweep.marker((bottom, top), needed),
        ],
        handles=sweep.knobs(height=bottom * (top / bottom) ** 0.04),
        x_axis=Axis(log=True),
        y_axis=Axis(log=True),
    )


def _sizes(state: SrmState, places: list[Any]) -> list[int]:
    match state.against:
        case "epsilon":
            return [blumer_sample_size(state.vc, epsilon, state.delta) for epsilon in places]
        case "delta":
            return [blumer_sample_size(state.vc, state.epsilon, delta) for delta in places]
        case "vc":
            return [blumer_sample_size(vc, state.epsilon, state.delta) for vc in places]


def _worked(state: SrmState, needed: int, words: Words) -> Lines:
    epsilon, delta = words.number(state.epsilon), words.number(state.delta)
    above = f"4·log₂(2 / {delta}) + 8·{words.number(state.vc)}·log₂(13 / {epsilon})"
    return [["N ≥", Quotient(above, epsilon), f"→ {words.number(needed)}"]]
