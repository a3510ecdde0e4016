"""A short NumPy script that works out the numbers of the view on screen.

It is made of recipes: functions, in modules whose names end in `recipes`, that use NumPy and the
standard library alone, and so are a second opinion on `core`. Each returns numbers under the ids of
the page's readouts. A script takes numbers only, never a user's text.
"""

import inspect
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from ui.scene.fields import Ref
from ui.scene.viewer import Viewer

LISTED = 1000  # A larger array is written as one text, which Python reads far quicker.
IMPORTS = {
    "Callable[": "from collections.abc import Callable",
    "Decimal": "from decimal import Decimal, getcontext",
    "Fraction": "from fractions import Fraction",
    "@cache": "from functools import cache",
    "product(": "from itertools import product",
    "perf_counter": "from time import perf_counter",
}
Recipe = Callable[..., object]


@dataclass(frozen=True)
class Shown:
    viewer: Viewer
    values: Mapping[Ref, Any]
    """The scene's values: what it drew, also for the fields that the state left to it."""


class Call:
    """A recipe with its arguments: numbers, arrays or other recipes. One name has one value."""

    def __init__(self, recipe: Recipe, **given: object) -> None:
        self.recipe, self.given = recipe, given


def written(link: str, calls: Sequence[Call]) -> str:
    about = f"The numbers of Shatterline's {link}. Undefined ones print as nan."
    given = {name: value for call in calls for name, value in call.given.items()}
    recipes = [call.recipe for call in calls] + list(filter(callable, given.values()))
    used = dict.fromkeys(part for recipe in recipes for part in _with_helpers(recipe))
    functions = "\n\n".join(map(inspect.getsource, used))
    imports = "".join(f"{line}\n" for sign, line in IMPORTS.items() if sign in functions)
    data = "".join(_assignment(name, value) for name, value in given.items())
    results = "".join(
        f"results |= {call.recipe.__name__}({', '.join(f'{name}={name}' for name in call.given)})\n"
        for call in calls
    )
    return (
        f'"""{about}"""\n\n{imports}{imports and chr(10)}import numpy as np\n\n\n{functions}\n\n'
        f'{data}\nnp.seterr(all="ignore")\nresults = {{}}\n{results}'
        'for name, value in results.items():\n    print(name, "=", value)\n'
    )


def _with_helpers(recipe: Any) -> Iterator[FunctionType]:
    for name in _names(recipe.__code__):
        helper = recipe.__globals__.get(name)
        if (
            isinstance(helper, FunctionType)
            and helper is not recipe
            and helper.__module__.endswith("recipes")
        ):
            yield from _with_helpers(helper)
    yield recipe


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _assignment(name: str, value: object) -> str:
    if isinstance(value, FunctionType):
        return f"{name} = {value.__name__}\n"
    array = np.asarray(value)
    array = array if array.dtype.kind in "bi" else array.astype(float)
    if array.size > LISTED:
        flat = list(map(repr, (array + 0).ravel().tolist()))
        width = array.shape[-1] if array.ndim > 1 else 10
        rows = "\n".join(" ".join(flat[k : k + width]) for k in range(0, len(flat), width))
        kind = "float" if array.dtype.kind == "f" else "int"
        return f'{name} = np.array("""\n{rows}\n""".split(), {kind}).reshape{array.shape}\n'
    text = repr(array.tolist())
    if array.ndim:
        text = f"np.array({text})" if array.size else f"np.zeros({array.shape}, int)"
    lines = textwrap.wrap(f"{name} = {text}", 100, subsequent_indent="    ", break_on_hyphens=False)
    return "\n".join(lines) + "\n"
