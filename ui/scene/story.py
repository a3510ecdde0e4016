"""A lesson as a story: chapters, each with its own scene and the things that it asks.

The words are in Markdown; see `prose`. A chapter's text stops at each question, goal and pause, and
the state's `passed` says how far the reader has come.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from core import InputError
from core.errors import quoted
from ui.scene.exercises import Givens, is_true, readings
from ui.scene.fields import Edit, Field
from ui.scene.gathering import Gathering, Room
from ui.scene.messages import Beat, ChapterText
from ui.scene.outline import Written, chapters_in
from ui.scene.parts import Live
from ui.scene.scene import Readout, Scene, Telling
from ui.scene.state import State
from ui.scene.viewer import Viewer

if TYPE_CHECKING:
    from ui.scene.prose import Passage

S = TypeVar("S", bound=State)
PROGRESS = (State.chapter, State.passed, State.reply, State.step, State.seat, State.full)


@dataclass(frozen=True)
class Choice:
    """The reader picks one of the numbered answers."""

    right: int


@dataclass(frozen=True)
class Estimate:
    """The reader types a number. The answers are for the result, each slip, and anything else."""

    result: float
    slips: Sequence[float] = ()

    def answer_to(self, reply: float) -> int:
        listed = [self.result, *self.slips, reply]
        return listed.index(reply) + 1


@dataclass(frozen=True)
class Placing:
    """The reader moves a knob that sets `reply`. The answers are for near, too high and too low."""

    readout: str
    within: float

    def answer_to(self, reply: float, result: float) -> int:
        if abs(reply - result) <= self.within:
            return 1
        return 2 if reply > result else 3


@dataclass(frozen=True, kw_only=True)
class Goal:
    """The reader changes the figure until the page notices."""

    is_reached: Callable[[Givens], object]
    """From the readouts, by their id."""
    solution: Edit
    """What "Show me" does to the chapter's start."""


Ask = Choice | Estimate | Placing | Goal | Gathering[Any]


@dataclass(frozen=True)
class Moment(Generic[S]):
    """What a chapter draws from."""

    state: S
    viewer: Viewer
    view: Scene
    """The open view's scene, which Explore would show."""
    passed: Set[str]
    """The names of the asks that are behind the reader."""
    room: Room
    """The class's answers, if the chapter gathers any."""


@dataclass(frozen=True, kw_only=True)
class Chapter(Generic[S]):
    start: Edit
    """Its state, as an edit of the lesson's default."""
    draw: Callable[[Moment[S]], Scene]
    """The panels and controls to show, and any readouts and values besides the view's."""
    asks: Mapping[str, Ask] = field(default_factory=dict)
    may_change: Sequence[Field[Any]] = ()
    """If another field changes, the words may be false, and the chapter offers its scene back."""
    holds: Callable[[Givens, Set[str]], object] = lambda *_: True
    """The same, if this is false of the readouts and the asks that are behind the reader."""
    selected: int = 0
    """The point that is ringed at first."""
    step: int = 0
    """A link's `step` with this number opens the chapter."""

    @property
    def gathering(self) -> Gathering[S] | None:
        return next((ask for ask in self.asks.values() if isinstance(ask, Gathering)), None)


