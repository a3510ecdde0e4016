"""What the stage needs to know of a lesson, and the course that the lessons make up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from ui.stage.parts import Scene
from ui.stage.viewer import Viewer
from ui.state import State

S = TypeVar("S", bound=State)

COURSE = {
    "regression": ("fit", "loss", "systems", "likelihood", "features"),
    "theory": ("concepts", "pac", "shatter", "srm"),
    "generalization": ("overfit", "bias-variance"),
}
READY = ("fit",)


@dataclass(frozen=True)
class Lesson(Generic[S]):
    slug: str
    """Its address, and the name of its page, its scene and its locale files."""
    state: type[S]
    scene: Callable[[S, Viewer], Scene]
    views: tuple[str, ...]
    steps: Mapping[str, Mapping[str, object]]
    """Each guided step's name, and the edit that sets its scene."""
    travels: tuple[str, ...] = ()
    """The fields that follow the student to other lessons that list them."""


def lesson_named(slug: str) -> Lesson[Any]:
    lesson: Lesson[Any] = import_module(f"ui.scenes.{slug.replace('-', '_')}").LESSON
    return lesson
