"""A lesson's state: one frozen value, validated alike whether a link or the browser sent it."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, ParamSpec, Self, dataclass_transform

from core import InputError
from core.errors import quoted
from ui.scene.fields import MAX_SEED, Edit, Field, choice, flag, number, numbers, text, whole

P = ParamSpec("P")
Conflicts = dict[Field[Any], InputError]
"""What is wrong between fields, by a field to drop."""

# What a message about a link calls a field whose name the page never shows.
SYMBOLS = {
    "epsilon": "ε",
    "delta": "δ",
    "eta": "η",
    "vc": "VC(H)",
    "size": "N",
    "examples": "N",
    "h": "|H|",
    "strength": "λ",
    "sigma": "σ",
}
NAMING_DETAILS = ("name", "first", "second")


@dataclass_transform(kw_only_default=True)
class _Record:
    """Like a frozen dataclass, except that its class keeps its fields, to be referred to."""

    fields: ClassVar[dict[str, Field[Any]]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: each for name, each in vars(cls).items() if isinstance(each, Field)}
        cls.fields = cls.fields | own

    def __init__(self, **values: object) -> None:
        vars(self).update({name: each.default for name, each in self.fields.items()}, **values)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"A state is frozen, so {name} cannot be set")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Record) and other.as_json() == self.as_json()

    def as_json(self) -> dict[str, Any]:
        return {each.name: getattr(self, name) for name, each in self.fields.items()}

    @classmethod
    def edit(cls: Callable[P, object], *_: P.args, **values: P.kwargs) -> Edit:
        """New values for some fields, as in `PacState.edit(n=20)`. mypy checks names and types."""
        return Edit({name.rstrip("_"): value for name, value in values.items()})


class State(_Record):
    """A subclass declares its fields, each with a docstring that goes into docs/links.md."""

    view: Field[Any] = choice([""])
    """The tab that is open."""
    chapter: Field[str] = text("", 40)
    """The chapter that is open. Any other fields set its scene."""
    passed: Field[Sequence[float] | None] = numbers(40)
    """For each stop that the reader has passed in the chapter, the number of her answer, or 0."""
    step: Field[int] = whole(0, 0, 99)
    """A number, from 1, by which some chapters can also be opened."""
    task: Field[int] = whole(0, 0, 99)
    """The exercise that is open, from 1."""
    trial: Field[int] = whole(1, 0, MAX_SEED)
    """The seed that the numbers of a typed exercise come from."""
    variant: Field[int] = whole(0, 0, 99)
    """Which numbers an exercise on the figure has, from 0."""
    help: Field[int] = whole(0, 0, 2)
    """1 shows the exercise's hint, and 2 its solution too."""
    reply: Field[float | None] = number(None)
    """The answer that was given to the exercise, or to the chapter's question."""
    seat: Field[int | None] = whole(None, 0, MAX_SEED)
    """The seed of the reader's own sample, in a chapter that gathers a class's answers."""
    full: Field[bool] = flag(False)
    """Shows numbers with 15 digits, and up to 500 rows of a long table, in Explore."""

    def __getitem__(self, field: Field[Any]) -> Any:
        """The value of a field that is chosen while the program runs."""
        return getattr(self, field.attribute)

    def conflicts(self) -> Conflicts:
        return {}

    def unpaired(self, first: Field[Any], *others: Field[Any]) -> Conflicts:
        """The conflict, if these lists are not all absent or all equally long."""
        found: Conflicts = {}
        for second in others:
            a, b = len(self[first] or ()), len(self[second] or ())
            if a != b or (self[first] is None) != (self[second] is None):
                names = {"first": first.name, "second": second.name}
                found[first] = InputError("unequal_lengths", **names, a=a, b=b)
        return found

    def outside(self, field: Field[Any], low: float, high: float) -> Conflicts:
        """The conflict, if this list has a value that is not from `low` to `high`."""
        for value in self[field] or ():
            if not low <= value <= high:
                details = {"name": field.name, "low": low, "high": high, "value": quoted(value)}
                return {field: InputError("out_of_range", **details)}
        return {}

    @classmethod
    def read(
        cls, given: Mapping[str, object], labels: Mapping[str, str] | None = None
    ) -> tuple[Self, list[InputError]]:
        """The state made of whatever is usable, and why the rest is not.

        The reasons call a field by its label, if it has one.
        """
        names = SYMBOLS | {name: _as_subject(each) for name, each in (labels or {}).items() if each}
        usable: dict[Field[Any], Any] = {}
        problems: Conflicts = {}
        for field in cls.fields.values():
            if (value := given.get(field.name)) is not None:
                try:
                    usable[field] = field.check(value, field.name)
                except InputError as error:
                    problems[field] = error
        while True:
            dropped: dict[str, InputError] = {}
            for field, problem in problems.items():
                dropped.setdefault(field.group, problem)
            state = cls(**{f.attribute: v for f, v in usable.items() if f.group not in dropped})
            conflicts = state.conflicts()
            if conflicts.keys() <= problems.keys():
                return state, [_renamed(problem, names) for problem in dropped.values()]
            problems |= conflicts


def _as_subject(label: str) -> str:
    """A label as a sentence can start with it: "Noise σ" is σ, and "x from" is quoted."""
    if re.search(r"\w [α-ω]$", label):
        return label[-1]
    return f"“{label}”" if " " in label else label


def _renamed(error: InputError, names: Mapping[str, str]) -> InputError:
    details = error.details
    renamed = {k: names.get(str(v), v) for k, v in details.items() if k in NAMING_DETAILS}
    return InputError(error.code, **details | renamed)


def completed(given: Sequence[float] | None, usual: Sequence[float]) -> list[float]:
    """A list field's values, cut or filled up to the length of the usual ones."""
    return [*(given or ()), *usual[len(given or ()) :]][: len(usual)]


def next_seed(seed: int) -> int:
    return seed % MAX_SEED + 1
