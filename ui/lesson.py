"""What the stage needs to know of a lesson, and the course that the lessons make up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic, TypeVar

from ui.stage.parts import Edit, Scene
from ui.stage.viewer import Viewer
from ui.state import State

S = TypeVar("S", bound=State)

COURSE = {
    "regression": ("fit", "loss", "systems", "likelihood", "features"),
    "theory": ("concepts", "pac", "shatter", "srm"),
    "generalization": ("overfit", "bias-variance"),
}
READY = tuple(slug for slugs in COURSE.values() for slug in slugs)


@dataclass(frozen=True)
class Lesson(Generic[S]):
    slug: str
    """Its address, and the name of its page, its scene and its locale files."""
    state: type[S]
    scene: Callable[[S, Viewer], Scene]
    views: tuple[str, ...]
    steps: Mapping[str, Edit]
    """Each guided step's name, and the edit that sets its scene."""
    travels: tuple[str, ...] = ()
    """The fields that follow the student to other lessons that list them."""
    tied: tuple[str, ...] = ()
    """The fields that suit one set of points, and are cleared when another arrives."""
    stays: tuple[str, ...] = ()
    """While any of these fields is set, nothing travels from here."""
    jobs: Mapping[str, Callable[[S], Edit | None]] = field(default_factory=dict)
    """Work that is no pure scene. Each call does a short piece and returns its edit, or None."""


def by_view(scenes: Mapping[str, Callable[[S, Viewer], Scene]]) -> Callable[[Any, Viewer], Scene]:
    """The scene of a lesson whose views share nothing."""
    return lambda state, viewer: scenes[state.view](state, viewer)


def lesson_named(slug: str) -> Lesson[Any]:
    lesson: Lesson[Any] = import_module(f"ui.scenes.{slug.replace('-', '_')}").LESSON
    return lesson
