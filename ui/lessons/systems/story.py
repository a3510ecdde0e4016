"""The chapters of "Exact solution or least squares": where each starts, and what it asks."""

from collections.abc import Callable
from pathlib import Path

from ui.lessons.systems import story_of_algebra as algebra
from ui.lessons.systems import story_of_lines as geometry
from ui.lessons.systems.examples import EXAMPLES, example
from ui.lessons.systems.state import SystemsState
from ui.scene.exercises import Givens
from ui.scene.fields import Edit
from ui.scene.scene import Scene
from ui.scene.story import Chapter, Choice, Estimate, Goal, Moment, Story

Drawing = Callable[[Moment[SystemsState]], Scene]
POINTS = (SystemsState.x, SystemsState.y)
OWN_WEIGHTS = (SystemsState.w0, SystemsState.w1)
FLAT = SystemsState.edit(w0=0, w1=0)
TRIANGLE = example([[1], [-1], [2]], [3, 0, 1])
ELIMINATION = SystemsState.edit(view="elimination")


def _as_it_is(now: Moment[SystemsState]) -> Scene:
    return Scene(panels=now.view.panels, notes=now.view.notes)


def _of_rows(draw: Drawing) -> Drawing:
    return lambda now: draw(now) if len(now.state.features) else _as_it_is(now)


def _of_points(draw: Drawing) -> Drawing:
    """A link may bring a table whose rows are no points. The view shows what it can of that."""

    def either(now: Moment[SystemsState]) -> Scene:
        return draw(now) if now.state.has_points and len(now.state.points) else _as_it_is(now)

    return either


def _is_eliminated(read: Givens) -> object:
    return read["left"] <= 0


CHAPTERS: dict[str, Chapter[SystemsState]] = {
    "exact": Chapter(
        start=Edit(),
        draw=_of_points(geometry.exact),
        asks={
            "hit": Goal(
                is_reached=lambda read: read["error"] == 0,
                solution=SystemsState.edit(x=[1, 2, 3], y=[1, 2, 3]),
            )
        },
        may_change=POINTS,
        holds=lambda read, _: read["rows"] == 3,
    ),
    "one": Chapter(
        start=example([[1]], [3]) | FLAT,
        draw=_of_points(geometry.one),
        asks={
            "through": Goal(
                is_reached=lambda read: read["own-error"] < 0.01,
                solution=SystemsState.edit(w0=2, w1=1),
            ),
            "where": Choice(right=2),
        },
        may_change=OWN_WEIGHTS,
    ),
    "two": Chapter(
        start=example([[1], [-1]], [3, 0]) | FLAT,
        draw=_of_points(geometry.two),
        asks={
            "both": Goal(
                is_reached=lambda read: read["own-error"] < 0.01,
                solution=SystemsState.edit(w0=1.5, w1=1.5),
            )
        },
        may_change=OWN_WEIGHTS,
    ),
    "square": Chapter(
        start=EXAMPLES["clash"],
        draw=_of_points(geometry.square),
        asks={
            "always": Choice(right=2),
            "merge": Goal(
                is_reached=lambda read: read["rank-augmented"] == 1,
                solution=SystemsState.edit(y=[1, 1]),
            ),
        },
        may_change=POINTS,
        holds=lambda read, _: read["rows"] == 2,
        step=2,
    ),
    "third": Chapter(
        start=TRIANGLE | FLAT,
        draw=_of_points(geometry.third),
        asks={
            "compromise": Choice(right=2),
            "settle": Goal(
                is_reached=lambda read: read["own-error"] < 1.8,
                solution=SystemsState.edit(w0=1, w1=0.5),
            ),
        },
        may_change=OWN_WEIGHTS,
    ),
    "eliminate": Chapter(
        start=ELIMINATION | EXAMPLES["noise"],
        draw=_of_rows(algebra.eliminate),
        asks={
            "clear": Goal(is_reached=_is_eliminated, solution=SystemsState.edit(op=4)),
            "last": Choice(right=3),
        },
        may_change=(SystemsState.op,),
        step=4,
    ),
    "rank": Chapter(
        start=ELIMINATION | EXAMPLES["rank2"],
        draw=_of_rows(algebra.rank),
        asks={
            "count": Estimate(2, slips=[3]),
            "clear": Goal(is_reached=_is_eliminated, solution=SystemsState.edit(op=4)),
        },
        may_change=(SystemsState.op,),
        step=3,
    ),
    "fragile": Chapter(
        start=EXAMPLES["line"],
        draw=_of_points(algebra.fragile),
        asks={
            "which": Choice(right=2),
            "nudge": Goal(
                is_reached=lambda read: read["rank-augmented"] == 3,
                solution=SystemsState.edit(y=[1, 2.3, 3]),
            ),
        },
        may_change=POINTS,
        holds=lambda read, _: read["rank"] == 2,
        step=1,
    ),
    "normal": Chapter(
        start=SystemsState.edit(view="normal") | EXAMPLES["noise"],
        draw=_of_points(algebra.normal),
        asks={
            "size": Choice(right=1),
            "add": Goal(
                is_reached=lambda read: read["rows"] >= 5,
                solution=SystemsState.edit(x=[1, 2, 3, 1.5, 2.5], y=[1, 2.1, 3, 2, 2]),
            ),
        },
        may_change=POINTS,
        step=5,
    ),
    "projection": Chapter(
        start=SystemsState.edit(view="projection") | EXAMPLES["scattered"],
        draw=_of_points(algebra.projection),
        asks={
            "angle": Choice(right=2),
            "land": Goal(
                is_reached=lambda read: read["miss"] < 0.5,
                solution=SystemsState.edit(y=[0, 1.5, 3]),
            ),
        },
        may_change=POINTS,
        holds=lambda read, _: "miss" in read and read["rank"] == 2,
        step=7,
    ),
    "shortest": Chapter(
        start=EXAMPLES["twice"] | SystemsState.edit(view="shortest", along=-0.707),
        draw=_of_points(algebra.shortest),
        asks={
            "flat": Choice(right=2),
            "shorten": Goal(
                is_reached=lambda read: read["own-norm"] < 0.71,
                solution=SystemsState.edit(along=0),
            ),
        },
        may_change=(SystemsState.along,),
        step=6,
    ),
    "condition": Chapter(
        start=SystemsState.edit(view="normal") | example([[1], [3]], [2, 2.4]),
        draw=_of_points(geometry.both_spaces),
        asks={
            "close": Choice(right=1),
            "approach": Goal(
                is_reached=lambda read: read["condition"] > 20,
                solution=SystemsState.edit(x=[1, 1.2]),
            ),
        },
        may_change=POINTS,
        holds=lambda read, _: read["rank"] == 2,
    ),
    "svd": Chapter(
        start=SystemsState.edit(view="normal") | example([[0], [2]], [1, 2]),
        draw=_of_points(geometry.svd),
        asks={
            "flatten": Goal(
                is_reached=lambda read: read["short"] < 0.2, solution=SystemsState.edit(x=[1.6, 2])
            )
        },
        may_change=POINTS,
        holds=lambda read, _: read["rows"] == 2,
    ),
    "cost": Chapter(
        start=SystemsState.edit(view="cost"),
        draw=algebra.cost,
        asks={"free": Choice(right=2)},
        may_change=(SystemsState.times,),
        step=8,
    ),
    "recap": Chapter(start=TRIANGLE, draw=_of_points(geometry.both_spaces), may_change=POINTS),
}

STORY = Story(
    Path(__file__).parent / "words",
    CHAPTERS,
    ignored=(SystemsState.table, SystemsState.formulas),
)
