"""What the browser and Python send each other, and its form in JSON."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, Self

import msgspec
import numpy as np

from ui.scene.fields import Edit, Ref
from ui.scene.frames import Frame
from ui.scene.own_tables import TableRoom
from ui.scene.parts import Range
from ui.scene.scene import Pooled, Scene

MOST_LETTERS = 20_000


@dataclass(frozen=True, kw_only=True)
class SlideWords:
    """What a lecturer has written on a slide, in Markdown."""

    id: str
    title: str
    text: str
    question: str
    choices: str
    """One on each line."""
    answer: str
    notes: str
    right: int
    skipped: int
    """How many of its chapter's stops were passed when she took its figure."""
    has_figure: bool

    @classmethod
    def read(cls, sent: Mapping[str, Any]) -> Self:
        texts = ("id", "title", "text", "question", "choices", "answer", "notes")
        counts = ("right", "skipped")
        given: dict[str, Any] = {name: str(sent.get(name) or "")[:MOST_LETTERS] for name in texts}
        given |= {name: int(sent[name]) if sent.get(name) in range(40) else 0 for name in counts}
        return cls(**given, has_figure=bool(sent.get("has_figure")))


@dataclass(kw_only=True)
class Question:
    """A request from the browser."""

    lesson: str
    language: str
    state: Mapping[str, object]
    tag: str = ""
    """Comes back in the reply, so that the browser knows which request it answers."""
    opening: bool = False
    """A link keeps what is usable of it. An edit is refused whole, so that it can be taken back."""
    selected: int = 0
    moving: bool = False
    frames: Mapping[str, Frame] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    """What the screen calls each field, for the messages that refuse an edit."""
    job: str = ""
    """The job to do a piece of."""
    lacking: str = ""
    """The hash of a file that Python needed, and the browser does not have either."""
    script: bool = False
    """Asks for the exported script, in place of the scene."""
    tables: bool = False
    """Asks for the panels' data that are worked out only on request."""
    slide: SlideWords | None = None
    homework: bool = False
    """The open exercise is to give no verdict, hint or solution."""
    setup: bool = False
    """Asks for the lesson's set-up, in place of the scene."""
    marking: Sequence[Mapping[str, object]] = ()
    """Asks for the verdict on each of these states, in place of the scene."""
    room: Pooled | None = None
    """In a live class, a chapter draws these answers in place of simulated ones."""

    @classmethod
    def read(cls, sent: Mapping[str, Any]) -> Self:
        """Whatever is malformed falls back to its default, which costs the student nothing."""
        try:
            frames = {name: _frame(each) for name, each in sent.get("frames", {}).items()}
            selected = max(0, int(sent.get("selected", 0)))
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
            frames, selected = {}, 0
        state, slide, marking = sent.get("state"), sent.get("slide"), sent.get("marking")
        tag = str(sent.get("tag", ""))[:99]
        return cls(
            lesson=str(sent.get("lesson")),
            language=str(sent.get("language")),
            state=state if isinstance(state, Mapping) else {},
            tag=tag if tag.isascii() else "",
            opening=bool(sent.get("opening")),
            selected=selected,
            moving=bool(sent.get("moving")),
            frames=frames,
            labels=_labels(sent.get("labels")),
            job=str(sent.get("job") or ""),
            lacking=str(sent.get("lacking") or ""),
            script=bool(sent.get("script")),
            tables=bool(sent.get("tables")),
            slide=SlideWords.read(slide) if isinstance(slide, Mapping) else None,
            homework=bool(sent.get("homework")),
            setup=bool(sent.get("setup")),
            marking=[each if isinstance(each, Mapping) else {} for each in marking]
            if isinstance(marking, list)
            else (),
            room=_pooled(sent.get("room")),
        )


def _pooled(sent: object) -> Pooled | None:
    try:
        return msgspec.convert(sent, Pooled)
    except msgspec.ValidationError:
        return None


def _labels(sent: object) -> dict[str, str]:
    given = sent.items() if isinstance(sent, Mapping) else ()
    return {name: text[:60] for name, text in given if isinstance(text, str) and text.isprintable()}


def _frame(sent: Mapping[str, Any]) -> Frame:
    return Frame(_range(sent["x"]), _range(sent["y"]), str(sent["subject"]), bool(sent["zoomed"]))


def _range(pair: Any) -> Range:
    low, high = map(float, pair)
    if not (low < high and math.isfinite(high - low)):
        raise ValueError(pair)
    return low, high


Verdict = Literal["", "open", "right", "wrong", "strayed"]


