"""Any one of N, ε and δ from the other two."""

import math
from collections.abc import Mapping

import numpy as np

from core.theory import guarantees, sizes
from core.theory.guarantees import Guarantee, Setting
from ui.lessons.pac import worked
from ui.lessons.pac.state import PacState
from ui.lessons.pac.worked import SYMBOLS
from ui.lessons.shared.learning import delta_slider, epsilon_slider
from ui.scene.controls import Control, Slider, TextBox, menu
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Dots
from ui.scene.panels import Axis, Plot, Sheet
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words


def scene(state: PacState, viewer: Viewer) -> Scene:
    words = viewer.words
    found = _solved(state)
    shown = worked.quantities(found, words)
    answer = shown[state.unknown]
    solution = worked.solution(found, state, answer, words)
    sheet = Sheet("calculator", [*solution, [_promise(found, state, shown, words)]], share=1.1)
    return Scene(
        panels=[sheet, _trade_figure(found, viewer)],
        readouts=_readouts(found, state, answer, words),
        controls=[*_menus(state, words), _size_control(state, words), *_sliders(state, words)],
        notes=[words("pac.calculator.typing")] if state.space == "typed" else [],
        values={PacState.epsilon: state.epsilon_in_use, PacState.delta: state.delta_in_use},
    )


def _solved(state: PacState) -> Guarantee:
    ln_size = sizes.ln_of(state.written_size)
    epsilon, delta = state.epsilon_in_use, state.delta_in_use
    if state.unknown == "examples":
        return guarantees.solve_for_n(ln_size, state.setting, epsilon=epsilon, delta=delta)
    if state.unknown == "epsilon":
        return guarantees.solve_for_epsilon(ln_size, state.setting, n=state.examples, delta=delta)
    return guarantees.solve_for_delta(ln_size, state.setting, n=state.examples, epsilon=epsilon)


def _promise(found: Guarantee, state: PacState, shown: Mapping[str, str], words: Words) -> str:
    if found.epsilon is None:
        return words("pac.calculator.no_examples")
    if found.is_vacuous:
        return words("pac.calculator.vacuous", symbol=SYMBOLS[state.unknown])
    return words(f"pac.calculator.{state.setting}", **shown)


def _trade_figure(found: Guarantee, viewer: Viewer) -> Plot:
    """N against ε, for this δ and for both learners."""
    words = viewer.words
    here = found.epsilon or 1
    lowest_power = min(-3, math.floor(math.log10(here)))
    x = np.geomspace(10.0**lowest_power, 0.999, 40).tolist()
    ln_delta = min(0, found.ln_delta)
    rival: Setting = "two-sided" if found.setting == "two-sided" else "agnostic"
    consistent = guarantees.sample_sizes(found.ln_size, "consistent", x, ln_delta)
    agnostic = guarantees.sample_sizes(found.ln_size, rival, x, ln_delta)
    frame = _trade_frame(lowest_power, min(consistent[-1], found.n or 1), max(agnostic[0], found.n))
    return Plot(
        "trade",
        viewer.frame("trade", frame),
        titles=("ε", "N"),
        description=words("pac.description.trade"),
        heading=f"δ = {words.power_of_e(ln_delta)}",
        marks=[
            Curve(x, consistent, Color.PROBE, words("pac.setting.consistent"), width=2.5),
            Curve(x, agnostic, Color.ROBUST, words(f"pac.setting.{rival}"), width=2.5, dash="dash"),
            Dots(
                [here], [float(found.n) or None], Color.OWN, words("pac.calculator.here"), size=12
            ),
        ],
        x_axis=Axis(log=True),
        y_axis=Axis(log=True),
    )


def _trade_frame(lowest_power: int, least_n: float, most_n: float) -> Frame:
    y = math.floor(math.log10(least_n)), math.ceil(math.log10(most_n)) + 0.3
    return Frame((lowest_power - 0.05, 0.05), y, f"{lowest_power} {y}")


def _readouts(found: Guarantee, state: PacState, answer: str, words: Words) -> list[Readout]:
    values = {"examples": float(found.n), "epsilon": found.epsilon, "delta": found.delta}
    symbol, value = SYMBOLS[state.unknown], values[state.unknown]
    hint = words("pac.calculator.answer")
    return [
        Readout("answer", symbol, value, hint, color=Color.PROBE, text=answer),
        Readout("ln-size", "ln |H|", found.ln_size, words("pac.count.ln_size"), term="space"),
    ]


def _menus(state: PacState, words: Words) -> list[Control]:
    return [
        menu(PacState.unknown, state.unknown, words, "pac.unknown"),
        menu(PacState.setting, state.setting, words, "pac.setting"),
        menu(PacState.space, state.space, words, "pac.space"),
    ]


def _size_control(state: PacState, words: Words) -> Control:
    if state.space == "typed":
        return TextBox(PacState.h, "|H|")
    return Slider(PacState.attributes, words("pac.attributes"), low=1, high=50, step=1)


def _sliders(state: PacState, words: Words) -> list[Control]:
    """For the two quantities that are given."""
    sliders = [
        Slider(PacState.examples, words("learning.size"), low=1, high=10**7, step=1, log=True),
        epsilon_slider(PacState.epsilon, words),
        delta_slider(PacState.delta, words),
    ]
    return [slider for slider in sliders if slider.id != state.unknown]
