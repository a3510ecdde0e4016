"""Least-squares polynomials of every degree, each in the cheapest arithmetic that resolves it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..data.points import Points
from ..inputs import Floats
from .degrees import Fits, fit_every_degree
from .powers import Curves, Powers, highest_degree, whole_and_rests
from .validation import Indices


def powers_of(points: Points, degree: int) -> Powers:
    """Equal points give the same object, so that a slider's moves can share the work."""
    return _powers(points.x.tobytes(), points.y.tobytes(), degree)


@lru_cache(maxsize=32)
def _powers(x: bytes, y: bytes, degree: int) -> Powers:
    return Powers(np.frombuffer(x), np.frombuffer(y), degree)


def powers_with_rests(
    points: Points, degree: int, parts: Sequence[Indices]
) -> tuple[Powers, list[Powers]]:
    """`powers_of` the points, and of what is left as each part is held out."""
    if not parts:
        return powers_of(points, degree), []
    held = tuple(part.tobytes() for part in parts)
    return _with_rests(points.x.tobytes(), points.y.tobytes(), degree, held)


@lru_cache(maxsize=8)
def _with_rests(
    x: bytes, y: bytes, degree: int, held: tuple[bytes, ...]
) -> tuple[Powers, list[Powers]]:
    parts = [np.frombuffer(part, np.intp) for part in held]
    return whole_and_rests(np.frombuffer(x), np.frombuffer(y), degree, parts)


@lru_cache(maxsize=8)
def _shortest(powers: Powers, lowest: int) -> Curves:
    return powers.shortest(lowest)


def least_squares_fits(points: Points, places: Floats, top: int) -> Fits:
    """For each degree up to `top`, the fit with the least Σr²; of many, the one with the least ‖w‖.

    Floats serve for the degrees that they can resolve, and wide decimals for the rest. NaN marks
    a degree that is beyond both.
    """
    fits = fit_every_degree(points.x, points.y, places, top)
    resolved = int(np.isfinite(fits.squares).sum())
    if resolved > top:
        return fits
    reach = highest_degree(points.x, top)
    if resolved <= reach:
        rest = _shortest(powers_of(points, reach), resolved)
        # The two kinds of arithmetic may differ in the last digit where they meet.
        fits.squares[resolved : reach + 1] = np.minimum(rest.squares, fits.squares[resolved - 1])
        fits.values[resolved : reach + 1] = rest.at(places)
    return fits
