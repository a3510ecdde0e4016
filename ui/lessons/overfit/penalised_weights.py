"""The weights under a penalty: their paths over λ, and what they cost at the chosen one."""

import math
from collections.abc import Sequence

import numpy as np

from core.generalization.regularisation import Objective, Path
from core.inputs import Floats
from ui.lessons.overfit.errors import Sweep
from ui.lessons.overfit.sample import Sample
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Labels, Mark
from ui.scene.panels import Axis, Grid, Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.words import Words, indexed
from ui.scene.worked import Lines

LARGEST_DRAWN = 1e200


def paths_plot(sample: Sample, sweep: Sweep, path: Path, under: Sequence[Mark]) -> Plot:
    words = sample.words
    unit = 10.0 ** round(math.log10(np.abs(sample.points.y).max() or 1) - 1)
    heights = _heights(path.weights.clip(-LARGEST_DRAWN, LARGEST_DRAWN), unit)
    top = math.ceil(np.abs(heights).max() + 0.2)
    wanted = Frame(sweep.span, (-top - 0.3, top + 0.3), f"{sweep.span} {top} {unit}")
    color = Color.ROBUST.faded(0.8)
    curves = [Curve(sweep.values, column.round(3), color, width=1.5) for column in heights.T]
    return Plot(
        "paths",
        sample.viewer.frame("paths", wanted),
        titles=(sweep.title, words("overfit.paths")),
        description=words("overfit.description.paths"),
        marks=[*under, *curves, _names(path, heights)],
        x_axis=sweep.axis,
        y_axis=_weights_axis(unit, top, words),
        half=True,
    )


def _heights(weights: Floats, unit: float) -> Floats:
    """Linear near 0 and in decades far from it, since the weights differ hugely."""
    return np.arcsinh(weights / unit / 2) / math.log(10)


def _weights_axis(unit: float, top: int, words: Words) -> Axis:
    decades = range(top, 0, -math.ceil(top / 2))
    weights = [0, *(sign * unit * 10.0**decade for decade in decades for sign in (1, -1))]
    labels = [words.short(weight) for weight in weights]
    return Axis(ticks=_heights(np.array(weights), unit), tick_labels=labels)


def _names(path: Path, heights: Floats) -> Labels:
    """Each pair of weights is named a little further along its paths."""
    powers = range(heights.shape[1])
    spots = [1 + 2 * (j // 2) % 12 for j in powers]
    names = [indexed(_letter(path), j) for j in powers]
    return Labels(np.take(path.strengths, spots), heights[spots, powers], names, Color.ROBUST)


def _letter(path: Path) -> str:
    """Without a penalty the weights are always the plain ones."""
    return "v" if path.penalty.standardised and any(path.strengths) else "w"


def objective_parts(chosen: Path, words: Words) -> Scene:
    """For a path of one λ: the table of its weights, and J as a readout and worked out."""
    objective = chosen.objective(0)
    used = chosen.used_powers(0)
    used_hint = words("overfit.used", count=len(chosen.weights[0]))
    color = Color.ROBUST
    return Scene(
        panels=[_table(chosen, used, words)],
        readouts=[
            Readout("objective", "J", objective.total, words("overfit.objective"), color=color),
            Readout("used", "", len(used), used_hint, color=color),
        ],
        slots={"objective": _worked_objective(chosen, objective, words)},
    )


def _table(chosen: Path, used: Sequence[int], words: Words) -> Grid:
    letter = _letter(chosen)
    is_ridge = chosen.penalty.kind == "ridge"
    term = f"½Σ{letter}ⱼ²" if is_ridge else f"Σ|{letter}ⱼ|"
    return Grid(
        "penalised",
        ["", words("overfit.at_lambda")],
        [[indexed(letter, j), words.number(w)] for j, w in enumerate(chosen.weights[0].tolist())],
        marked_rows=[] if is_ridge else used,
        heading=f"J = E + λ · {term}",
        share=0.3,
    )


def _worked_objective(chosen: Path, objective: Objective, words: Words) -> Lines:
    factor = words.factor(chosen.strengths[0])
    if chosen.penalty.kind == "ridge":
        factor += " · ½"
        terms = [f"{words.factor(w)}²" for w in objective.charged.tolist()]
    else:
        terms = [f"|{words.number(w)}|" for w in objective.charged.tolist()]
    return [
        [
            f"J = {words.number(objective.error)} + {factor} ·",
            f"({' + '.join(terms) or 0})",
            f"= {words.number(objective.total)}",
        ]
    ]
