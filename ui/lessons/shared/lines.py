"""The best line and the student's own, as every lesson with a straight line shows them."""

import math

from core.data.points import Points
from core.inputs import Floats
from core.regression import line as simple
from core.regression.absolute import AbsoluteFit
from core.regression.line import Sums
from ui.lessons.shared.points import LineState
from ui.scene.fields import Ref
from ui.scene.frames import Frame, padded
from ui.scene.marks import Dots, Mark, StraightLine, Through
from ui.scene.parts import Color
from ui.scene.words import Words

# The browser's own fit, in ui/stage/state/linefit.js, computes these too.
MEAN_X = Ref("mean_x")
MEAN_Y = Ref("mean_y")
BEST_W0 = Ref("best_w0")
BEST_W1 = Ref("best_w1")
BEST_HEIGHT = Ref("best_height")
BEST_ERROR = Ref("best_error")
BEST_MSE = Ref("best_mse")
BEST_R2 = Ref("best_r2")
BEST_R = Ref("best_r")
OWN_ERROR = Ref("own_error")
PREDICTION = Ref("prediction")

BEST_LINE = Through(MEAN_X, BEST_HEIGHT, BEST_W1)
OWN_LINE = Through(0, LineState.w0, LineState.w1)


def fit_values(sums: Sums | None, intercept: bool = True) -> dict[Ref, object]:
    """What the references to the best line stand for."""
    if sums is None:
        line = (BEST_W0, BEST_W1, BEST_HEIGHT)
        return dict.fromkeys((MEAN_X, MEAN_Y, *line, BEST_ERROR, BEST_MSE, BEST_R2, BEST_R))
    best = simple.best_line(sums, intercept)
    error = simple.least_error(sums, intercept)
    return {
        MEAN_X: sums.mean_x,
        MEAN_Y: sums.mean_y,
        BEST_W0: best.w0 if best else None,
        BEST_W1: best.w1 if best else None,
        BEST_HEIGHT: best(sums.mean_x) if best else None,
        BEST_ERROR: error,
        BEST_MSE: simple.mean_squared_error(sums, error),
        BEST_R2: simple.r_squared(sums, intercept),
        BEST_R: simple.correlation(sums),
    }


def why_no_line(sums: Sums | None, words: Words, intercept: bool = True) -> list[str]:
    """Why no single line is best; nothing if one is."""
    if sums is None:
        return [words("line.no_points")]
    if simple.best_line(sums, intercept):
        return []
    if not intercept:
        return [words("line.all_x_zero")]
    return [words("line.one_point" if sums.n == 1 else "line.equal_x")]


def best_marks(
    sums: Sums | None, frame: Frame, words: Words, *, intercept: bool = True, name: str = ""
) -> list[Mark]:
    """The best line, perhaps under another name; or, where lines tie, a fan of some of them."""
    if sums is None or simple.best_line(sums, intercept):
        return [StraightLine(BEST_LINE, Color.BEST, name or words("line.best"))]
    height = sums.mean_y if intercept else 0
    steepness = frame.height / frame.width
    fan = [
        StraightLine(
            Through(sums.mean_x, height, k * steepness),
            Color.BEST.faded(0.6),
            "" if k else words("line.tied"),
            width=1.5,
            dash="dash",
        )
        for k in (-1.2, -0.5, 0, 0.5, 1.2)
    ]
    # The browser's own fit shows this one as soon as a drag ends the tie.
    return [StraightLine(BEST_LINE, Color.BEST), *fan]


def absolute_marks(fit: AbsoluteFit, words: Words) -> list[Mark]:
    """The line of least absolute loss or, where lines tie, the outermost ones."""
    name = words("line.absolute" if fit.is_unique else "line.absolute_tied")
    width = 3 if fit.is_unique else 1.5
    return [
        StraightLine(Through(0, line.w0, line.w1), Color.ROBUST, name, width=width, dash="dashdot")
        for line in fit.corners
    ]


def mean_point(words: Words) -> Dots:
    return Dots([MEAN_X], [MEAN_Y], Color.MEAN, words("line.mean_point"), symbol="cross", size=20)


def tidy_inside(values: Floats, share: float) -> float:
    """A number with few digits, about this share of the way across the values."""
    low, high = padded(values, 0)
    return round(low + share * (high - low), 1 - math.floor(math.log10(high - low)))


def own_weights(state: LineState, points: Points) -> tuple[float, float]:
    """The student's line. Until they move it, it lies flat across the points and hints nothing."""
    return tidy_inside(points.y, 0.35) if state.w0 is None else state.w0, state.w1 or 0.0
