"""Both fits to some points, beside the least-squares residuals and their Q–Q plot."""

from dataclasses import replace

import numpy as np

from core.data.points import Points
from core.inputs import Floats
from core.regression import likelihood, sampling
from core.regression.absolute import AbsoluteFit, least_absolute
from core.regression.line import Sums, line_sums
from ui.lessons.shared import lines
from ui.lessons.shared.readouts import compared
from ui.scene.frames import Frame, around
from ui.scene.marks import Dots, Mark, StraightLine, Through
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

LEAST_REACH = 3  # Of the Q–Q plot's axes, in units of σ̂.


def diagnosis(points: Points, figure: Plot, viewer: Viewer) -> Scene:
    """For at least one point. The `figure` shows the points, and gets the fits under them."""
    words = viewer.words
    sums = line_sums(points.x, points.y)
    assert sums is not None
    absolute = least_absolute(points.x, points.y)
    residuals, sigma_hat = likelihood.estimated_noise(points.x, points.y, sums)
    fits = [
        *lines.best_marks(sums, figure.frame, words, name=words("line.squared")),
        *lines.absolute_marks(absolute, words),
    ]
    return Scene(
        panels=[
            replace(figure, marks=[*fits, *figure.marks]),
            _residual_figure(points.x, residuals, figure, viewer),
            _qq_figure(residuals, sigma_hat, figure.frame.subject, viewer),
        ],
        readouts=_slope_readouts(absolute, words),
        notes=_notes(sums, sigma_hat, absolute, words),
        values=lines.fit_values(sums),
    )


def _dots_along_line(x: Floats, y: Floats, *, slope: float) -> list[Mark]:
    return [
        StraightLine(Through(0, 0, slope), Color.BEST, width=1.5),
        Dots(x, y, Color.POINT.faded(0.8), size=5),
    ]


def _residual_figure(x: Floats, residuals: Floats, data: Plot, viewer: Viewer) -> Plot:
    reach = max(1.15 * np.abs(residuals).max(), data.frame.height / 4)
    wanted = Frame(data.frame.x, around(0, reach), f"{data.frame.subject} {data.frame.x}")
    heading = viewer.words("likelihood.residual_plot")
    return Plot(
        "residuals",
        viewer.frame("residuals", wanted, x, residuals),
        titles=(data.titles[0], "r"),
        description=heading,
        marks=_dots_along_line(x, residuals, slope=0),
        heading=heading,
        half=True,
    )


def _qq_figure(residuals: Floats, sigma_hat: float, subject: str, viewer: Viewer) -> Plot:
    expected = np.array(sampling.normal_quantiles(len(residuals)))
    found = sampling.sample_quantiles(residuals, sigma_hat)
    defined = found[~np.isnan(found)]
    across = max(LEAST_REACH, 1.1 * expected[-1])
    up = max(LEAST_REACH, 1.1 * np.abs(defined).max(initial=0))
    wanted = Frame(around(0, across), around(0, up), subject)
    heading = viewer.words("likelihood.qq_plot")
    return Plot(
        "qq",
        viewer.frame("qq", wanted, expected, defined),
        titles=(viewer.words("likelihood.quantile"), "r / σ̂"),
        description=heading,
        marks=_dots_along_line(expected, found, slope=1),
        heading=heading,
        half=True,
    )


def _slope_readouts(absolute: AbsoluteFit, words: Words) -> list[Readout]:
    slope = absolute.corners[0].w1 if absolute.is_unique else None
    return [
        compared("w1", "w₁", lines.BEST_W1, words("line.by_squared"), words, color=Color.BEST),
        compared("absolute-w1", "w₁", slope, words("line.by_absolute"), words, color=Color.ROBUST),
    ]


def _notes(sums: Sums, sigma_hat: float, absolute: AbsoluteFit, words: Words) -> list[str]:
    notes = lines.why_no_line(sums, words)
    if not sigma_hat:
        notes.append(words("likelihood.note.no_residuals"))
    if not (absolute.is_unique or absolute.turns_freely):
        notes.append(words("line.absolute_tie", loss=absolute.loss))
    return notes
