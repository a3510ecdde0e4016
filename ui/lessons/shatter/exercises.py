"""The exercises of "Shattering and VC dimension". For the view `exercises`, see studies.py."""

from numpy.random import RandomState

from core.theory import hyperplanes
from core.theory.bounds import sauer_bound, sauer_terms
from ui.lessons.shatter.state import SQUARE, ShatterState
from ui.scene.exercises import Exercise, Givens, NumberExercise, StageExercise

ON_THE_BOARD = (
    ShatterState.x,
    ShatterState.y,
    ShatterState.labels,
    ShatterState.hx,
    ShatterState.hy,
    ShatterState.side,
)
VIEWS_OF_THE_SAME_POINTS = ("labeling", "dimension", "growth")


def _sauer(random: RandomState) -> Givens:
    vc = random.randint(2, 4)
    n = random.randint(5, 11)
    terms = " + ".join(map(str, sauer_terms(vc, n)))
    return {"vc": vc, "n": n, "terms": terms, "result": sauer_bound(vc, n)}


def _hyperplanes(random: RandomState) -> Givens:
    n = random.randint(4, 40)
    return {"n": n, "result": hyperplanes.vc_dimension(n)}


EXERCISES: dict[str, Exercise[ShatterState]] = {
    "rectangles": StageExercise(
        start=SQUARE | ShatterState.edit(class_="rectangle"),
        goal=lambda read, _: read["count"] == read["total"] == 16,
        may_change=ON_THE_BOARD,
        solution=ShatterState.edit(x=[0, 2, 0, -2], y=[2, 0, -2, 0]),
        other_views=VIEWS_OF_THE_SAME_POINTS,
    ),
    "fewest": StageExercise(
        start=SQUARE | ShatterState.edit(class_="halfplane", snap=True),
        goal=lambda read, _: read["count"] == 12 and read["total"] == 16,
        may_change=ON_THE_BOARD,
        solution=ShatterState.edit(x=[-2, 0, 2, 0], y=[0, 0, 0, 2]),
        other_views=VIEWS_OF_THE_SAME_POINTS,
    ),
    "sauer": NumberExercise(_sauer),
    "hyperplanes": NumberExercise(_hyperplanes),
}
