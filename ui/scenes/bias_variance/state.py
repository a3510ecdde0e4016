"""The state of "Bias and variance", and its guided steps."""

from dataclasses import dataclass
from functools import cached_property

from core import InputError
from core.generalization.reshaping import BASES, KNOTS, reshaped, resting_heights
from core.generalization.truth import Function
from core.regression.polynomial import MAX_DEGREE
from ui.state import MAX_SEED, State, choice, completed, flag, number, numbers, whole

VIEWS = ("fits", "probe", "classic")
MOST_EXAMPLES = 100
MOST_DRAWN = 50
WEAKEST, STRONGEST = 1e-8, 1e3


@dataclass(frozen=True)
class BiasVarianceState(State):
    view: str = choice(*VIEWS)
    truth: str = choice(*BASES)
    shape: tuple[float, ...] | None = numbers(len(KNOTS))
    design: str = choice("fixed", "random")
    n: int = whole(10, 1, MOST_EXAMPLES)
    sigma: float = number(0.3, 0, 100)
    seed: int = whole(1, 0, MAX_SEED)
    degree: int = whole(3, 0, MAX_DEGREE)
    strength: float = number(0.0, 0, 1e12)
    against: str = choice("degree", "strength", "n")
    log: bool | None = flag(None)
    """By default the terms' axis is logarithmic just with random x."""
    sets: int = whole(12, 0, MOST_DRAWN)
    probe: float = number(0.5, -1, 1)

    def conflicts(self) -> dict[str, InputError]:
        found = {}
        if 0 < self.strength < WEAKEST:
            found["strength"] = InputError("too_weak", low="10⁻⁸")
        for height in self.shape or ():
            if abs(height) > 100:
                found["shape"] = InputError(
                    "out_of_range", name="shape", low=-100, high=100, value=height
                )
        return found

    @property
    def is_log(self) -> bool:
        return self.design == "random" if self.log is None else self.log

    @property
    def heights(self) -> list[float]:
        return completed(self.shape, resting_heights(self.truth))

    @cached_property
    def f(self) -> Function:
        return reshaped(self.truth, self.heights)


def _scene(view: str, **settings: object) -> dict[str, object]:
    usual = {"truth": "sine", "shape": None, "design": "fixed", "n": 10, "sigma": 0.3, "seed": 1}
    return {"view": view, "strength": 0, "against": "degree", "sets": 12, **usual, **settings}


STEPS = {
    "bias": _scene("fits", degree=1, sets=1),
    "variance": _scene("fits", degree=8, sets=1),
    "truth": _scene("fits", degree=1),
    "more": _scene("fits", degree=5, against="n"),
    "ridge": _scene("fits", degree=9, against="strength", strength=1e-7),
    "probe": _scene("probe", degree=7, probe=0),
    "wild": _scene("fits", degree=5, design="random"),
    "classic": _scene("classic", sets=30),
}
