"""The chapters of "Fit a line": where each starts, and what it asks."""

from collections.abc import Set
from pathlib import Path

from core.data import points as sets
from ui.lessons.fit import room
from ui.lessons.fit import story_of_data as of_data
from ui.lessons.fit import story_of_method as of_method
from ui.lessons.fit.state import FitState
from ui.lessons.shared.far_point import moved
from ui.lessons.shared.guesses import GUESSES, NEW_POINTS
from ui.scene.exercises import Givens
from ui.scene.fields import Edit
from ui.scene.story import Chapter, Choice, Estimate, Goal, Placing, Story

POINTS = (FitState.x, FitState.y)
OWN_WEIGHTS = (FitState.w0, FitState.w1)
SWITCHES = (FitState.squares, FitState.mean, FitState.more, FitState.hide, FitState.formulas)
DEFAULT = FitState().points


def _opening_set(number: int) -> Goal:
    solution = FitState.edit(data=f"anscombe{number}")
    return Goal(is_reached=lambda read: read["shown-set"] == number, solution=solution)


def _has_an_outlier(read: Givens, passed: Set[str]) -> object:
    return read["far-x"] == read["centre"] and ("which" in passed or read["far-y"] > 9)


def _has_a_lever(read: Givens, passed: Set[str]) -> object:
    is_as_asked = "tilt" in passed or read["w1"] < 0
    return read["far-leverage"] > 0.6 and read["others-w1"] > 0 and is_as_asked


CHAPTERS: dict[str, Chapter[FitState]] = {
    "trend": Chapter(
        start=Edit(),
        draw=of_method.trend,
        asks={
            "downhill": Goal(
                is_reached=lambda read: read["w1"] < 0,
                solution=moved(DEFAULT, {7: 0.2, 9: 4.5, 10: 0.6}),
            )
        },
        may_change=POINTS,
        selected=10,
    ),
    "weights": Chapter(
        start=FitState.edit(view="guess", w0=1, w1=0.5),
        draw=of_method.weights,
        asks={"predict": Estimate(6, slips=(5, 10.5))},
        may_change=POINTS + OWN_WEIGHTS,
    ),
    "residuals": Chapter(
        start=FitState.edit(view="guess", w0=2.9, w1=0),
        draw=of_method.residuals,
        asks={"total": Choice(right=3)},
        may_change=POINTS,
        holds=lambda read, _: abs(read["residual-sum"]) < 1,
        selected=4,
    ),
    "squares": Chapter(
        start=FitState.edit(view="guess", w0=2.5, w1=0.5, squares=True),
        draw=of_method.squares,
        asks={
            "double": Choice(right=2),
            "outweigh": Goal(
                is_reached=lambda read: read["largest-share"] > 0.5,
                solution=moved(DEFAULT, {4: -0.5}),
            ),
        },
        may_change=POINTS + OWN_WEIGHTS,
        selected=4,
        step=1,
    ),
    "guess": Chapter(
        start=FitState.edit(view="guess", w0=1.5, w1=0, squares=True),
        draw=of_method.guess,
        asks={
            "shrink": Goal(
                is_reached=lambda read: read["own-error"] < 8,
                solution=FitState.edit(w0=2.8, w1=0.4),
            ),
            "floor": Choice(right=2),
            "match": Goal(
                is_reached=lambda read: read["own-error"] < 1.03 * read["error"],
                solution=FitState.edit(w0=2.3334, w1=0.6451),
            ),
        },
        may_change=OWN_WEIGHTS,
        step=2,
    ),
    "room-lines": Chapter(
        start=NEW_POINTS,
        draw=room.guessed_lines,
        asks={"lines": GUESSES, "average": Choice(right=1), "best": Choice(right=2)},
        may_change=OWN_WEIGHTS,
    ),
    "formula": Chapter(start=Edit(), draw=of_method.formula, may_change=POINTS),
    "mean": Chapter(
        start=FitState.edit(mean=True),
        draw=of_method.mean,
        asks={
            "passes": Choice(right=1),
            "lift": Goal(
                is_reached=lambda read: read["mean-y"] > of_method.LIFTED_MEAN,
                solution=moved(DEFAULT, {9: 5.5}),
            ),
        },
        may_change=POINTS,
        step=3,
    ),
    "room-points": Chapter(
        start=Edit(),
        draw=room.people,
        asks={"point": room.PEOPLE, "one-more": Choice(right=2)},
        may_change=(room.HEIGHT,),
    ),
    "measures": Chapter(
        start=FitState.edit(data="cars", more=True),
        draw=of_data.measures,
        asks={"units": Choice(right=3)},
        step=4,
    ),
    "origin": Chapter(
        start=FitState.edit(origin=True),
        draw=of_data.origin,
        asks={"cost": Choice(right=2)},
        may_change=POINTS,
    ),
    "predict": Chapter(
        start=FitState.edit(view="predict", data="savings", probe=50),
        draw=of_data.predict,
        asks={
            "fifty": Placing("at-fifty", within=4),
            "debt": Goal(
                is_reached=lambda read: read["prediction"] < 0, solution=FitState.edit(probe=5)
            ),
        },
        may_change=(FitState.probe,),
        step=5,
    ),
    "outlier": Chapter(
        start=FitState.edit(view="influence", data="outlier"),
        draw=of_data.outlier,
        asks={
            "which": Choice(right=1),
            "lower": Goal(
                is_reached=lambda read: read["far-y"] < 2.5,
                solution=moved(sets.outlier(), {0: 1.5}),
            ),
        },
        may_change=POINTS,
        holds=_has_an_outlier,
        step=6,
    ),
    "leverage": Chapter(
        start=FitState.edit(view="influence", data="leverage"),
        draw=of_data.leverage,
        asks={
            "tilt": Choice(right=3),
            "agree": Goal(
                is_reached=lambda read: abs(read["w1"] - read["others-w1"]) < 0.05,
                solution=moved(sets.leverage(), {0: 11}),
            ),
        },
        may_change=POINTS,
        holds=_has_a_lever,
        step=7,
    ),
    "anscombe": Chapter(
        start=FitState.edit(data="anscombe1", more=True),
        draw=of_data.anscombe,
        asks={"alike": Choice(right=3), **{f"set{k}": _opening_set(k) for k in (2, 3, 4)}},
        may_change=(FitState.data,),
        holds=lambda read, _: abs(read["w1"] - 0.5) < 0.001 and abs(read["r2"] - 0.667) < 0.001,
        step=8,
    ),
    "recap": Chapter(start=FitState.edit(squares=True), draw=of_method.recap, may_change=POINTS),
}

STORY = Story(
    Path(__file__).parent / "words",
    CHAPTERS,
    ignored=(FitState.table, *SWITCHES),
)
