"""Case study: sin(θx) > 0, with one parameter and no limit. Here θ = πt."""

import math
from fractions import Fraction

import numpy as np

from core.theory import sine
from core.theory.labelings import mistakes
from core.written import as_fraction
from ui.lessons.shared.learning import class_key
from ui.lessons.shatter import tiles
from ui.lessons.shatter.places import (
    fixed_points,
    label_flips,
    mistake_marks,
    mistake_readout,
    places_of,
)
from ui.lessons.shatter.state import MOST_WAVES, ShatterState
from ui.scene.controls import Control, Option, Select, Slider
from ui.scene.fields import cleared
from ui.scene.frames import Frame
from ui.scene.marks import Area, Curve, Mark
from ui.scene.panels import Axis, Gallery, Plot
from ui.scene.parts import Color, Range
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Lines

PRESET_LABELS = (1, 0, 0, 1, 0, 1, 1)
FIND_THETA = cleared(ShatterState.theta)


class Wave:
    """The labeled points, and the wave that is drawn over them."""

    def __init__(self, state: ShatterState) -> None:
        self.m = state.m
        self.halving = state.spacing == "halving"
        if self.halving:
            self.points = sine.halving_points(state.m)
            self.witnesses = sine.halving_witnesses(state.m)
        else:
            self.points = sine.even_points(state.m)
            self.witnesses = sine.sine_witnesses(self.points)
        self.mask = state.pattern_mask(PRESET_LABELS[: state.m])
        found = self.witnesses.get(self.mask, Fraction(1))
        self.t = found if state.theta is None else as_fraction(state.theta)
        self.wrong = mistakes(sine.sine_labeling(self.t, self.points), self.mask)


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    words = viewer.words
    wave = Wave(state)
    return Scene(
        panels=[_figure(wave, viewer), _gallery(wave, state, words)],
        readouts=[
            *tiles.count_readouts(wave.m, wave.witnesses, words),
            mistake_readout(wave.wrong, words),
        ],
        controls=_controls(state, words),
        notes=[_verdict(wave, words)],
        values={ShatterState.theta: wave.t},
        slots={"theta": _worked(wave, words)},
    )


def _figure(wave: Wave, viewer: Viewer) -> Plot:
    words = viewer.words
    places = places_of([(x,) for x in wave.points])
    low, high = (0.6 * 2.0**-wave.m, 0.6) if wave.halving else (0, (wave.m + 0.7) / 16)
    across = (math.log10(low), math.log10(high)) if wave.halving else (low, high)
    marks = [
        *class_key(words),
        *_wave_marks(wave.t, (low, high)),
        mistake_marks(places, wave.wrong, words),
        fixed_points(places, wave.mask),
    ]
    return Plot(
        "sine",
        viewer.frame("sine", Frame(across, (-1.15, 1.15), subject=f"{wave.m} {wave.halving}")),
        titles=(words("shatter.sine.log_x") if wave.halving else "x", ""),
        description=words("shatter.description.sine"),
        marks=marks,
        handles=label_flips(places, wave.mask, words, also=FIND_THETA),
        x_axis=Axis(log=wave.halving, ticks=places.x, tick_labels=list(map(str, wave.points))),
    )


def _wave_marks(t: Fraction, span: Range) -> list[Mark]:
    """The curve, shaded where it is positive."""
    low, high = span
    smooth_on_a_log_axis = np.geomspace(low or 1e-4, high, num=150)
    enough_for_each_period = np.linspace(low, high, num=60 + 6 * int(t))
    x = np.union1d(smooth_on_a_log_axis, enough_for_each_period)
    y = sine.wave(t, x).round(3)
    return [
        Area([low, *x.tolist(), high], [0, *y.clip(0).tolist(), 0], Color.OWN.faded(0.2)),
        Curve(x, y, Color.OWN, "sin(θx)", width=1.5),
    ]


def _gallery(wave: Wave, state: ShatterState, words: Words) -> Gallery:
    """Its tiles space the points evenly, in the figure's order."""

    def theta_for(mask: int) -> str:
        return f"θ = {_times_pi(wave.witnesses[mask])}"

    m = wave.m
    x = list(reversed(range(m)) if wave.halving else range(m))
    shown = tiles.judged(m, wave.witnesses, state.show, words, witness=theta_for)
    return Gallery(
        "labelings",
        Frame((-0.7, m - 0.3), (-1, 1)),
        points=(x, [0] * m),
        tiles=shown.listed,
        heading=shown.heading,
        empty=words("shatter.tile.none"),
        writes_to=ShatterState.pattern,
        also=FIND_THETA,
        chosen=tiles.tile_id(wave.mask, m),
        on_a_line=True,
    )


def _controls(state: ShatterState, words: Words) -> list[Control]:
    period = 2 ** (state.m + 1) if state.spacing == "halving" else 32
    spacings = [
        Option(name, words(f"shatter.sine.{name}"), ShatterState.spacing.to(name) | FIND_THETA)
        for name in ShatterState.spacing.options
    ]
    count_label = words("shatter.sine.m")
    return [
        Slider(ShatterState.theta, "θ / π", low=0, high=period, step=0.125),
        Slider(ShatterState.m, count_label, low=1, high=MOST_WAVES, step=1, also=FIND_THETA),
        Select("spacing", words("shatter.points"), spacings, chosen=state.spacing),
        tiles.filter_menu(state, words),
    ]


def _verdict(wave: Wave, words: Words) -> str:
    if wave.mask not in wave.witnesses:
        return words("shatter.sine.none")
    if wave.wrong:
        return words("shatter.sine.wrong", theta=_times_pi(wave.witnesses[wave.mask]))
    return words("shatter.sine.right")


def _worked(wave: Wave, words: Words) -> Lines:
    terms = sine.halving_terms(wave.mask, wave.m)
    opening = words("shatter.sine.on_halves", labels=tiles.tile_id(wave.mask, wave.m))
    return [[opening, f"θ = π({' + '.join(map(str, terms))}) = {sum(terms)}π"]]


def _times_pi(t: Fraction) -> str:
    """Unrounded, since some labelings need just this θ."""
    return f"{t.numerator}π" if t.denominator == 1 else f"{t.numerator}π/{t.denominator}"
