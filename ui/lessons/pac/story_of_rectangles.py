"""The figures of the chapters on rectangles: two errors, and what "probably" means."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core.inputs import Floats
from core.theory import rectangles
from core.theory.outlines import rectangle
from core.theory.rectangles import DISTRIBUTIONS
from ui.lessons.pac import rectangle as view
from ui.lessons.pac.state import SAMPLES, PacState
from ui.lessons.shared.chapters import controls, keyed, plots, unnamed, with_marks
from ui.scene import draw
from ui.scene.controls import Control, Player, Slider
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Dots, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers

Now = Moment[PacState]
EPSILON = 0.1
BAR, USUAL_BARS = 0.02, 15  # They reach 0.3, and no tightest fit errs by more.
MOST = 200  # Examples in each of the samples.


def _square(now: Now, *, with_target: bool = True, with_cells: bool = False) -> Plot:
    (plot,) = plots(now, "square")
    cells, *others = unnamed(plot).marks
    *truth, own, positive, negative, mistakes = others
    marks = [*([cells] if with_cells else []), *(truth if with_target else []), own]
    shown = keyed(plot, [*marks, positive, negative, mistakes])
    return replace(shown, keys=[*shown.keys[:-2], "negative", "mistakes"])


def perfect(now: Now) -> Scene:
    return Scene(panels=[_square(now, with_target="right" in now.passed)])


def errors(now: Now) -> Scene:
    return Scene(panels=[_square(now, with_cells=True)])


def more(now: Now) -> Scene:
    panels = [replace(_square(now), handles=[])]
    if "zero" not in now.passed:
        return Scene(panels=panels)
    panels += [unnamed(plot) for plot in plots(now, "errors")]
    return Scene(panels=panels, controls=controls(now, "n"))


def shift(now: Now) -> Scene:
    menu = controls(now, "test") if "small" in now.passed else []
    return Scene(panels=[replace(_square(now, with_cells=True), handles=[])], controls=menu)


def _piled(now: Now, shown: list[Control]) -> Scene:
    """The latest sample, beside the true errors of all so far."""
    state, words = now.state, now.viewer.words
    x, y = rectangles.many_samples(SAMPLES, MOST, state.seed)
    x, y = x[: state.samples, : state.n], y[: state.samples, : state.n]
    boxes = rectangles.tightest_of_each(x, y)
    found = DISTRIBUTIONS["uniform"].true_error(boxes)
    sample = []
    if state.samples:
        box = boxes[:, -1]
        sample = [
            *view.truth(box, words),
            view.hypothesis(box, words),
            *view.examples(box, x[-1], y[-1], words),
        ]
    square = unnamed(with_marks(replace(_square(now), handles=[]), sample))
    tail = float(np.mean(found > EPSILON)) if state.samples else None
    bars = histogram(now, found, words("pac.story.samples"), (30, SAMPLES))
    latest = Dots(found[-1:], [0], Color.OWN, symbol="triangle-up", size=16)
    scene = Scene(panels=[square, keyed(bars, [*bars.marks, latest])], controls=shown)
    return scene + live_numbers(samples=state.samples, tail=tail, n=state.n)


def histogram(now: Now, found: Floats, counted: str, tops: Sequence[int]) -> Plot:
    """Of these true errors, red above ε. It is as high as the first top that suffices."""
    edges = np.arange(max(USUAL_BARS, math.ceil(found.max(initial=0) / BAR - 1e-9)) + 1) * BAR
    # A bar includes its right edge, as an error of just ε is still allowed.
    counts = np.bincount(np.searchsorted(edges[1:-1], found), minlength=len(edges) - 1)
    bars = [
        rectangle(a + 0.001, b - 0.001, 0, count)
        for a, b, count in zip(edges, edges[1:], counts, strict=False)
    ]
    good = round(EPSILON / BAR)
    top = next((each for each in tops if counts.max() <= each), counts.max())
    marks: list[Mark] = [
        draw.areas(bars[:good], Color.BEST.faded(0.6)),
        draw.areas(bars[good:], Color.WRONG.faded(0.6)),
        Curve([EPSILON, EPSILON], [0, top], Color.PROBE, "ε"),
    ]
    titles = (now.viewer.words("learning.true_error"), counted)
    wanted = Frame((-0.005, edges[-1] + 0.005), (-0.03 * top, top), f"{top} {len(edges)}")
    frame = now.viewer.frame("histogram", wanted)
    plot = Plot("histogram", frame, titles=titles, description=" / ".join(titles), marks=[])
    return keyed(plot, marks)


def probably(now: Now) -> Scene:
    player = Player(PacState.samples, now.viewer.words("pac.story.samples"), last=SAMPLES)
    return _piled(now, [player] if "same" in now.passed else [])


def squeeze(now: Now) -> Scene:
    slider = Slider(PacState.n, now.viewer.words("learning.size"), low=10, high=MOST, step=1)
    return _piled(now, [slider])


def recap(now: Now) -> Scene:
    return Scene(panels=[_square(now)])
