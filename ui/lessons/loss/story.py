"""The chapters of "Loss and the error surface": where each starts, and what it asks."""

from pathlib import Path

from core import least_squares
from core.data import points as sets
from ui.lessons.loss import room
from ui.lessons.loss import story_figures as figures
from ui.lessons.loss.state import LossState
from ui.lessons.shared.far_point import moved
from ui.lessons.shared.guesses import GUESSES, NEW_POINTS
from ui.scene.exercises import Givens
from ui.scene.fields import Edit
from ui.scene.story import Chapter, Choice, Goal, Story

POINTS = (LossState.x, LossState.y)
OWN_WEIGHTS = (LossState.w0, LossState.w1)
RUN = (LossState.rate, LossState.t)
DEFAULT = LossState().points
BEST_W0, BEST_W1 = least_squares(DEFAULT.x, DEFAULT.y).weights.tolist()
AT_THE_BOTTOM = LossState.edit(w0=BEST_W0, w1=BEST_W1)
ABSOLUTE = LossState.edit(view="losses", loss="absolute")


def _has_arrived(read: Givens) -> object:
    return read["descent-error"] < 1.001 * read["error"]


CHAPTERS: dict[str, Chapter[LossState]] = {
    "dot": Chapter(
        start=Edit(),
        draw=figures.dot,
        asks={
            "sideways": Choice(right=2),
            "steer": Goal(
                is_reached=lambda read: read["own-error"] < 7,
                solution=LossState.edit(w0=2.6, w1=0.5),
            ),
        },
        may_change=OWN_WEIGHTS,
        step=1,
    ),
    "tries": Chapter(
        start=LossState.edit(w0=0.5, w1=0),
        draw=figures.tries,
        asks={
            "try": Goal(
                is_reached=lambda read: read["tries"] >= 6,
                solution=LossState.edit(
                    tried0=[0.5, 4.5, 4, 0.5, 2.5], tried1=[0, -0.3, 1.7, 1.6, 1.3], w0=2.6, w1=0.5
                ),
            ),
            "level": Choice(right=3),
        },
        may_change=(*OWN_WEIGHTS, LossState.tried0, LossState.tried1),
    ),
    "bowl": Chapter(
        start=LossState.edit(solid=True, w0=0.5, w1=0),
        draw=figures.bowl,
        asks={
            "bottom": Goal(
                is_reached=lambda read: read["own-error"] < 1.02 * read["error"],
                solution=AT_THE_BOTTOM,
            )
        },
        may_change=OWN_WEIGHTS,
        step=2,
    ),
    "room": Chapter(
        start=NEW_POINTS,
        draw=room.guessed_dots,
        asks={"lines": GUESSES, "mean": Choice(right=1)},
        may_change=OWN_WEIGHTS,
    ),
    "shape": Chapter(
        start=LossState.edit(w0=2, w1=0),
        draw=figures.both_spaces,
        asks={
            "height": Choice(right=1),
            "shift": Goal(
                is_reached=lambda read: read["w0"] > 2.8,
                solution=moved(DEFAULT, {9: 5.5}),
            ),
        },
        may_change=POINTS + OWN_WEIGHTS,
    ),
    "signed": Chapter(
        start=LossState.edit(view="losses", loss="signed"),
        draw=figures.signed,
        asks={
            "lowest": Choice(right=3),
            "sink": Goal(
                is_reached=lambda read: read["own-signed"] < -20,
                solution=LossState.edit(w0=5.2, w1=0),
            ),
        },
        may_change=POINTS + OWN_WEIGHTS,
        step=3,
    ),
    "absolute": Chapter(
        start=ABSOLUTE | LossState.edit(data="outlier"),
        draw=figures.absolute,
        asks={
            "follows": Choice(right=1),
            "lower": Goal(
                is_reached=lambda read: read["far-y"] < 8, solution=moved(sets.outlier(), {0: 7})
            ),
        },
        may_change=POINTS,
        holds=lambda read, _: abs(read["absolute-w0"] - 19 / 9) < 1e-9,
        step=4,
    ),
    "lever": Chapter(
        start=ABSOLUTE | LossState.edit(data="leverage"),
        draw=figures.lever,
        asks={
            "protects": Choice(right=2),
            "raise": Goal(
                is_reached=lambda read: read["far-y"] > 6, solution=moved(sets.leverage(), {0: 7})
            ),
        },
        may_change=POINTS,
        holds=lambda read, _: (
            abs(read["absolute-w0"] + read["absolute-w1"] * read["far-x"] - read["far-y"]) < 1e-9
        ),
        step=5,
    ),
    "facets": Chapter(
        start=ABSOLUTE | LossState.edit(data="outlier"),
        draw=figures.facets,
        may_change=POINTS + OWN_WEIGHTS,
        holds=lambda read, _: "w1" in read,
    ),
    "gradient": Chapter(
        start=LossState.edit(view="slopes", w0=0.5, w1=0.2),
        draw=figures.gradient,
        asks={
            "steepest": Choice(right=2),
            "level": Goal(
                is_reached=lambda read: abs(read["slope0"]) + abs(read["slope1"]) < 1,
                solution=AT_THE_BOTTOM,
            ),
        },
        may_change=(*OWN_WEIGHTS, LossState.factor),
        step=6,
    ),
    "descent": Chapter(
        start=LossState.edit(view="descent", w0=0, w1=0, t=0),
        draw=figures.descent,
        asks={
            "walk": Goal(is_reached=_has_arrived, solution=LossState.edit(t=40)),
            "faster": Choice(right=3),
            "overshoot": Goal(
                is_reached=lambda read: (
                    read["rate"] > read["limit"] and read["descent-error"] > 100
                ),
                solution=LossState.edit(t=40, rate=0.043),
            ),
        },
        may_change=OWN_WEIGHTS + RUN,
        step=7,
    ),
    "needles": Chapter(
        start=LossState.edit(view="descent", data="savings"),
        draw=figures.needles,
        asks={
            "rescue": Choice(right=3),
            "round": Goal(is_reached=_has_arrived, solution=LossState.edit(standardise=True)),
        },
        may_change=(*RUN, LossState.standardise),
        holds=lambda read, passed: "round" not in passed or _has_arrived(read),
        step=8,
    ),
    "recap": Chapter(start=Edit(), draw=figures.both_spaces, may_change=POINTS + OWN_WEIGHTS),
}

STORY = Story(
    Path(__file__).parent / "words",
    CHAPTERS,
    ignored=(LossState.table, LossState.formulas),
)
