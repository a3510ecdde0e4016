"""The state of "Bounds and structural risk minimisation"."""

from collections.abc import Sequence
from typing import Literal, get_args

from core import InputError
from core.inputs import as_whole
from core.theory.bounds import HUGE
from ui.scene.fields import (
    MAX_POINTS,
    MAX_SEED,
    Field,
    choice,
    flag,
    number,
    numbers,
    share,
    texts,
    whole,
)
from ui.scene.state import Conflicts, State

View = Literal["run", "ranking", "compare", "vapnik", "blumer", "exam"]
VapnikInput = Literal["size", "vc", "eta"]
BlumerInput = Literal["epsilon", "delta", "vc"]
USUAL_TARGET = (0.1, 0.25, 0.4, 0.6, 0.75, 0.9)
MOST_INTERVALS = 10
MOST_ROWS = 20
LONGEST_NAME = 40


class SrmState(State):
    view: Field[View] = choice(get_args(View))
    """The tab that is open."""
    formulas: Field[bool] = flag(False)
    """Shows the formulas with their numbers, in a view that has any."""
    ends: Field[Sequence[float] | None] = numbers(2 * MOST_INTERVALS)
    """The ends of the target's intervals, in `run`, `ranking` and `compare`: an even number of
    values from 0 to 1, in any order. By default they are 0.1, 0.25, 0.4, 0.6, 0.75 and 0.9."""
    n: Field[int] = whole(500, 0, MAX_POINTS)
    """The number of examples in the sample, in `run`, `ranking` and `compare`."""
    noise: Field[float] = number(0.1, 0, 0.5)
    """The chance that a label in the sample is flipped."""
    seed: Field[int] = whole(1, 0, MAX_SEED)
    """The seed that the sample comes from."""
    k: Field[int | None] = whole(None, 1, MOST_INTERVALS)
    """The number of intervals in the fit that is drawn over the sample. By default SRM chooses."""
    eta: Field[float] = share(0.05)
    """η, the chance that Vapnik's bound fails, in every view but `blumer`."""
    shared: Field[bool | None] = flag(None)
    """Gives each of the K ranked classes η/K rather than η. By default it is on, but off in
    `exam`."""

    size: Field[int] = whole(1000, 1, HUGE)
    """The number of examples N, in `vapnik` and, unless `exam_size` is given, in `exam`."""
    exam_size: Field[int | None] = whole(None, 1, HUGE)
    """The number of examples N in `exam`, which a change in another view leaves as it is."""
    exam_shared: Field[bool | None] = flag(None)
    """The same for `shared`."""
    vc: Field[int] = whole(10, 0, HUGE)
    """The VC dimension, in `vapnik` and `blumer`."""
    error: Field[float] = number(0.1, 0, 1)
    """The training error, in `vapnik`."""
    epsilon: Field[float] = share(0.1)
    """ε, the true error that is allowed, in `blumer`."""
    delta: Field[float] = share(0.05)
    """δ, the chance of failure that is allowed, in `blumer`."""
    over: Field[VapnikInput] = choice(get_args(VapnikInput))
    """What runs along the horizontal axis, in `vapnik`."""
    against: Field[BlumerInput] = choice(get_args(BlumerInput))
    """What runs along the horizontal axis, in `blumer`."""

    names: Field[Sequence[str] | None] = texts(MOST_ROWS, LONGEST_NAME, group="rows")
    """The names of the classes in `exam`, by default H₁, H₂ and so on. A repeated name is
    numbered. A comma or a percent sign within a name is escaped twice: `%252C`, `%2525`."""
    errors: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="rows")
    """The training errors of the classes in `exam`, each from 0 to 1. By default the table holds
    an example with five classes."""
    vcs: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="rows")
    """The VC dimensions of the classes in `exam`: a whole number for each of the `errors`."""

    @property
    def target(self) -> Sequence[float]:
        return USUAL_TARGET if self.ends is None else self.ends

    @property
    def is_shared(self) -> bool:
        """Whether each class gets η/K. Exams follow the lecture, which does not divide it."""
        return self.is_shared_in_exam if self.view == "exam" else self.shared is not False

    @property
    def is_shared_in_exam(self) -> bool:
        return bool(self.shared if self.exam_shared is None else self.exam_shared)

    @property
    def size_in_exam(self) -> int:
        return self.exam_size or self.size

    def conflicts(self) -> Conflicts:
        found: Conflicts = {}
        if len(self.target) % 2 or not all(0 <= end <= 1 for end in self.target):
            found[SrmState.ends] = InputError("not_ends")
        found |= self.unpaired(SrmState.errors, SrmState.vcs)
        found |= self.outside(SrmState.errors, 0, 1)
        try:
            for vc in self.vcs or ():
                as_whole(vc, SrmState.vcs.name, 0, HUGE)
        except InputError as problem:
            found[SrmState.vcs] = problem
        return found
