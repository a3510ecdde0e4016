"""The best line and the student's own, as every lesson with a straight line shows them."""

import math

from core.data.points import Points
from core.inputs import Floats
from core.regression import line as lines
from core.regression.absolute import AbsoluteFit
from core.regression.line import Sums
from ui.stage import marks
from ui.stage.parts import Part
from ui.stage.viewer import Frame, padded
from ui.words import Words

BEST = (("@mean_x", "@best_height"), "@best_w1")


def fit_values(sums: Sums | None, intercept: bool = True) -> dict[str, object]:
    """The values that static/linefit.js also computes, under the same names."""
    best = lines.best_line(sums, intercept) if sums else None
    error = lines.least_error(sums, intercept) if sums else None
    return {
        "mean_x": sums and sums.mean_x,
        "mean_y": sums and sums.mean_y,
        "best_w0": best and best.w0,
        "best_w1": best and best.w1,
        "best_height": best(sums.mean_x) if sums and best else None,
        "best_error": error,
        "best_mse": 2 * error / sums.n if sums and error is not None else None,
        "best_r2": sums and lines.r_squared(sums, intercept),
        "best_r": sums and lines.correlation(sums),
    }


def why_no_line(sums: Sums | None, intercept: bool, words: Words) -> list[str]:
    """Why no single line is best; nothing if one is."""
    if sums is None:
        return [words("line.no_points")]
    if lines.best_line(sums, intercept):
        return []
    if not intercept:
        return [words("line.all_x_zero")]
    return [words("line.one_point" if sums.n == 1 else "line.equal_x")]


def best_marks(
    sums: Sums | None, intercept: bool, frame: Frame, words: Words, name: str = "line.best"
) -> list[Part]:
    """The best line or, where lines tie, a fan of some of them."""
    best = marks.line(*BEST, "$best", words(name))
    if sums is None or lines.best_line(sums, intercept):
        return [best]
    pivot = (sums.mean_x, sums.mean_y if intercept else 0)
    steepness = frame.height / frame.width
    fan = [
        marks.line(pivot, k * steepness, "$best/0.6", "" if k else words("line.tied"), 1.5, "dash")
        for k in (-1.2, -0.5, 0, 0.5, 1.2)
    ]
    return [best | {"name": ""}, *fan]


def tidy_inside(values: Floats, share: float) -> float:
    """A number with few digits, about this share of the way across the values."""
    low, high = padded(values, 0)
    return round(low + share * (high - low), 1 - math.floor(math.log10(high - low)))


def own_weights(w0: float | None, w1: float | None, points: Points) -> tuple[float, float]:
    """The student's line. Until they move it, it lies flat across the points and hints nothing."""
    return tidy_inside(points.y, 0.35) if w0 is None else w0, w1 or 0.0


def absolute_marks(fit: AbsoluteFit, words: Words) -> list[Part]:
    """The line of least absolute loss or, where lines tie, the outermost ones."""
    unique = fit.is_unique
    name, width = (words("line.absolute"), 3) if unique else (words("line.absolute_tied"), 1.5)
    return [marks.line((0, c.w0), c.w1, "$robust", name, width, "dashdot") for c in fit.corners]
