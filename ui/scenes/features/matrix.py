"""The design matrix with one row worked out, and the four kinds of regression."""

import numpy as np

from core.regression.inference import correlations
from ui.scenes.features.model import Model, analysed
from ui.stage import marks, parts
from ui.stage.parts import Lines, plot, readout, strong
from ui.stage.viewer import Frame, padded
from ui.words import SUBSCRIPTS

WINDOW = 4  # Rows of the matrix on screen.


def design_view(model: Model) -> None:
    words, scene, made, analysis, row = (
        model.words,
        model.scene,
        model.design,
        model.analysis,
        model.row,
    )
    first, weights = max(0, min(row - 1, len(made.rows) - WINDOW)), analysis.fit.weights.tolist()
    shown = range(first, min(first + WINDOW, len(made.rows)))
    head = [
        "i",
        *(f"x{str(j).translate(SUBSCRIPTS)}: {name}" for j, name in enumerate(model.names)),
        f"y: {model.target}",
    ]
    cells = [
        [str(i + 1), *(words.number(v, 6) for v in (1, *made.X[i].tolist(), float(analysis.y[i])))]
        for i in shown
    ]
    cells.append(["w", *map(words.number, weights), ""])
    heading = words("features.matrix", rows=len(made.rows), columns=len(weights))

    values, predicted, actual = (
        [1, *made.X[row].tolist()],
        float(analysis.predicted[row]),
        float(analysis.y[row]),
    )
    products = [
        f"{words.factor(w)} · {words.factor(x, 6)}" for w, x in zip(weights, values, strict=True)
    ]
    terms = [words.factor(w * x) for w, x in zip(weights, values, strict=True)]
    lines: Lines = [
        [strong(words("features.worked", i=row + 1, line=int(model.data.lines[made.rows[row]])))],
        ["h(x) = wᵀx =", products[0], *(f"+ {product}" for product in products[1:])],
        ["=", terms[0], *(f"+ {term}" for term in terms[1:])],
        [
            strong(f"= {words.number(predicted)}"),
            words("features.against", y=actual, residual=actual - predicted),
        ],
    ]

    def whole() -> list[list[object]]:
        rows = np.column_stack([np.ones(len(made.X)), made.X, analysis.y]).tolist()
        return [[*head], *([i, *each] for i, each in enumerate(rows, 1))]

    grid = parts.grid("design", head, cells, marked=[row - first], column=1, heading=heading)
    scene.panels += [
        grid | {"half": True, "table": model.viewer.table(whole)},
        parts.sheet("worked", lines, half=True),
    ]
    scene.readouts = [
        *model.fit_readouts(analysis),
        readout("prediction", "h", predicted, words("features.prediction"), color="$probe"),
    ]
    scene.controls = [model.row_slider()]
    model.add_notes(analysis, references=True)


def kinds_view(model: Model) -> None:
    words, scene, made = model.words, model.scene, model.design
    fits = [analysed(made, k) for k in range(len(model.outputs))]
    names, many = [model.title(j) for j in model.outputs], (len(made.features) > 1, len(fits) > 1)
    rows = [
        [
            words(f"features.kind.in{i}"),
            *(("● " if (i, k) == many else "") + words(f"features.kind.k{i}{k}") for k in (0, 1)),
        ]
        for i in (0, 1)
    ]
    head = ["", words("features.kind.out0"), words("features.kind.out1")]
    cell = [int(many[0]), 1 + many[1]] if made.features else None
    scene.panels.append(
        parts.grid("kinds", head, rows, cell=cell, heading=words("features.kind.title"), half=True)
    )

    residuals = np.column_stack([fit.residuals for fit in fits])
    table = [
        [
            name,
            "–" if fit.fit.r_squared is None else words.fixed(fit.fit.r_squared, 3),
            *("–" if np.isnan(r) else words.fixed(r, 2) for r in row.tolist()),
        ]
        for name, fit, row in zip(names, fits, correlations(residuals), strict=True)
    ]
    scene.panels.append(
        parts.grid(
            "correlations",
            ["", "R²", *names],
            table,
            heading=words("features.correlations"),
            half=True,
        )
    )
    if len(fits) > 1:
        x, y = model.drawn(residuals[:, 0], residuals[:, 1])
        titles = (
            words("features.residual_of", name=names[0]),
            words("features.residual_of", name=names[1]),
        )
    else:
        x, y = model.drawn(fits[0].predicted, fits[0].y)
        titles = words("features.prediction"), names[0]
        scene.notes.append(words("features.note.one_output"))
    frame = model.viewer.frame("pairs", Frame(padded(x), padded(y), f"{titles} {padded(x)}"))
    scene.panels.append(
        plot("pairs", frame, titles, " / ".join(titles), [marks.crowd(x, y)], share=0.8)
    )
    scene.readouts = [
        readout("features", "n", len(made.features), words("features.count_inputs")),
        readout("output-count", "m", len(fits), words("features.count_outputs")),
    ]
    model.add_notes(fits[0])
