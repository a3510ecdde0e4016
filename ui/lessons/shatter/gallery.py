"""Every labeling of the student's points, with a hypothesis for each that has one."""

from ui.lessons.shatter import figures
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.controls import class_controls, snap_switch
from ui.lessons.shatter.state import ShatterState
from ui.lessons.shatter.tiles import filter_menu
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer

OPEN_THE_LABELING = ShatterState.edit(view="labeling", step=0, reveal=False)


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    board = Board.of(state, viewer)
    gallery = board.gallery(board.judged_tiles(crosses_reveal=True), also=OPEN_THE_LABELING)
    return board.arranged(figures.unlabeled(board), gallery) + Scene(
        readouts=board.readouts(),
        controls=[*class_controls(board), filter_menu(state, viewer.words), snap_switch(board)],
        notes=[board.verdict()],
    )
