"""The state of "Bounds and structural risk minimisation", and its guided steps."""

from dataclasses import dataclass

from core import InputError
from core.errors import quoted
from core.inputs import as_whole
from core.theory.bounds import HUGE
from ui.state import MAX_POINTS, MAX_SEED, State, choice, flag, number, numbers, share, texts, whole

VIEWS = ("run", "ranking", "compare", "vapnik", "blumer", "exam")
TARGET = (0.1, 0.25, 0.4, 0.6, 0.75, 0.9)
MOST_INTERVALS = 10
MOST_ROWS = 20


@dataclass(frozen=True)
class SrmState(State):
    view: str = choice(*VIEWS)
    ends: tuple[float, ...] | None = numbers(2 * MOST_INTERVALS)
    n: int = whole(500, 0, MAX_POINTS)
    noise: float = number(0.1, 0, 0.5)
    seed: int = whole(1, 0, MAX_SEED)
    k: int | None = whole(None, 1, MOST_INTERVALS)
    """The number of intervals that is drawn over the data; None for SRM's choice."""
    eta: float = share(0.05)
    shared: bool | None = flag(None)

    size: int = whole(1000, 1, HUGE)
    """The N of Vapnik's bound and of the exam table."""
    vc: int = whole(10, 0, HUGE)
    error: float = number(0.1, 0, 1)
    epsilon: float = share(0.1)
    delta: float = share(0.05)
    over: str = choice("size", "vc", "eta")
    against: str = choice("epsilon", "delta", "vc")

    names: tuple[str, ...] | None = texts(MOST_ROWS, 40, group="rows")
    errors: tuple[float, ...] | None = numbers(MOST_ROWS, group="rows")
    vcs: tuple[float, ...] | None = numbers(MOST_ROWS, group="rows")

    @property
    def is_shared(self) -> bool:
        """Whether each class gets η/K. Exams follow the lecture, which does not divide it."""
        return self.view != "exam" if self.shared is None else self.shared

    def conflicts(self) -> dict[str, InputError]:
        found = {}
        ends, errors, vcs = self.ends or (), self.errors or (), self.vcs or ()
        if len(ends) % 2 or not all(0 <= end <= 1 for end in ends):
            found["ends"] = InputError("not_ends")
        found |= self.unpaired("errors", "vcs")
        for error, vc in zip(errors, vcs, strict=False):
            if not 0 <= error <= 1:
                value = quoted(f"{error:g}")
                found["errors"] = InputError("out_of_range", name="eᴛ", low=0, high=1, value=value)
            try:
                as_whole(f"{vc:.16g}", "VC(H)", 0, HUGE)
            except InputError as problem:
                found["vcs"] = problem
        return found


def _run(view: str, **settings: object) -> dict[str, object]:
    usual = {"ends": None, "n": 500, "noise": 0.1, "seed": 1, "k": None, "eta": 0.05}
    return {"view": view, "shared": None, **usual, **settings}


_BOUNDS = {"size": 1000, "vc": 10, "eta": 0.05, "error": 0.1, "epsilon": 0.1, "delta": 0.05}
STEPS = {
    "vacuous": {"view": "vapnik", "over": "size", **_BOUNDS, "size": 30},
    "price": {"view": "blumer", "against": "epsilon", **_BOUNDS},
    "greedy": _run("run", k=10, n=250),
    "narrow": _run("run"),
    "few": _run("ranking", n=300),
    "rivals": _run("compare"),
    "exam": {"view": "exam", "size": 1000, "eta": 0.05, "shared": None}
    | dict.fromkeys(("names", "errors", "vcs")),
}
