"""The density of y at each x, lying on its side, and a bar for its value at each point."""

from dataclasses import dataclass

import numpy as np

from core.regression import likelihood
from ui.lessons.likelihood.bench import NoiseBench
from ui.lessons.shared.lines import OWN_LINE
from ui.scene.marks import Curve, Mark, Stamps
from ui.scene.parts import Color, Paint

MOST_BELLS = 200
MOST_BOLD = 30
REACH = 3.3  # How many σ a bell extends to each side.


@dataclass(frozen=True, kw_only=True)
class Style:
    size: float
    """The share of the figure's width that a density of 1/σ takes, at the usual σ."""
    corners: int
    outline: Paint
    fill: Paint | None
    bar_width: float


BOLD = Style(
    size=0.17, corners=35, outline=Color.OWN.faded(0.6), fill=Color.OWN.faded(0.1), bar_width=3.5
)
FAINT = Style(size=0.08, corners=17, outline=Color.OWN.faded(0.3), fill=None, bar_width=2)


def bell_marks(bench: NoiseBench, limit: int = MOST_BELLS) -> list[Mark]:
    """At the first `limit` points, and at the one that is held."""
    count = min(limit, bench.sums.n)
    style = BOLD if count <= MOST_BOLD else FAINT
    scale = bench.frame.width * bench.usual_sigma * style.size
    offsets = bench.sigma * np.linspace(-REACH, REACH, style.corners)
    bells = Stamps(
        OWN_LINE,
        style.outline,
        bench.words("likelihood.legend.bells"),
        dx=scale * likelihood.density(offsets, bench.sigma),
        dy=offsets,
        limit=limit,
        fill=style.fill,
    )
    return [bells, _bars(bench, count, scale, style)]


def few_bells_note(bench: NoiseBench) -> list[str]:
    if bench.sums.n > MOST_BELLS:
        return [bench.words("likelihood.note.few_bells", count=MOST_BELLS)]
    return []


def _bars(bench: NoiseBench, count: int, scale: float, style: Style) -> Curve:
    shown = np.union1d(np.arange(count), [bench.held])
    x, y = bench.points.x[shown], bench.points.y[shown]
    ends = x + scale * likelihood.density(bench.residuals[shown], bench.sigma)
    gaps = np.full(len(shown), np.nan)
    return Curve(
        np.column_stack([x, ends, gaps]).ravel(),
        np.column_stack([y, y, gaps]).ravel(),
        Color.PROBE,
        bench.words("likelihood.legend.density"),
        width=style.bar_width,
    )
