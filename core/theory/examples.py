"""Three ways to get examples of a conjunction: by asking, from a teacher, and by chance."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..data.points import stream
from ..inputs import Floats
from .concepts import DAYS, PATTERNS, Example, accepts, cheapest_cover, extension, votes

RUNS = 1000
DRAWS = 500  # A run misses some day in so many draws less than once in 10¹².


def labeled_by(target: str, days: Sequence[str]) -> list[Example]:
    return [(day, accepts(target, day)) for day in days]


def best_question(survivors: Sequence[str]) -> str:
    """The day on which the survivors are most evenly split. Either answer then removes many."""
    splits = [abs(2 * count - len(survivors)) for count in votes(survivors)]
    return DAYS[splits.index(min(splits))]


@cache
def questions_needed(target: str) -> int:
    survivors, count = list(PATTERNS), 0
    while len(survivors) > 1:
        day, count = best_question(survivors), count + 1
        survivors = [h for h in survivors if accepts(h, day) == accepts(target, day)]
    return count


@lru_cache(maxsize=256)
def best_lesson(target: str, survivors: tuple[str, ...] = PATTERNS) -> list[str]:
    """The fewest days that refute all the target's rivals, the positive ones first."""
    wrong = [extension(h) ^ extension(target) for h in survivors if h != target]
    refuted = {
        day: (sum((mask >> i & 1) << k for k, mask in enumerate(wrong)), 1)
        for i, day in enumerate(DAYS)
    }
    days = cheapest_cover((1 << len(wrong)) - 1, refuted) or []
    return sorted(days, key=lambda day: not accepts(target, day))


def drawn_days(seed: int, runs: int = 1) -> NDArray[np.int_]:
    """For each run, days drawn uniformly and with replacement, by their place in DAYS."""
    return (len(DAYS) * stream(seed, 0).random_sample((runs, DRAWS))).astype(int)


@lru_cache(maxsize=8)
def first_seen(seed: int) -> Floats:
    """By run and day: the number of the draw that first shows it."""
    draws, times = drawn_days(seed, RUNS), np.full((RUNS, len(DAYS)), np.inf)
    for k in reversed(range(DRAWS)):
        times[np.arange(RUNS), draws[:, k]] = k + 1
    return times


@cache
def wrong_days(target: str) -> NDArray[np.bool_]:
    """By hypothesis and day: whether it differs from the target there."""
    masks = np.array([extension(h) ^ extension(target) for h in PATTERNS])
    wrong: NDArray[np.bool_] = masks[:, None] >> np.arange(len(DAYS)) & 1 == 1
    return wrong


def deaths(target: str, times: Floats) -> Floats:
    """By [run and] hypothesis: the number of the example that refutes it; ∞ for the target."""
    found: Floats = np.where(wrong_days(target), times[..., None, :], np.inf).min(axis=-1)
    return found


def draws_needed(target: str, times: Floats) -> int:
    """Until the last rival is refuted, in one run."""
    return int(min(np.sort(deaths(target, times))[-2], DRAWS))


def days_by_chance(target: str, seed: int, draws: int) -> list[str]:
    """The first run's draws. They stop early once they have singled the target out."""
    needed = draws_needed(target, first_seen(seed)[0])
    return [DAYS[i] for i in drawn_days(seed)[0, : min(needed, draws)]]


def random_target(seed: int, race: int = 0) -> str:
    return PATTERNS[int(len(PATTERNS) * stream(seed, 1).random_sample(race + 1)[-1])]


@lru_cache(maxsize=8)
def races(seed: int, count: int) -> NDArray[np.int_]:
    """For so many random targets: the examples needed by teaching, by asking and by chance."""
    rows = []
    for race, times in enumerate(first_seen(seed)[:count]):
        target = random_target(seed, race)
        rows.append(
            (len(best_lesson(target)), questions_needed(target), draws_needed(target, times))
        )
    return np.array(rows)


def mean_needed(needed: NDArray[np.int_]) -> float | None:
    """Over the races of one way; None before the first."""
    return float(needed.mean()) if len(needed) else None


def share_found(needed: NDArray[np.int_], sizes: NDArray[np.int_]) -> Floats:
    """For each size N, the share of these races that needed at most N examples."""
    shares: Floats = (needed <= sizes[:, None]).mean(axis=1)
    return shares


def share_above(rising: Floats, limits: ArrayLike) -> Floats:
    """For each limit, the share of these sorted values that exceed it."""
    return np.asarray(1 - np.searchsorted(rising, np.asarray(limits), side="right") / len(rising))
