"""The state of "Shattering and VC dimension"."""

from collections.abc import Sequence
from typing import Literal, get_args

from core import InputError
from core.theory.labelings import mask_of
from core.theory.shattering import CLASSES, MOST_POINTS
from ui.scene.fields import MAX_SEED, Field, bits, choice, flag, number, numbers, whole
from ui.scene.state import Conflicts, State

View = Literal["gallery", "labeling", "game", "dimension", "growth", "exercises"]
Filter = Literal["all", "possible", "impossible"]
Study = Literal["sine", "planes", "trees", "network"]
Spacing = Literal["halving", "even"]
Corners = Literal["cube", "square", "simplex", "five"]
MOST_WAVES = 7  # With more points the sine's waves are narrower than a pixel.
MOST_UPDATES = 150


class ShatterState(State):
    view: Field[View] = choice(get_args(View))
    """The tab that is open."""
    formulas: Field[bool] = flag(False)
    """Shows the formulas with their numbers, in a view that has any."""
    class_: Field[str | None] = choice(CLASSES, optional=True)
    """The [class of hypotheses](core.md#classes-of-hypotheses), in every view but `exercises`. By
    default it is `halfplane`, or `interval` if `x` comes without `y`."""
    n: Field[int | None] = whole(None, 0, MOST_POINTS)
    """The number of points, unless `x` gives them. By default it is VC(H) + 1, but 5 for convex
    polygons and for `trees`."""
    seed: Field[int | None] = whole(None, 0, MAX_SEED)
    """Places the `n` points at random: `RandomState([seed, 0]).uniform(-4, 4, n).round(2)` gives x,
    plus 5 on a line, and `[seed, 1]` gives y. Without it they are the best known for the class."""
    x: Field[Sequence[float] | None] = numbers(group="points")
    """The x of the points, of which there may be at most 10. They override `n` and `seed`."""
    y: Field[Sequence[float] | None] = numbers(group="points")
    """The y of the points, one for each x. A class on a line needs none."""
    labels: Field[Sequence[int] | None] = bits(group="points")
    """The labeling that is open, in `labeling` and `trees`; missing labels are 0. By default it is
    a hard one that can be realised."""
    table: Field[bool] = flag(False)
    """Shows the points in a table."""
    snap: Field[bool] = flag(False)
    """Makes dragged points land on a grid."""
    show: Field[Filter] = choice(get_args(Filter))
    """Which labelings a gallery shows."""
    hx: Field[Sequence[float] | None] = numbers(MOST_POINTS, group="hypothesis")
    """The x of the handles of the student's hypothesis, in `labeling` and `game`. By default they
    wait near the edge of the figure."""
    hy: Field[Sequence[float] | None] = numbers(MOST_POINTS, group="hypothesis")
    """The y of those handles."""
    side: Field[int] = whole(0, 0, 3)
    """Which side of the student's hypothesis is positive. Half-planes and circles about the origin
    have two, and stumps have four."""
    reveal: Field[bool] = flag(False)
    """Shows a hypothesis that gives the labeling, or why there is none, in `labeling` and
    `game`."""
    turn: Field[bool] = flag(False)
    """Whether the opponent has chosen a labeling, in `game`."""

    exercise: Field[Study] = choice(get_args(Study))
    """The class that the view `exercises` studies."""
    pattern: Field[Sequence[int] | None] = bits(MOST_POINTS)
    """The labels of the fixed points in `sine`, `planes` and `network`. Unless there is one for
    each point, a preset labeling is used."""
    m: Field[int] = whole(4, 1, MOST_WAVES)
    """The number of points, in `sine`."""
    spacing: Field[Spacing] = choice(get_args(Spacing))
    """Whether the points in `sine` are 1/2, 1/4, 1/8, … or evenly spaced."""
    theta: Field[float | None] = number(None, 0, 2 ** (MOST_WAVES + 1))
    """θ/π, in `sine`. By default it is one that gives the labeling, or 1 if none does."""
    corners: Field[Corners] = choice(get_args(Corners))
    """The points that the perceptron learns, in `planes`."""
    t: Field[int | None] = whole(None, 0, MOST_UPDATES)
    """The perceptron's update that is shown, in `planes`. By default it is the last."""
    leaves: Field[int] = whole(2, 1, MOST_POINTS)
    """The most leaves that a tree may have, in `trees`."""
    units: Field[int] = whole(2, 1, 2)
    """The number of hidden units, in `network`."""
    relu: Field[bool] = flag(False)
    """Makes the hidden units ReLUs rather than thresholds, in `network`."""
    ux: Field[Sequence[float] | None] = numbers(4, group="units")
    """The x of the handles in `network`, two for each hidden unit's line. By default they are
    where `search` puts them, or else in preset places."""
    uy: Field[Sequence[float] | None] = numbers(4, group="units")
    """The y of those handles."""
    search: Field[int] = whole(0, 0, MAX_SEED)
    """The seed of a random search for the handles in `network`, unless `ux` gives them. With 0
    there is no search."""

    @property
    def class_id(self) -> str:
        return self.class_ or ("interval" if self.x and self.y is None else "halfplane")

    def pattern_mask(self, preset: Sequence[int]) -> int:
        """The labeling of a study's fixed points."""
        given = self.pattern or ()
        return mask_of(given if len(given) == len(preset) else preset)

    def conflicts(self) -> Conflicts:
        x, y = self.x or (), self.y or ()
        if len(x) > MOST_POINTS:
            return {ShatterState.x: InputError("most_points", count=len(x))}
        if self.class_id == "half-interval" and min(x, default=0) < 0:
            return {ShatterState.x: InputError("negative_x", value=min(x))}
        if CLASSES[self.class_id].dimension == 2 and len(x) != len(y):
            unequal = InputError("unequal_lengths", first="x", second="y", a=len(x), b=len(y))
            return {ShatterState.x: unequal}
        return {}


NEW_HYPOTHESIS = ShatterState.edit(hx=None, hy=None, side=0)
NEW_POINTS = ShatterState.edit(x=None, y=None, n=None, seed=None, labels=None, turn=False)
NEW_STUDY = ShatterState.edit(pattern=None, theta=None, t=None, ux=None, uy=None, search=0)
SQUARE = ShatterState.edit(x=[-2, 2, 2, -2], y=[2, 2, -2, -2])
