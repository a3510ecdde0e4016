"""The exercises of "Fit a line"."""

from numpy.random import RandomState

from core.regression import line as simple
from core.regression.line import Line
from ui.lessons.fit.state import FitState
from ui.lessons.shared.line_exercises import FIVE_POINTS, three_points
from ui.scene.exercises import Exercise, Givens, NumberExercise, StageExercise

X = [1, 2, 3, 4, 5]
SHALLOW_Y = [3, 2, 4, 3, 3.5]


def _has_one_point_moved(state: FitState) -> bool:
    now = list(zip(state.x or (), state.y or (), strict=True))
    unmoved = set(now) & set(zip(X, SHALLOW_Y, strict=True))
    return len(now) == 5 and len(unmoved) >= 4


def _slope(random: RandomState) -> Givens:
    sums, points = three_points(random)
    best = simple.best_line(sums)
    assert best is not None
    return {"points": points, "sxy": sums.sxy, "sxx": sums.sxx, "result": best.w1}


def _error(random: RandomState) -> Givens:
    sums, points = three_points(random)
    w0 = random.randint(1, 4)
    error = simple.error(sums, Line.of(w0, 1))
    return {"points": points, "w0": w0, "squares": 2 * error, "result": error}


EXERCISES: dict[str, Exercise[FitState]] = {
    "negative": StageExercise(
        start=FitState.edit(x=X, y=SHALLOW_Y),
        goal=lambda read, _: read["w1"] < 0,
        may_change=(FitState.x, FitState.y, FitState.squares),
        solution=FitState.edit(y=[3, 2, 4, 3, 2]),
        is_fair=_has_one_point_moved,
    ),
    "useless": StageExercise(
        start=FIVE_POINTS,
        goal=lambda read, state: read["r2"] < 0.02 and len(state.points) == 5,
        may_change=(FitState.x, FitState.y, FitState.squares),
        solution=FitState.edit(y=[2, 3, 4, 3, 2]),
    ),
    "slope": NumberExercise(_slope),
    "error": NumberExercise(_error),
}
