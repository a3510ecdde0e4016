"""All that the course needs to know of a lesson."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ui.scene.exercises import Exercise
from ui.scene.fields import Edit, Field
from ui.scene.own_tables import TableRoom
from ui.scene.scene import Scene
from ui.scene.scripts import Call, Shown
from ui.scene.state import State
from ui.scene.story import Story
from ui.scene.viewer import Viewer

S = TypeVar("S", bound=State)
SceneMaker = Callable[[S, Viewer], Scene]


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[S]):
    slug: str
    """Its address, the name of its folder and its page, and the start of its words' keys."""
    state: type[S]
    scene: SceneMaker[S]
    story: Story[S]
    """Its chapters. `Story.over` makes the scene draw them."""
    exercises: Mapping[str, Exercise[S]]
    script: Callable[[S, Shown], list[Call]]
    """The recipes that work out a view's numbers in the exported script."""
    display_fields: Sequence[Field[Any]] = ()
    """The fields that change only how things look, which no exercise minds."""
    table_room: TableRoom | None = None
    """For a lesson that holds the student's tables. Its scenes then have a `DataMenu`."""
    jobs: Mapping[str, Callable[[S], Edit | None]] = field(default_factory=dict)
    """Work that is no pure scene. Each call does a short piece and returns its edit, or None."""

    @property
    def views(self) -> Sequence[str]:
        return self.state.fields["view"].options


def by_view(scenes: Mapping[str, SceneMaker[S]]) -> SceneMaker[S]:
    """The scene of whichever view is open."""
    return lambda state, viewer: scenes[state.view](state, viewer)
