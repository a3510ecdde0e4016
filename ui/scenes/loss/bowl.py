"""The bowl of the squared error: its contours, its gradient and its slices."""

import math
from fractions import Fraction

import numpy as np

from core.regression import surface
from ui.scenes.loss.state import FACTORS, LossState
from ui.scenes.weight_space import WeightSpace
from ui.scenes.workbench import Workbench
from ui.stage import controls, marks
from ui.stage.parts import Part, plot, readout
from ui.stage.viewer import Frame, padded

Bench = Workbench[LossState]


def contours(bench: Bench, space: WeightSpace, factor: float = 1) -> list[Part]:
    """The labelled contours of factor · E, and its minimum."""
    radii = space.radii
    texts = [bench.words.number(factor * level, 3) for level in space.least + radii**2 / 2]
    return [
        space.rings(radii, "$best/0.55", bench.words("space.contours")),
        space.labels(radii, texts, "$best"),
        space.minimum(bench.words("space.minimum")),
    ]


def own_contour(bench: Bench, space: WeightSpace) -> Part:
    return space.rings([bench.radius], "$own", bench.words("space.as_good"), 1.5)


def bowl(bench: Bench, space: WeightSpace, frame: Frame) -> Part:
    radii = np.linspace(0, max(space.reach, 1.05 * bench.radius), 15)
    heights = space.least + radii**2 / 2
    return bench.landscape(
        space, frame, "E", lambda: space.mesh(radii, heights), float(bench.error), space.least
    )


def weight_readouts(bench: Bench, space: WeightSpace) -> list[Part]:
    own, best = space.place(bench.own), space.optimum
    return [
        *bench.pair("w0", space.symbols[0], own[0], best[0]),
        *bench.pair("w1", space.symbols[1], own[1], best[1]),
    ]


def surface_view(bench: Bench, space: WeightSpace) -> None:
    scene, words = bench.scene, bench.words
    frame = space.frame(bench.viewer, [space.place(bench.own)])
    painted = [own_contour(bench, space), *contours(bench, space)]
    scene.panels = [
        bench.data_plot([bench.own_residuals()]),
        bench.weight_plot(space, frame, words("space.weights"), painted),
        *([bowl(bench, space, frame) | {"share": 1.15}] if bench.state.solid else []),
    ]
    scene.readouts = [
        *bench.pair("error", "E", "@own_error", "@best_error"),
        *weight_readouts(bench, space),
    ]
    scene.controls = [bench.go_to_best(), controls.switch("solid", words("space.show_solid"))]

    sums, own = space.sums, space.rescaled(bench.own)
    lift = words.factor(own(sums.mean_x) - sums.mean_y)
    turn = words.factor(own.w1 - (space.best.w1 if space.best else 0))
    terms = f"{words.number(sums.n)} · {lift}² + {words.number(sums.sxx)} · {turn}²"
    scene.slots["bowl"] = [
        [f"E = {words.number(space.least)} + ½({terms})", f"= {words.number(bench.error)}"]
    ]


def slopes_view(bench: Bench, space: WeightSpace) -> None:
    scene, words, state = bench.scene, bench.words, bench.state
    factor = {"half": Fraction(1), "sum": Fraction(2), "mean": Fraction(2, bench.sums.n)}[
        state.factor
    ]
    own = space.rescaled(bench.own)
    slopes = surface.gradient(space.sums, own)
    place = space.place(bench.own)
    frame = space.frame(bench.viewer, [place], equal=True)

    steepest = math.sqrt(surface.largest_curvature(space.sums)) * space.reach
    size = math.hypot(*slopes)
    pixels = min(70, 18 + 110 * float(factor) * size / steepest) if size else 0
    direction = (slopes[0] / (size or 1), slopes[1] / (size or 1))
    painted = [
        marks.curve(frame.x, [place[1]] * 2, "$guide", words("loss.legend.slices"), 1, "dot"),
        marks.curve([place[0]] * 2, frame.y, "$guide", "", 1, "dot"),
        own_contour(bench, space) | {"name": ""},
        *contours(bench, space, float(factor)),
        marks.arrow(
            (place[0], place[1]), direction, pixels, "$point", words("loss.legend.gradient")
        ),
    ]
    scene.panels = [
        bench.data_plot([bench.own_residuals()], share=0.9),
        bench.weight_plot(space, frame, words("space.weights"), painted, share=1.15),
        *(_slice(bench, space, k, float(slopes[k]), float(factor)) for k in (0, 1)),
    ]
    scene.readouts = [
        *(
            readout(
                f"slope{k}",
                f"∂/∂{symbol}",
                factor * slopes[k],
                words("loss.along", w=symbol),
                color="$own",
            )
            for k, symbol in enumerate(space.symbols)
        ),
        *bench.pair(
            "error",
            words(f"loss.factor_symbol.{state.factor}"),
            factor * bench.error,
            float(factor) * space.least,
        ),
        *weight_readouts(bench, space),
    ]
    factors = {name: words(f"loss.factor.{name}") for name in FACTORS}
    scene.controls = [
        bench.go_to_best(),
        controls.menu("factor", words("loss.factor.label"), state.factor, factors),
    ]
    if not size:
        scene.notes.append(words("loss.note.level"))
    elif not frame.subject.endswith("equal"):
        scene.notes.append(words("loss.note.unequal_axes"))
    scene.slots["gradient"] = [
        [f"∂E/∂{space.symbols[k]} = −Σ{term} = {words.number(slopes[k])}"]
        for k, term in enumerate(("rᵢ", "zᵢrᵢ" if space.rescaling else "xᵢrᵢ"))
    ]


def _slice(bench: Bench, space: WeightSpace, k: int, slope: float, factor: float) -> Part:
    """The parabola that E makes along one weight, through the student's line."""
    words, symbol, name = bench.words, space.symbols[k], f"slice{k}"
    here, error = space.place(bench.own)[k], float(bench.error)
    curvature = float(space.sums.xx) if k else space.sums.n
    lowest = here - slope / curvature if curvature else here
    room = space.reach / math.sqrt(curvature) if curvature else space.extent(space.reach)[k]
    # The same axes serve every factor, so the curve is seen to stretch while its bottom stays.
    top = max(2.4 * error, 2 * space.least + space.reach**2 / 2)
    wanted = Frame(padded([here, lowest - room, lowest + room], 0.05), (0, top), space.subject)
    frame = bench.viewer.frame(name, wanted, [here, lowest], [factor * error])

    w = np.linspace(*frame.x, 61)
    heights = factor * (error + (w - here) * (slope + curvature * (w - here) / 2))
    run = frame.width * np.array([-0.2, 0.2])
    painted = [
        marks.curve(w, heights, "$best"),
        marks.curve(
            here + run, factor * (error + slope * run), "$probe", words("loss.legend.tangent")
        ),
        marks.dots([here], [factor * error], "$own", size=11),
    ]
    if curvature:
        painted.insert(0, marks.curve([lowest] * 2, frame.y, "$best/0.6", "", 1, "dash"))
    heading, height = (
        words("loss.slice", w=symbol),
        words(f"loss.factor_symbol.{bench.state.factor}"),
    )
    return plot(name, frame, (symbol, height), heading, painted, heading=heading, half=True)
