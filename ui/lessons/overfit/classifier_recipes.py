"""Three classifiers in the plane. Each says which of the places it takes to be positive."""

from collections.abc import Callable

import numpy as np


def polynomial(points: np.ndarray, labels: np.ndarray, places: np.ndarray, knob: int) -> np.ndarray:
    """Least squares on the labels ±1, with Legendre's polynomials up to this total degree."""
    kept = np.add.outer(range(knob + 1), range(knob + 1)).ravel() <= knob
    X, wanted = (
        np.polynomial.legendre.legvander2d(at[:, 0], at[:, 1], [knob, knob])[:, kept]
        for at in (points, places)
    )
    return np.asarray(wanted @ np.linalg.lstsq(X, 2.0 * labels - 1, rcond=None)[0] > 0)


def neighbours(points: np.ndarray, labels: np.ndarray, places: np.ndarray, knob: int) -> np.ndarray:
    """The vote of so many nearest points. Of two equally near, a negative one comes first."""
    distances = np.linalg.norm(places[:, None] - points, axis=2)
    nearest = np.lexsort((np.broadcast_to(labels, distances.shape), distances))[:, :knob]
    return np.asarray(labels[nearest].mean(axis=1) > 0.5)


def tree(points: np.ndarray, labels: np.ndarray, places: np.ndarray, knob: int) -> np.ndarray:
    """A tree of this depth, in which each node leaves the least Gini impurity."""
    said, cuts = np.full(len(places), labels.mean() > 0.5), []
    for axis, values in enumerate(map(np.unique, points.T)):
        for level in (values[1:] + values[:-1]) / 2:
            sides = labels[points[:, axis] <= level], labels[points[:, axis] > level]
            cuts.append((sum(s.sum() * (len(s) - s.sum()) / len(s) for s in sides), axis, level))
    if knob and cuts and 0 < labels.mean() < 1:
        _, axis, level = min(cuts)
        for above in (False, True):
            kept, sent = ((at[:, axis] > level) == above for at in (points, places))
            said[sent] = tree(points[kept], labels[kept], places[sent], knob - 1)
    return said


def mistakes(
    classifier: Callable[..., np.ndarray],
    knob: int,
    points: np.ndarray,
    labels: np.ndarray,
    tests: np.ndarray,
    answers: np.ndarray,
) -> dict[str, float]:
    return {
        "training": np.mean(classifier(points, labels, points, knob) != labels),
        "test": np.mean(classifier(points, labels, tests, knob) != answers),
    }
