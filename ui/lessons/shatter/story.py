"""The chapters of "Shattering and VC dimension": where each starts, and what it asks."""

from pathlib import Path

from ui.lessons.shatter import room
from ui.lessons.shatter import story_figures as figures
from ui.lessons.shatter.state import SQUARE, ShatterState
from ui.lessons.shatter.study_network import SOLUTION
from ui.scene.fields import Edit
from ui.scene.story import Chapter, Choice, Estimate, Goal, Story

BOARD = (ShatterState.x, ShatterState.y, ShatterState.labels)
HYPOTHESIS = (ShatterState.hx, ShatterState.hy, ShatterState.side)
TRIANGLE = ShatterState.edit(x=[0, -3, 3], y=[3, -2, -2], snap=True)
DIAMOND = ShatterState.edit(x=[0, 3, 0, -3], y=[3, 0, -3, 0])
STUDY = ShatterState.edit(view="exercises")

CHAPTERS: dict[str, Chapter[ShatterState]] = {
    "colour": Chapter(
        start=Edit(),
        draw=figures.colour,
        asks={
            "stump": Goal(
                is_reached=lambda read: not read["possible"],
                solution=ShatterState.edit(labels=[1, 0, 1, 0]),
            )
        },
        may_change=BOARD,
    ),
    "three": Chapter(
        start=TRIANGLE,
        draw=figures.judged,
        asks={
            "row": Goal(
                is_reached=lambda read: read["count"] < read["total"],
                solution=ShatterState.edit(y=[-2, -2, -2]),
            )
        },
        may_change=BOARD,
        holds=lambda read, _: read["total"] == 8,
        step=1,
    ),
    "four": Chapter(
        start=SQUARE,
        draw=figures.judged_once_asked,
        asks={"count": Estimate(14, slips=[16, 15]), "better": Choice(right=2)},
        may_change=BOARD,
        holds=lambda read, _: read["total"] == 16,
        step=2,
    ),
    "why": Chapter(
        start=SQUARE | ShatterState.edit(view="labeling", labels=[1, 0, 1, 0]),
        draw=figures.why,
        asks={"way": Choice(right=2)},
        may_change=HYPOTHESIS,
        step=3,
    ),
    "room": Chapter(
        start=Edit(),
        draw=room.gallery,
        asks={"separate": room.SEPARATIONS, "rest": Choice(right=2)},
        may_change=(*HYPOTHESIS, ShatterState.labels),
    ),
    "dimension": Chapter(
        start=TRIANGLE | ShatterState.edit(y=[-2, -2, -2]),
        draw=figures.judged,
        asks={"size": Estimate(3, slips=[2, 4])},
        may_change=BOARD,
    ),
    "game": Chapter(
        start=ShatterState.edit(
            view="game", class_="rectangle", snap=True, x=[-3, 3, 0, 0], y=[-2, -2, 3, 0]
        ),
        draw=figures.game,
        asks={
            "hand": Goal(
                is_reached=lambda read: read["handed"], solution=ShatterState.edit(turn=True)
            ),
            "win": Goal(
                is_reached=lambda read: read["won"],
                solution=DIAMOND | ShatterState.edit(turn=True, reveal=True),
            ),
        },
        may_change=(*BOARD, *HYPOTHESIS, ShatterState.turn, ShatterState.reveal),
        step=4,
    ),
    "line": Chapter(
        start=ShatterState.edit(view="dimension", class_="interval"),
        draw=figures.judged_once_asked,
        asks={"count": Estimate(2, slips=[3]), "two": Estimate(4, slips=[3, 5])},
        may_change=BOARD,
        step=5,
    ),
    "classes": Chapter(
        start=ShatterState.edit(class_="circle-origin"),
        draw=figures.classes,
        asks={"count": Estimate(2, slips=[1, 3])},
        may_change=(*BOARD, ShatterState.class_),
    ),
    "growth": Chapter(
        start=ShatterState.edit(view="growth", n=7),
        draw=figures.growth,
        asks={"share": Choice(right=3)},
        step=6,
    ),
    "planes": Chapter(
        start=STUDY | ShatterState.edit(exercise="planes", corners="simplex"),
        draw=figures.planes,
        asks={"space": Choice(right=1)},
        may_change=(ShatterState.pattern, ShatterState.t),
    ),
    "sine": Chapter(
        start=STUDY | ShatterState.edit(exercise="sine", m=3),
        draw=figures.sine,
        asks={
            "limit": Choice(right=3),
            "more": Goal(is_reached=lambda read: read["m"] >= 4, solution=ShatterState.edit(m=4)),
        },
        may_change=(ShatterState.pattern, ShatterState.m),
        step=7,
    ),
    "trees": Chapter(
        start=STUDY | ShatterState.edit(exercise="trees", n=4),
        draw=figures.trees,
        asks={
            "grow": Goal(
                is_reached=lambda read: read["count"] == read["total"],
                solution=ShatterState.edit(leaves=4),
            )
        },
        may_change=(*BOARD, ShatterState.leaves),
    ),
    "network": Chapter(
        start=STUDY | ShatterState.edit(exercise="network"),
        draw=figures.network,
        asks={"xor": Goal(is_reached=lambda read: read["works"], solution=SOLUTION)},
        may_change=(ShatterState.ux, ShatterState.uy),
        step=8,
    ),
    "recap": Chapter(start=TRIANGLE, draw=figures.judged, may_change=BOARD),
}

STORY = Story(
    Path(__file__).parent / "words",
    CHAPTERS,
    ignored=(ShatterState.table, ShatterState.snap, ShatterState.formulas),
)
