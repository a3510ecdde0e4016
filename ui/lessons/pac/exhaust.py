"""Bad hypotheses dying, one example after another."""

import numpy as np

from core.inputs import Floats
from core.theory.concepts import PATTERNS
from core.theory.examples import DRAWS
from core.theory.exhaustion import Run, examples_needed
from ui.lessons.pac import finite
from ui.lessons.pac.state import PacState
from ui.lessons.shared.days import in_words
from ui.lessons.shared.learning import delta_slider
from ui.scene import draw
from ui.scene.controls import Player
from ui.scene.frames import Frame
from ui.scene.marks import Area, Dots, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words


def scene(state: PacState, viewer: Viewer) -> Scene:
    words = viewer.words
    epsilon, delta = state.epsilon_in_use, state.delta_in_use
    run = Run(state.target, epsilon, state.seed)
    needed = examples_needed(epsilon, delta)
    last = max(min(DRAWS, needed), run.exhausted_at)
    seen = min(state.t, last)
    return Scene(
        panels=[_piles_figure(run, seen, viewer), _bad_figure(run, seen, needed, viewer)],
        readouts=[*_counts(run, seen, words), finite.needed_readout(needed, words)],
        controls=[
            Player(PacState.t, words("learning.size"), last=last, pace=500),
            finite.epsilon_slider(words("learning.epsilon")),
            delta_slider(PacState.delta, words),
            *finite.sample_controls(state, words),
        ],
        notes=[_progress(run, seen, needed, words)],
        values={PacState.epsilon: epsilon, PacState.delta: delta, PacState.t: seen},
    )


def _piles_figure(run: Run, seen: int, viewer: Viewer) -> Plot:
    words = viewer.words
    heights = _heights_in_piles(run)
    top = heights.max() + 3
    low, high = -1, top + 1
    bad_side = Area(
        [PacState.epsilon, 2, 2, PacState.epsilon], [low, low, high, high], Color.WRONG.faded(0.07)
    )
    return Plot(
        "piles",
        viewer.frame("piles", Frame((-0.04, 1.0), (0, top), run.target)),
        titles=(words("learning.true_error"), words("pac.hypotheses")),
        description=words("pac.description.piles"),
        marks=[bad_side, finite.epsilon_line((low, high)), *_hypotheses(run, seen, heights, words)],
        handles=[finite.epsilon_knob(height=top - 1)],
        share=1.2,
    )


def _heights_in_piles(run: Run) -> Floats:
    """Those with the same error stand in a pile, with the longest-lived at the bottom."""
    order = np.lexsort((-run.lifetimes, run.errors))
    errors = run.errors[order]
    heights = np.empty(len(order))
    heights[order] = 1 + np.arange(len(order)) - np.searchsorted(errors, errors)
    return heights


def _hypotheses(run: Run, seen: int, heights: Floats, words: Words) -> list[Mark]:
    x, y = run.errors, heights
    dead = ~run.is_alive(seen)
    good = ~dead & ~run.is_bad
    bad = ~dead & run.is_bad
    return [
        Dots(x[good], y[good], Color.BEST, words("pac.legend.good")),
        Dots(x[bad], y[bad], Color.WRONG, words("pac.legend.bad"), symbol="diamond"),
        Dots(x[dead], y[dead], Color.GUIDE.faded(0.45), words("pac.legend.dead"), symbol="x"),
        Dots([0], [1], Color.MEAN, words("pac.legend.target"), symbol="circle-open", size=20),
    ]


def _bad_figure(run: Run, seen: int, needed: int, viewer: Viewer) -> Plot:
    words = viewer.words
    length = finite.axis_length(max(needed, run.exhausted_at))
    wanted = Frame((-0.02 * length, length), (-2, len(PATTERNS) + 2), str(length))
    frame = viewer.frame("bad", wanted)
    counts = run.bad_survivors(seen)
    return Plot(
        "bad",
        frame,
        titles=(words("learning.size"), words("pac.legend.bad")),
        description=words("pac.legend.bad"),
        marks=[
            draw.stairs(np.arange(seen + 1), counts, Color.WRONG),
            Dots([seen], [counts[seen]], Color.WRONG, symbol="diamond"),
            finite.needed_line(needed, frame.y, words, width=2),
        ],
        share=0.8,
    )


def _counts(run: Run, seen: int, words: Words) -> list[Readout]:
    alive, bad = run.survivors(seen), int(run.bad_survivors(seen)[-1])
    return [
        Readout("alive", "|VS|", alive, words("learning.consistent"), color=Color.BEST),
        Readout("bad", "", bad, words("pac.count.bad"), color=Color.WRONG),
    ]


def _progress(run: Run, seen: int, needed: int, words: Words) -> str:
    key = "pac.note.exhausted" if seen >= run.exhausted_at else "pac.note.not_exhausted"
    verdict = words(key, n=run.exhausted_at, needed=needed)
    if not seen:
        return verdict
    day, is_positive = run.example(seen)
    newest = words(
        "pac.note.newest",
        day=in_words(words, day),
        label=words("pac.label.yes" if is_positive else "pac.label.no"),
        count=run.refuted_by(seen),
    )
    return f"{verdict} {newest}"
