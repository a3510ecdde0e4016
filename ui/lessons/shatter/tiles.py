"""The tiles of a gallery, one for each labeling, with their filter and their counts."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from itertools import product

from core.theory.labelings import labels_of, mask_of
from core.theory.outlines import Outline
from ui.lessons.shatter.state import Filter, ShatterState
from ui.scene import draw
from ui.scene.controls import Select, menu
from ui.scene.panels import Tile
from ui.scene.parts import Color
from ui.scene.scene import Readout
from ui.scene.words import Words

Witness = Outline | str | None
"""How a tile shows the hypothesis that gives its labeling: drawn, written or not at all."""


@dataclass(frozen=True)
class Tiles:
    listed: list[Tile]
    heading: str


def tile_id(mask: int, n: int) -> str:
    """The labels as digits, such as "0110"."""
    return "".join(map(str, labels_of(mask, n)))


def mask_named(digits: str) -> int:
    return _masks_by_id(len(digits))[digits]


@cache
def _masks_by_id(n: int) -> dict[str, int]:
    return {"".join(map(str, labels)): mask_of(labels) for labels in product((0, 1), repeat=n)}


@cache
def _blank_tile(digits: str, verdict: str) -> Tile:
    """Tiles without a picture are kept, since a drag may need a thousand on every move."""
    return Tile(digits, verdict)


@cache
def _crossed_tile(digits: str, verdict: str, reveals: bool) -> Tile:
    also = ShatterState.reveal.to(True) if reveals else None
    return Tile(digits, verdict, crossed=True, also=also)


def unjudged(n: int, words: Words) -> Tiles:
    """All labelings of n points, with no word on which are possible."""
    unknown = words("shatter.tile.unknown")
    listed = [_blank_tile(digits, unknown) for digits in _masks_by_id(n)]
    return Tiles(listed, words("shatter.heading.all", total=len(listed)))


def judged(
    n: int,
    possible: Collection[int],
    show: Filter,
    words: Words,
    *,
    witness: Callable[[int], Witness] = lambda _: None,
    crosses_reveal: bool = False,
) -> Tiles:
    """The labelings that pass the filter. Opening a crossed one may reveal the reason."""
    yes, no = words("shatter.tile.yes"), words("shatter.tile.no")
    listed = []
    for digits, mask in _masks_by_id(n).items():
        if mask in possible and show != "impossible":
            listed.append(_realised(digits, yes, witness(mask)))
        elif mask not in possible and show != "possible":
            listed.append(_crossed_tile(digits, no, crosses_reveal))
    return Tiles(listed, words(f"shatter.heading.{show}", count=len(listed), total=2**n))


def _realised(digits: str, verdict: str, witness: Witness) -> Tile:
    if witness is None:
        return _blank_tile(digits, verdict)
    if isinstance(witness, str):
        return Tile(digits, verdict, text=witness)
    edges = None if witness.edges is None else draw.joined(witness.edges)
    return Tile(digits, verdict, area=draw.joined(witness.areas, closed=True), edges=edges)


def filter_menu(state: ShatterState, words: Words) -> Select:
    return menu(ShatterState.show, state.show, words, "shatter.show")


def count_readouts(n: int, possible: Collection[int], words: Words) -> list[Readout]:
    return [
        Readout("count", "", len(possible), words("shatter.count"), color=Color.BEST),
        Readout("total", "2ᴺ", 2**n, words("shatter.total", n=n)),
    ]
