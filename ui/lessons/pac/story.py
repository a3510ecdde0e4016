"""The chapters of "Probably approximately correct": where each starts, and what it asks."""

from pathlib import Path

from ui.lessons.pac import room
from ui.lessons.pac import story_of_bounds as bounds
from ui.lessons.pac import story_of_rectangles as boxes
from ui.lessons.pac.state import SAMPLES, PacState
from ui.scene.fields import Edit
from ui.scene.story import Chapter, Choice, Estimate, Goal, Story

CORNERS = (PacState.hx, PacState.hy)
COIN_TOSSES = PacState.edit(view="agnostic", noise=0.5, seed=6)

CHAPTERS: dict[str, Chapter[PacState]] = {
    "perfect": Chapter(
        start=Edit(),
        draw=boxes.perfect,
        asks={"right": Choice(right=2)},
        may_change=CORNERS,
        step=1,
    ),
    "errors": Chapter(
        start=PacState.edit(n=20, hx=[0.1, 0.6], hy=[0.4, 0.9]),
        draw=boxes.errors,
        asks={
            "fit": Goal(
                is_reached=lambda read: read["training"] == 0,
                solution=PacState.edit(hx=[0.25, 0.8], hy=[0.25, 0.72]),
            ),
            "known": Choice(right=1),
        },
        may_change=CORNERS,
    ),
    "more": Chapter(
        start=PacState.edit(n=10),
        draw=boxes.more,
        asks={
            "zero": Choice(right=2),
            "raise": Goal(
                is_reached=lambda read: read["true"] < 0.02, solution=PacState.edit(n=400)
            ),
        },
        may_change=(PacState.n,),
        step=2,
    ),
    "probably": Chapter(
        start=Edit(),
        draw=boxes.probably,
        asks={
            "same": Choice(right=2),
            "pile": Goal(
                is_reached=lambda read: read["samples"] == SAMPLES,
                solution=PacState.edit(samples=SAMPLES),
            ),
        },
        may_change=(PacState.samples,),
    ),
    "room": Chapter(
        start=PacState.edit(n=30),
        draw=room.true_errors,
        asks={"fit": room.RECTANGLES, "blame": Choice(right=2)},
        may_change=(*CORNERS, PacState.n),
    ),
    "squeeze": Chapter(
        start=PacState.edit(samples=SAMPLES),
        draw=boxes.squeeze,
        asks={
            "tail": Goal(is_reached=lambda read: read["tail"] <= 0.05, solution=PacState.edit(n=90))
        },
        may_change=(PacState.n,),
    ),
    "shift": Chapter(
        start=PacState.edit(n=100, seed=14, train="low"),
        draw=boxes.shift,
        asks={
            "small": Choice(right=2),
            "move": Goal(
                is_reached=lambda read: read["true"] > 0.1, solution=PacState.edit(test="high")
            ),
        },
        may_change=(PacState.test,),
        step=3,
    ),
    "exhaust": Chapter(
        start=PacState.edit(view="exhaust", t=0),
        draw=bounds.exhaust,
        asks={
            "first": Choice(right=2),
            "clear": Goal(is_reached=lambda read: read["bad"] == 0, solution=PacState.edit(t=30)),
        },
        may_change=(PacState.t,),
        step=4,
    ),
    "proof": Chapter(
        start=PacState.edit(view="proof", epsilon=0.2),
        draw=bounds.proof,
        asks={"some": Choice(right=2), "solve": Choice(right=1)},
        step=5,
    ),
    "loose": Chapter(
        start=PacState.edit(view="proof", epsilon=0.2),
        draw=bounds.loose,
        asks={"fewer": Choice(right=2)},
        step=6,
    ),
    "cost": Chapter(
        start=PacState.edit(view="calculator"),
        draw=bounds.cost,
        asks={"double": Choice(right=1), "every": Estimate(1024, slips=[20])},
        may_change=(PacState.attributes,),
        step=7,
    ),
    "luck": Chapter(
        start=COIN_TOSSES,
        draw=bounds.luck,
        asks={"best": Choice(right=2)},
        may_change=(PacState.seed,),
        step=8,
    ),
    "hoeffding": Chapter(
        start=COIN_TOSSES, draw=bounds.hoeffding, asks={"chosen": Choice(right=2)}
    ),
    "recap": Chapter(start=PacState.edit(n=100), draw=boxes.recap, may_change=CORNERS),
}

STORY = Story(Path(__file__).parent / "words", CHAPTERS)
