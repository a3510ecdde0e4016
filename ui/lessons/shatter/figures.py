"""The figure of the student's points, by what she may do with them."""

from collections.abc import Sequence

from core.theory.labelings import labels_of
from core.theory.shattering import MOST_POINTS
from ui.lessons.shared.learning import class_key
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.state import ShatterState
from ui.scene.fields import Edit, cleared
from ui.scene.handles import Handle, PointHandles
from ui.scene.marks import DataPoints, Mark
from ui.scene.panels import Axis, Plot

UNRULED = Axis(numbered=False, grid=False)


def unlabeled(board: Board) -> Plot:
    """Points to move."""
    points = DataPoints(on_a_line=board.on_a_line, numbered=True)
    return _plot(board, [points], [_point_handles(board)])


def labeled(board: Board, mask: int, under: Sequence[Mark]) -> Plot:
    """Points to move, whose labels are not hers to choose."""
    points = DataPoints(labels=labels_of(mask, board.n), on_a_line=board.on_a_line, numbered=True)
    return _plot(board, [*class_key(board.words), *under, points], [_point_handles(board)])


def flippable(board: Board, under: Sequence[Mark], knobs: Sequence[Handle] = ()) -> Plot:
    """Points to move and to label."""
    points = DataPoints(labels=ShatterState.labels, on_a_line=board.on_a_line, numbered=True)
    handles = [_point_handles(board, flips=True), *knobs]
    return _plot(board, [*class_key(board.words), *under, points], handles)


def fixed(board: Board, mask: int, under: Sequence[Mark], knobs: Sequence[Handle]) -> Plot:
    """Labeled points that stay as they are."""
    labels = labels_of(mask, board.n)
    points = DataPoints(labels=labels, on_a_line=board.on_a_line, numbered=True, selectable=False)
    return _plot(board, [*class_key(board.words), *under, points], knobs)


def _point_handles(board: Board, *, flips: bool = False) -> PointHandles:
    # Left over from another view, this class would forbid negative x.
    left_over = board.state.class_ == "half-interval" and board.class_id != "half-interval"
    return PointHandles(
        ShatterState.x,
        ShatterState.y,
        limit=MOST_POINTS,
        on_a_line=board.on_a_line,
        grid=board.grid if board.state.snap else None,
        labels=ShatterState.labels if flips else None,
        pins=[ShatterState.labels] if flips else [],
        also=cleared(ShatterState.class_) if left_over else Edit(),
    )


def _plot(board: Board, marks: Sequence[Mark], handles: Sequence[Handle]) -> Plot:
    return Plot(
        "points",
        board.frame,
        titles=("x", "" if board.on_a_line else "y"),
        description=board.words("shatter.description.points", n=board.n),
        marks=marks,
        handles=handles,
        y_axis=UNRULED if board.on_a_line else Axis(),
        equal_scales=not board.on_a_line,
    )
