"""Exercise: sin(θx) > 0, with one parameter and no limit."""

import math
from fractions import Fraction

import numpy as np

from core.theory import sine
from core.theory.labelings import labels_of
from ui.scenes.shatter import pictures
from ui.scenes.shatter.state import MOST_WAVES, SPACINGS, ShatterState
from ui.stage import controls, marks
from ui.stage.parts import Scene, plot, readout
from ui.stage.viewer import Frame, Viewer


def _times_pi(t: Fraction) -> str:
    """Unrounded, since some labelings need just this θ."""
    return f"{t.numerator}π" + f"/{t.denominator}" * (t.denominator > 1)


def sine_scene(state: ShatterState, viewer: Viewer) -> Scene:
    words, m, halving = viewer.words, state.m, state.spacing == "halving"
    points = sine.halving_points(m) if halving else [Fraction(i + 1, 16) for i in range(m)]
    witnesses = sine.halving_witnesses(m) if halving else sine.sine_witnesses(points)
    mask = pictures.pattern_of(state, [1, 0, 0, 1, 0, 1, 1][:m])
    t = witnesses.get(mask, Fraction(1)) if state.theta is None else Fraction(repr(state.theta))
    wrong = sine.sine_labeling(t, points) ^ mask
    places = pictures.columns_of([(x,) for x in points])

    low, high = (0.6 * 2.0**-m, 0.6) if halving else (0, (m + 0.7) / 16)
    x = np.union1d(np.geomspace(low or 1e-4, high, 150), np.linspace(low, high, 60 + 6 * int(t)))
    wave = np.sin(math.pi * float(t) * x).round(3)
    painted = [
        *pictures.class_key(words),
        marks.area([low, *x, high], [0, *wave.clip(0), 0], "$own/0.2"),
        marks.curve(x, wave, "$own", "sin(θx)", 1.5),
        pictures.mistakes(words, places, wrong),
        pictures.fixed_points(places, mask),
    ]
    across = (math.log10(low), math.log10(high)) if halving else (low, high)
    frame = viewer.frame("sine", Frame(across, (-1.15, 1.15), f"{m} {halving}"))
    ticks = {"tickvals": places[0], "ticktext": list(map(str, points))}
    layout = {"xaxis": ticks | {"type": "log" if halving else "linear"}}
    handles = pictures.flips(words, places, mask, theta=None)
    description = words("shatter.description.sine")
    title = words("shatter.sine.log_x") if halving else "x"
    figure = plot("sine", frame, (title, ""), description, painted, handles, layout=layout)

    # Tiles space the points evenly, in the figure's order.
    row = [float(m - 1 - i if halving else i) for i in range(m)], [0.0] * m
    tiles = pictures.gallery(
        state,
        words,
        Frame((-0.7, m - 0.3), (-1, 1)),
        row,
        witnesses,
        lambda each: {"text": f"θ = {_times_pi(witnesses[each])}"},
        field="pattern",
        also={"theta": None},
        chosen=pictures.bits_of(mask, m),
        flat=True,
    )
    scene = Scene([figure, tiles], pictures.counts(words, len(witnesses), m))
    scene.values["theta"] = t
    scene.readouts.append(
        readout("wrong", "✕", wrong.bit_count(), words("shatter.wrong"), color="$wrong")
    )
    spacings = [
        (name, words(f"shatter.sine.{name}"), {"spacing": name, "theta": None}) for name in SPACINGS
    ]
    scene.controls = [
        controls.slider("theta", "θ / π", 0, 2 ** (m + 1) if halving else 32, 0.125),
        controls.slider("m", words("shatter.sine.m"), 1, MOST_WAVES, 1, {"theta": None}),
        controls.select("spacing", words("shatter.points"), state.spacing, spacings),
        pictures.filter_menu(state, words),
    ]
    key = "none" if mask not in witnesses else "wrong" if wrong else "right"
    scene.notes.append(words(f"shatter.sine.{key}", theta=_times_pi(witnesses.get(mask, t))))
    terms = [f"{2 ** (i + 1)}" for i, label in enumerate(labels_of(mask, m)) if not label]
    total = 1 + sum(map(int, terms))
    bits = pictures.bits_of(mask, m)
    scene.slots["theta"] = [
        [
            words("shatter.sine.on_halves", labels=bits),
            f"θ = π({' + '.join(['1', *terms])}) = {total}π",
        ]
    ]
    return scene
