"""The three terms over the whole range, at one x, and in the classic case of two points."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np

from core.generalization import decomposition
from core.generalization.decomposition import Model
from core.regression.polynomial import MAX_DEGREE
from core.theory.outlines import rectangle
from ui.scenes.bias_variance import experiment, figures
from ui.scenes.bias_variance.experiment import Outcome
from ui.scenes.bias_variance.figures import COLORS
from ui.scenes.bias_variance.state import BiasVarianceState
from ui.stage import controls, marks
from ui.stage.parts import LOG_AXIS, Lines, Part, Scene, plot, readout
from ui.stage.viewer import Frame, Viewer

SIZES = (2, 3, 4, 6, 8, 10, 14, 20, 30, 50, 100)
STRENGTHS = tuple(10.0**power for power in range(-8, 4))
TITLES = {"degree": "overfit.degree", "n": "srm.size", "strength": "bias-variance.strength"}
AXES: dict[str, Part] = {
    "degree": {"dtick": 2},
    "n": {"type": "log", "tickvals": [1, 2, 5, 10, 20, 50, 100]},
    "strength": LOG_AXIS,
}


def _sweep(
    state: BiasVarianceState, model: Model
) -> tuple[list[float], list[Model], tuple[float, float]]:
    """The values along the horizontal axis, their models, and the axis's range."""
    if state.against == "degree":
        top = 12 if state.degree <= 12 else MAX_DEGREE
        return (
            [*range(top + 1)],
            [replace(model, degree=d) for d in range(top + 1)],
            (-0.5, top + 0.5),
        )
    if state.against == "n":
        sizes = sorted({*SIZES, state.n})
        return (
            [*sizes],
            [replace(model, n=n) for n in sizes],
            (-0.05 if state.n == 1 else 0.25, 2.05),
        )
    return [*STRENGTHS], [replace(model, ridge=s) for s in STRENGTHS], (-8.4, 3.4)


def fits_scene(state: BiasVarianceState, viewer: Viewer) -> Scene:
    words, model = viewer.words, Model(state.n, state.degree, state.strength)
    x, models, span = _sweep(state, model)
    x = [value for value, each in zip(x, models, strict=True) if experiment.is_defined(state, each)]
    models = [each for each in models if experiment.is_defined(state, each)]
    swept = experiment.outcomes(state, models)
    now = dict(zip(models, swept, strict=True)).get(model)
    if now is None and experiment.is_defined(state, model):
        (now,) = experiment.outcomes(state, [model])

    fits = figures.fits_plot(state, viewer, model, figures.shape_handles(words))
    scene = Scene(
        [fits, _terms_plot(state, viewer, x, swept, span)],
        values={"shape": state.heights, "log": state.is_log},
    )
    terms = now.terms if now else None
    scene.readouts = figures.term_readouts(state, words, terms)
    hint = figures.hint(words, "test", now.test_error if now else None)
    scene.readouts.append(readout("test", "MSE", now and now.test, hint, color="$leverage"))
    axes = {name: words(key) for name, key in TITLES.items()}
    scene.controls = figures.model_controls(state, words, state.against)
    scene.controls.insert(1, controls.menu("against", words("srm.over"), state.against, axes))
    scene.notes = figures.method_note(state, words, terms)
    scene.notes += [words("bias-variance.note.at_x")] * (state.design == "fixed")
    scene.slots["sum"] = _worked_sum(viewer, scene)
    return scene


def _worked_sum(viewer: Viewer, scene: Scene) -> Lines:
    values = [each["value"] for each in scene.readouts[:4]]
    if None in values:
        return []
    *terms, total = map(viewer.words.number, values)
    return [[f"{' + '.join(terms)} = {total}"]]


def _terms_plot(
    state: BiasVarianceState,
    viewer: Viewer,
    x: list[float],
    swept: list[Outcome],
    span: tuple[float, float],
) -> Part:
    words, noise = viewer.words, state.sigma**2
    bias2, bias2_error, variance, variance_error, test, test_error = np.reshape(
        [
            (
                o.terms.bias2,
                o.terms.bias2_error,
                o.terms.variance,
                o.terms.variance_error,
                o.test,
                o.test_error,
            )
            for o in swept
        ],
        (-1, 6),
    ).T.copy()
    here, name = (
        getattr(state, state.against),
        {key: words(f"bias-variance.term.{key}") for key in (*COLORS, "total", "test")},
    )
    # Room for the simplest model's error, and for twice the noise.
    room = max(1.1 * (float(state.f(decomposition.PLACES).var()) + 1.1 * noise), 2.2 * noise, 1e-3)
    level = math.ceil(8 * math.log10(room)) / 8
    y = (round(level) - 3.2, round(level) + 3.2) if state.is_log else (-0.03 * 10**level, 10**level)
    frame = viewer.frame("terms", Frame(span, y, f"{span} {y}"))
    top = frame.y[1] - 0.03 * frame.height
    top = 10 ** min(top, 300) if state.is_log else top
    # A standard error means nothing where a few wild fits decide the mean.
    reach = np.array([np.nan if outcome.terms.wild else 2 for outcome in swept])
    bias2 = bias2.clip(1e-300)
    painted = [
        marks.column(here if here or state.against == "degree" else None, "$best/0.15"),
        marks.curve(x, [noise] * len(x), COLORS["noise"], name["noise"], dash="dot"),
        *marks.series(x, bias2 + 0 * reach, COLORS["bias2"], name["bias2"], "diamond"),
        *marks.series(x, variance, COLORS["variance"], name["variance"], "square"),
        marks.curve(x, bias2 + variance + noise, "$point", name["total"], 2.5),
        marks.dots(x, test, "$leverage", name["test"], "triangle-up-open", 11),
        marks.whiskers(x, test, reach * test_error, "$leverage"),
    ]
    if state.design == "random":
        wild = [at for at, outcome in zip(x, swept, strict=True) if outcome.terms.wild]
        painted += [
            marks.whiskers(x, bias2, reach * bias2_error, COLORS["bias2"]),
            marks.whiskers(x, variance, reach * variance_error, COLORS["variance"]),
            marks.dots(wild, [top] * len(wild), "$wrong", words("bias-variance.legend.wild"), "x"),
        ]
    layout = {"xaxis": AXES[state.against], "yaxis": LOG_AXIS if state.is_log else {}}
    titles = words(TITLES[state.against]), words("bias-variance.squared_error")
    return plot(
        "terms", frame, titles, words("bias-variance.description.terms"), painted, layout=layout
    )


