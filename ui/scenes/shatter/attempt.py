"""One labeling: the student's own try at it, and then a witness or the reason why there is none."""

import math
from fractions import Fraction

from core.theory import outlines
from core.theory.hypotheses import CentredCircle, Hypothesis
from core.theory.labelings import labeling_by
from core.theory.obstacles import Obstacle, obstacle
from core.theory.steered import SIDES, box, disc_through, steered
from ui.scenes.shatter import pictures
from ui.scenes.shatter.board import Board
from ui.stage import controls, marks
from ui.stage.parts import Part
from ui.state import completed

# Where the handles start, as shares of the figure's width and height.
STARTS: dict[str, list[tuple[float, float]]] = {
    "half-interval": [(0.1, 0)],
    "interval": [(0.08, 0), (0.15, 0)],
    "intervals-2": [(0.08, 0), (0.15, 0), (0.85, 0), (0.92, 0)],
    "intervals-3": [(0.04, 0), (0.09, 0), (0.14, 0), (0.19, 0), (0.88, 0), (0.94, 0)],
    "halfplane-origin": [(0.9, 0.42)],
    "halfplane": [(0.62, 0.08), (0.92, 0.38)],
    "circle-origin": [(0.58, 0.44)],
    "disc": [(0.08, 0.08), (0.24, 0.1), (0.12, 0.24)],
    "rectangle": [(0.07, 0.07), (0.23, 0.2)],
    "triangle": [(0.06, 0.06), (0.26, 0.08), (0.1, 0.25)],
    "stump": [(0.92, 0.1)],
}


class Attempt:
    def __init__(self, board: Board) -> None:
        self.board, state, frame = board, board.state, board.frame
        count = max(4, board.n - 1)
        turns = [math.tau * k / count for k in range(count)]
        ring = [(0.17 + 0.12 * math.cos(turn), 0.17 + 0.12 * math.sin(turn)) for turn in turns]
        shares = STARTS.get(board.class_id, ring)
        digits = 2 - math.floor(math.log10(frame.width))
        x = [round(frame.x[0] + frame.width * share, digits) for share, _ in shares]
        y = [round(frame.y[0] + frame.height * share, digits) for _, share in shares]
        self.x, self.y = completed(state.hx, x), completed(state.hy, y)
        board.scene.values |= {"hx": self.x, "hy": self.y}
        self.hypothesis, self.labeling = self._steer(self.x, self.y, state.side)
        self.at_first = self._steer(x, y, 0)[1]
        """The labeling that the handles give before they are moved."""

    def _steer(
        self, x: list[float], y: list[float], side: int
    ) -> tuple[Hypothesis | None, int | None]:
        board = self.board
        found = steered(
            board.class_id, pictures.exact(x) if board.flat else pictures.exact(x, y), side
        )
        return found, labeling_by(found, board.points) if found else None

    def handles(self) -> list[Part]:
        y = -outlines.BAND if self.board.flat else "@hy"
        label = self.board.words("shatter.handle")
        return [
            marks.handle("handle", f"{label} {i + 1}", "@hx", y, "$own", index=i)
            for i in range(len(self.x))
        ]

    def marks(self, mask: int) -> list[Part]:
        board, words = self.board, self.board.words
        if self.hypothesis is None or self.labeling is None:
            return []
        outline = outlines.outline(self.hypothesis, board.window)
        painted = marks.region(outline, "$own", words("shatter.legend.own"), "dash")
        if board.class_id == "halfplane-origin":
            painted.append(marks.curve([0, *self.x], [0, *self.y], "$own"))
        return [*painted, pictures.mistakes(words, board.places, self.labeling ^ mask)]

    def verdict(self, mask: int) -> str:
        if self.labeling is None:
            return self.board.words("shatter.note.no_hypothesis")
        wrong = (self.labeling ^ mask).bit_count()
        return self.board.words(f"shatter.note.{'wrong' if wrong else 'realised'}", count=wrong)

    def controls(self) -> list[Part]:
        words, state = self.board.words, self.board.state
        listed = [controls.switch("reveal", words("shatter.reveal"))]
        if sides := SIDES.get(self.board.class_id):
            label = words("shatter.flip" if sides == 2 else "shatter.rotate")
            listed.insert(0, controls.button("side", label, {"side": (state.side + 1) % sides}))
        return listed


def answer(board: Board, mask: int) -> tuple[list[Part], str]:
    """The marks and the sentence that settle whether the labeling can be realised."""
    words = board.words
    if witness := board.witnesses.get(mask):
        outline = outlines.outline(witness, board.window)
        painted = marks.region(outline, "$best", words("shatter.legend.witness"))
        return painted, words("shatter.note.witness")
    found = obstacle(board.class_id, board.points, board.witnesses, mask)
    x, y = pictures.columns_of(found.positive + found.negative)
    ringed = marks.dots(x, y, "$wrong", words("shatter.legend.culprits"), "square-open", 30)
    culprits = ", ".join(str(i + 1) for i in found.culprits)
    reason = words(f"shatter.why.{found.reason}", runs=len(found.positive))
    return [*_evidence(board, found), ringed], words(
        "shatter.note.why", points=culprits, why=reason
    )


def _evidence(board: Board, found: Obstacle) -> list[Part]:
    positive, negative = found.positive, found.negative
    (left, bottom), (right, _) = board.window[:2]
    x, y = pictures.columns_of(positive + negative)

    def shape(hypothesis: Hypothesis | None, tinted: bool) -> list[Part]:
        if hypothesis is None:
            return []
        painted = marks.region(outlines.outline(hypothesis, board.window), "$wrong")
        return painted if tinted else painted[1:]

    def spanned(points: list[tuple[Fraction, ...]], dash: str) -> list[Part]:
        return marks.region(outlines.Outline([outlines.in_turn(points)]), "$wrong", dash=dash)

    def segments(shapes: list[outlines.Shape], dash: str = "solid") -> Part:
        return marks.curve(*marks.joined(shapes), "$wrong", width=2, dash=dash)

    match found.reason:
        case "hulls":
            return spanned(positive, "solid") + spanned(negative, "dash")
        case "inside" | "sides":
            return spanned(positive, "solid")
        case "box":
            return shape(box(positive), tinted=True)
        case "bulge":
            return [
                m for q in negative for m in shape(disc_through(positive[0], positive[1], q), False)
            ]
        case "radius" | "ring":
            circles = (CentredCircle(-1, -(p[0] ** 2) - p[1] ** 2) for p in positive + negative)
            return [mark for circle in circles for mark in shape(circle, tinted=False)]
        case "directions" | "surrounded":
            rays = [[(0.0, 0.0), point] for point in zip(x, y, strict=True)]
            return [segments(rays[: len(positive)]), segments(rays[len(positive) :], "dash")]
        case "axes":
            drops = [[(a, bottom), (a, b), (left, b)] for a, b in zip(x, y, strict=True)]
            return [segments(drops[: len(positive)]), segments(drops[len(positive) :], "dot")]
        case "runs" | "order" | "zero":
            low = 0 if board.class_id == "half-interval" else min(x)
            return [segments([[(max(low, left), 0), (min(max(x), right), 0)]])]
    return []
