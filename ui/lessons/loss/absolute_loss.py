"""Absolute loss: a surface of flat facets, whose floor may be wide."""

import numpy as np

from core.inputs import Floats
from core.regression import losses
from core.regression.absolute import AbsoluteFit, least_absolute
from ui.lessons.loss import both_fits
from ui.lessons.loss.bowl import Bowl
from ui.lessons.shared.readouts import compared
from ui.lessons.shared.weight_space import ROUND
from ui.lessons.shared.workbench import Mesh
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Labels, Mark
from ui.scene.panels import Panel
from ui.scene.parts import Color
from ui.scene.scene import Scene

UP_AND_DOWN = np.array([0, np.pi])  # The only two rays that a valley needs.
LIFTING_RAY, TURNING_RAY = 0, len(ROUND) // 4
LEVEL_SHARES = np.array([0.03, 0.1, 0.22, 0.4, 0.6, 0.8, 1, 1.2])  # Of the rise across the figure.


def parts(bowl: Bowl, frame: Frame) -> Scene:
    words, space = bowl.words, bowl.space
    fit = least_absolute(bowl.points.x, bowl.points.y)
    own = losses.absolute_error(bowl.residuals)
    facets = Facets(bowl, fit)
    marks = [
        *facets.contours(),
        space.minimum(words("loss.legend.squared_minimum")),
        both_fits.absolute_minimum(bowl, fit),
    ]
    figures: list[Panel] = [
        both_fits.data_figure(bowl, fit),
        bowl.weight_plot(space, frame, words("loss.total.absolute"), marks),
    ]
    if bowl.state.solid:
        solid = bowl.landscape(
            space, frame, "Σ|r|", facets.mesh(up_to=own), own=own, color=Color.ROBUST
        )
        figures.append(solid)
    return Scene(
        panels=figures,
        readouts=[
            bowl.own_readout("absolute", "Σ|rᵢ|", own),
            compared("absolute", "Σ|rᵢ|", fit.loss, words("loss.least"), words, color=Color.ROBUST),
            *both_fits.readouts(bowl, fit),
        ],
        notes=both_fits.notes(bowl, fit, frame),
    )


class Facets:
    """The surface of Σ|r| over weight space, traced along rays from the middle of its floor."""

    def __init__(self, bowl: Bowl, fit: AbsoluteFit) -> None:
        self.space = bowl.space
        self.words = bowl.words
        self.floor = float(fit.loss)
        self.rise = losses.absolute_rise(bowl.sums.n, self.space.reach)
        self.labelled_ray = TURNING_RAY if fit.is_unique else LIFTING_RAY
        middle = losses.middle_line(fit)
        self.centre = self.space.place(middle)
        angles = UP_AND_DOWN if self.space.is_valley else ROUND
        self.rays = losses.AbsoluteContours(bowl.points.x, bowl.points.y, bowl.sums, middle, angles)

    def contours(self) -> list[Mark]:
        """All but the innermost have a label."""
        levels = self.floor + self.rise * LEVEL_SHARES
        lifts, turns = self.rays.at(levels)
        w0, w1 = self.space.grid(lifts, turns, self.centre)
        color = Color.ROBUST.faded(0.6)
        if self.space.is_valley:
            rings = self.space.parallels(self._from_the_mean(lifts.ravel()), color)
        else:
            rings = Curve(_rows_with_gaps(w0), _rows_with_gaps(w1), color, width=1.2)
        texts = [self.words.number(level, 3) for level in levels[1:]]
        ray = self.labelled_ray
        return [rings, Labels(w0[1:, ray], w1[1:, ray], texts, Color.ROBUST)]

    def mesh(self, up_to: float) -> Mesh:
        depth = max(0.7 * self.rise, up_to - self.floor)
        heights = self.floor + depth * np.linspace(1e-3, 1.02, 15) ** 2
        lifts, turns = self.rays.at(heights)
        if self.space.is_valley:
            above, below = lifts.T
            across = self._from_the_mean(np.append(below[::-1], above))
            return self.space.trough(across, np.append(heights[::-1], heights))
        # A first row at the centre closes the floor, which is wide where lines tie.
        first_row = ((1, 0), (0, 0))
        lifts, turns = np.pad(lifts[:, ::2], first_row), np.pad(turns[:, ::2], first_row)
        w0, w1 = self.space.grid(lifts, turns, self.centre)
        return w0, w1, np.append(self.floor, heights)[:, None] + np.zeros_like(w0)

    def _from_the_mean(self, lifts: Floats) -> Floats:
        """In a valley the rays start at the median of y, but weight space at its mean."""
        return lifts + self.space.lift_of(self.centre[:1])


def _rows_with_gaps(table: Floats) -> Floats:
    return np.column_stack([table, np.full(len(table), np.nan)]).ravel()
