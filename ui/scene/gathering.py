"""A stop at which each student answers on a figure of her own, and the answers make one figure.

An answer is a row of numbers. With no live class, the reader's row joins simulated ones.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from zlib import crc32

import numpy as np
from numpy.random import RandomState

from core.data.points import stream
from core.inputs import Floats
from ui.scene.fields import Ref
from ui.scene.marks import Crowd
from ui.scene.parts import Color, Range
from ui.scene.scene import Gathered, Scene
from ui.scene.state import State
from ui.scene.viewer import Viewer

S = TypeVar("S", bound=State)
SIMULATED = 80
YOURS = Ref("yours")
"""The place of the reader's own answer among all."""


@dataclass(frozen=True)
class Offer:
    """A student's own figure, and what she could send of it."""

    scene: Scene
    answer: Sequence[float] | None = None
    deal: str = ""
    """The label of the button that sets `seat`, while she has yet to press it."""
    is_final: bool = False
    """Whether there is nothing left to decide, so that the answer goes by itself."""


@dataclass(frozen=True)
class Room:
    """The answers that can be used."""

    answers: Floats = field(default_factory=lambda: np.empty((0, 0)))
    owners: Sequence[int] = ()
    """The place of each among all that were sent."""
    own_name: str = ""
    """What stands beside the one that is picked out."""

    def __len__(self) -> int:
        return len(self.owners)

    def dots(self, rows: Floats, color: Color = Color.BEST) -> Crowd:
        """A dot for each answer, at its row (x, y)."""
        return Crowd(rows, self.owners, [[0, 1]], [[0, 0, 1]], color.faded(0.55), self.own_name)

    def curves(self, rows: Floats, x: Floats, y: Floats, color: Color = Color.BEST) -> Crowd:
        """A polyline for each answer, the fainter the more there are. `Crowd` explains x and y."""
        opacity = round(min(0.7, 4 / max(1, len(self)) ** 0.5), 2)
        return Crowd(rows, self.owners, x, y, color.faded(opacity), self.own_name)


@dataclass(frozen=True, kw_only=True)
class Gathering(Generic[S]):
    """The chapter's `draw` finds the answers in its moment's `room`."""

    name: str
    """Chapters that use the same name and subject share their answers."""
    columns: Mapping[str, Range]
    """Each number of an answer: its heading in the saved results, and its limits."""
    offer: Callable[[S, Viewer], Offer]
    simulate: Callable[[S, RandomState], Sequence[float]]
    """One likely answer."""
    subject: Callable[[S], object] = lambda _: None
    """What the answers are about, such as the points. Another subject needs new answers."""

    def pool(self, state: S) -> str:
        return f"{self.name}-{crc32(ascii(self.subject(state)).encode()):x}"

    def own_scene(self, state: S, viewer: Viewer) -> tuple[Scene, Gathered]:
        offer = self.offer(state, viewer)
        return offer.scene, Gathered(
            pool=self.pool(state),
            columns=list(self.columns),
            answer=offer.answer,
            deal=offer.deal,
            is_final=offer.is_final,
        )

    def room(self, state: S, viewer: Viewer) -> tuple[Room, Scene, Gathered]:
        """The class's answers or simulated ones, and what every figure of them needs besides."""
        gathered = Gathered(pool=self.pool(state), columns=list(self.columns), is_pooled=True)
        if viewer.room:
            sent = viewer.room.answers if viewer.room.pool == gathered.pool else []
            picked = viewer.room.picked
            name = viewer.words("room.yours" if picked is None else "room.picked")
            return self._usable(sent, name), Scene(values={YOURS: picked}), gathered
        random = stream(1, 0)
        rows = [self.simulate(state, random) for _ in range(SIMULATED)]
        own = self.offer(state, viewer).answer
        note = viewer.words("room.simulated", count=SIMULATED)
        scene = Scene(values={YOURS: None if own is None else SIMULATED}, notes=[note])
        sent = rows if own is None else [*rows, own]
        return self._usable(sent, viewer.words("room.yours")), scene, gathered

    def _usable(self, sent: Sequence[Sequence[float]], own_name: str) -> Room:
        whole = [k for k, row in enumerate(sent) if len(row) == len(self.columns)]
        rows = np.array([sent[k] for k in whole], float).reshape(-1, len(self.columns))
        low, high = np.array(list(self.columns.values())).T
        fits = ((low <= rows) & (rows <= high)).all(axis=1)
        return Room(rows[fits], np.array(whole, int)[fits].tolist(), own_name)
