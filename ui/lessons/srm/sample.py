"""The figure of the sample. Its rows are the target, the two labels, and the fit for each k."""

from collections.abc import Sequence

import numpy as np

from core.data.points import uniform
from core.theory.outlines import rectangle
from core.theory.srm_run import Fit, Run
from ui.lessons.srm.state import SrmState
from ui.scene import draw
from ui.scene.frames import Frame
from ui.scene.handles import Knob
from ui.scene.marks import Area, Curve, Dots, Mark
from ui.scene.panels import Axis, Cells, Plot
from ui.scene.parts import Color, Paint, Range
from ui.scene.viewer import Viewer
from ui.scene.words import Words

# The heights of the rows. The fit with k intervals is at −k.
TARGET_ROW = 6.6
POSITIVE_ROW = 4.0
NEGATIVE_ROW = 1.3
JITTER = 1.05
FRAME = Frame((-0.03, 1.03), (-10.7, 7.5))


def sample_figure(target: Sequence[float], run: Run, shown: Fit, viewer: Viewer) -> Plot:
    words = viewer.words
    target_heights = (TARGET_ROW - 0.4, TARGET_ROW + 0.4)
    marks = [
        _boxes(sorted(target), target_heights, Color.MEAN.faded(0.7), words("srm.legend.target")),
        *_over_the_examples(shown, words),
        fit_rows([fit for fit in run.fits if fit is not shown], Color.BEST.faded(0.45)),
        fit_rows([shown], Color.BEST),
        _examples(run),
    ]
    return Plot(
        "sample",
        viewer.frame("sample", FRAME),
        titles=("x", ""),
        description=words("srm.description.sample"),
        marks=marks,
        handles=[_end_knob(i, words) for i in range(len(target))],
        y_axis=_row_names(run, words),
        export=viewer.export(lambda: _cells(run)),
    )


def _intervals(ends: Sequence[float]) -> list[Range]:
    return list(zip(ends[::2], ends[1::2], strict=True))


def _boxes(ends: Sequence[float], heights: Range, color: Paint, name: str) -> Area:
    return draw.areas((rectangle(a, b, *heights) for a, b in _intervals(ends)), color, name)


def _over_the_examples(fit: Fit, words: Words) -> list[Mark]:
    top = POSITIVE_ROW + JITTER + 0.2
    return [
        _boxes(fit.ends, (0, top), Color.BEST.faded(0.22), words("srm.legend.fit", k=fit.k)),
        draw.polylines(([(end, 0), (end, top)] for end in fit.ends), Color.BEST, width=1),
    ]


def fit_rows(fits: Sequence[Fit], color: Paint) -> Curve:
    pieces = [[(a, -fit.k), (b, -fit.k)] for fit in fits for a, b in _intervals(fit.ends)]
    return draw.polylines(pieces, color, width=9)


def _examples(run: Run) -> Dots:
    """Random heights keep the examples from hiding each other."""
    jitter = JITTER * (2 * uniform(seed=0, purpose=2, n=len(run.x)) - 1)
    heights = np.where(run.labels, POSITIVE_ROW, NEGATIVE_ROW) + jitter
    return Dots(run.x.round(4), heights.round(2), Color.POINT.faded(0.8), symbol="square", size=3.5)


def _end_knob(index: int, words: Words) -> Knob:
    label = f"{words('srm.end')} {index + 1}"
    return Knob("end", label, SrmState.ends, TARGET_ROW, Color.MEAN, index=index, within=(0, 1))


def _row_names(run: Run, words: Words) -> Axis:
    names = {TARGET_ROW: words("srm.target"), POSITIVE_ROW: "y = 1", NEGATIVE_ROW: "y = 0"}
    names |= {-fit.k: f"k = {fit.k}" for fit in run.fits}
    return Axis(ticks=list(names), tick_labels=list(names.values()), grid=False)


def _cells(run: Run) -> Cells:
    return [["x", "y"], *([x, int(y)] for x, y in zip(run.x, run.labels, strict=True))]
