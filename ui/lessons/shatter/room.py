"""The chapter for a live class: the labelings of five points are dealt out to be separated."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from numpy.random import RandomState

from core.inputs import LARGEST
from core.theory import outlines
from core.theory.hypotheses import Hypothesis
from core.theory.labelings import labeling_by
from core.theory.steered import steered
from ui.lessons.shatter import figures, tiles
from ui.lessons.shatter.attempt import Attempt
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.places import exact_points
from ui.lessons.shatter.state import ShatterState
from ui.lessons.shatter.story_figures import plain
from ui.scene.controls import Button
from ui.scene.fields import Ref
from ui.scene.gathering import Gathering, Offer
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers
from ui.scene.viewer import Viewer

X, Y = (0, 3, 2, -2, -3), (3, 1, -2.5, -2.5, 1)
POINTS = exact_points(X, Y)
PLACES: dict[Ref, object] = {ShatterState.x: X, ShatterState.y: Y}
LABELINGS = 2 ** len(POINTS)
FIRST, STRIDE = 3, 13  # The stride is odd, so any 32 seats in a row get every labeling.
GIVE_UP = ShatterState.edit(reply=0, hx=None, hy=None)  # It holds until a handle is moved again.
GIVEN_UP = (0, 0, 0, 0)  # Two handles in one place make no line.


def _board(state: ShatterState, viewer: Viewer) -> Board:
    own = ShatterState(x=X, y=Y, hx=state.hx, hy=state.hy, side=state.side)
    return Board.of(own, viewer)


@lru_cache(maxsize=1024)
def _half_plane(x1: float, x2: float, y1: float, y2: float) -> tuple[Hypothesis | None, int | None]:
    """What lies to the right on the way from the first handle to the second, and its labeling."""
    hypothesis = steered("halfplane", exact_points([x1, x2], [y1, y2]))
    return hypothesis, None if hypothesis is None else labeling_by(hypothesis, POINTS)


def _own_labeling(state: ShatterState, viewer: Viewer) -> Offer:
    board, words = _board(state, viewer), viewer.words
    if state.seat is None:
        empty = Scene(panels=[plain(figures.fixed(board, 0, [], []))], values=PLACES)
        return Offer(empty, deal=words("shatter.room.deal"))
    mask = (FIRST + STRIDE * state.seat) % LABELINGS
    attempt = Attempt(board)
    figure = figures.fixed(board, mask, attempt.explanation(mask).marks, attempt.knobs())
    give_up = Button("give-up", words("shatter.room.give_up"), GIVE_UP)
    controls = [attempt.controls()[0], give_up]
    scene = Scene(panels=[plain(figure)], controls=controls, values=PLACES | attempt.values())
    if attempt.labeling == mask:
        x, y = (each[:: -1 if state.side % 2 else 1] for each in attempt.handles)
        return Offer(
            scene + Scene(notes=[words("shatter.room.done")]), (mask, *x, *y), is_final=True
        )
    if state.reply is None or state.hx:
        return Offer(scene, is_final=True)
    note = Scene(notes=[words("shatter.room.given_up")])
    return Offer(scene + note, (mask, *GIVEN_UP), is_final=True)


def _simulate(_: ShatterState, random: RandomState) -> tuple[float, ...]:
    """Some draw a line and have its labeling; some get one that changes four times around."""
    if random.random_sample() < 0.3:
        return (0b10100101 >> random.randint(4) & 31) ^ (31 * random.randint(2)), *GIVEN_UP
    handles = random.uniform(-3, 3, 4).round(2).tolist()
    return _half_plane(*handles)[1] or 0, *handles


SEPARATIONS = Gathering(
    name="labeling",
    columns={
        "labeling": (0, LABELINGS - 1),
        **dict.fromkeys(("x1", "x2", "y1", "y2"), (-LARGEST, LARGEST)),
    },
    offer=_own_labeling,
    simulate=_simulate,
)


def gallery(now: Moment[ShatterState]) -> Scene:
    """A tile gets the first line that is seen to give its labeling."""
    board, words = _board(now.state, now.viewer), now.viewer.words
    found: dict[int, Hypothesis] = {}
    solvers: dict[int, list[int]] = defaultdict(list)
    doubters: dict[int, list[int]] = defaultdict(list)
    for owner, (mask, *handles) in zip(now.room.owners, now.room.answers.tolist(), strict=True):
        hypothesis, labeling = _half_plane(*handles)
        if hypothesis is None:
            doubters[int(mask)].append(owner)
        elif labeling == mask:
            found.setdefault(int(mask), hypothesis)
            solvers[int(mask)].append(owner)

    is_settled = "rest" in now.passed
    drawn = {**board.witnesses, **found} if is_settled else found
    judged = tiles.judged(
        board.n,
        drawn,
        "all",
        words,
        witness=lambda mask: outlines.outline(drawn[mask], board.window),
    )
    listed = []
    for tile, blank in zip(judged.listed, tiles.unjudged(board.n, words).listed, strict=True):
        mask = tiles.mask_named(tile.id)
        counts = ((len(solvers[mask]), "✓"), (len(doubters[mask]), "✗"))
        text = "  ".join(f"{count} {sign}" for count, sign in counts if count)
        shown = tile if mask in drawn or is_settled else blank
        listed.append(replace(shown, text=text or " ", owners=solvers[mask] + doubters[mask]))
    panel = board.gallery(tiles.Tiles(listed, ""))
    return Scene(panels=[panel]) + live_numbers(found=len(found))
