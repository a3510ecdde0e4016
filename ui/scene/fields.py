"""The kinds of field that a state is made of. Each knows how to check a value from a link."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload
from urllib.parse import unquote

import numpy as np

from core import InputError
from core.errors import quoted
from core.inputs import FAR, LARGEST, as_between, as_floats, as_share, as_whole

T = TypeVar("T")
MAX_POINTS = 5000
MAX_SEED = 2**32 - 1
NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")


class Ref:
    """A value by its name: a field of the state, or one of the scene's `values`.

    The browser looks it up anew on every move, so a part that holds one never waits for Python.
    """

    def __init__(self, name: str) -> None:
        self.name = name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ref) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)


class Edit(dict[str, object]):
    """New values for some fields. `State.edit` and `Field.to` make one, and `|` joins two."""

    def __or__(self, other: "Edit") -> "Edit":  # type: ignore[override]
        return Edit({**self, **other})

    __ior__ = __or__  # type: ignore[assignment]  # Edits are shared, so none is changed in place.


class Field(Ref, Generic[T]):
    """On a state's class, as in `PacState.delta`, it is a reference; on a state, the value.

    Fields of one `group` make sense only together: if one is unusable, all take their default.
    """

    def __init__(
        self,
        default: T,
        check: Callable[[object, str], object],
        allowed: str,
        group: str = "",
        options: Sequence[T] = (),
        *,
        is_whole: bool = False,
    ) -> None:
        self.default = default
        self.check = check
        self.allowed = allowed
        """What a link may give, for the documentation."""
        self.group = group
        self.options = options
        self.is_whole = is_whole

    def __set_name__(self, owner: type, name: str) -> None:
        self.attribute = name
        self.name = name.rstrip("_")  # `class_` is `class` in a link.
        self.group = self.group or self.name

    @overload
    def __get__(self, state: None, owner: type) -> Self: ...
    @overload
    def __get__(self, state: object, owner: type) -> T: ...
    def __get__(self, state: object, owner: type) -> Self | T:
        return self if state is None else self.default

    if TYPE_CHECKING:  # It tells mypy what a state and an edit take for this field.

        def __set__(self, state: object, value: T) -> None: ...

    def to(self, value: T) -> Edit:
        """The edit that gives this field this value."""
        return Edit({self.name: value})


def cleared(*fields: Field[Any]) -> Edit:
    """The edit that hands these fields back to their defaults, or to the scene's choice."""
    return Edit({field.name: None for field in fields})


def choice(options: Iterable[T], *, group: str = "", optional: bool = False) -> Field[T]:
    """One of the options; by default the first or, if `optional`, the scene's choice."""
    listed: tuple[Any, ...] = tuple(options)

    def check(value: object, name: str) -> object:
        if value not in listed:
            choices = ", ".join(listed)
            raise InputError("not_a_choice", name=name, choices=choices, value=quoted(value))
        return value

    default: Any = None if optional else listed[0]
    return Field(default, check, ", ".join(f"`{each}`" for each in listed), group, listed)


Flag = TypeVar("Flag", bound=bool | None)
Whole = TypeVar("Whole", bound=int | None)
Real = TypeVar("Real", bound=float | None)
Text = TypeVar("Text", bound=str | None)


def flag(default: Flag) -> Field[Flag]:
    """On or off. Here and below, a default of None leaves it to the scene to choose."""

    def check(value: object, name: str) -> bool:
        return value if type(value) is bool else bool(as_whole(value, name, 0, 1))

    return Field(default, check, "`1` or `0`")


def whole(default: Whole, low: int, high: int, *, group: str = "") -> Field[Whole]:
    def check(value: object, name: str) -> int:
        return as_whole(value, name, low, high)

    return Field(default, check, f"a whole number from {low:,} to {high:,}", group, is_whole=True)


def number(
    default: Real, low: float = -LARGEST, high: float = LARGEST, *, group: str = ""
) -> Field[Real]:
    def check(value: object, name: str) -> float:
        (checked,) = _numbers([value], name)
        if checked <= 0 < low and high > FAR:
            raise InputError("not_positive", name=name, value=quoted(checked))
        if checked < 0 == low and high > FAR:
            raise InputError("negative", name=name)
        return as_between(checked, name, low, high)

    least = f" from {low:g}" if low > -LARGEST else ""
    most = f" to {high:g}" if high < LARGEST else ""
    return Field(default, check, f"a number{least}{most}", group)


def share(default: Real) -> Field[Real]:
    """A number strictly between 0 and 1."""

    def check(value: object, name: str) -> float:
        return as_share(_numbers([value], name)[0], name)

    return Field(default, check, "a number above 0 and below 1")


def numbers(limit: int = MAX_POINTS, *, group: str = "") -> Field[Sequence[float] | None]:
    """A list of numbers, with commas between them in a link."""

    def check(value: object, name: str) -> tuple[float, ...]:
        return _numbers(_listed(value, name, limit), name)

    return Field(None, check, f"up to {limit:,} numbers", group)


def bits(limit: int = MAX_POINTS, *, group: str = "") -> Field[Sequence[int] | None]:
    """A list of zeros and ones."""

    def check(value: object, name: str) -> tuple[int, ...]:
        checked = _numbers(_listed(value, name, limit), name)
        if not set(checked) <= {0, 1}:
            raise InputError("not_labels", name=name)
        return tuple(map(int, checked))

    return Field(None, check, f"up to {limit:,} zeros and ones", group)


def text(default: Text, longest: int) -> Field[Text]:
    def check(value: object, name: str) -> str:
        return _text(value, name, longest)

    return Field(default, check, f"up to {longest} characters")


def texts(limit: int, longest: int, *, group: str = "") -> Field[Sequence[str] | None]:
    """A list of texts. In a link, a comma or a percent sign within one is escaped once more."""

    def check(value: object, name: str) -> tuple[str, ...]:
        listed = _listed(value, name, limit)
        if isinstance(value, str):
            listed = [unquote(each) for each in listed]
        return tuple(_text(each, name, longest) for each in listed)

    return Field(None, check, f"up to {limit} texts", group)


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
