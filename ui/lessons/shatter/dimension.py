"""The two halves of a proof of a class's VC dimension, with points to try them on."""

from core.theory import growth
from core.theory.obstacles import hardest
from core.theory.shattering import MOST_POINTS
from ui.lessons.shatter import figures
from ui.lessons.shatter.answer import answer
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.controls import class_controls, place_button, snap_switch
from ui.lessons.shatter.state import ShatterState
from ui.scene.controls import Button
from ui.scene.panels import Sheet
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer
from ui.scene.worked import Lines, Strong


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    board = Board.of(state, viewer)
    common = Scene(
        readouts=board.readouts(),
        controls=[*class_controls(board), *_example_buttons(board), snap_switch(board)],
        notes=[board.verdict()],
    )
    if board.is_shattered:
        return common + board.arranged(figures.unlabeled(board), _proof(board))
    return common + _with_an_impossible_labeling(board)


def _with_an_impossible_labeling(board: Board) -> Scene:
    mask = hardest(board.points, board.witnesses, spared=None)
    why = answer(board, mask)
    figure = figures.labeled(board, mask, why.marks)
    return board.arranged(figure, _proof(board), mask) + Scene(notes=[why.sentence])


def _most_shattered(board: Board) -> int:
    """Of as many points as the board takes."""
    return MOST_POINTS if board.vc is None else board.vc


def _proof(board: Board) -> Sheet:
    words = board.words
    lower = _most_shattered(board)
    upper = "VC(H) = ∞" if board.vc is None else f"VC(H) < {board.vc + 1}"
    lines: Lines = [
        [Strong(f"VC(H) ≥ {lower}"), words("shatter.proof.lower", n=lower)],
        [Strong(upper), words(f"shatter.class.{board.class_id}.argument")],
        [Strong(words("shatter.proof.warning")), words(f"shatter.class.{board.class_id}.poor")],
    ]
    return Sheet("proof", lines)


def _example_buttons(board: Board) -> list[Button]:
    examples = {"shattered": growth.richest(board.class_id, _most_shattered(board))}
    if board.vc is not None:
        examples["one-more"] = growth.richest(board.class_id, board.vc + 1)
    examples["poor"] = growth.poorest(board.class_id)
    return [place_button(name, points, board) for name, points in examples.items()]
