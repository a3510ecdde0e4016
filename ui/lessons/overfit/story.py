"""The chapters of "Underfitting and overfitting": where each starts, and what it asks."""

from pathlib import Path

from ui.lessons.overfit import room
from ui.lessons.overfit import story_figures as figures
from ui.lessons.overfit.state import OverfitState
from ui.scene.fields import Edit
from ui.scene.story import Chapter, Choice, Goal, Story

POINTS = (OverfitState.x, OverfitState.y, OverfitState.function)
TEN_POINTS = OverfitState.edit(n=10, seed=2)
PERFECT_FIT = TEN_POINTS | OverfitState.edit(degree=9)

CHAPTERS: dict[str, Chapter[OverfitState]] = {
    "bend": Chapter(
        start=Edit(),
        draw=figures.bend,
        asks={
            "follow": Goal(
                is_reached=lambda read: read["miss"] < 0.3, solution=OverfitState.edit(degree=3)
            )
        },
        may_change=(*POINTS, OverfitState.degree),
        step=1,
    ),
    "perfect": Chapter(
        start=TEN_POINTS | OverfitState.edit(degree=3),
        draw=figures.perfect,
        asks={
            "through": Goal(
                is_reached=lambda read: read["training"] < 1e-9,
                solution=OverfitState.edit(degree=9),
            ),
            "better": Choice(right=2),
        },
        may_change=(*POINTS, OverfitState.degree),
        holds=lambda read, _: "test" in read,
        step=2,
    ),
    "curve": Chapter(
        start=TEN_POINTS | OverfitState.edit(degree=0),
        draw=figures.curve,
        asks={
            "shape": Choice(right=3),
            "play": Goal(
                is_reached=lambda read: read["degree"] >= 9, solution=OverfitState.edit(degree=9)
            ),
        },
        may_change=(OverfitState.degree,),
    ),
    "room": Chapter(
        start=TEN_POINTS | OverfitState.edit(degree=1),
        draw=room.curves,
        asks={"fit": room.FITS, "same": Choice(right=2)},
        may_change=(OverfitState.degree,),
    ),
    "weights": Chapter(
        start=PERFECT_FIT | OverfitState.edit(view="weights"),
        draw=figures.weights,
        asks={"size": Choice(right=3)},
        step=3,
    ),
    "ridge": Chapter(
        start=PERFECT_FIT | OverfitState.edit(view="penalty", strength=1e-12),
        draw=figures.ridge,
        asks={
            "both": Choice(right=1),
            "calm": Goal(
                is_reached=lambda read: read["test"] < 0.43,
                solution=OverfitState.edit(strength=1e-5),
            ),
        },
        may_change=(OverfitState.strength,),
        step=6,
    ),
    "lasso": Chapter(
        start=PERFECT_FIT | OverfitState.edit(view="penalty", penalty="lasso", strength=1e-5),
        draw=figures.lasso,
        asks={
            "drop": Goal(
                is_reached=lambda read: read["used"] <= 4, solution=OverfitState.edit(strength=0.01)
            )
        },
        may_change=(OverfitState.strength,),
        step=7,
    ),
    "more": Chapter(
        start=OverfitState.edit(view="learning", n=15, degree=9, even=False),
        draw=figures.more,
        asks={
            "cure": Choice(right=1),
            "add": Goal(
                is_reached=lambda read: read["true"] < 0.32, solution=OverfitState.edit(n=200)
            ),
        },
        may_change=(OverfitState.n, OverfitState.degree),
        step=4,
    ),
    "validate": Chapter(
        start=OverfitState.edit(function="unknown", check="kfold", degree=1),
        draw=figures.validate,
        asks={"honest": Choice(right=2)},
        may_change=(*POINTS, OverfitState.degree, OverfitState.seed),
        step=5,
    ),
    "classes": Chapter(
        start=OverfitState.edit(view="classes", classifier="neighbours", k=1),
        draw=figures.classes,
        asks={
            "islands": Choice(right=2),
            "vote": Goal(
                is_reached=lambda read: read["test"] < 0.17, solution=OverfitState.edit(k=9)
            ),
        },
        may_change=(OverfitState.k,),
        step=8,
    ),
    "recap": Chapter(
        start=TEN_POINTS | OverfitState.edit(degree=3),
        draw=figures.recap,
        may_change=(*POINTS, OverfitState.degree),
    ),
}

STORY = Story(
    Path(__file__).parent / "words", CHAPTERS, ignored=(OverfitState.table, OverfitState.formulas)
)
