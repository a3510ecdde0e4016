"""The chapters of "Gaussian likelihood": where each starts, and what it asks."""

import math
from pathlib import Path

from core import least_squares
from ui.lessons.likelihood import room
from ui.lessons.likelihood import story_figures as figures
from ui.lessons.likelihood.state import LikelihoodState
from ui.scene.fields import Edit
from ui.scene.story import Chapter, Choice, Estimate, Goal, Story

POINTS = (LikelihoodState.x, LikelihoodState.y)
LINE = (LikelihoodState.w0, LikelihoodState.w1)
LINE_AND_WIDTH = (*LINE, LikelihoodState.sigma)
DEFAULT = LikelihoodState().points
BEST_W0, BEST_W1 = least_squares(DEFAULT.x, DEFAULT.y).weights.tolist()
BEST_LINE = LikelihoodState.edit(w0=BEST_W0, w1=BEST_W1)
POOR_LINE = LikelihoodState.edit(w0=3.2, w1=0.2, sigma=1)
MIDDLE = 6  # The point that has the first bell.

CHAPTERS: dict[str, Chapter[LikelihoodState]] = {
    "band": Chapter(
        start=Edit(),
        draw=figures.band,
        asks={
            "catch": Goal(
                is_reached=lambda read: read["outside"] == 0 and read["sigma"] < 1,
                solution=LikelihoodState.edit(w0=2.3, w1=0.65, sigma=0.8),
            )
        },
        may_change=POINTS + LINE_AND_WIDTH,
    ),
    "bell": Chapter(
        start=POOR_LINE,
        draw=figures.bell,
        asks={
            "longest": Goal(
                is_reached=lambda read: read["density"] > 0.98 * read["top"],
                solution=LikelihoodState.edit(w0=round(DEFAULT.y[MIDDLE], 1), w1=0),
            ),
            "narrow": Choice(right=3),
        },
        may_change=POINTS + LINE_AND_WIDTH,
        selected=MIDDLE,
    ),
    "product": Chapter(
        start=POOR_LINE,
        draw=figures.product,
        asks={
            "short": Choice(right=2),
            "raise": Goal(
                is_reached=lambda read: read["log-likelihood"] > math.log(1e-8),
                solution=LikelihoodState.edit(w0=2.3, w1=0.65),
            ),
        },
        may_change=POINTS + LINE,
        step=1,
    ),
    "logarithm": Chapter(
        start=LikelihoodState.edit(w0=2.6, w1=0.5, sigma=1),
        draw=figures.logarithm,
        asks={"winner": Choice(right=1), "cost": Estimate(9, slips=[3])},
        may_change=POINTS + LINE,
    ),
    "hill": Chapter(
        start=LikelihoodState.edit(view="weights", solid=True, w0=0.5, w1=0.3, sigma=1),
        draw=figures.hill,
        asks={
            "climb": Goal(
                is_reached=lambda read: read["log-likelihood"] > -16,
                solution=BEST_LINE,
            )
        },
        may_change=LINE,
        step=2,
    ),
    "same": Chapter(
        start=LikelihoodState.edit(view="weights", height="error") | POOR_LINE,
        draw=figures.same,
        asks={
            "wider": Choice(right=3),
            "widen": Goal(
                is_reached=lambda read: read["sigma"] >= 2, solution=LikelihoodState.edit(sigma=2)
            ),
        },
        may_change=LINE_AND_WIDTH,
        step=3,
    ),
    "width": Chapter(
        start=LikelihoodState.edit(view="sigma", sigma=2) | BEST_LINE,
        draw=figures.width,
        asks={
            "narrow": Choice(right=2),
            "summit": Goal(
                is_reached=lambda read: abs(read["sigma"] / read["own-sigma"] - 1) < 0.07,
                solution=LikelihoodState.edit(sigma=0.87),
            ),
        },
        may_change=LINE_AND_WIDTH,
        step=4,
    ),
    "readings": Chapter(
        start=LikelihoodState.edit(view="readings", w0=2.3, w1=0.65, sigma=1),
        draw=figures.readings,
        asks={"area": Choice(right=2)},
        may_change=POINTS + LINE,
        holds=lambda read, _: "area-w" in read,
        selected=MIDDLE,
        step=5,
    ),
    "samples": Chapter(
        start=LikelihoodState.edit(view="samples"),
        draw=figures.samples,
        asks={
            "centre": Choice(right=1),
            "draw": Goal(
                is_reached=lambda read: read["draws"] >= 30,
                solution=LikelihoodState.edit(draws=200),
            ),
            "halve": Choice(right=2),
        },
        may_change=(LikelihoodState.draws, LikelihoodState.size),
        step=6,
    ),
    "room": Chapter(
        start=LikelihoodState.edit(view="samples"),
        draw=room.cloud,
        asks={"sample": room.ESTIMATES, "centre": Choice(right=2)},
        may_change=(LikelihoodState.size, LikelihoodState.spread),
    ),
    "laplace": Chapter(
        start=LikelihoodState.edit(view="noise", law="laplace", sample=5),
        draw=figures.laplace,
        asks={"loss": Choice(right=2)},
        may_change=(LikelihoodState.sample,),
        step=7,
    ),
    "check": Chapter(
        start=LikelihoodState.edit(view="noise", law="unequal"),
        draw=figures.diagnosis,
        asks={"broken": Choice(right=2)},
    ),
    "dependent": Chapter(
        start=LikelihoodState.edit(view="noise", law="dependent", sample=4),
        draw=figures.dependent,
        asks={"trust": Choice(right=3)},
        may_change=(LikelihoodState.sample,),
        step=8,
    ),
    "recap": Chapter(
        start=BEST_LINE | LikelihoodState.edit(sigma=0.87),
        draw=figures.recap,
        may_change=POINTS + LINE_AND_WIDTH,
    ),
}

STORY = Story(
    Path(__file__).parent / "words",
    CHAPTERS,
    ignored=(LikelihoodState.table, LikelihoodState.formulas),
)
