"""Explanation and prediction: the weights with their uncertainty, and checks of the residuals."""

import math

import numpy as np

from core.inputs import Floats
from core.regression.sampling import normal_quantiles
from ui.scenes.features.model import Model
from ui.scenes.features.state import CHECKS
from ui.stage import controls, marks, parts
from ui.stage.parts import Part, plot, readout
from ui.stage.viewer import Frame, around, padded
from ui.words import SUBSCRIPTS, Words

MOST_BARS = 25


def _shown(words: Words, value: float, digits: int = 4) -> str:
    return "–" if math.isnan(value) else words.number(value, digits)


def weights_view(model: Model) -> None:
    words, scene, analysis = model.words, model.scene, model.analysis
    weights, errors = analysis.fit.weights, analysis.standard_errors
    standard, reach = weights * analysis.scales, analysis.reach * errors
    columns = (weights, errors, analysis.t, analysis.p, weights - reach, weights + reach, standard)
    rows = [
        [
            f"x{str(j).translate(SUBSCRIPTS)}: {name}",
            _shown(words, w),
            _shown(words, error, 3),
            _shown(words, t, 3),
            f"< {words.number(0.0001)}" if p < 1e-4 else _shown(words, p, 2),
            _shown(words, low, 3),
            _shown(words, high, 3),
            _shown(words, beta, 3),
        ]
        for j, (name, (w, error, t, p, low, high, beta)) in enumerate(
            zip(model.names, np.column_stack(columns).tolist(), strict=True)
        )
    ]
    head = [
        "",
        "w",
        words("features.head.error"),
        "t",
        "p",
        *(words(f"features.head.{key}") for key in ("low", "high", "standard")),
    ]
    table = model.viewer.table(lambda: [head, *zip(model.names, *map(list, columns), strict=True)])
    scene.panels.append(
        parts.grid(
            "weights",
            head,
            rows,
            heading=words("features.weights_for", name=model.target),
            half=True,
            table=table,
        )
    )

    count = min(len(weights) - 1, MOST_BARS)
    middle, side = standard[1 : count + 1], (reach * analysis.scales)[1 : count + 1]
    places = list(range(1, count + 1))
    ends = zip(places, (middle - side).tolist(), (middle + side).tolist(), strict=True)
    painted = [
        marks.curve(
            *marks.joined([(k, low), (k, high)] for k, low, high in ends),
            "$best/0.45",
            words("features.legend.interval"),
            16,
        ),
        marks.dots(places, middle, "$best", words("features.legend.standard"), size=4),
    ]
    y = padded(np.nan_to_num([0, *middle, *(middle - side), *(middle + side)]))
    frame = model.viewer.frame("forest", Frame((0.4, count + 0.6), y, f"{y} {count}"))
    names = [f"x{str(k).translate(SUBSCRIPTS)}" for k in places]  # Full names would not fit.
    layout = {
        "xaxis": {"tickvals": places, "ticktext": names, "showgrid": False},
        "yaxis": {"zerolinecolor": "$point"},
    }
    titles = "", words("features.head.standard")
    scene.panels.append(
        plot(
            "forest",
            frame,
            titles,
            words("features.legend.standard"),
            painted,
            layout=layout,
            half=True,
            table=table,
        )
    )
    scene.readouts = [
        *model.fit_readouts(analysis),
        readout(
            "adjusted", "R²", analysis.adjusted_r_squared, words("features.adjusted"), color="$best"
        ),
        readout("sigma", "s", analysis.sigma, words("features.sigma")),
    ]
    model.add_notes(analysis, references=True)


def predict_view(model: Model) -> None:
    words, scene, analysis, row = model.words, model.scene, model.analysis, model.row
    predicted, actual, residuals, leverages = model.drawn(
        analysis.predicted, analysis.y, analysis.residuals, analysis.leverages
    )
    here, widths = float(analysis.predicted[row]), analysis.intervals(row)
    span = padded([*padded(predicted, 0), *padded(actual, 0)], 0.08)
    painted = [
        marks.crowd(predicted, actual),
        marks.curve(span, span, "$best", words("features.legend.perfect")),
    ]
    for name, width, thickness in zip(("mean", "new"), widths or (), (34, 3), strict=False):
        painted.append(
            marks.curve(
                [here] * 2,
                [here - width, here + width],
                "$probe",
                words(f"features.legend.{name}"),
                thickness,
            )
        )
    ring = words("features.legend.row")
    painted.append(marks.dots([here], [float(analysis.y[row])], "$own", ring, "circle-open", 16))
    titles = words("features.prediction"), model.target
    frame = model.viewer.frame("predicted", Frame(span, span, str(span)))
    scene.panels += [
        plot("predicted", frame, titles, " / ".join(titles), painted),
        _check(model, predicted, residuals, leverages),
    ]
    mean, new = widths or (None, None)
    scene.readouts = [
        readout("prediction", "h", here, words("features.prediction"), color="$probe"),
        readout("actual", "y", float(analysis.y[row]), words("features.actual"), color="$own"),
        readout("confidence", "±", mean, words("features.for_mean"), color="$probe"),
        readout("interval", "±", new, words("features.for_new"), color="$probe"),
    ]
    checks = {name: words(f"features.check.{name}") for name in CHECKS}
    scene.controls = [
        model.row_slider(),
        controls.menu("check", words("features.check.label"), model.state.check, checks),
    ]
    if model.state.check == "leverage":
        scene.controls.append(
            controls.button(
                "highest", words("features.highest"), {"row": int(analysis.leverages.argmax()) + 1}
            )
        )
    scene.notes.insert(0, words(f"features.check.{model.state.check}_note"))
    model.add_notes(analysis)


def _check(model: Model, predicted: Floats, residuals: Floats, leverages: Floats) -> Part:
    words, analysis, check, row = model.words, model.analysis, model.state.check, model.row
    x, y, over = (leverages if check == "leverage" else predicted), residuals, []
    if check == "qq":
        x, y, sigma = np.array(normal_quantiles(len(y))), np.sort(y), analysis.sigma or 0
        over.append(
            marks.line((0, 0), sigma, "$mean", words("features.legend.gaussian"), 2, "dash")
        )
    else:
        at = (analysis.leverages if check == "leverage" else analysis.predicted)[row]
        over.append(
            marks.dots([float(at)], [float(analysis.residuals[row])], "$own", "", "circle-open", 16)
        )
    across = padded(np.append(x, [0, analysis.leverages.max()]) if check == "leverage" else x, 0.06)
    up = around(0, 1.1 * float(np.abs(analysis.residuals).max()))
    frame = model.viewer.frame("check", Frame(across, up, f"{across} {up}"))
    titles = words(f"features.check.{check}_axis"), words("features.residual")
    return plot(
        "check", frame, titles, words(f"features.check.{check}"), [marks.crowd(x, y), *over]
    )
