"""The region in which a score is positive, traced from its values on a grid."""

import numpy as np
from contourpy import FillType, LineType, contour_generator

from ..inputs import Floats
from ..theory.outlines import Outline, Shape


def traced(x: Floats, y: Floats, scores: Floats) -> Outline:
    tracer = contour_generator(
        x, y, scores, fill_type=FillType.OuterOffset, line_type=LineType.Separate
    )
    areas = []
    for corners, starts in zip(*tracer.filled(0, np.inf), strict=True):
        # Going back to the first corner after each ring makes the later rings holes.
        rings = np.split(np.asarray(corners), np.asarray(starts)[1:-1])
        areas.append(_shape(np.vstack([part for ring in rings for part in (ring, rings[0][:1])])))
    return Outline(areas, [_shape(np.asarray(line)) for line in tracer.lines(0)])


def _shape(corners: Floats) -> Shape:
    return [(x, y) for x, y in corners.round(5).tolist()]
