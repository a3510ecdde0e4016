"""The chapters' figures: one fit before ten, and the bound as a stack of two bars."""

from dataclasses import replace

from core.theory.srm_run import Fit
from ui.lessons.shared.chapters import controls, key_of, keyed, plots, unnamed, with_marks
from ui.lessons.srm import sample
from ui.lessons.srm.experiment import KS, Experiment, ring
from ui.lessons.srm.state import SrmState
from ui.scene import draw
from ui.scene.frames import Frame
from ui.scene.marks import Band, Curve, Mark
from ui.scene.panels import Axis, Grid, Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers

Now = Moment[SrmState]


def _sample(
    now: Now, experiment: Experiment, fit: Fit, *, with_target: bool, movable: bool = False
) -> Plot:
    """The examples under one fit, without the rows of the others."""
    plot = sample.sample_figure(now.state.target, experiment.run, fit, now.viewer)
    target, shade, edges, *_, examples = plot.marks
    marks = [*([target] if with_target else []), shade, edges, examples]
    top = sample.TARGET_ROW + 0.9 if with_target else sample.POSITIVE_ROW + 1.6
    frame = now.viewer.frame("sample", Frame(sample.FRAME.x, (-0.3, top), subject=str(top)))
    return with_marks(replace(plot, frame=frame, handles=plot.handles if movable else []), marks)


def _bars(now: Now, experiment: Experiment, *, priced: bool, truth: bool) -> Plot:
    words, run = now.viewer.words, experiment.run
    errors = [row.error for row in experiment.rows]
    bounds = [row.error if row.bound is None else row.bound for row in experiment.rows]
    marks: list[Mark] = [draw.bars(KS, [0] * len(KS), errors, Color.BEST.faded(0.75))]
    if priced:
        marks.append(draw.bars(KS, errors, bounds, Color.PROBE.faded(0.35)))
    if priced and run.chosen:
        marks.append(ring([run.chosen.k], [run.chosen.candidate.bound], Color.PROBE))
    if truth:
        best = min(run.fits, key=lambda fit: fit.true_error)
        marks += draw.series(KS, experiment.true_errors, Color.MEAN, "", symbol="square")
        marks.append(ring([best.k], [best.true_error], Color.MEAN))
    top = 1.15 * max(bounds if priced else [0.35, *errors])
    wanted = Frame((0.4, KS[-1] + 0.6), (0, top), subject=f"{top:.1f}")
    plot = Plot(
        "errors",
        now.viewer.frame("errors", wanted),
        titles=(words("srm.k"), words("learning.error_axis")),
        description=words("srm.description.errors"),
        marks=[],
        x_axis=Axis(step=1),
    )
    return keyed(plot, marks)


def intervals(now: Now) -> Scene:
    experiment = Experiment(now.state, now.viewer)
    fit = experiment.run.fits[(now.state.k or 1) - 1]
    scene = Scene(
        panels=[_sample(now, experiment, fit, with_target=False)],
        controls=controls(now, "k"),
        values={SrmState.k: fit.k},
    )
    return scene + live_numbers(mistakes=fit.candidate.error)


def nested(now: Now) -> Scene:
    experiment = Experiment(now.state, now.viewer)
    (plot,) = plots(now, "sample")
    examples = plot.marks[-1]
    every = sample.fit_rows(experiment.run.fits, Color.BEST)
    figure = with_marks(
        replace(plot, handles=[], y_axis=_without_target(plot.y_axis)), [every, examples]
    )
    bars = [_bars(now, experiment, priced=False, truth=False)] if "rise" in now.passed else []
    return Scene(panels=[figure, *bars])


def _without_target(rows: Axis) -> Axis:
    return replace(rows, tick_labels=["", *(rows.tick_labels or ())[1:]])


def greedy(now: Now) -> Scene:
    experiment = Experiment(now.state, now.viewer)
    is_shown = "others" in now.passed
    figure = _sample(now, experiment, experiment.shown, with_target=is_shown)
    if not is_shown:
        return Scene(panels=[figure])
    bars = _bars(now, experiment, priced=False, truth=True)
    marks = bars.marks if "best" in now.passed else bars.marks[:-1]  # The last rings the answer.
    marked = keyed(bars, [*marks, Band(experiment.shown.k, Color.BEST.faded(0.15))])
    above_best = experiment.shown.true_error - min(experiment.true_errors)
    return Scene(panels=[figure, marked], controls=controls(now, "k")) + live_numbers(
        above_best=above_best
    )


def price(now: Now) -> Scene:
    (plot,) = (each for each in now.view.panels if isinstance(each, Plot))
    named = [mark for mark in plot.marks if key_of(mark) != "guide" or not isinstance(mark, Curve)]
    return Scene(panels=[keyed(plot, named)], controls=controls(now, "size"))


def stack(now: Now) -> Scene:
    experiment = Experiment(now.state, now.viewer)
    bars = _bars(now, experiment, priced="lowest" in now.passed, truth="truth" in now.passed)
    return Scene(panels=[bars])


def narrow(now: Now) -> Scene:
    experiment = Experiment(now.state, now.viewer)
    figure = _sample(now, experiment, experiment.shown, with_target=True, movable=True)
    return Scene(panels=[figure, _bars(now, experiment, priced=True, truth=False)])


def few(now: Now) -> Scene:
    experiment = Experiment(now.state, now.viewer)
    figure = _sample(now, experiment, experiment.shown, with_target=True)
    slider = controls(now, "n") if "fewer" in now.passed else []
    return Scene(panels=[figure, _bars(now, experiment, priced=True, truth=False)], controls=slider)


def rivals(now: Now) -> Scene:
    return Scene(
        panels=[*map(unnamed, plots(now, "errors"))], controls=controls(now, "n", "resample")
    )


def exam(now: Now) -> Scene:
    (table,) = (each for each in now.view.panels if isinstance(each, Grid))
    if "first" not in now.passed:
        rows = [row[:3] for row in table.rows]
        given = replace(
            table, head=table.head[:3], rows=rows, marked_rows=[], heading="", half=False
        )
        return Scene(panels=[given])
    bars = [unnamed(plot) for plot in plots(now, "bars")]
    return Scene(panels=[replace(table, heading=""), *bars], controls=controls(now, "exam_size"))


def blumer(now: Now) -> Scene:
    shown = controls(now, "epsilon", "delta") if "dearer" in now.passed else []
    (plot,) = plots(now, "blumer")
    marks = plot.marks if shown else plot.marks[-1:]
    figure = replace(keyed(plot, marks), handles=plot.handles if shown else [])
    settings = live_numbers(epsilon=now.state.epsilon, delta=now.state.delta)
    return Scene(panels=[figure], controls=shown) + settings


def recap(now: Now) -> Scene:
    return Scene(panels=[_bars(now, Experiment(now.state, now.viewer), priced=True, truth=True)])
