"""Exercises. One kind is solved on the stage; the other takes a typed number."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np

from core.data.points import stream
from ui.stage.parts import Edit, Part, Scene
from ui.state import State
from ui.words import Words

Numbers = Mapping[str, Any]
TOLERANCE = 0.006  # Relative: three significant digits are always enough.


@dataclass(frozen=True)
class Doing:
    start: Edit
    holds: Callable[[Numbers, Any], object]
    """Of the readouts by name, and the state."""
    free: tuple[str, ...]
    """The fields that may change. Changing another would change the exercise."""
    solution: Edit
    """One way to solve it, which the tests try."""
    barred: tuple[str, ...] = ()
    """The controls that would do the work for the student."""
    fair: Callable[[Any], bool] = lambda _: True
    """Of the state: whether the free fields changed only as the question allows."""
    views: tuple[str, ...] = ()
    """The other views that show the same thing."""


@dataclass(frozen=True)
class Typing:
    make: Callable[[np.random.RandomState], Numbers]
    """Fresh numbers for its texts, with the `result` among them. An `int` must be met exactly."""
    start: Edit = field(default_factory=dict)


Task = Doing | Typing
# These only change how things look, or belong to the exercise itself.
ALWAYS_FREE = {"task", "trial", "reply", "table", "snap", "show", "log", "solid", "mean", "more"}
ALWAYS_FREE |= {"view", "over", "against", "reveal"}


def judged(name: str, task: Task, state: State, scene: Scene, words: Words) -> Part:
    """The exercise's texts, whose keys start with `name`, and how the student stands."""
    numbers: Numbers = {}
    if isinstance(task, Typing):
        numbers = task.make(stream(state.trial, 0))
        verdict = "" if state.reply is None else _compared(state.reply, numbers["result"])
    else:
        start, now = type(state).read(task.start)[0].as_json(), state.as_json()
        changed = {key for key in now if now[key] != start[key]} - ALWAYS_FREE - set(task.free)
        if changed or now["view"] not in (start["view"], *task.views) or not task.fair(state):
            verdict = "strayed"
        else:
            read = _readings(scene, now)
            verdict = "right" if None not in read.values() and task.holds(read, state) else "open"
        scene.controls = [each for each in scene.controls if each["id"] not in task.barred]
    texts = {part: words(f"{name}.{part}", **numbers) for part in ("question", "hint", "answer")}
    return {"typed": isinstance(task, Typing), "verdict": verdict, **texts}


def _compared(reply: float, result: float | Fraction) -> str:
    allowed = 0 if isinstance(result, int) else TOLERANCE * abs(float(result))
    return "right" if abs(reply - float(result)) <= allowed + 1e-12 else "wrong"


def _readings(scene: Scene, state: Numbers) -> Numbers:
    """Hidden readouts take no part, nor do those that show a text in place of no value."""
    values = scene.values | {key: value for key, value in state.items() if value is not None}
    return {
        each["id"]: values[each["value"][1:]] if isinstance(each["value"], str) else each["value"]
        for each in scene.readouts
        if not each.get("hidden") and not ("text" in each and each["value"] is None)
    }
