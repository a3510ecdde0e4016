"""One labeling: the student tries to realise it, and may then ask whether it can be."""

from core.theory.obstacles import hardest
from ui.lessons.shatter import figures, tiles
from ui.lessons.shatter.attempt import Attempt
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.controls import class_controls, snap_switch
from ui.lessons.shatter.state import ShatterState
from ui.scene.controls import Control
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    board = Board.of(state, viewer)
    attempt = Attempt(board)
    mask = board.given_mask
    if mask is None:
        mask = hardest(board.points, board.witnesses, attempt.labeling_at_first(), fair=True)
    explanation = attempt.explanation(mask)
    figure = figures.flippable(board, explanation.marks, attempt.knobs())
    shown = board.judged_tiles() if state.reveal else tiles.unjudged(board.n, viewer.words)
    return board.arranged(figure, board.gallery(shown, chosen=mask), mask) + Scene(
        readouts=board.readouts(),
        controls=_controls(board, attempt),
        notes=[explanation.sentence],
        values=attempt.values(),
    )


def _controls(board: Board, attempt: Attempt) -> list[Control]:
    controls = [*class_controls(board), *attempt.controls(), snap_switch(board)]
    if board.state.reveal:
        controls.append(tiles.filter_menu(board.state, board.words))
    return controls
