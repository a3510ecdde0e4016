"""Turn array-likes into checked arrays of floats."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .errors import InputError, quoted

Floats = NDArray[np.float64]

NARROW = (np.float16, np.float32)
LARGEST = 1e100  # Its square, summed over any table, is still a float.
FAR = 1e9  # A message does not mention a limit above this, unless it was passed.


def as_floats(values: ArrayLike, name: str) -> Floats:
    """An array of any shape whose values are finite and within the limit."""
    try:
        given = as_cells(values)
    except ValueError:
        raise InputError("not_a_table", name=name) from None
    if np.ma.is_masked(values):
        raise InputError("not_a_number", name=name, value=quoted(np.ma.masked))
    if given.dtype.kind in "biuf":
        array = given.astype(np.float64)
    else:
        array = np.array([_as_float(value) for value in given.flat]).reshape(given.shape)

    bad = ~(np.abs(array) <= LARGEST)
    if bad.any():
        code = "too_large" if np.isfinite(array[bad][0]) else "not_a_number"
        raise InputError(code, name=name, value=quoted(given[bad][0]))
    return array


def as_cells(values: Any) -> NDArray[Any]:
    """An array with just the digits of its input: a float32 0.1 must not become 0.100000001."""
    if hasattr(values, "columns") and any(dtype in NARROW for dtype in values.dtypes):
        return np.column_stack([as_cells(column).astype(object) for _, column in values.items()])
    array = np.asarray(values)
    if array.dtype in NARROW:
        return array.astype(str)
    if isinstance(values, list | tuple):
        cells = np.asarray(values, dtype=object)
        if set(map(type, cells.flat)) - {float}:
            return cells
    return array


def _as_float(value: Any) -> float:
    if isinstance(value, complex | np.complexfloating | np.datetime64 | np.timedelta64):
        return math.nan
    try:
        return float(str(value) if isinstance(value, NARROW) else value)
    except OverflowError:
        return 2 * LARGEST
    except (TypeError, ValueError):
        return math.nan


def as_vector(values: ArrayLike, name: str) -> Floats:
    """One list of numbers. A table of one column counts as that column."""
    array = as_floats(values, name)
    if array.ndim == 2 and array.shape[1] == 1:
        return array[:, 0]
    if array.ndim != 1:
        raise InputError("not_a_list", name=name)
    return array


def as_matrix(values: ArrayLike, name: str) -> Floats:
    """A table with one row per example. A plain list counts as one column."""
    array = as_floats(values, name)
    if array.ndim not in (1, 2):
        raise InputError("not_a_table", name=name)
    return array[:, None] if array.ndim == 1 else array


def as_labels(y: ArrayLike, examples: Floats, name: str) -> Floats:
    """One label for each of the examples, of which there must be at least one."""
    labels = as_vector(y, "y")
    if len(labels) != len(examples):
        raise InputError("unequal_lengths", first=name, second="y", a=len(examples), b=len(labels))
    if len(labels) == 0:
        raise InputError("no_rows")
    return labels


def as_whole(value: object, name: str, low: int, high: int) -> int:
    """A whole number from `low` to `high`."""
    number = _as_float(value)
    if isinstance(value, bool) or not (low <= number <= high and number.is_integer()):
        code = "not_whole_from" if high > FAR and not number > high else "not_whole"
        raise InputError(code, name=name, low=low, high=high, value=quoted(value))
    return int(number)


def as_between(value: object, name: str, low: float, high: float) -> float:
    """A number from `low` to `high`."""
    number = _as_float(value)
    if not low <= number <= high:
        raise InputError("out_of_range", name=name, low=low, high=high, value=quoted(value))
    return number


def as_share(value: object, name: str) -> float:
    """A number strictly between 0 and 1."""
    number = _as_float(value)
    if not 0 < number < 1:
        raise InputError("not_a_share", name=name, value=quoted(value))
    return number
