"""The bowl of the squared error over weight space, and the parts that the views show of it."""

import numpy as np

from core.regression import surface
from ui.lessons.loss.state import SUITED_TO_DATA, LossState
from ui.lessons.shared import points
from ui.lessons.shared.formulas import formula_parts
from ui.lessons.shared.lines import BEST_ERROR, OWN_ERROR
from ui.lessons.shared.weight_space import WeightSpace
from ui.lessons.shared.workbench import Workbench, without_points
from ui.scene.controls import Layer, Switch
from ui.scene.fields import cleared
from ui.scene.frames import Frame
from ui.scene.marks import Mark
from ui.scene.panels import Solid
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer

NEEDLE = 25  # Contours this many times longer than wide are hard to read, and to descend.


def empty_scene(state: LossState, viewer: Viewer) -> Scene:
    return without_points(state, viewer) + points.data_parts(state, viewer.words, SUITED_TO_DATA)


class Bowl(Workbench[LossState]):
    def __init__(self, state: LossState, viewer: Viewer) -> None:
        super().__init__(state, viewer)
        rescaling = surface.Rescaling.standardising(self.sums) if state.standardise else None
        self.space = WeightSpace(self.sums, self.frame, rescaling)
        self.own_place = self.space.place(self.own)

    def weight_frame(self, *, equal: bool = False) -> Frame:
        return self.space.frame(self.viewer, [self.own_place], equal=equal)

    def contours(self, factor: float = 1) -> list[Mark]:
        """The labelled contours of factor · E, and its minimum."""
        space, words = self.space, self.words
        levels = factor * surface.contour_errors(space.least, space.radii)
        return [
            space.rings(space.radii, Color.BEST.faded(0.55), words("space.contours")),
            space.labels(space.radii, [words.number(level, 3) for level in levels], Color.BEST),
            space.minimum(words("space.minimum")),
        ]

    def own_contour(self, name: str = "") -> Mark:
        return self.space.rings([self.radius], Color.OWN, name, width=1.5)

    def solid(self, frame: Frame, *, share: float = 1) -> Solid:
        space = self.space
        radii = np.linspace(0, max(space.reach, 1.05 * self.radius), 15)
        return self.landscape(
            space,
            frame,
            "E",
            space.mesh(radii, surface.contour_errors(space.least, radii)),
            own=float(self.error),
            peak=space.least,
            share=share,
        )

    def solid_switch(self) -> Switch:
        return Layer(LossState.solid, self.words("space.show_solid"))

    def error_readouts(self) -> list[Readout]:
        return self.own_and_best("error", "E", OWN_ERROR, BEST_ERROR)

    def weight_readouts(self) -> list[Readout]:
        symbols, own, best = self.space.symbols, self.own_place, self.space.optimum
        return [
            *self.own_and_best("w0", symbols[0], own[0], best[0]),
            *self.own_and_best("w1", symbols[1], own[1], best[1]),
        ]

    def valley_note(self) -> list[str]:
        return [self.words("space.valley")] if self.space.is_valley else []

    def needle_note(self) -> list[str]:
        elongation = surface.elongation(self.space.sums)
        if elongation is None or elongation <= NEEDLE:
            return []
        return [self.words("loss.note.needles", ratio=self.words.number(elongation, 2))]

    def completed(self, view: Scene) -> Scene:
        """A view with what all have."""
        data = points.data_parts(self.state, self.words, SUITED_TO_DATA)
        formulas = formula_parts(self.state, LossState.formulas, view, self.words)
        return self.live_values() + view + formulas + self._standardising() + data

    def _standardising(self) -> Scene:
        words, rescaling = self.words, self.space.rescaling
        suited_to_scale = cleared(LossState.rate, LossState.t)
        switch = Switch(LossState.standardise, words("loss.standardise"), also=suited_to_scale)
        if rescaling is None:
            return Scene(controls=[switch])
        note = words("loss.note.standard", mean=rescaling.centre, unit=rescaling.unit)
        return Scene(controls=[switch], notes=[note])
