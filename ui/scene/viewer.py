"""What a scene knows besides the state: the language, the selection, and the axes on screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from numpy.typing import ArrayLike

from ui.scene.frames import Frame
from ui.scene.panels import Cells, Export
from ui.scene.scene import Pooled
from ui.scene.words import Words


@dataclass
class Viewer:
    words: Words
    selected: int = 0
    """The index of the point that is held, or was held last."""
    moving: bool = False
    """Whether a gesture is under way. The scene may then leave out what cannot follow it."""
    frames: Mapping[str, Frame] = field(default_factory=dict)
    exporting: bool = False
    """Whether a figure's data are being saved."""
    room: Pooled | None = None

    def export(self, cells: Callable[[], Cells]) -> Export:
        """A panel's data, worked out only when the browser asks for them to save."""
        return cells() if self.exporting else "on request"

    def frame(self, figure: str, wanted: Frame, x: ArrayLike = (), y: ArrayLike = ()) -> Frame:
        """The axes on screen, unless their subject has changed or these points have left them."""
        shown = self.frames.get(figure)
        if shown is None:
            return wanted
        if self.moving:
            return shown
        still_fits = shown.subject == wanted.subject and (shown.zoomed or shown.holds(x, y))
        return shown if still_fits else wanted
