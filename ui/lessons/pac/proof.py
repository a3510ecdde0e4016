"""The three lines of the proof, above the exact chance that they bound."""

import math

import numpy as np
from numpy.typing import NDArray

from core.theory.exhaustion import LONGEST, FailureChances
from core.theory.outlines import rectangle
from ui.lessons.pac import finite
from ui.lessons.pac.state import PROOF_LINES, PacState
from ui.lessons.shared.learning import delta_slider
from ui.scene import draw
from ui.scene.controls import Control, Fold, Slider, Switch
from ui.scene.frames import Frame
from ui.scene.handles import Knob
from ui.scene.marks import Area, Curve, Dots, Mark
from ui.scene.panels import Axis, Plot, Sheet
from ui.scene.parts import Color, Range
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

Sizes = NDArray[np.int_]
TINY = 1e-300  # Stands for 0, which a logarithmic axis cannot show.


def scene(state: PacState, viewer: Viewer) -> Scene:
    words = viewer.words
    epsilon, delta = state.epsilon_in_use, state.delta_in_use
    chances = FailureChances(state.target, epsilon, delta, state.seed)
    return Scene(
        panels=[_bounds_figure(chances, state, viewer), _proof_lines(state, words)],
        readouts=_readouts(chances, words),
        controls=_controls(state, words),
        notes=_notes(chances, words),
        values={PacState.epsilon: epsilon, PacState.delta: delta},
    )


def _proof_lines(state: PacState, words: Words) -> Sheet:
    shown = range(1, state.line + 1)
    return Sheet("proof", [[words(f"pac.proof.line{number}")] for number in shown], share=0.6)


def _bounds_figure(chances: FailureChances, state: PacState, viewer: Viewer) -> Plot:
    words = viewer.words
    frame = viewer.frame("proof", _frame(chances, state))
    sizes = _sizes_in(frame)
    heights = frame.y if state.linear else _powers_of_ten(frame.y)
    marks: list[Mark] = [
        _vacuous_band(frame.x, heights, words),
        *_bounds(chances, sizes)[: state.line],
        _exact_chance(chances, sizes, words),
        _failed_runs(chances, sizes, state, words),
        Curve(frame.x, [PacState.delta, PacState.delta], Color.OWN, "δ"),
    ]
    if state.line == PROOF_LINES:
        marks.append(finite.needed_line(chances.needed, heights, words, width=1.5))
    return Plot(
        "proof",
        frame,
        titles=(words("learning.size"), words("pac.chance")),
        description=words("pac.description.proof"),
        marks=[*marks, _truly_enough(chances, words)],
        handles=[_delta_knob(frame, state)],
        y_axis=Axis(log=not state.linear),
    )


def _frame(chances: FailureChances, state: PacState) -> Frame:
    length = finite.axis_length(chances.needed)
    lowest_power = min(-5, math.floor(math.log10(state.delta_in_use)) - 1)
    y = (-0.03, 1.15) if state.linear else (lowest_power, 2.2)
    return Frame((-0.01 * length, length), y, f"{length} {y}")


def _sizes_in(frame: Frame) -> Sizes:
    """The N at which the curves are drawn."""
    last = min(max(frame.x[1], 1), LONGEST)
    return np.unique(np.linspace(0, last, 101).astype(int))


def _powers_of_ten(exponents: Range) -> Range:
    low, high = 10.0 ** np.clip(exponents, -300, 300)
    return low, high


def _vacuous_band(across: Range, heights: Range, words: Words) -> Area:
    above_one = rectangle(*across, 1, max(1, heights[1]))
    return draw.areas([above_one], Color.WRONG.faded(0.08), words("learning.vacuous"))


def _bounds(chances: FailureChances, sizes: Sizes) -> list[Curve]:
    """One for each line of the proof."""
    bounds = chances.bounds(sizes)
    return [
        Curve(sizes, bounds.one.clip(TINY), Color.GUIDE, "(1 − ε)ᴺ", width=2.5, dash="dot"),
        Curve(sizes, bounds.union.clip(TINY), Color.ROBUST, "|H|(1 − ε)ᴺ", width=2.5, dash="dash"),
        Curve(sizes, bounds.exponential.clip(TINY), Color.PROBE, "|H|·exp(−εN)", width=2.5),
    ]


def _exact_chance(chances: FailureChances, sizes: Sizes, words: Words) -> Curve:
    exact = chances.exact[sizes].clip(TINY)
    return Curve(sizes, exact, Color.MEAN, words("pac.legend.exact"), width=3)


def _failed_runs(chances: FailureChances, sizes: Sizes, state: PacState, words: Words) -> Dots:
    """On the logarithmic axis, an N at which no run failed has no marker."""
    marked = sizes[:: max(1, len(sizes) // 25)]
    shares = chances.share_of_runs(marked)
    if not state.linear:
        shares = np.where(shares > 0, shares, np.nan)
    return Dots(marked, shares, Color.LEVERAGE, words("pac.legend.runs"), symbol="triangle-up-open")


def _truly_enough(chances: FailureChances, words: Words) -> Dots:
    n = [] if chances.enough is None else [chances.enough]
    return Dots(
        n, chances.exact[n], Color.MEAN, words("pac.count.enough"), symbol="square", size=11
    )


def _delta_knob(frame: Frame, state: PacState) -> Knob:
    x = frame.x[0] + 0.03 * frame.width
    least = 0.001 if state.linear else 1e-100
    return Knob("delta", "δ", x, PacState.delta, Color.OWN, within=(least, 0.99))


def _readouts(chances: FailureChances, words: Words) -> list[Readout]:
    def exactly(name: str, symbol: str, value: float | None) -> Readout:
        text = words("pac.not_computed") if value is None else None
        return Readout(name, symbol, value, words(f"pac.count.{name}"), color=Color.MEAN, text=text)

    failed = float(chances.share_of_runs(float(chances.needed)))
    return [
        finite.needed_readout(chances.needed, words),
        exactly("enough", "N", chances.enough),
        exactly("exact", "P", chances.exact_at_needed),
        Readout("failures", "P", failed, words("pac.count.runs"), color=Color.LEVERAGE),
    ]


def _controls(state: PacState, words: Words) -> list[Control]:
    linear = Switch(PacState.linear, words("pac.linear"))
    return [
        Slider(PacState.line, words("pac.line"), low=1, high=PROOF_LINES, step=1),
        finite.epsilon_slider(words("learning.epsilon")),
        delta_slider(PacState.delta, words),
        Fold("more", words("learning.more"), [linear, *finite.sample_controls(state, words)]),
    ]


def _notes(chances: FailureChances, words: Words) -> list[str]:
    if chances.exact_at_needed is None:
        return [words("pac.note.far", limit=LONGEST)]
    return []
