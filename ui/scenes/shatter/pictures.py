"""What every view of this lesson draws: labeled points, and galleries of labelings."""

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from core.theory.hypotheses import Point
from core.theory.labelings import labels_of, mask_of
from core.theory.outlines import Outline
from ui.scenes.shatter.state import FILTERS, ShatterState
from ui.stage import controls, marks, parts
from ui.stage.parts import Part, readout
from ui.stage.viewer import Frame
from ui.words import Words


def exact(*columns: Sequence[float]) -> tuple[Point, ...]:
    """Points with these coordinates, as the decimals that they print as."""
    return tuple(tuple(Fraction(repr(v)) for v in point) for point in zip(*columns, strict=True))


def columns_of(points: Sequence[Sequence[Fraction | float]]) -> tuple[list[float], list[float]]:
    """x and y. Points on a line have y = 0."""
    return [float(p[0]) for p in points], [float(p[1]) if len(p) > 1 else 0.0 for p in points]


def bits_of(mask: int, count: int) -> str:
    return "".join(map(str, labels_of(mask, count)))


@cache
def _in_order(count: int) -> list[tuple[str, int]]:
    return [("".join(map(str, each)), mask_of(each)) for each in product((0, 1), repeat=count)]


def pattern_of(state: ShatterState, default: Sequence[int]) -> int:
    """The mask of an exercise's labels."""
    given = state.pattern or ()
    return mask_of(given if len(given) == len(default) else default)


def drawn(outline: Outline) -> Part:
    """A tile's picture of a hypothesis."""
    edges = {} if outline.edges is None else {"edges": marks.joined(outline.edges)}
    return {"area": marks.joined(outline.areas, closed=True), **edges}


def gallery(
    state: ShatterState,
    words: Words,
    frame: Frame,
    places: tuple[list[float], list[float]],
    possible: Collection[int] | None,
    picture: Callable[[int], Part] = lambda _: {},
    **options: object,
) -> Part:
    """The tiles that pass the filter. With `possible` None, all are shown and none is judged."""
    listed: list[Part] = []
    yes, no, unknown = (words(f"shatter.tile.{key}") for key in ("yes", "no", "unknown"))
    everything = _in_order(len(places[0]))
    for bits, mask in everything:
        if possible is None:
            listed.append({"id": bits, "state": unknown})
        elif mask in possible and state.show != "impossible":
            listed.append({"id": bits, "state": yes, **picture(mask)})
        elif mask not in possible and state.show != "possible":
            listed.append({"id": bits, "state": no, "crossed": True})
    shown = "all" if possible is None else state.show
    heading = words(f"shatter.heading.{shown}", count=len(listed), total=len(everything))
    empty = words("shatter.tile.none")
    return parts.tiles("labelings", frame, places, listed, heading=heading, empty=empty, **options)


def filter_menu(state: ShatterState, words: Words) -> Part:
    labels = {name: words(f"shatter.show.{name}") for name in FILTERS}
    return controls.menu("show", words("shatter.show.label"), state.show, labels)


def counts(words: Words, count: int, n: int) -> list[Part]:
    return [
        readout("count", "✓", count, words("shatter.count"), color="$best"),
        readout("total", "2ᴺ", 2**n, words("shatter.total", n=n)),
    ]


def class_key(words: Words) -> list[Part]:
    return marks.classes(words("shatter.legend.positive"), words("shatter.legend.negative"))


def fixed_points(places: tuple[list[float], list[float]], mask: int) -> Part:
    return marks.points(numbered=True, still=True, labels=labels_of(mask, len(places[0]))) | dict(
        zip("xy", places, strict=True)
    )


def flips(
    words: Words, places: tuple[list[float], list[float]], mask: int, **also: object
) -> list[Part]:
    """Lets a tap flip the label of each of an exercise's fixed points."""
    return [
        marks.pick(
            f"flip-{i}",
            words("stage.positive" if mask >> i & 1 else "stage.negative", i=i + 1),
            x,
            y,
            {"pattern": labels_of(mask ^ 1 << i, len(places[0])), **also},
        )
        for i, (x, y) in enumerate(zip(*places, strict=True))
    ]


def mistakes(words: Words, places: tuple[list[float], list[float]], wrong: int) -> Part:
    """A mark on each point in the mask."""
    x, y = ([v for i, v in enumerate(column) if wrong >> i & 1] for column in places)
    return marks.dots(x, y, "$wrong", words("shatter.legend.wrong"), "diamond-open", 26)