def probe_scene(state: BiasVarianceState, viewer: Viewer) -> Scene:
    words, model = viewer.words, Model(state.n, state.degree, state.strength)
    shown = figures.truth_frame(state, viewer, "fits")
    low, high = shown.y
    handle = marks.handle(
        "probe",
        words("bias-variance.probe"),
        "@probe",
        low + 0.05 * shown.height,
        "$own",
        within=(-1, 1),
    )
    cursor = marks.curve(["@probe"] * 2, shown.y, "$own", width=1.5)
    scene = Scene([figures.fits_plot(state, viewer, model, [handle], [cursor])])
    terms = None
    if experiment.is_defined(state, model):
        mean, terms, values = experiment.at_probe(state, model)
        truth = float(state.f(np.array(state.probe)))
        counts, edges = np.histogram(values[np.isfinite(values)], 50, shown.y)
        bars = [
            rectangle(0, count / max(1, counts.max()), *pair)
            for count, pair in zip(counts.tolist(), pairwise(edges.tolist()), strict=True)
            if count
        ]
        painted = [
            marks.area(*marks.joined(bars), "$best/0.3", words("bias-variance.legend.spread")),
            marks.curve([0, 2], [mean] * 2, "$probe", width=3.5),
            marks.curve([0, 2], [truth] * 2, "$mean", width=2.5, dash="dash"),
        ]
        # Three lengths whose squares are the three terms.
        lengths = {
            "bias2": (truth, mean),
            "variance": (mean, mean + math.sqrt(terms.variance)),
            "noise": (truth, truth + state.sigma),
        }
        for k, (name, ends) in enumerate(lengths.items()):
            at, text = 1.2 + 0.3 * k, words(f"bias-variance.length.{name}")
            painted.append(marks.curve([at] * 2, ends, COLORS[name], width=9))
            label_height = min(high - 0.04 * shown.height, max(low, *ends) + 0.04 * shown.height)
            painted.append(marks.labels([at], [label_height], [text], COLORS[name]))
        title = words("bias-variance.at", x=state.probe)
        layout = {"xaxis": {"showticklabels": False, "showgrid": False}}
        frame = viewer.frame("spread", Frame((0, 2), shown.y, str(shown.y)))
        titles = words("bias-variance.how_often"), ""
        scene.panels.append(
            plot("spread", frame, titles, title, painted, layout=layout, heading=title, share=0.8)
        )
    scene.readouts = figures.term_readouts(state, words, terms)
    scene.controls = figures.model_controls(state, words, "degree")
    scene.notes = [*figures.method_note(state, words, terms), words("bias-variance.note.lengths")]
    scene.slots["sum"] = _worked_sum(viewer, scene)
    return scene


def classic_scene(state: BiasVarianceState, viewer: Viewer) -> Scene:
    words, ends = viewer.words, np.array([-1.0, 1.0])
    x, y = decomposition.training_sets(state.f, 2, 0, state.sets, state.seed, fixed=False)
    scene = Scene([], values={"shape": state.heights})
    for kind in ("constant", "origin", "line"):
        mean, terms = decomposition.two_point_terms(kind, state.f)
        lines = decomposition.two_point_lines(kind, x, y)
        painted = [
            *figures.drawn_sets(words, ends, lines[:, :1] + lines[:, 1:] * ends, x, y),
            marks.curve(
                ends, mean[0] + mean[1] * ends, "$probe", words("bias-variance.legend.mean"), 3.5
            ),
            figures.truth_curve(state, words),
        ]
        handles = figures.shape_handles(words) if kind == "constant" else []
        frame, heading = (
            figures.truth_frame(state, viewer, kind),
            words(f"bias-variance.classic.{kind}"),
        )
        scene.panels.append(
            plot(kind, frame, ("x", ""), heading, painted, handles, heading=heading)
        )
        scene.readouts += [
            readout(f"{name}-{kind}", label, getattr(terms, name), heading, color=COLORS[name])
            for name, label in (("bias2", "b²"), ("variance", "var"))
        ]
    scene.controls = [figures.sets_player(words), figures.truth_menu(state, words)]
    scene.notes.append(words("bias-variance.note.integrated"))
    return scene
