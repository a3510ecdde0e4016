"""A scene: all that the stage shows for one state."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from ui.scene.controls import Control
from ui.scene.fields import Ref
from ui.scene.panels import Panel
from ui.scene.parts import Color, Live
from ui.scene.worked import Lines


@dataclass
class Readout:
    """A number beside the figure. Its id is its `data-testid`."""

    id: str
    label: str
    """Its symbol, if it has one."""
    value: Live
    hint: str = ""
    """Its name in words."""
    _: KW_ONLY
    color: Color = Color.GUIDE
    text: str | None = None
    """Shown in place of the number."""
    term: str = ""
    """The glossary's entry that it leads to, if not that of its symbol."""
    hidden: bool = False
    bar: Sequence[Live] | None = None
    """Draws the number as a bar, which the largest of these values would fill."""


@dataclass(kw_only=True)
class BrowserFit:
    """Has the browser fit the line to x and y itself while Python's answer is on its way."""

    through_origin: bool = False
    suffices: bool = False
    """Whether the figure needs nothing more to follow a drag."""


@dataclass
class Pooled:
    """A live class's answers to one question."""

    pool: str
    answers: Sequence[Sequence[float]]
    picked: int | None = None
    """The place of one that the lecturer is pointing out."""


@dataclass(kw_only=True)
class Gathered:
    """In a chapter that gathers a class's answers. See `gathering`."""

    pool: str
    """The name under which they are kept."""
    columns: Sequence[str]
    is_pooled: bool = False
    """Whether the figure shows them. If it is the reader's own, the rest is her `Offer`."""
    answer: Sequence[float] | None = None
    deal: str = ""
    is_final: bool = False


@dataclass(kw_only=True)
class Telling:
    """How the reader stands in a chapter."""

    chapter: str
    answer: int
    """The number of the answer that the state earns at the open stop, or 0."""
    has_strayed: bool
    """Whether the figure may no longer be what the words describe."""
    gathered: Gathered | None = None


@dataclass(kw_only=True)
class Scene:
    panels: Sequence[Panel] = ()
    readouts: Sequence[Readout] = ()
    controls: Sequence[Control] = ()
    notes: Sequence[str] = ()
    """Sentences about this very state, such as why a value is undefined."""
    values: Mapping[Ref, object] = field(default_factory=dict)
    """What references stand for, including the fields that the state leaves at None."""
    slots: Mapping[str, Lines] = field(default_factory=dict)
    """Worked lines for a chapter, or to unfold below the view."""
    ask: str = ""
    """What to try, where the view's own line does not say it."""
    offers_table: bool = False
    """Offers the Table button although no figure has points."""
    browser_fit: BrowserFit | None = None
    telling: Telling | None = None

    def __add__(self, more: "Scene") -> "Scene":
        """This scene's parts, followed by those of another."""
        return Scene(
            panels=[*self.panels, *more.panels],
            readouts=[*self.readouts, *more.readouts],
            controls=[*self.controls, *more.controls],
            notes=[*self.notes, *more.notes],
            values={**self.values, **more.values},
            slots={**self.slots, **more.slots},
            ask=more.ask or self.ask,
            offers_table=self.offers_table or more.offers_table,
            browser_fit=more.browser_fit or self.browser_fit,
            telling=more.telling or self.telling,
        )
