"""Prediction: one example with its intervals, and checks of the residuals."""

import numpy as np

from core.inputs import Floats
from core.regression.inference import Analysis
from core.regression.sampling import normal_quantiles
from ui.lessons.features.model import Model
from ui.lessons.features.sample import sample_note, sample_rows
from ui.lessons.features.state import FeaturesState
from ui.scene import draw
from ui.scene.controls import Button, Control, menu
from ui.scene.frames import Frame, around, padded
from ui.scene.marks import Curve, Dots, Mark, StraightLine, Through
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words


def scene(state: FeaturesState, viewer: Viewer) -> Scene:
    words = viewer.words
    model = Model(state, words)
    analysis = model.analysis
    return model.row_slider() + Scene(
        panels=[_predictions(model, viewer), _check(model, viewer)],
        readouts=_readouts(analysis, model.row_index, words),
        controls=_controls(state, analysis, words),
        notes=[
            words(f"features.check.{state.check}_note"),
            *sample_note(len(analysis.y), words),
            *model.rank_note(analysis),
            *model.gaps_note(),
        ],
    )


def _drawn(values: Floats) -> Floats:
    return values[sample_rows(len(values))]


def _ring(x: float, y: float, name: str = "") -> Dots:
    return Dots([x], [y], Color.OWN, name, symbol="circle-open", size=16)


def _predictions(model: Model, viewer: Viewer) -> Plot:
    words = viewer.words
    analysis = model.analysis
    row = model.row_index
    predicted, actual = _drawn(analysis.predicted), _drawn(analysis.y)
    span = padded([*padded(predicted, margin=0), *padded(actual, margin=0)], margin=0.08)
    titles = (words("features.prediction"), model.output_name)
    return Plot(
        "predicted",
        viewer.frame("predicted", Frame(span, span, subject=str(span))),
        titles=titles,
        description=" / ".join(titles),
        marks=[
            draw.crowd(predicted, actual),
            Curve(span, span, Color.BEST, words("features.legend.perfect")),
            *_interval_bars(analysis, row, words),
            _ring(analysis.predicted[row], analysis.y[row], words("features.legend.row")),
        ],
    )


def _interval_bars(analysis: Analysis, row: int, words: Words) -> list[Mark]:
    half_widths = analysis.intervals(row)
    if half_widths is None:
        return []
    h = float(analysis.predicted[row])
    mean, new = half_widths
    return [
        Curve([h, h], [h - mean, h + mean], Color.PROBE, words("features.legend.mean"), width=34),
        Curve([h, h], [h - new, h + new], Color.PROBE, words("features.legend.new"), width=3),
    ]


def _check(model: Model, viewer: Viewer) -> Plot:
    """The residuals against Gaussian quantiles, the leverages or the predictions."""
    words = viewer.words
    analysis = model.analysis
    check = model.state.check
    residuals = analysis.residuals
    marks: list[Mark]
    if check == "qq":
        ordered = np.sort(_drawn(residuals))
        x = np.array(normal_quantiles(len(ordered)))
        marks = [draw.crowd(x, ordered), _gaussian_line(analysis, words)]
    else:
        against = analysis.leverages if check == "leverage" else analysis.predicted
        x = _drawn(against)
        chosen = _ring(against[model.row_index], residuals[model.row_index])
        marks = [draw.crowd(x, _drawn(residuals)), chosen]
    across = padded([0, analysis.leverages.max()] if check == "leverage" else x, margin=0.06)
    up = around(0, reach=1.1 * float(np.abs(residuals).max()))
    return Plot(
        "check",
        viewer.frame("check", Frame(across, up, subject=f"{across} {up}")),
        titles=(words(f"features.check.{check}_axis"), words("features.residual")),
        description=words(f"features.check.{check}"),
        marks=marks,
    )


def _gaussian_line(analysis: Analysis, words: Words) -> StraightLine:
    line = Through(0, 0, slope=analysis.sigma or 0)
    return StraightLine(line, Color.MEAN, words("features.legend.gaussian"), width=2, dash="dash")


def _readouts(analysis: Analysis, row: int, words: Words) -> list[Readout]:
    predicted, actual = float(analysis.predicted[row]), float(analysis.y[row])
    mean, new = analysis.intervals(row) or (None, None)
    return [
        Readout("prediction", "h", predicted, words("features.prediction"), color=Color.PROBE),
        Readout("actual", "y", actual, words("features.actual"), color=Color.OWN),
        Readout(
            "confidence",
            "±",
            mean,
            words("features.for_mean"),
            term="confidence_interval",
            color=Color.PROBE,
        ),
        Readout(
            "interval",
            "±",
            new,
            words("features.for_new"),
            term="prediction_interval",
            color=Color.PROBE,
        ),
    ]


def _controls(state: FeaturesState, analysis: Analysis, words: Words) -> list[Control]:
    checks = menu(FeaturesState.check, state.check, words, "features.check")
    if state.check != "leverage":
        return [checks]
    highest = FeaturesState.edit(row=int(analysis.leverages.argmax()) + 1)
    return [checks, Button("highest", words("features.highest"), highest)]
