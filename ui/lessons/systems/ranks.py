"""The ranks, and the verdict that follows from them."""

from ui.lessons.systems.state import SystemsState
from ui.scene.scene import Readout
from ui.scene.words import Words
from ui.scene.worked import Strong


def rank_readout(state: SystemsState, words: Words) -> Readout:
    label = f"{words('space.rank')} {state.symbol}"
    return Readout("rank", label, state.design.rank, words("systems.independent"))


def rank_readouts(state: SystemsState, words: Words) -> list[Readout]:
    """The rank, and what it is to be compared with."""
    rank = rank_readout(state, words)
    if state.matrix:
        most = Readout("most-rank", "max", state.design.full_rank, words("systems.most_rank"))
        return [rank, most]
    system = state.system
    augmented = system.classification.rank_augmented
    return [
        rank,
        Readout("rank-augmented", f"{words('space.rank')} X|y", augmented, words("systems.with_y")),
        Readout("unknowns", "n + 1", system.column_count, words("systems.unknowns")),
        Readout("rows", "N", system.row_count, words("systems.equations")),
    ]


def _verdict_name(state: SystemsState) -> str:
    if state.matrix:
        return "full" if state.design.rank == state.design.full_rank else "deficient"
    return state.system.classification.verdict


def verdict(state: SystemsState, words: Words) -> Strong:
    return Strong(words(f"systems.verdict.{_verdict_name(state)}"))


def reason(state: SystemsState, words: Words) -> str:
    key = f"systems.because.{_verdict_name(state)}"
    design = state.design
    if state.matrix:
        return words(key, rank=design.rank, most=design.full_rank)
    augmented = state.system.classification.rank_augmented
    return words(key, rank=design.rank, augmented=augmented, unknowns=design.column_count)
