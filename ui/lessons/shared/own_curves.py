"""Each student of a class fits a polynomial to a sample of her own."""

from dataclasses import dataclass, replace

import numpy as np

from core.data.points import stream
from core.generalization.decomposition import even_x
from core.generalization.pooled import Samples
from core.inputs import Floats
from ui.lessons.shared.chapters import keyed
from ui.scene.controls import Slider
from ui.scene.fields import Field
from ui.scene.frames import Frame, padded
from ui.scene.gathering import Room
from ui.scene.marks import Curve, Dots, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color, Range
from ui.scene.viewer import Viewer
from ui.scene.words import Words

# Closer together at the ends, where a high degree turns sharply.
PLACES = np.sin(np.pi / 2 * even_x(49))
MOST_MOVING = 60


@dataclass(frozen=True)
class OwnCurves:
    samples: Samples

    @property
    def columns(self) -> dict[str, Range]:
        return {f"y{i + 1}": (-5, 5) for i in range(self.samples.n)}

    @property
    def highest(self) -> int:
        """The degree that passes through every point."""
        return self.samples.n - 1

    def sample_at(self, seat: int) -> Floats:
        return self.samples.draw(stream(seat, 0))

    def slider(self, degree: Field[int] | Field[int | None], words: Words) -> Slider:
        return Slider(degree, words("learning.degree"), low=0, high=self.highest, step=1)

    def figure(self, viewer: Viewer, marks: list[Mark]) -> Plot:
        across = padded([self.samples.low, self.samples.high], margin=0.04)
        frame = viewer.frame("curves", Frame(across, (-2.2, 2.2)))
        description = viewer.words("room.curves")
        return keyed(
            Plot("curves", frame, titles=("x", "y"), description=description, marks=[]), marks
        )

    def curve(self, fit: Floats, color: Color, width: float) -> Curve:
        heights = self.samples.interpolation(PLACES) @ fit
        return Curve(self.samples.stretched(PLACES).round(4), heights.round(3), color, width=width)

    def own(self, y: Floats, degree: int) -> list[Mark]:
        """One sample, and its fit."""
        fit = self.curve(self.samples.fits(y, degree), Color.OWN, 3)
        return [fit, Dots(self.samples.x, y, Color.POINT, size=11)]

    def crowd(self, room: Room, fits: Floats, viewer: Viewer) -> Mark:
        if viewer.moving:  # Hundreds of curves would not keep up with the slider.
            room, fits = replace(room, owners=room.owners[:MOST_MOVING]), fits[:MOST_MOVING]
        x = self.samples.stretched(PLACES)[:, None]
        y = np.column_stack([np.zeros(len(PLACES)), self.samples.interpolation(PLACES)])
        return room.curves(fits.round(3), x.round(4), y.round(5))

    def mean(self, fits: Floats) -> Curve:
        mean = fits.mean(axis=0) if len(fits) else np.full(self.samples.n, np.nan)
        return self.curve(mean, Color.PROBE, 4.5)

    def truth(self) -> Curve:
        x = self.samples.stretched(PLACES)
        return Curve(x.round(4), self.samples.f(x).round(3), Color.MEAN, width=3, dash="dash")
