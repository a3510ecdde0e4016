"""Rows that sum up the others, known by their names or by their numbers."""

import re

import numpy as np

from ...inputs import Floats

TOTAL = re.compile(r"\s*((grand |sub)?totals?|suma?|(sve)?ukupno|zbroj|Σ)\b", re.I)
STATISTIC = re.compile(
    r"\s*((\w+ )?(average|mean|prosjek)|avg|medij?an|count|sd|std|varian[cs]e|varijanca"
    r"|(st|std|standard|standardna)\.? ?dev\w*|srednja vrijednost|aritmetička sredina"
    r"|(min|max|maks)(imum)?)[.:]?\s*$",
    re.I,
)
MOST = 8  # At a table's end.


def is_named_so(cell: str) -> bool:
    return bool(TOTAL.match(cell) or STATISTIC.match(cell))


def found_by_numbers(table: Floats) -> list[int]:
    """The places of closing rows that total or average those above, and of a total on top."""
    n = len(table)
    if n < 5:
        return []
    found = [0] * _is_total(table[0], np.nansum(table[1:], axis=0))
    for end in range(max(4, n - MOST, n - n // 3), n):
        sums, counts = np.nansum(table[:end], axis=0), (~np.isnan(table[:end])).sum(axis=0)
        means = sums / np.maximum(counts, 1)
        if _is_total(table[end], sums) or _is_mean(table[end], means, table[:end]):
            return [*found, *range(end, n)]
    return found


def _is_total(row: Floats, sums: Floats) -> bool:
    """To within a hundredth in most columns, or exactly in all that the row fills."""
    filled, misses = ~np.isnan(row), np.abs(row - sums)
    exact = filled.any() and (misses < 1e-9 * np.abs(sums))[filled].all()
    return bool(exact or (misses < 0.01 * np.abs(sums)).sum() > len(row) / 2)


def _is_mean(row: Floats, means: Floats, above: Floats) -> bool:
    """So close that chance is unlikely, and with a value that is not among the data."""
    filled, spreads = ~np.isnan(row), np.ptp(np.nan_to_num(above[:200] - means), axis=0)
    close = np.abs(row - means) <= (1e-3 if filled.sum() > 1 else 1e-5) * spreads
    return bool(close[filled].all() and not (above == row).any(axis=0)[filled].all())
