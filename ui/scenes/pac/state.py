"""The state of "Probably approximately correct", and its guided steps."""

from dataclasses import dataclass

import numpy as np

from core import InputError
from core.errors import quoted
from core.inputs import Floats
from core.theory import sizes
from core.theory.bounds import HUGE
from core.theory.concepts import PATTERNS
from core.theory.examples import DRAWS
from core.theory.rectangles import DISTRIBUTIONS
from ui.state import MAX_SEED, State, choice, flag, number, numbers, share, text, whole

VIEWS = ("rectangle", "exhaust", "proof", "calculator", "agnostic")
UNKNOWNS = ("examples", "epsilon", "delta")
SPACES = ("conjunctions", "concepts", "typed")
SETTINGS = ("consistent", "agnostic", "two-sided")
MOST_EXAMPLES = 1000


@dataclass(frozen=True)
class PacState(State):
    view: str = choice(*VIEWS)
    n: int = whole(40, 0, MOST_EXAMPLES)
    seed: int = whole(1, 0, MAX_SEED)
    epsilon: float | None = share(None)
    delta: float | None = share(None)

    hx: tuple[float, ...] | None = numbers(2, group="box")
    hy: tuple[float, ...] | None = numbers(2, group="box")
    hide: bool = flag()
    train: str = choice(*DISTRIBUTIONS)
    test: str = choice("same", *DISTRIBUTIONS)

    target: str = text("1#0#", 20)
    t: int = whole(1, 0, DRAWS)
    line: int = whole(3, 1, 3)
    """How many lines of the proof are shown."""
    linear: bool = flag()
    noise: float = number(0.4, 0, 0.5)

    unknown: str = choice(*UNKNOWNS)
    space: str = choice(*SPACES)
    setting: str = choice(*SETTINGS)
    attributes: int = whole(10, 0, 300)
    h: str = text("2^1024", sizes.LONGEST)
    examples: int = whole(312, 0, HUGE)

    def conflicts(self) -> dict[str, InputError]:
        found = {}
        if self.target not in PATTERNS:
            found["target"] = InputError("not_a_pattern", value=quoted(self.target))
        given = [corners for corners in (self.hx, self.hy) if corners is not None]
        if given and [sum(0 <= value <= 1 for value in corners) for corners in given] != [2, 2]:
            found["hx"] = InputError("not_a_box")
        try:
            sizes.ln_of(self.h)
        except InputError as error:
            found["h"] = error
        return found

    def box(self, tightest: Floats) -> Floats:
        """The student's rectangle, or else the tightest fit."""
        return tightest if self.hx is None else np.sort([self.hx, self.hy or ()]).ravel()

    @property
    def test_law(self) -> str:
        return self.train if self.test == "same" else self.test

    @property
    def allowed(self) -> tuple[float, float]:
        """ε and δ. Exhaustion needs some good rivals; the calculator starts from the lecture."""
        usual = {"exhaust": (0.2, 0.05), "calculator": (0.05, 0.01)}.get(self.view, (0.1, 0.05))
        return self.epsilon or usual[0], self.delta or usual[1]


def _scene(view: str, **settings: object) -> dict[str, object]:
    fresh = dict.fromkeys(("epsilon", "delta", "hx", "hy"))
    usual = {"n": 40, "seed": 1, "hide": False, "train": "uniform", "test": "same"}
    return {"view": view, "target": "1#0#", **fresh, **usual, **settings}


_LECTURE = {"unknown": "examples", "space": "conjunctions", "attributes": 10}
STEPS = {
    "guess": _scene("rectangle", hide=True, n=20, hx=[0.4, 0.6], hy=[0.4, 0.6]),
    "more": _scene("rectangle", n=10),
    "shift": _scene("rectangle", n=100, seed=14, train="low"),
    "exhaust": _scene("exhaust", t=0),
    "proof": _scene("proof", line=1, linear=False),
    "loose": _scene("proof", line=3, linear=False),
    "lecture": _scene("calculator", setting="consistent", **_LECTURE),
    "luck": _scene("agnostic", noise=0.5, seed=6),
}
