"""The controls that change the class, or place the student's points."""

import math
from collections.abc import Sequence

from core.theory.hypotheses import Point
from core.theory.shattering import CLASSES
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.places import places_of
from ui.lessons.shatter.state import NEW_HYPOTHESIS, NEW_POINTS, ShatterState
from ui.scene.controls import Button, Caption, Control, Option, Select, Switch
from ui.scene.fields import Edit

SWITCH_TO = {name: ShatterState.edit(class_=name, turn=False) | NEW_HYPOTHESIS for name in CLASSES}


def class_controls(board: Board) -> list[Control]:
    words = board.words
    options = [
        Option(name, words(f"shatter.class.{name}.label"), switch | _points_under(name, board))
        for name, switch in SWITCH_TO.items()
    ]
    return [
        Select("class", words("shatter.class.label"), options, chosen=board.class_id),
        Caption("rule", words(f"shatter.class.{board.class_id}.rule")),
    ]


def _points_under(class_id: str, board: Board) -> Edit:
    """The student's own points stay for another class. On a line their y wait unused."""
    state = board.state
    if state.x is None:
        return NEW_POINTS
    if class_id == "half-interval":  # It allows no negative x.
        shift = -math.floor(min([0, *state.x]))
        return ShatterState.edit(x=[float(point[0] + shift) for point in board.points])
    if CLASSES[class_id].dimension == 1:
        return ShatterState.edit(x=board.places.x)
    y = state.y if len(state.y or ()) == board.n else [0.0] * board.n
    return ShatterState.edit(x=board.places.x, y=y)


def snap_switch(board: Board) -> Switch:
    also = Edit() if board.state.snap else _onto_the_grid(board)
    return Switch(ShatterState.snap, board.words("shatter.snap"), also=also)


def _onto_the_grid(board: Board) -> Edit:
    digits = -round(math.log10(board.grid))
    x, y = ([round(value, digits) for value in column] for column in board.places)
    return ShatterState.edit(x=x) if board.on_a_line else ShatterState.edit(x=x, y=y)


def place_button(name: str, points: Sequence[Point], board: Board) -> Button:
    """Puts these points on the board."""
    x, y = places_of(points)
    placed = ShatterState.edit(class_=board.class_id, x=x, y=None if board.on_a_line else y)
    return Button(name, board.words(f"shatter.place.{name}"), NEW_POINTS | placed, new_axes=True)
