"""Gradient descent from the student's line, beside the closed form."""

import math

import numpy as np

from core.inputs import LARGEST
from core.regression import surface
from core.regression.line import Line
from ui.scenes.loss import bowl
from ui.scenes.loss.bowl import Bench
from ui.scenes.loss.state import MOST_STEPS
from ui.scenes.weight_space import WeightSpace
from ui.stage import controls, marks
from ui.stage.parts import LOG_AXIS, Lines, Part, plot, readout
from ui.stage.viewer import Frame

MOST_DOTS = 30  # Later steps are too short to tell apart.


def descent_view(bench: Bench, space: WeightSpace) -> None:
    scene, words, state, rescaling = bench.scene, bench.words, bench.state, space.rescaling
    limit = surface.stable_limit(space.sums)
    rate = state.rate or float(f"{0.4 * limit:.2g}")
    run = surface.descend(space.sums, space.rescaled(bench.own), rate, MOST_STEPS)
    last = len(run.path) - 1
    t = last if state.t is None else min(state.t, last)
    scene.values |= {"rate": rate, "t": t}

    if not np.isfinite(run.path).all():
        raise OverflowError
    now = Line.of(*run.path[t])
    line = rescaling.original(now) if rescaling else now
    walked, label = run.path[: t + 1], words("loss.legend.descent")
    painted = [
        *bowl.contours(bench, space),
        marks.path(run.path[t:], "$probe/0.3", width=1),
        marks.path(walked, "$probe"),
        marks.places(walked[:MOST_DOTS], "$probe", size=5),
        marks.places(walked[-1:], "$probe", size=12),
    ]
    frame = space.frame(bench.viewer, [run.path[0]], equal=True)
    current = marks.line(
        (bench.sums.mean_x, line(bench.sums.mean_x)), line.w1, "$probe", label, 4, "dot"
    )
    scene.panels = [
        bench.data_plot(over=[current], share=0.95),
        bench.weight_plot(space, frame, words("space.weights"), painted, share=1.2),
        _progress(bench, run, t),
    ]

    closed = space.optimum
    rows = [
        ("w0", space.symbols[0], now.w0, closed[0]),
        ("w1", space.symbols[1], now.w1, closed[1]),
    ]
    for name, symbol, found, best in [
        *rows,
        ("error", "E", space.least + run.excess[t], space.least),
    ]:
        scene.readouts += [
            readout(f"descent-{name}", symbol, found, words("loss.after", t=t), color="$probe"),
            readout(name, symbol, best, words("loss.closed_form"), color="$best"),
        ]
    low, high = (max(float(f"{share * limit:.1g}"), share * 100 / LARGEST) for share in (0.01, 2.5))
    mark = (limit, words("loss.limit", limit=limit))
    scene.controls = [
        controls.slider("rate", words("loss.rate"), low, high, 0, log=True, mark=mark),
        controls.player("t", words("loss.iteration"), last),
    ]
    outcome = "unstable" if run.outcome == "unfinished" and rate >= limit else run.outcome
    scene.notes.append(words(f"loss.note.{outcome if last else 'there'}", steps=last, limit=limit))
    scene.slots["descent"] = _next_step(bench, space, now, rate)


def _progress(bench: Bench, run: surface.Descent, t: int) -> Part:
    words, start = bench.words, round(math.log10(run.excess[0] or 1))
    wanted = Frame(
        (-3, max(20, 1.3 * len(run.path))),
        (start - 11, start + 2.6),
        f"{start} {len(run.path).bit_length()}",
    )
    frame = bench.viewer.frame("progress", wanted, [len(run.path) - 1])
    excess = (
        np.clip(run.excess, 10.0 ** (start - 12), None) if run.excess[0] else run.excess * np.nan
    )
    painted = [
        marks.curve(np.arange(t, len(excess)), excess[t:], "$probe/0.3", width=1),
        marks.curve(np.arange(t + 1), excess[: t + 1], "$probe"),
        marks.dots([t], [excess[t]], "$probe"),
    ]
    layout = {"yaxis": LOG_AXIS}
    titles, heading = (words("loss.iteration"), "E − E*"), words("loss.progress")
    return plot(
        "progress", frame, titles, heading, painted, layout=layout, heading=heading, share=0.85
    )


def _next_step(bench: Bench, space: WeightSpace, now: Line, rate: float) -> Lines:
    number, factor = bench.words.number, bench.words.factor
    steps = zip(space.symbols, (now.w0, now.w1), surface.gradient(space.sums, now), strict=True)
    return [
        [f"{symbol} ← {number(w)} − {factor(rate)} · {factor(g)}", f"= {number(w - rate * g)}"]
        for symbol, w, g in steps
    ]
