"""The chapters of "Bias and variance": where each starts, and what it asks."""

from pathlib import Path

from ui.lessons.bias_variance import room
from ui.lessons.bias_variance import story_figures as figures
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.scene.fields import Edit
from ui.scene.story import Chapter, Choice, Estimate, Goal, Story

edit = BiasVarianceState.edit
PLAY = Goal(is_reached=lambda read: read["sets"] >= 25, solution=edit(sets=40))
SETS = (BiasVarianceState.sets,)

CHAPTERS: dict[str, Chapter[BiasVarianceState]] = {
    "pile": Chapter(start=Edit(), draw=figures.pile, asks={"play": PLAY}, may_change=SETS),
    "bias": Chapter(
        start=edit(degree=1, sets=1),
        draw=figures.piled_with_mean,
        asks={"guess": Choice(right=2), "play": PLAY},
        may_change=SETS,
        step=1,
    ),
    "variance": Chapter(
        start=edit(degree=8, sets=1),
        draw=figures.piled_with_mean,
        asks={"guess": Choice(right=1), "play": PLAY},
        may_change=SETS,
        step=2,
    ),
    "probe": Chapter(
        start=edit(view="probe", degree=1, sets=30),
        draw=figures.probe,
        asks={
            "offset": Choice(right=1),
            "swap": Goal(
                is_reached=lambda read: (
                    read["variance"] > read["bias2"] and read["variance"] > 0.05
                ),
                solution=edit(degree=7),
            ),
        },
        may_change=(BiasVarianceState.degree, BiasVarianceState.probe),
        step=6,
    ),
    "sum": Chapter(
        start=edit(view="probe", degree=1, sets=30),
        draw=figures.added,
        asks={"total": Estimate(14, slips=[6, 36])},
        may_change=(BiasVarianceState.probe,),
    ),
    "trade": Chapter(
        start=edit(degree=0),
        draw=figures.swept,
        asks={
            "guess": Choice(right=2),
            "lowest": Goal(is_reached=lambda read: read["total"] < 0.135, solution=edit(degree=3)),
        },
        may_change=(BiasVarianceState.degree,),
    ),
    "room": Chapter(
        start=edit(degree=1),
        draw=room.curves,
        asks={"fit": room.SAMPLES, "twice": Choice(right=2)},
        may_change=(BiasVarianceState.degree,),
    ),
    "truth": Chapter(
        start=edit(degree=1),
        draw=figures.truth,
        asks={
            "straight": Goal(
                is_reached=lambda read: read["bias2"] < 0.02,
                solution=edit(shape=[-0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9]),
            )
        },
        may_change=(BiasVarianceState.shape,),
        step=3,
    ),
    "more": Chapter(
        start=edit(degree=5, against="n"),
        draw=figures.swept,
        asks={
            "guess": Choice(right=2),
            "add": Goal(is_reached=lambda read: read["variance"] < 0.01, solution=edit(n=100)),
        },
        may_change=(BiasVarianceState.n,),
        step=4,
    ),
    "ridge": Chapter(
        start=edit(degree=9, against="strength", strength=1e-7),
        draw=figures.swept,
        asks={
            "guess": Choice(right=1),
            "lowest": Goal(
                is_reached=lambda read: read["total"] < 0.145, solution=edit(strength=0.01)
            ),
        },
        may_change=(BiasVarianceState.strength,),
        step=5,
    ),
    "wild": Chapter(
        start=edit(degree=5, design="random"),
        draw=figures.wild,
        asks={"cause": Choice(right=2)},
        may_change=SETS,
        step=7,
    ),
    "classic": Chapter(
        start=edit(view="classic", sets=30),
        draw=figures.classic,
        asks={"winner": Choice(right=1)},
        step=8,
    ),
    "recap": Chapter(start=Edit(), draw=figures.recap, may_change=(BiasVarianceState.degree,)),
}

STORY = Story(Path(__file__).parent / "words", CHAPTERS, ignored=(BiasVarianceState.formulas,))
