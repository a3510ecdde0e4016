"""A column and its noisy copy: what near dependence does to the weights, and not to the fit."""

from functools import lru_cache

import numpy as np

from core.data.points import normal
from core.inputs import LARGEST, Floats
from core.regression.design import Design
from core.regression.inference import Analysis
from ui.scenes.features.model import Model
from ui.stage import controls, marks, parts
from ui.stage.parts import LOG_AXIS, Part, plot, readout
from ui.stage.viewer import Frame, around

JITTERS = (10 ** np.linspace(-3, 0, 13)).tolist()


def _with_copy(made: Design, output: int, jitter: float) -> Analysis:
    """The noise is in units of the column's own standard deviation."""
    column = made.X[:, 0]
    copy = (column + jitter * column.std() * normal(1, 0, len(column))).clip(-LARGEST, LARGEST)
    return Analysis(np.column_stack([made.X, copy]), made.Y[:, output].copy())


@lru_cache(maxsize=8)
def _path(made: Design, output: int) -> Floats:
    """By jitter: the two weights."""
    return np.array([_with_copy(made, output, jitter).fit.weights[[1, -1]] for jitter in JITTERS])


def analysis_of(model: Model) -> Analysis:
    copied = model.state.copy and model.design.features
    return _with_copy(model.design, model.shown, model.state.jitter) if copied else model.analysis


def collinear_view(model: Model) -> None:
    state, words, scene, made = model.state, model.words, model.scene, model.design
    copied, analysis = state.copy and bool(made.features), analysis_of(model)
    names = [*model.names, *([words("features.copy_of", name=model.names[1])] if copied else [])]
    rows = [
        [name, words.number(w), "–" if np.isnan(error) else words.number(error, 3)]
        for name, w, error in zip(
            names, analysis.fit.weights.tolist(), analysis.standard_errors.tolist(), strict=True
        )
    ]
    head, marked = ["", "w", words("features.head.error")], [1, len(names) - 1] * copied
    heading = words("features.weights_for", name=model.target)
    scene.panels.append(
        parts.grid("weights", head, rows, marked=marked, heading=heading, share=0.9)
    )
    scene.controls = [controls.switch("copy", words("features.copy"))]
    if copied:
        scene.panels.append(_path_plot(model, analysis))
        scene.controls.append(
            controls.slider(
                "jitter", words("features.jitter"), JITTERS[0], 1, 0, log=True, zero=True
            )
        )
    else:
        scene.ask = words("features.without_copy")
    total = int(model.data.complete([*model.inputs, *model.outputs]).sum())
    scene.values["rows"] = len(made.rows)
    scene.controls.append(
        controls.slider("rows", words("features.first_rows"), 1, max(2, total), 1, log=True)
    )
    condition = analysis.condition
    scene.readouts = [
        readout(
            "rank",
            f"{words('systems.rank')} X",
            analysis.fit.rank,
            words("features.rank", columns=len(names)),
        ),
        readout(
            "condition",
            "κ",
            condition,
            words("features.condition"),
            **({} if condition else {"text": "∞"}),
        ),
        *model.fit_readouts(analysis),
    ]
    model.add_notes(analysis)


def _path_plot(model: Model, now: Analysis) -> Part:
    words, jitter, path = model.words, model.state.jitter or None, _path(model.design, model.shown)
    first, second = now.fit.weights[[1, -1]].tolist()
    painted = [
        marks.column(jitter, "$best/0.15"),
        marks.curve(JITTERS, path.sum(axis=1), "$mean", words("features.legend.sum"), dash="dash"),
        *marks.series(
            JITTERS, path[:, 0].copy(), "$best", words("features.legend.original"), "circle"
        ),
        *marks.series(
            JITTERS, path[:, 1].copy(), "$probe", words("features.legend.copy"), "diamond"
        ),
        marks.dots([jitter] * 2, [first, second], "$own", "", "circle-open", 16),
    ]
    y = around(0, 1.1 * float(np.abs(path).max()))
    frame, titles = (
        model.viewer.frame("twins", Frame((-3.15, 0.15), y, str(y))),
        (words("features.jitter"), "w"),
    )
    return plot(
        "twins",
        frame,
        titles,
        words("features.description.twins"),
        painted,
        layout={"xaxis": LOG_AXIS},
    )
