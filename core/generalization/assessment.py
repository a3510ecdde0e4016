"""The training, test and true errors of several fits to the same points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..data.points import Points
from ..inputs import Floats
from . import validation
from .fitting import least_squares_fits
from .measures import Misses
from .truth import Source
from .validation import Indices


@dataclass(frozen=True, eq=False)
class Errors:
    """Mean squared errors, one for each fit. NaN marks a fit that has none."""

    training: Floats
    test: Floats | None = None
    """On new examples, or on those that were held out."""
    true: Floats | None = None
    """The mean of (h(x) − f(x))² over the range of x, plus σ²."""

    @property
    def best_tested(self) -> int | None:
        """The first fit with the least test error."""
        if self.test is None or not np.isfinite(self.test).any():
            return None
        return int(np.nanargmin(self.test))


@dataclass(frozen=True, eq=False)
class Assessed:
    """Several fits to N points."""

    n: int
    squares: Floats
    """Σr² on those points."""
    errors: Errors
    curves: Floats
    """Predictions, by fit and by place of the assessor's `across`."""

    def misses(self, index: int) -> Misses | None:
        squares = float(self.squares[index])
        return Misses(squares, self.n) if np.isfinite(squares) else None

    def with_test(self, mse: Floats) -> "Assessed":
        return replace(self, errors=replace(self.errors, test=mse))


class Assessor:
    """Judges fits to the points by the source that they came from and by a test set, if any.

    A fit is evaluated only once, at `places`, which also hold the x `across` that it is drawn at.
    """

    def __init__(
        self, points: Points, source: Source | None, test: Points | None, across: Floats
    ) -> None:
        self.points = points
        self.source = source
        self.test = test
        nodes = source.nodes if source else np.empty(0)
        tested = test.x if test else np.empty(0)
        self.places = np.concatenate([nodes, tested, across])
        self._seams = [len(nodes), len(nodes) + len(tested)]

    def assessed(self, squares: Floats, values: Floats) -> Assessed:
        """From each fit's Σr², and its row of predictions at the places."""
        n = len(self.points)
        at_nodes, at_test, curves = np.split(values, self._seams, axis=-1)
        errors = Errors(
            training=squares / n,
            test=validation.mean_squares(at_test, self.test.y) if self.test else None,
            true=self.source.true_mse(at_nodes) if self.source else None,
        )
        return Assessed(n, squares, errors, curves)

    def degrees(self, top: int, held_out: Sequence[Indices] = ()) -> Assessed:
        """Least squares of degree 0 to `top`. Parts that are held out in turn are then the test."""
        fits = least_squares_fits(self.points, self.places, top)
        assessed = self.assessed(fits.squares, fits.values)
        if not held_out:
            return assessed
        return assessed.with_test(validation.validated_degrees(self.points, held_out, top))
