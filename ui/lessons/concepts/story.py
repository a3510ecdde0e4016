"""The chapters of "Concepts and version spaces": where each starts, and what it asks."""

from pathlib import Path

from core.theory.concepts import DAYS
from ui.lessons.concepts import story_figures as figures
from ui.lessons.concepts.state import SOME_EXAMPLES, ConceptsState, with_examples
from ui.lessons.concepts.story_figures import DIARY, TWO_GOOD_DAYS
from ui.scene.fields import Edit
from ui.scene.story import Chapter, Choice, Estimate, Goal, Story

EXAMPLES = (ConceptsState.days, ConceptsState.labels)
VERSION = ConceptsState.edit(view="version")
NO_RULE_FITS = with_examples([*TWO_GOOD_DAYS, ("1110", False)])

CHAPTERS: dict[str, Chapter[ConceptsState]] = {
    "days": Chapter(
        start=Edit(),
        draw=figures.days,
        asks={
            "find": Goal(
                is_reached=lambda read: read["day"] == DAYS.index("0010"),
                solution=ConceptsState.edit(day="0010"),
            )
        },
        may_change=(ConceptsState.day,),
    ),
    "rules": Chapter(
        start=Edit(),
        draw=figures.rules,
        asks={
            "cover": Estimate(4, slips=[1]),
            "widen": Goal(
                is_reached=lambda read: read["covered"] == 8,
                solution=ConceptsState.edit(pick="1###"),
            ),
            "count": Estimate(81, slips=[16, 12]),
        },
        may_change=(ConceptsState.pick,),
        step=1,
    ),
    "strike": Chapter(
        start=VERSION,
        draw=figures.strike,
        asks={
            "label": Choice(right=1),
            "play": Goal(
                is_reached=lambda read: read["size"] == 16, solution=with_examples(DIARY[:1])
            ),
        },
        may_change=EXAMPLES,
        step=2,
    ),
    "meet": Chapter(
        start=VERSION | with_examples(DIARY[:1]),
        draw=figures.meet,
        asks={
            "which": Choice(right=2),
            "close": Goal(is_reached=lambda read: read["size"] == 1, solution=with_examples(DIARY)),
        },
        may_change=EXAMPLES,
    ),
    "vote": Chapter(
        start=VERSION | with_examples(SOME_EXAMPLES),
        draw=figures.vote,
        asks={
            "sure": Choice(right=2),
            "halve": Goal(
                is_reached=lambda read: read["size"] == 3,
                solution=with_examples([*SOME_EXAMPLES, ("1001", True)]),
            ),
        },
        may_change=EXAMPLES,
        step=3,
    ),
    "ask": Chapter(
        start=ConceptsState.edit(view="ways", target="1#10"),
        draw=figures.ask,
        asks={
            "find": Goal(
                is_reached=lambda read: read["size"] == 1,
                solution=ConceptsState.edit(asked=["1010", "0010", "1110", "1000", "1011"]),
            )
        },
        may_change=(ConceptsState.asked,),
        step=5,
    ),
    "race": Chapter(
        start=ConceptsState.edit(view="race", races=0),
        draw=figures.race,
        asks={
            "winner": Choice(right=1),
            "run": Goal(
                is_reached=lambda read: read["races"] >= 30, solution=ConceptsState.edit(races=60)
            ),
        },
        may_change=(ConceptsState.races,),
        step=6,
    ),
    "collapse": Chapter(
        start=VERSION | with_examples(TWO_GOOD_DAYS),
        draw=figures.collapse,
        asks={
            "empty": Goal(is_reached=lambda read: read["size"] == 0, solution=NO_RULE_FITS),
            "fault": Choice(right=2),
        },
        may_change=EXAMPLES,
        step=4,
    ),
    "free": Chapter(
        start=ConceptsState.edit(view="bias"),
        draw=figures.free,
        asks={"tip": Choice(right=2)},
        may_change=EXAMPLES,
        step=7,
    ),
    "simple": Chapter(
        start=ConceptsState.edit(view="bias", learner="simplest") | NO_RULE_FITS,
        draw=figures.simple,
        asks={"shortest": Choice(right=2)},
        step=8,
    ),
    "notation": Chapter(
        start=Edit(),
        draw=figures.notation,
        asks={"read": Choice(right=2)},
        may_change=(ConceptsState.pick,),
    ),
    "recap": Chapter(start=VERSION | with_examples(DIARY[:3]), draw=figures.recap),
}

STORY = Story(Path(__file__).parent / "words", CHAPTERS, ignored=(ConceptsState.formulas,))
