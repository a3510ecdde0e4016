"""Explanation: the weights with their uncertainty."""

import math

import numpy as np

from core.regression.inference import Analysis, Intervals
from ui.lessons.features.model import Model, number_cell
from ui.lessons.features.state import FeaturesState
from ui.scene import draw
from ui.scene.frames import Frame, padded
from ui.scene.marks import Dots
from ui.scene.panels import Axis, Cells, Export, Grid, Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words, indexed

MOST_BARS = 25
LEAST_P_SHOWN = 1e-4


def scene(state: FeaturesState, viewer: Viewer) -> Scene:
    words = viewer.words
    model = Model(state, words)
    analysis = model.analysis
    statistics = _statistics(analysis)
    export = viewer.export(lambda: _unrounded(model, statistics))
    return Scene(
        panels=[
            _table(model, statistics, export),
            _forest(analysis.standardised_intervals, export, viewer),
        ],
        readouts=[*model.fit_readouts(analysis), *_readouts(analysis, words)],
        notes=[*model.rank_note(analysis), *model.references_note(), *model.gaps_note()],
    )


def _head(words: Words) -> list[str]:
    interval = [words("features.head.low"), words("features.head.high")]
    error = words("features.head.error")
    return ["", "w", error, "t", "p", *interval, words("features.head.standard")]


def _statistics(analysis: Analysis) -> list[list[float]]:
    """A row for each weight, in the order of the table's head."""
    intervals = analysis.weight_intervals
    columns = [
        analysis.fit.weights,
        analysis.standard_errors,
        analysis.t,
        analysis.p,
        intervals.low,
        intervals.high,
        analysis.standardised_intervals.middle,
    ]
    rows: list[list[float]] = np.column_stack(columns).tolist()
    return rows


def _unrounded(model: Model, statistics: list[list[float]]) -> Cells:
    named = zip(model.feature_names, statistics, strict=True)
    rows: Cells = [[name, *row] for name, row in named]
    return [_head(model.words), *rows]


def _table(model: Model, statistics: list[list[float]], export: Export) -> Grid:
    words = model.words
    rows = [
        [f"{indexed('x', j)}: {name}", *_cells(statistics[j], words)]
        for j, name in enumerate(model.feature_names)
    ]
    heading = words("features.weights_for", name=model.output_name)
    return Grid("weights", _head(words), rows, export=export, heading=heading, half=True)


def _cells(row: list[float], words: Words) -> list[str]:
    w, error, t, p, low, high, standardised = row
    return [
        number_cell(w, words, digits=max(4, _digits_of(w, error))),
        number_cell(error, words, digits=3),
        number_cell(t, words, digits=3),
        _p_cell(p, words),
        number_cell(low, words, digits=_digits_of(low, error)),
        number_cell(high, words, digits=_digits_of(high, error)),
        number_cell(standardised, words, digits=3),
    ]


def _digits_of(value: float, error: float) -> int:
    """Enough to reach the second digit of its standard error, and from 3 to 12."""
    if not (0 < error < abs(value) < math.inf):
        return 3
    decades = math.floor(math.log10(abs(value))) - math.floor(math.log10(error))
    return min(max(decades + 2, 3), 12)


def _p_cell(p: float, words: Words) -> str:
    if p < LEAST_P_SHOWN:
        return f"< {words.number(LEAST_P_SHOWN)}"
    return number_cell(p, words, digits=2)


def _forest(standardised: Intervals, export: Export, viewer: Viewer) -> Plot:
    """A bar for each weight but w₀."""
    words = viewer.words
    count = min(len(standardised.middle) - 1, MOST_BARS)
    places = list(range(1, count + 1))
    middle = standardised.middle[places]
    low, high = standardised.low[places].tolist(), standardised.high[places].tolist()
    bars = [[(k, bottom), (k, top)] for k, bottom, top in zip(places, low, high, strict=True)]
    interval = words("features.legend.interval")
    up = padded(np.nan_to_num([0, *middle, *low, *high]))
    return Plot(
        "forest",
        viewer.frame("forest", Frame((0.4, count + 0.6), up, subject=f"{up} {count}")),
        titles=("", words("features.head.standard")),
        description=words("features.legend.standard"),
        marks=[
            draw.polylines(bars, Color.BEST.faded(0.45), interval, width=16),
            Dots(places, middle, Color.BEST, words("features.legend.standard"), size=4),
        ],
        # Full names would not fit.
        x_axis=Axis(ticks=places, tick_labels=[indexed("x", k) for k in places], grid=False),
        y_axis=Axis(zero="strong"),
        export=export,
        half=True,
    )


def _readouts(analysis: Analysis, words: Words) -> list[Readout]:
    adjusted = analysis.adjusted_r_squared
    return [
        Readout("adjusted", "R²", adjusted, words("features.adjusted"), color=Color.BEST),
        Readout("sigma", "s", analysis.sigma, words("features.sigma")),
    ]
