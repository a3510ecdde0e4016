"""A lesson's state: one frozen value, validated alike whether a link or the browser sent it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self
from urllib.parse import unquote

import numpy as np

from core import InputError
from core.errors import quoted
from core.inputs import LARGEST, as_floats, as_share, as_whole

Check = Callable[[object, str], object]
NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
# What a message calls a field whose name the page never shows.
SYMBOLS = {
    "epsilon": "ε",
    "delta": "δ",
    "eta": "η",
    "vc": "VC(H)",
    "size": "N",
    "examples": "N",
    "h": "|H|",
    "strength": "λ",
}
MAX_POINTS = 5000
MAX_SEED = 2**32 - 1


def _field(default: object, check: Check, group: str) -> Any:
    """Fields of one group make sense only together: if one is unusable, all take their default."""
    return field(default=default, metadata={"check": check, "group": group})


def choice(*options: str, group: str = "", optional: bool = False) -> Any:
    """One of the options; by default the first or, if `optional`, the scene's choice."""

    def check(value: object, name: str) -> object:
        if value not in options:
            choices = ", ".join(options)
            raise InputError("not_a_choice", name=name, choices=choices, value=quoted(value))
        return value

    return _field(None if optional else options[0], check, group)


def flag(default: bool | None = False) -> Any:
    """On or off; 1 or 0 in a link."""
    return _field(
        default, lambda v, name: v if type(v) is bool else bool(as_whole(v, name, 0, 1)), ""
    )


def whole(default: int | None, low: int, high: int, group: str = "") -> Any:
    return _field(default, lambda value, name: as_whole(value, name, low, high), group)


def number(
    default: float | None, low: float = -LARGEST, high: float = LARGEST, group: str = ""
) -> Any:
    """A number. A default of None leaves it to the scene to choose one."""

    def check(value: object, name: str) -> float:
        (checked,) = _numbers([value], name)
        if not low <= checked <= high:
            raise InputError("out_of_range", name=name, low=low, high=high, value=checked)
        return checked

    return _field(default, check, group)


def share(default: float | None) -> Any:
    """A number strictly between 0 and 1."""
    return _field(default, lambda value, name: as_share(_numbers([value], name)[0], name), "")


def numbers(limit: int = MAX_POINTS, group: str = "") -> Any:
    """A list of numbers, with commas between them in a link; by default the scene's choice."""
    return _field(None, lambda value, name: _numbers(_listed(value, name, limit), name), group)


def bits(limit: int = MAX_POINTS, group: str = "") -> Any:
    """A list of zeros and ones; by default the scene's choice."""

    def check(value: object, name: str) -> tuple[int, ...]:
        checked = _numbers(_listed(value, name, limit), name)
        if not set(checked) <= {0, 1}:
            raise InputError("not_labels", name=name)
        return tuple(map(int, checked))

    return _field(None, check, group)


def text(default: str | None, longest: int, group: str = "") -> Any:
    return _field(default, lambda value, name: _text(value, name, longest), group)


def texts(limit: int, longest: int, group: str = "") -> Any:
    """A list of texts. In a link, a comma or a percent sign within one is escaped once more."""

    def check(value: object, name: str) -> tuple[str, ...]:
        listed = _listed(value, name, limit)
        return tuple(
            _text(unquote(t) if isinstance(value, str) else t, name, longest) for t in listed
        )

    return _field(None, check, group)


def _text(value: object, name: str, longest: int) -> str:
    if len(str(value)) > longest:
        raise InputError("too_long", name=name, limit=longest)
    return "".join(c if c.isprintable() else " " for c in str(value))


def _listed(value: object, name: str, limit: int) -> list[Any]:
    if isinstance(value, str):
        value = value.split(",") if value.strip() else []
    if not isinstance(value, list | tuple):
        raise InputError("not_a_list", name=name)
    if len(value) > limit:
        raise InputError("too_many", name=name, count=len(value), limit=limit)
    return list(value)


def _numbers(values: list[Any], name: str) -> tuple[float, ...]:
    if not set(map(type, values)) <= {int, float}:
        values = [_from_text(value, name) for value in values]
    array = as_floats(values, name)
    tiny = (array != 0) & (np.abs(array) < 1 / LARGEST)
    if tiny.any():
        raise InputError("too_small", name=name, value=quoted(array[tiny][0]))
    return tuple(array.tolist())


def _from_text(value: object, name: str) -> str:
    text = str(value).strip().replace(" ", "+")  # A link's 1e+9 arrives as "1e 9".
    if not NUMBER.fullmatch(text):
        raise InputError("not_a_number", name=name, value=quoted(value))
    if float(text) == 0 and re.match(r"[^eE]*[1-9]", text):
        raise InputError("too_small", name=name, value=quoted(value))
    return text


def completed(given: Sequence[float] | None, usual: Sequence[float]) -> list[float]:
    """A list field's values, cut or filled up to the length of the usual ones."""
    return [*(given or ()), *usual[len(given or ()) :]][: len(usual)]


def next_seed(seed: int) -> int:
    return seed % MAX_SEED + 1


@dataclass(frozen=True)
class State:
    """Subclasses declare their fields with the functions above.

    A field's name is its name in a link, less a final underscore, which frees a name for Python.
    """

    step: int = whole(0, 0, 99)
    task: int = whole(0, 0, 99)
    """The open exercise, from 1. Its numbers come from the seed `trial`."""
    trial: int = whole(1, 0, MAX_SEED)
    reply: float | None = number(None)

    def conflicts(self) -> dict[str, InputError]:
        """What is wrong between fields, by the name of a field to drop."""
        return {}

    def unpaired(self, first: str, *others: str) -> dict[str, InputError]:
        """The conflict, if these lists are not all absent or all equally long."""
        found, one = {}, getattr(self, first)
        for second in others:
            other = getattr(self, second)
            a, b = len(one or ()), len(other or ())
            if a != b or (one is None) != (other is None):
                found[first] = InputError("unequal_lengths", first=first, second=second, a=a, b=b)
        return found

    @classmethod
    def read(cls, given: Mapping[str, object]) -> tuple[Self, list[InputError]]:
        """The state made of whatever is usable, and why the rest is not."""
        usable: dict[str, Any] = {}
        problems: dict[str, InputError] = {}
        groups = {each.name: each.metadata["group"] or each.name for each in fields(cls)}
        for each in fields(cls):
            if given.get(name := each.name.rstrip("_")) is not None:
                try:
                    usable[each.name] = each.metadata["check"](given[name], SYMBOLS.get(name, name))
                except InputError as error:
                    problems[each.name] = error
        while True:
            dropped = {groups[name] for name in problems}
            state = cls(**{k: v for k, v in usable.items() if groups[k] not in dropped})
            conflicts = state.conflicts()
            if conflicts.keys() <= problems.keys():
                one_per_group = {groups[name]: error for name, error in reversed(problems.items())}
                return state, list(one_per_group.values())[::-1]
            problems |= conflicts

    def as_json(self) -> dict[str, Any]:
        return {each.name.rstrip("_"): getattr(self, each.name) for each in fields(self)}
