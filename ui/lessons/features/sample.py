"""The rows that a figure draws, where it cannot draw them all."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from core.data.points import stream
from ui.scene.fields import MAX_POINTS
from ui.scene.words import Words


@lru_cache(maxsize=32)
def sample_rows(count: int, most: int = MAX_POINTS, seed: int = 0) -> NDArray[np.int_]:
    """All of `count` rows or, if they are too many, always the same sample of them."""
    rows = np.arange(count) if count <= most else np.sort(stream(seed, 0).permutation(count)[:most])
    rows.flags.writeable = False
    return rows


def sample_note(count: int, words: Words) -> list[str]:
    return [words("own.sample", n=count, drawn=MAX_POINTS)] if count > MAX_POINTS else []
