"""Ridge and lasso: the fit, its errors and its weights as λ changes."""

import math
from functools import lru_cache

import numpy as np

from core.data.points import Points
from core.generalization import validation
from core.generalization.powers import Curves, Penalty, Powers, highest_degree
from core.inputs import Floats
from ui.scenes.overfit.degrees import powers_of
from ui.scenes.overfit.sample import Sample, entry_at
from ui.stage import controls, marks, parts
from ui.stage.parts import LOG_AXIS, Part, plot, readout
from ui.stage.viewer import Frame
from ui.words import SUBSCRIPTS

WEAKEST, STRONGEST = -12, 3  # Powers of ten.
MOST_REFITS = 10


@lru_cache(maxsize=64)
def _path(powers: Powers, penalty: Penalty, strengths: tuple[float, ...]) -> Curves:
    return powers.penalised(penalty, strengths) if any(strengths) else powers.unpenalised()


def _strongest(sample: Sample) -> int:
    """The power of ten at which λ has flattened the fit. Large powers of x resist for longer."""
    state, size = sample.state, np.abs(sample.points.x).max(initial=1)
    power = 0 if state.standardise else state.degree * math.log10(size)
    if state.penalty == "lasso":
        power = (power + math.log10(np.abs(sample.points.y).max(initial=1))) / 2
    return min(99, STRONGEST + 3 * round(2 * power / 3))


def penalty_view(sample: Sample) -> None:
    scene, words, state, points = sample.scene, sample.words, sample.state, sample.points
    penalty, here = (
        Penalty(state.penalty, state.intercept, state.standardise),
        math.log10(state.strength or 1),
    )
    scene.controls = _controls(sample)
    if highest_degree(points.x, state.degree) < state.degree:
        sample.add_plot(None)
        scene.notes.append(words("error.too_spread", degree=state.degree))
        return
    span = min(WEAKEST, 3 * math.floor(here / 3)), max(_strongest(sample), 3 * math.ceil(here / 3))
    if not state.strength:
        scene.notes += [words("overfit.note.no_penalty"), *sample.shortest_note()]
    elif not state.standardise and not 0.1 < (np.abs(points.x).max() or 1) < 20:
        scene.notes.append(words("overfit.note.units"))
    grid = tuple((10.0 ** np.linspace(*span, 31)).tolist())

    def fit(train: Points, strengths: tuple[float, ...]) -> Curves:
        return _path(
            powers_of(train.x.tobytes(), train.y.tobytes(), state.degree), penalty, strengths
        )

    path, now = fit(points, grid), fit(points, (state.strength,))
    true, test, _ = sample.judged(path.at(sample.places))
    true_now, test_now, curves = sample.judged(now.at(sample.places))
    if len(sample.parts) > MOST_REFITS:
        scene.notes.append(words("overfit.note.many_refits", limit=MOST_REFITS))
    elif held := sample.parts:
        test, test_now = (
            validation.validated(points, held, lambda rest, at, s=s: fit(rest, s).at(at))  # type: ignore[misc]
            for s in (grid, (state.strength,))
        )
    errors = {"training": path.squares / sample.n, "test": test, "true": true}
    shown = {name: None if mse is None else sample.shown(mse) for name, mse in errors.items()}
    across = span[0] - 0.3, span[1] + 0.3
    cursor = [marks.column(state.strength, "$best/0.15")] if state.strength else []
    sample.add_plot(curves[0], 0.9)
    beside = [
        sample.error_plot(grid, across, "λ", shown, cursor, LOG_AXIS),
        _weights_plot(sample, across, grid, path.weights, cursor),
    ]
    scene.panels += [panel | {"half": True} for panel in beside]
    mse = {"test": entry_at(test_now, 0)} | (
        {} if true is None else {"true": entry_at(true_now, 0)}
    )
    sample.add_readouts(entry_at(now.squares, 0), mse)
    _add_objective(sample, now)


