"""Noisy labels: how far a training error misleads, for a fixed hypothesis and the best-looking."""

import math

import numpy as np

from core.theory.agnostic import Chosen, NoisyRuns, hoeffding_bound, union_bound
from ui.lessons.pac import finite
from ui.lessons.pac.state import MOST_EXAMPLES, PacState
from ui.scene.controls import Control, Slider
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Dots, Mark, Marker
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

GAPS = np.linspace(0, 0.5, 101).round(12)
SHOWN_RUN = 0


def scene(state: PacState, viewer: Viewer) -> Scene:
    words = viewer.words
    runs = NoisyRuns(state.target, state.n, state.noise, state.seed) if state.n else None
    return Scene(
        panels=[_one_sample_figure(runs, state, viewer), _many_samples_figure(runs, state, viewer)],
        readouts=_readouts(runs, state, words),
        controls=_controls(state, words),
        notes=[_note(runs, words)],
        values={PacState.epsilon: state.epsilon_in_use},
    )


def _one_sample_figure(runs: NoisyRuns | None, state: PacState, viewer: Viewer) -> Plot:
    words = viewer.words
    epsilon = state.epsilon_in_use
    marks: list[Mark] = [
        Curve([0, 1], [0, 1], Color.GUIDE, width=1),
        Curve([0, 1], [epsilon, 1 + epsilon], Color.OWN, width=1.5),
    ]
    if runs:
        marks += _hypotheses(runs, words)
    return Plot(
        "cloud",
        viewer.frame("cloud", _cloud_frame(state)),
        titles=(words("learning.training_error"), words("learning.true_error")),
        description=words("pac.one_sample"),
        heading=words("pac.one_sample"),
        marks=marks,
        share=0.9,
    )


def _cloud_frame(state: PacState) -> Frame:
    """More noise and more examples crowd the errors around ½, and the axes follow by tenths."""
    scatter = 1.7 / math.sqrt(state.n or 1)
    low = max(-0.02, math.floor(10 * (state.noise - scatter)) / 10)
    room = low, 1 - low
    return Frame(room, room, str(room))


def _hypotheses(runs: NoisyRuns, words: Words) -> list[Mark]:
    def marked(chosen: Chosen, color: Color, name: str, symbol: Marker) -> Dots:
        x, y = chosen.training[SHOWN_RUN], chosen.true[SHOWN_RUN]
        return Dots([x], [y], color, name, symbol=symbol, size=13)

    others = words("pac.legend.others")
    return [
        Dots(runs.training[SHOWN_RUN], runs.true, Color.GUIDE.faded(0.5), others, size=6),
        marked(runs.fixed, Color.MEAN, words("pac.legend.fixed"), "square"),
        marked(runs.best, Color.BEST, words("pac.legend.best"), "diamond"),
    ]


def _many_samples_figure(runs: NoisyRuns | None, state: PacState, viewer: Viewer) -> Plot:
    words = viewer.words
    marks: list[Mark] = [
        Curve(GAPS, hoeffding_bound(state.n, GAPS), Color.GUIDE, "exp(−2Nε²)", dash="dot"),
        Curve(GAPS, union_bound(state.n, GAPS), Color.PROBE, "|H|·exp(−2Nε²)", dash="dash"),
    ]
    if runs:
        marks += _tail(runs.fixed, Color.MEAN, "square")
        marks += _tail(runs.best, Color.BEST, "diamond")
    return Plot(
        "tails",
        viewer.frame("tails", Frame((-0.01, 0.5), (-0.03, 1.15))),
        titles=("ε", words("pac.tail")),
        description=words("pac.many_samples"),
        heading=words("pac.many_samples"),
        marks=[*marks, finite.epsilon_line((-1, 2))],
        handles=[finite.epsilon_knob(height=1.08)],
    )


def _tail(chosen: Chosen, color: Color, symbol: Marker) -> list[Mark]:
    shares = chosen.share_misled(GAPS)
    return [
        Curve(GAPS, shares, color),
        Dots(GAPS[::10], shares[::10], color, symbol=symbol, size=7),
    ]


def _readouts(runs: NoisyRuns | None, state: PacState, words: Words) -> list[Readout]:
    epsilon = state.epsilon_in_use
    fixed = float(runs.fixed.share_misled(epsilon)) if runs else None
    best = float(runs.best.share_misled(epsilon)) if runs else None
    hoeffding = float(hoeffding_bound(state.n, epsilon))
    union = float(union_bound(state.n, epsilon))
    return [
        Readout("fixed", "P", fixed, words("pac.count.fixed"), color=Color.MEAN),
        Readout("hoeffding", "", hoeffding, words("pac.count.single"), term="bound"),
        Readout("best", "P", best, words("pac.count.best"), color=Color.BEST),
        Readout("union", "", union, words("pac.count.union"), term="bound", color=Color.PROBE),
    ]


def _controls(state: PacState, words: Words) -> list[Control]:
    return [
        Slider(PacState.n, words("learning.size"), low=5, high=MOST_EXAMPLES, step=1, log=True),
        Slider(PacState.noise, words("learning.flips"), low=0, high=0.5, step=0.01),
        finite.epsilon_slider(words("pac.gap")),
        *finite.sample_controls(state, words),
    ]


def _note(runs: NoisyRuns | None, words: Words) -> str:
    if runs is None:
        return words("pac.note.no_examples")
    return words("pac.note.shares", count=runs.consistent(SHOWN_RUN))
