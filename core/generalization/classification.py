"""A classifier at each setting of its knob: its mistakes, and the region that it calls positive."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..inputs import Floats
from ..theory.outlines import Outline, rectangle
from .classifiers import Labels, grow, neighbour_scores, polynomial_scores
from .contours import traced

Classifier = Literal["polynomial", "neighbours", "tree"]
"""Its setting is the total degree, the odd number of neighbours, or the depth."""
Span = tuple[float, float]

SCORES = {"polynomial": polynomial_scores, "neighbours": neighbour_scores}
GRID = 80  # Places along each axis, where a boundary has to be traced.


@dataclass(frozen=True, eq=False)
class Labeled:
    points: Floats
    """In rows (x₁, x₂)."""
    labels: Labels

    def __len__(self) -> int:
        return len(self.points)


@dataclass(frozen=True, eq=False)
class Mistakes:
    """By setting. An error is the share of the examples that get the wrong label."""

    training: Floats
    test: Floats
    missed: Labels
    """Whether each training point gets the wrong label."""


def mistakes(
    classifier: Classifier, training: Labeled, test: Labeled, settings: Sequence[int]
) -> Mistakes:
    said = _predictions(classifier, training, np.vstack([training.points, test.points]), settings)
    missed = said[:, : len(training)] != training.labels
    failed = said[:, len(training) :] != test.labels
    return Mistakes(missed.mean(axis=1), failed.mean(axis=1), missed)


def _predictions(
    classifier: Classifier, training: Labeled, places: Floats, settings: Sequence[int]
) -> Labels:
    if classifier == "tree":
        deepest = max(settings)
        by_depth = grow(training.points, training.labels, deepest).predict(places, deepest)
        return by_depth[list(settings)]
    return SCORES[classifier](training.points, training.labels, places, settings) > 0


def positive_region(
    classifier: Classifier, training: Labeled, setting: int, x: Span, y: Span
) -> Outline:
    """Within these ranges. A tree's is exact, and the others' are traced on a grid."""
    if classifier == "tree":
        tree = grow(training.points, training.labels, setting)
        leaves = tree.leaves(setting, np.array([x, y], float).T)
        boxes = [rectangle(*box.T.ravel().tolist()) for positive, box in leaves if positive]
        return Outline(boxes, [[*box, box[0]] for box in boxes])
    across, up = np.meshgrid(np.linspace(*x, GRID), np.linspace(*y, GRID))
    places = np.column_stack([across.ravel(), up.ravel()])
    scores = SCORES[classifier](training.points, training.labels, places, [setting])
    return traced(across, up, scores.reshape(across.shape))