def _weights_plot(
    sample: Sample,
    across: tuple[float, float],
    grid: tuple[float, ...],
    weights: Floats,
    cursor: list[Part],
) -> Part:
    """The axis is linear near 0 and logarithmic far from it, since the weights differ hugely."""
    words, letter = sample.words, "v" if sample.state.standardise else "w"
    unit = 10.0 ** round(math.log10(np.abs(sample.points.y).max() or 1) - 1)
    heights = np.arcsinh(weights.clip(-1e200, 1e200) / unit / 2) / math.log(10)
    top = math.ceil(np.abs(heights).max() + 0.2)
    frame = sample.viewer.frame(
        "paths", Frame(across, (-top - 0.3, top + 0.3), f"{across} {top} {unit}")
    )
    powers = np.arange(top, 0, -math.ceil(top / 2))
    values = [0, *(sign * unit * 10.0**power for power in powers.tolist() for sign in (1, -1))]
    ticks = {
        "tickvals": np.arcsinh(np.array(values) / unit / 2) / math.log(10),
        "ticktext": [words.short(value) for value in values],
    }
    names = [f"{letter}{str(j).translate(SUBSCRIPTS)}" for j in range(weights.shape[1])]
    spots = [1 + 2 * (j // 2) % 12 for j in range(len(names))]
    painted = [
        *cursor,
        *(marks.curve(grid, column.round(3), "$robust/0.8", width=1.5) for column in heights.T),
        marks.labels(np.take(grid, spots), heights[spots, range(len(names))], names, "$robust"),
    ]
    layout, titles = {"xaxis": LOG_AXIS, "yaxis": ticks}, ("λ", words("overfit.paths"))
    return plot("paths", frame, titles, words("overfit.description.paths"), painted, layout=layout)


def _add_objective(sample: Sample, now: Curves) -> None:
    scene, words, state = sample.scene, sample.words, sample.state
    weights, error, first = now.weights[0], float(now.squares[0]) / 2, int(not state.intercept)
    charged = weights[first:]
    size = float(charged @ charged / 2 if state.penalty == "ridge" else np.abs(charged).sum())
    total, used = error + state.strength * size, int(np.count_nonzero(weights))
    scene.readouts += [
        readout("objective", "J", total, words("overfit.objective"), color="$robust"),
        readout("used", "≠ 0", used, words("overfit.used", count=len(weights)), color="$robust"),
    ]
    letter = "v" if state.standardise and state.strength else "w"
    terms = [
        words.factor(w) + "²" if state.penalty == "ridge" else f"|{words.number(w)}|"
        for w in charged.tolist()
    ]
    half = " · ½" * (state.penalty == "ridge")
    rows = [
        [f"{letter}{str(j).translate(SUBSCRIPTS)}", words.number(w)]
        for j, w in enumerate(weights.tolist())
    ]
    term = f"½Σ{letter}ⱼ²" if state.penalty == "ridge" else f"Σ|{letter}ⱼ|"
    head, marked = (
        ["", words("overfit.at_lambda")],
        np.flatnonzero(weights).tolist() if state.penalty == "lasso" else [],
    )
    scene.panels.append(
        parts.grid("penalised", head, rows, marked=marked, heading=f"J = E + λ · {term}", share=0.3)
    )
    scene.slots["objective"] = [
        [
            f"J = {words.number(error)} + {words.factor(state.strength)}{half} ·",
            f"({' + '.join(terms) or 0})",
            f"= {words.number(total)}",
        ],
    ]


def _controls(sample: Sample) -> list[Part]:
    state, words = sample.state, sample.words
    kinds = {name: words(f"overfit.penalty.{name}") for name in ("ridge", "lasso")}
    errors, strongest = sample.error_controls(), 10.0 ** _strongest(sample)
    switches = [
        controls.switch(name, words(f"overfit.{name}")) for name in ("intercept", "standardise")
    ]
    return [
        controls.slider("strength", "λ", 10.0**WEAKEST, strongest, 0, log=True, zero=True),
        controls.menu("penalty", words("overfit.penalty.label"), state.penalty, kinds),
        controls.fold("model", words("overfit.model"), [sample.degree_slider(), switches[0]]),
        switches[1],
        errors,
    ]