@dataclass(frozen=True, eq=False)
class Story(Generic[S]):
    folder: Path
    """It holds story.en.md and story.hr.md."""
    chapters: Mapping[str, Chapter[S]]
    ignored: Sequence[Field[Any]] = ()
    """The fields that no chapter's figure minds."""
    essential: Sequence[Field[Any]] = ()
    """The figures are made for these as the chapter has them. With others, the view is drawn."""

    def written(self, language: str) -> dict[str, Written]:
        return chapters_in(self.folder / f"story.{language}.md")

    def texts(self, language: str) -> list[ChapterText]:
        from ui.scene.prose import passages_in  # It is slow to load, and no scene needs it.

        written = self.written(language)
        return [
            ChapterText(
                name=name,
                title=written[name].title,
                start=chapter.start,
                selected=chapter.selected,
                step=chapter.step,
                is_for_class=chapter.gathering is not None,
                beats=[
                    beat_of(each, chapter.asks.get(each.name))
                    for each in passages_in(written[name].markdown, None)
                ],
            )
            for name, chapter in self.chapters.items()
        ]

    def over(self, view_scene: Callable[[S, Viewer], Scene]) -> Callable[[S, Viewer], Scene]:
        """The open chapter's scene or, if none is open, the view's."""

        def either(state: S, viewer: Viewer) -> Scene:
            if not state.chapter:
                return view_scene(state, viewer)
            chapter = self._named(state.chapter)
            view = chapter.start.get("view", type(state).view.default)
            if state.view != view:  # The words show the readouts of the chapter's own view.
                state, _ = state.read(state.as_json() | {"view": view})
            return self._told(chapter, state, viewer, view_scene)

        return either

    def _named(self, name: str) -> Chapter[S]:
        if name not in self.chapters:
            known = ", ".join(self.chapters)
            raise InputError("not_a_choice", name="chapter", choices=known, value=quoted(name))
        return self.chapters[name]

    def _told(
        self,
        chapter: Chapter[S],
        state: S,
        viewer: Viewer,
        view_scene: Callable[[S, Viewer], Scene],
    ) -> Scene:
        stops = self.written("en")[state.chapter].stops
        count = min(len(state.passed or ()), len(stops) - 1)
        passed, ask = set(stops[:count]), chapter.asks.get(stops[count])
        strays = self._strays(chapter, state)
        if isinstance(ask, Gathering) and not viewer.room:
            scene, own = ask.own_scene(state, viewer)
            telling = Telling(chapter=state.chapter, answer=0, has_strayed=False, gathered=own)
            return replace(scene, telling=telling)

        view, gathering = view_scene(state, viewer), chapter.gathering
        room, scene, gathered = (
            gathering.room(state, viewer) if gathering else (Room(), Scene(), None)
        )
        scene += Scene(readouts=view.readouts, values=view.values, slots=view.slots)
        if gathering and len(room) < 2 and gathering in map(chapter.asks.get, passed):
            scene += Scene(notes=[viewer.words("room.few")])
        if strays.isdisjoint(self.essential):
            scene += chapter.draw(Moment(state, viewer, view, passed, room))
        else:
            scene += Scene(panels=view.panels)
        read = readings(scene, state)
        holds = is_true(lambda defined: chapter.holds(defined, passed), read)
        telling = Telling(
            chapter=state.chapter,
            answer=_answer(ask, state, read),
            has_strayed=bool(strays) or not holds,
            gathered=gathered,
        )
        return replace(scene, telling=telling)

    def _strays(self, chapter: Chapter[S], state: S) -> set[Field[Any]]:
        start, _ = state.read(chapter.start)
        changed = {each for each in state.fields.values() if state[each] != start[each]}
        return changed - {*PROGRESS, *self.ignored, *chapter.may_change}


def live_numbers(**numbers: Live) -> Scene:
    """Readouts that only a chapter's words show: `far_x` is `{far-x}` there."""
    readouts = [Readout(name.replace("_", "-"), "", value) for name, value in numbers.items()]
    return Scene(readouts=readouts)


def _answer(ask: Ask | None, state: State, read: Givens) -> int:
    """The number of the answer that the state earns at the open stop, or 0."""
    match ask:
        case Goal():
            return int(is_true(ask.is_reached, read))
        case Estimate() if state.reply is not None:
            return ask.answer_to(state.reply)
        case Placing() if state.reply is not None and read.get(ask.readout) is not None:
            return ask.answer_to(state.reply, read[ask.readout])
    return 0


def beat_of(passage: "Passage", ask: Ask | None) -> Beat:
    beat = Beat(text=passage.text, question=passage.question, answers=passage.answers)
    match ask:
        case Choice():
            return replace(beat, stop="choice", right=ask.right)
        case Estimate():
            return replace(beat, stop="number", right=1, result=ask.result, slips=ask.slips)
        case Placing():
            return replace(beat, stop="mark", right=1)
        case Goal():
            return replace(beat, stop="goal", solution=ask.solution)
        case Gathering():
            return replace(beat, stop="gather")
    return replace(beat, stop="open") if passage.question else beat
