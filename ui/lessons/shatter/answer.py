"""Whether one labeling can be realised: a hypothesis that gives it, or why there is none."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from core.theory import outlines
from core.theory.hypotheses import Hypothesis, Point
from core.theory.obstacles import Obstacle, obstacle
from core.theory.outlines import Outline
from core.theory.steered import box, disc_through, steered
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.places import places_of
from ui.scene import draw
from ui.scene.marks import Curve, Dash, Dots, Mark
from ui.scene.parts import Color


@dataclass(frozen=True)
class Explanation:
    marks: Sequence[Mark]
    sentence: str


def answer(board: Board, mask: int) -> Explanation:
    words = board.words
    if mask in board.witnesses:
        name = words("shatter.legend.witness")
        region = draw.region(board.witness_outline(mask), Color.BEST, name)
        return Explanation(region, words("shatter.note.witness"))
    found = obstacle(board.class_id, board.points, board.witnesses, mask)
    x, y = places_of(found.positive + found.negative)
    boxed = Dots(x, y, Color.WRONG, words("shatter.legend.culprits"), symbol="square-open", size=30)
    culprits = ", ".join(str(i + 1) for i in found.culprits)
    why = words(f"shatter.why.{found.reason}", runs=len(found.positive))
    sentence = words("shatter.note.why", points=culprits, why=why)
    return Explanation([*_evidence(board, found), boxed], sentence)


def _evidence(board: Board, found: Obstacle) -> list[Mark]:
    positive, negative = found.positive, found.negative
    match found.reason:
        case "hulls":
            return [*_hull(positive, "solid"), *_hull(negative, "dash")]
        case "inside" | "sides":
            return _hull(positive, "solid")
        case "box":
            return draw.region(outlines.outline(box(positive), board.window), Color.WRONG)
        case "bulge":
            return _boundaries(board, (disc_through(positive[0], positive[1], q) for q in negative))
        case "radius" | "ring":
            return _boundaries(board, (steered("circle-origin", [p]) for p in positive + negative))
        case "directions" | "surrounded":
            return [_rays(positive, "solid"), _rays(negative, "dash")]
        case "axes":
            return [_drops(board, positive, "solid"), _drops(board, negative, "dot")]
        case "runs" | "order" | "zero":
            return [_stretch(board, positive + negative)]
    return []


def _hull(points: Sequence[Point], dash: Dash) -> list[Mark]:
    return draw.region(Outline([outlines.in_turn(points)]), Color.WRONG, dash=dash)


def _boundaries(board: Board, shapes: Iterable[Hypothesis | None]) -> list[Mark]:
    drawn = [outlines.outline(shape, board.window) for shape in shapes if shape]
    return [draw.boundary(outline, Color.WRONG) for outline in drawn]


def _rays(points: Sequence[Point], dash: Dash) -> Curve:
    """From the origin to each point."""
    rays = [[(0.0, 0.0), (float(x), float(y))] for x, y in points]
    return draw.polylines(rays, Color.WRONG, dash=dash)


def _drops(board: Board, points: Sequence[Point], dash: Dash) -> Curve:
    """From each point to both axes."""
    left, bottom = board.window[0]
    drops = [[(x, bottom), (x, y), (left, y)] for x, y in zip(*places_of(points), strict=True)]
    return draw.polylines(drops, Color.WRONG, dash=dash)


def _stretch(board: Board, points: Sequence[Point]) -> Curve:
    """The part of the line that one interval would have to cover."""
    (left, _), (right, _) = board.window[:2]
    x = places_of(points).x
    start = 0 if board.class_id == "half-interval" else min(x)
    return draw.polylines([[(max(start, left), 0), (min(max(x), right), 0)]], Color.WRONG)
