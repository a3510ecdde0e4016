"""A network with two inputs, one or two hidden units, and a threshold unit as its output."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from ..data.points import stream
from .half_planes import half_planes
from .hypotheses import HalfPlane, Point
from .outlines import Outline, Shape, as_cut, clipped
from .steered import right_of

TRIES = 150
Unit = tuple[Fraction, Fraction, Fraction]


@dataclass(frozen=True)
class HiddenLayer:
    lines: tuple[tuple[Point, Point], ...]
    """Each unit is active to the right of the way from its first point to its second."""
    relu: bool

    @classmethod
    def through(cls, handles: Sequence[Point], relu: bool) -> "HiddenLayer":
        return cls(tuple(zip(handles[::2], handles[1::2], strict=True)), relu)

    @property
    def weights(self) -> list[Unit]:
        """(w₁, w₂, b) for each unit, scaled so that the larger of |w₁| and |w₂| is 1."""
        sides = [right_of(p, q) or HalfPlane(0, 0, Fraction(0)) for p, q in self.lines]
        sizes = [Fraction(max(abs(side.a), abs(side.b), 1)) for side in sides]
        return [(s.a / k, s.b / k, -s.c / k) for s, k in zip(sides, sizes, strict=True)]

    def images(self, points: Sequence[Point], weights: Sequence[Unit] = ()) -> list[Point]:
        """(h₁, h₂) for each point; h₂ is 0 if there is only one unit."""
        weights = weights or self.weights
        sums = [[a * x + b * y + bias for a, b, bias in weights] + [Fraction(0)] for x, y in points]
        return [
            tuple(max(z, Fraction(0)) if self.relu else Fraction(z > 0) for z in row[:2])
            for row in sums
        ]

    def output_for(self, points: Sequence[Point], mask: int) -> HalfPlane | None:
        """The output unit is a half-plane among the images, so whether one exists is exact."""
        found = half_planes(self.images(points)).get(mask)
        return found if isinstance(found, HalfPlane) else None

    def written(self, output: HalfPlane | None, points: Sequence[Point]) -> list[Unit]:
        """All units, the output last, with as few decimals as still label the points alike."""
        units = self.weights
        if output:
            size = Fraction(max(abs(output.a), abs(output.b)))
            units.append((output.a / size, output.b / size, -output.c / size))

        def labels(units: list[Unit]) -> list[bool]:
            *hidden, (a, b, bias) = units
            return [a * x + b * y + bias > 0 for x, y in self.images(points, hidden)]

        for decimals in range(3, 13):
            short = [
                (round(a, decimals), round(b, decimals), round(c, decimals)) for a, b, c in units
            ]
            if not output or labels(short) == labels(units):
                break
        return short

    def outline(self, output: HalfPlane, seen: Shape) -> Outline:
        """The lines cut the plane into cells, and within a cell the network is linear."""
        weights = [tuple(map(float, unit)) for unit in self.weights]
        *mix, level = as_cut(output)
        areas = []
        for active in product((0, 1), repeat=len(weights)):
            cuts = [
                (-a, -b, bias) if on else (a, b, -bias)
                for (a, b, bias), on in zip(weights, active, strict=True)
            ]
            if any(on and not any(unit) for unit, on in zip(weights, active, strict=True)):
                continue
            values = weights if self.relu else [(0, 0, 1)] * len(weights)
            a, b, constant = (
                sum(on * v * unit[k] for on, v, unit in zip(active, mix, values, strict=False))
                for k in range(3)
            )
            areas.append(clipped(seen, [*cuts, (-a, -b, constant - level)]))
        return Outline(areas, [])


def search(
    points: Sequence[Point], mask: int, units: int, relu: bool, seed: int
) -> tuple[list[Point], int] | None:
    """Random handles that work, and the try that found them. None proves nothing."""
    draws = stream(seed, 0).randint(-4, 15, (TRIES, 2 * units, 2)).tolist()
    for count, draw in enumerate(draws, 1):
        handles: list[Point] = [(Fraction(x, 10), Fraction(y, 10)) for x, y in draw]
        if HiddenLayer.through(handles, relu).output_for(points, mask):
            return handles, count
    return None
