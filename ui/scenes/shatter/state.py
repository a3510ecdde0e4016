"""The state of "Shattering and VC dimension", and its guided steps."""

from dataclasses import dataclass

from core import InputError
from core.theory.shattering import CLASSES, MOST_POINTS
from ui.state import MAX_SEED, State, bits, choice, flag, number, numbers, whole

VIEWS = ("gallery", "labeling", "game", "dimension", "growth", "exercises")
EXERCISES = ("sine", "planes", "trees", "network")
FILTERS = ("all", "possible", "impossible")
SPACINGS = ("halving", "even")
CORNERS = ("cube", "square", "simplex", "five")
MOST_WAVES = 7  # With more points the sine's waves are narrower than a pixel.
MOST_UPDATES = 150

NEW_HYPOTHESIS = {"hx": None, "hy": None, "side": 0}
NEW_POINTS = {"x": None, "y": None, "n": None, "seed": None, "labels": None, "turn": False}
NEW_EXERCISE = {"pattern": None, "theta": None, "t": None, "ux": None, "uy": None, "search": 0}


@dataclass(frozen=True)
class ShatterState(State):
    view: str = choice(*VIEWS)
    class_: str | None = choice(*CLASSES, optional=True)
    n: int | None = whole(None, 0, MOST_POINTS)
    seed: int | None = whole(None, 0, MAX_SEED)
    x: tuple[float, ...] | None = numbers(group="points")
    y: tuple[float, ...] | None = numbers(group="points")
    labels: tuple[int, ...] | None = bits(group="points")
    table: bool = flag()
    snap: bool = flag()
    show: str = choice(*FILTERS)
    hx: tuple[float, ...] | None = numbers(MOST_POINTS, group="hypothesis")
    hy: tuple[float, ...] | None = numbers(MOST_POINTS, group="hypothesis")
    side: int = whole(0, 0, 3)
    reveal: bool = flag()
    turn: bool = flag()
    """In the game: whether the opponent has chosen."""

    exercise: str = choice(*EXERCISES)
    pattern: tuple[int, ...] | None = bits(MOST_POINTS)
    """The labels of an exercise's fixed points."""
    m: int = whole(4, 1, MOST_WAVES)
    spacing: str = choice(*SPACINGS)
    theta: float | None = number(None, 0, 2 ** (MOST_WAVES + 1))
    """θ/π."""
    corners: str = choice(*CORNERS)
    t: int | None = whole(None, 0, MOST_UPDATES)
    leaves: int = whole(2, 1, MOST_POINTS)
    units: int = whole(2, 1, 2)
    relu: bool = flag()
    ux: tuple[float, ...] | None = numbers(4, group="units")
    uy: tuple[float, ...] | None = numbers(4, group="units")
    search: int = whole(0, 0, MAX_SEED)

    @property
    def class_id(self) -> str:
        return self.class_ or ("interval" if self.x and self.y is None else "halfplane")

    def conflicts(self) -> dict[str, InputError]:
        x, y = self.x or (), self.y or ()
        if len(x) > MOST_POINTS:
            return {"x": InputError("most_points", count=len(x))}
        if self.class_id == "half-interval" and min(x, default=0) < 0:
            return {"x": InputError("negative_x", value=min(x))}
        if CLASSES[self.class_id].dimension == 2 and len(x) != len(y):
            return {"x": InputError("unequal_lengths", first="x", second="y", a=len(x), b=len(y))}
        return {}


def _scene(view: str, class_id: str | None, **settings: object) -> dict[str, object]:
    plain = {"show": "all", "snap": False, "reveal": False, "table": False}
    fresh = NEW_POINTS | NEW_HYPOTHESIS | NEW_EXERCISE
    return {"view": view, "class": class_id, **plain, **fresh, **settings}


STEPS = {
    "three": _scene("gallery", "halfplane", x=[0, -3, 3], y=[3, -2, -2], snap=True),
    "four": _scene("gallery", "halfplane", x=[-2, 2, 2, -2], y=[2, 2, -2, -2]),
    "why": _scene("labeling", "halfplane", x=[-2, 2, 2, -2], y=[2, 2, -2, -2], labels=[1, 0, 1, 0]),
    "game": _scene("game", "rectangle", x=[-2, 2, 2, -2], y=[2, 2, -2, -2]),
    "runs": _scene("dimension", "intervals-2", n=5),
    "growth": _scene("growth", "halfplane", n=7),
    "sine": _scene("exercises", None, exercise="sine", m=4, spacing="halving"),
    "xor": _scene("exercises", None, exercise="network", units=2, relu=False),
}