@dataclass(kw_only=True)
class OpenExercise:
    typed: bool
    is_untouched: bool
    """Whether the state holds no answer yet."""
    question: str
    verdict: Verdict
    reason: str
    undoing: Edit | None
    """Takes back the changes that have changed the exercise."""
    hint: str
    steps: Sequence[str]
    """This and the hint are empty until the state asks for them."""


@dataclass
class Marking:
    verdict: Verdict
    slip: str
    reason: str


@dataclass
class Progress:
    """What a piece of a job has done: an edit, or None when it has ended."""

    edit: Edit | None


@dataclass(kw_only=True)
class Tab:
    id: str
    label: str
    ask: str


@dataclass
class Answer:
    label: str
    reply: str


@dataclass(kw_only=True)
class Beat:
    """A passage of a chapter in HTML, and what the reader is to do before the next one."""

    text: str
    stop: Literal["pause", "open", "choice", "number", "mark", "goal", "gather"] = "pause"
    question: str = ""
    answers: Sequence[Answer] = ()
    right: int = 0
    """The number of the right answer, from 1."""
    result: float | None = None
    """The number that is asked for."""
    slips: Sequence[float] = ()
    solution: Edit | None = None


@dataclass(kw_only=True)
class ChapterText:
    name: str
    title: str
    start: Edit
    selected: int
    step: int
    beats: Sequence[Beat]
    is_for_class: bool = False
    """It gathers a class's answers, so the story passes it by unless one is live."""


@dataclass(kw_only=True)
class ExerciseStart:
    name: str
    number: int
    title: str
    chapter: str
    starts: Sequence[Edit]
    """One for each variant. A typed exercise has none."""


@dataclass(kw_only=True)
class Setup:
    """What the stage needs to know of a lesson, in one language, before any scene."""

    slug: str
    language: str
    title: str
    words: Mapping[str, str]
    defaults: Mapping[str, object]
    whole_fields: Sequence[str]
    """Those that hold a whole number."""
    views: Sequence[Tab]
    chapters: Sequence[ChapterText]
    exercises: Sequence[ExerciseStart]
    table_room: TableRoom | None
    lessons: Sequence[str]
    terms: Mapping[str, str]
    """The glossary's term for each symbol."""


@dataclass(kw_only=True)
class Told:
    """A lecturer's slide, ready to be shown."""

    slide: str
    chapter: ChapterText
    heading: str
    """Its title in HTML, as the notes are."""
    notes: str
    is_own: bool
    """Whether her words have replaced ours."""
    skipped: int
    """The empty beats with which it begins, which count as passed."""
    ours: str
    """Our text of the chapter, in Markdown."""


@dataclass(kw_only=True)
class Reply:
    tag: str
    language: str
    problems: Sequence[str] = ()
    scene: Scene | None = None
    exercise: OpenExercise | None = None
    state: Mapping[str, object] | None = None
    """What an opening request came to."""
    job: Progress | None = None
    script: str | None = None
    told: Told | None = None
    setup: Setup | None = None
    markings: Sequence[Marking] = ()
    need: str | None = None
    """The hash of a file that Python needs first."""


@dataclass(kw_only=True)
class Card:
    """A lesson on the home page."""

    slug: str
    title: str
    summary: str
    chapters: Mapping[str, str]
    exercises: Mapping[str, str]
    """Their titles by name, as for the chapters."""


@dataclass(kw_only=True)
class CoursePart:
    title: str
    question: str
    cards: Sequence[Card]


@dataclass(kw_only=True)
class Home:
    language: str
    words: Mapping[str, str]
    x: Sequence[float]
    y: Sequence[float]
    """The points under the line that can be dragged."""
    parts: Sequence[CoursePart]


@dataclass
class ReadyClass:
    name: str
    chapters: Sequence[tuple[str, str]]


@dataclass(kw_only=True)
class Desk:
    """For the pages of classes and homework."""

    language: str
    words: Mapping[str, str]
    cards: Sequence[Card]
    ready: Mapping[str, ReadyClass]


def as_json(message: Reply | Setup | Home | Desk) -> str:
    """NaN, which marks a gap in a line, and whatever no float can hold become null."""
    plain = vars(message)
    if isinstance(message, Reply) and (scene := message.scene):
        values = {ref.name: each for ref, each in scene.values.items()}
        plain = plain | {"scene": vars(scene) | {"values": values}}
    return msgspec.json.encode(plain, enc_hook=_plain).decode()


def _plain(value: object) -> object:
    if isinstance(value, Ref):
        return value.name
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple | range):
        return list(value)
    if not isinstance(value, Fraction):
        raise TypeError(f"A scene cannot hold {type(value).__name__}")
    try:
        return float(value)
    except OverflowError:
        return None
