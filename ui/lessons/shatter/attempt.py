"""The student's own try at one labeling: a hypothesis that she steers by its handles."""

import math

from core.theory import outlines
from core.theory.hypotheses import Hypothesis
from core.theory.labelings import labeling_by, mistakes
from core.theory.steered import SIDES, steered
from ui.lessons.shatter.answer import Explanation, answer
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.places import Places, exact_points, mistake_marks
from ui.lessons.shatter.state import ShatterState
from ui.scene import draw
from ui.scene.controls import Button, Control, Switch
from ui.scene.fields import Ref
from ui.scene.handles import Knob
from ui.scene.marks import Curve
from ui.scene.parts import Color
from ui.scene.state import completed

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
        state = board.state
        self.board = board
        self.start = _starting_places(board)
        self.handles = Places(completed(state.hx, self.start.x), completed(state.hy, self.start.y))
        self.hypothesis = _described_by(self.handles, state.side, board)
        self.labeling = _labeling(self.hypothesis, board)

    def labeling_at_first(self) -> int | None:
        """What the handles give before they are moved."""
        if self.handles == self.start and self.board.state.side == 0:
            return self.labeling
        return _labeling(_described_by(self.start, 0, self.board), self.board)

    def explanation(self, mask: int) -> Explanation:
        """How it fares. The answer, once revealed, takes its place so as not to be hidden."""
        board, words = self.board, self.board.words
        if board.state.reveal:
            return answer(board, mask)
        if self.hypothesis is None or self.labeling is None:
            return Explanation([], words("shatter.note.no_hypothesis"))
        outline = outlines.outline(self.hypothesis, board.window)
        marks = draw.region(outline, Color.OWN, words("shatter.legend.own"), dash="dash")
        if board.class_id == "halfplane-origin":  # Its handle is the tip of θ.
            marks.append(Curve([0, *self.handles.x], [0, *self.handles.y], Color.OWN))
        wrong = mistakes(self.labeling, mask)
        sentence = words(
            "shatter.note.wrong" if wrong else "shatter.note.realised", count=len(wrong)
        )
        return Explanation([*marks, mistake_marks(board.places, wrong, words)], sentence)

    def knobs(self) -> list[Knob]:
        if self.board.state.reveal:
            return []
        y = -outlines.BAND if self.board.on_a_line else ShatterState.hy
        label = self.board.words("shatter.handle")
        return [
            Knob("handle", f"{label} {i + 1}", ShatterState.hx, y, Color.OWN, index=i)
            for i in range(len(self.handles.x))
        ]

    def controls(self) -> list[Control]:
        board, words = self.board, self.board.words
        reveal = Switch(ShatterState.reveal, words("shatter.reveal"))
        if board.class_id not in SIDES:
            return [reveal]
        sides = SIDES[board.class_id]
        label = words("shatter.flip" if sides == 2 else "shatter.rotate")
        return [Button("side", label, ShatterState.side.to((board.state.side + 1) % sides)), reveal]

    def values(self) -> dict[Ref, object]:
        return {ShatterState.hx: self.handles.x, ShatterState.hy: self.handles.y}


def _starting_places(board: Board) -> Places:
    frame = board.frame
    shares = STARTS.get(board.class_id) or _small_polygon(corners=max(4, board.n - 1))
    digits = 2 - math.floor(math.log10(frame.width))
    x = [round(frame.x[0] + frame.width * share, digits) for share, _ in shares]
    y = [round(frame.y[0] + frame.height * share, digits) for _, share in shares]
    return Places(x, y)


def _small_polygon(corners: int) -> list[tuple[float, float]]:
    centre = 0.17
    radius = 0.12
    turns = [math.tau * k / corners for k in range(corners)]
    return [(centre + radius * math.cos(turn), centre + radius * math.sin(turn)) for turn in turns]


def _described_by(handles: Places, side: int, board: Board) -> Hypothesis | None:
    points = exact_points(handles.x) if board.on_a_line else exact_points(handles.x, handles.y)
    return steered(board.class_id, points, side)


def _labeling(hypothesis: Hypothesis | None, board: Board) -> int | None:
    return None if hypothesis is None else labeling_by(hypothesis, board.points)
