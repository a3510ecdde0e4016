"""The chapters of "Bounds and structural risk minimisation": their starts and their asks."""

from pathlib import Path

from ui.lessons.srm import story_figures as figures
from ui.lessons.srm.state import SrmState
from ui.scene.fields import Edit
from ui.scene.story import Chapter, Choice, Goal, Story

CHAPTERS: dict[str, Chapter[SrmState]] = {
    "intervals": Chapter(
        start=Edit(),
        draw=figures.intervals,
        asks={
            "more": Goal(
                is_reached=lambda read: read["mistakes"] < 0.12, solution=SrmState.edit(k=3)
            )
        },
        may_change=(SrmState.k,),
    ),
    "nested": Chapter(start=Edit(), draw=figures.nested, asks={"rise": Choice(right=2)}),
    "greedy": Chapter(
        start=SrmState.edit(k=10, n=250),
        draw=figures.greedy,
        asks={
            "others": Choice(right=2),
            "best": Goal(
                is_reached=lambda read: read["above-best"] == 0, solution=SrmState.edit(k=3)
            ),
        },
        may_change=(SrmState.k,),
        step=3,
    ),
    "price": Chapter(
        start=SrmState.edit(view="vapnik", size=30),
        draw=figures.price,
        asks={
            "useful": Goal(
                is_reached=lambda read: read["bound"] < 0.5, solution=SrmState.edit(size=500)
            ),
            "halve": Choice(right=2),
        },
        may_change=(SrmState.size, SrmState.exam_size),
        step=1,
    ),
    "stack": Chapter(
        start=Edit(), draw=figures.stack, asks={"lowest": Choice(right=2), "truth": Choice(right=2)}
    ),
    "narrow": Chapter(
        start=Edit(),
        draw=figures.narrow,
        asks={
            "drop": Goal(
                is_reached=lambda read: read["chosen"] < 3,
                solution=SrmState.edit(ends=[0.1, 0.12, 0.4, 0.6, 0.75, 0.9]),
            )
        },
        may_change=(SrmState.ends,),
        step=4,
    ),
    "few": Chapter(
        start=SrmState.edit(view="ranking", n=300),
        draw=figures.few,
        asks={
            "fewer": Choice(right=1),
            "lower": Goal(is_reached=lambda read: read["chosen"] < 3, solution=SrmState.edit(n=40)),
        },
        may_change=(SrmState.n,),
        step=5,
    ),
    "exam": Chapter(
        start=SrmState.edit(view="exam"),
        draw=figures.exam,
        asks={"first": Choice(right=2)},
        may_change=(SrmState.exam_size,),
        step=7,
    ),
    "blumer": Chapter(
        start=SrmState.edit(view="blumer"),
        draw=figures.blumer,
        asks={"dearer": Choice(right=1)},
        may_change=(SrmState.epsilon, SrmState.delta),
        step=2,
    ),
    "rivals": Chapter(
        start=SrmState.edit(view="compare"),
        draw=figures.rivals,
        asks={"needs": Choice(right=2)},
        may_change=(SrmState.n, SrmState.seed),
        step=6,
    ),
    "recap": Chapter(start=Edit(), draw=figures.recap),
}

STORY = Story(Path(__file__).parent / "words", CHAPTERS, ignored=(SrmState.formulas,))
