"""Conjunctions over four Boolean attributes, and what examples leave of them.

A day is a text such as "1100". A conjunction is a pattern such as "1#0#", where # accepts either
value. A set of days is a bit mask, in which a day's text, read in binary, is its place.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

Example = tuple[str, bool]

DAYS = tuple(map("".join, product("01", repeat=4)))
PATTERNS = tuple(map("".join, product("01#", repeat=4)))
NEVER = "∅"
"""The hypothesis that accepts no day."""
ALL_CONCEPTS = 2 ** len(DAYS)


class Poll(NamedTuple):
    """How some hypotheses vote."""

    voters: int
    votes: list[int]
    """For each day, how many accept it."""

    def giving(self, day: str, label: bool) -> int:
        """How many give the day this label."""
        accepting = self.votes[int(day, 2)]
        return accepting if label else self.voters - accepting

    def unanimous(self, days: Iterable[str]) -> list[str]:
        """Those of the days on which all vote alike."""
        return [day for day in days if self.giving(day, True) in (0, self.voters)]


def conjunction_count(attributes: int, values: int) -> int:
    """(v + 1)ⁿ: each of n attributes demands one of its v values, or is #."""
    count: int = (values + 1) ** attributes
    return count


def agreements(a: str, b: str) -> int:
    """The number of attributes in which two days agree."""
    return sum(p == q for p, q in zip(a, b, strict=True))


def accepts(pattern: str, day: str) -> bool:
    return pattern != NEVER and all(p in ("#", d) for p, d in zip(pattern, day, strict=True))


@cache
def extension(pattern: str) -> int:
    """The days that it accepts."""
    return sum(1 << i for i, day in enumerate(DAYS) if accepts(pattern, day))


def covered_days(pattern: str) -> list[str]:
    return [day for i, day in enumerate(DAYS) if extension(pattern) >> i & 1]


def as_general(a: str, b: str) -> bool:
    """Whether a accepts every day that b does."""
    return not extension(b) & ~extension(a)


def comparable(pattern: str) -> list[str]:
    """The conjunction itself, and those that are more general or more specific."""
    return [h for h in PATTERNS if as_general(h, pattern) or as_general(pattern, h)]


@cache
def specialisations() -> list[tuple[str, str]]:
    """The pairs (g, h) in which h is next more specific: it keeps half of g's days, or is NEVER."""
    space = (*PATTERNS, NEVER)
    sizes = {h: extension(h).bit_count() for h in space}
    return [
        (g, h) for g in PATTERNS for h in space if as_general(g, h) and sizes[h] == sizes[g] // 2
    ]


def labeled(examples: Iterable[Example], label: bool) -> int:
    return sum({1 << int(day, 2) for day, given in examples if given == label})


def is_contradictory(examples: Sequence[Example]) -> bool:
    """Whether some day has both labels."""
    return bool(labeled(examples, True) & labeled(examples, False))


def unseen_days(examples: Sequence[Example]) -> list[str]:
    seen = {day for day, _ in examples}
    return [day for day in DAYS if day not in seen]


def version_space(examples: Sequence[Example], space: Sequence[str] = PATTERNS) -> list[str]:
    """The hypotheses that agree with every example."""
    yes, no = labeled(examples, True), labeled(examples, False)
    return [h for h in space if not yes & ~extension(h) and not no & extension(h)]


def boundaries(survivors: Sequence[str]) -> tuple[list[str], list[str]]:
    """S, the most specific survivors, and G, the most general."""
    alive = set(survivors)
    return (
        [h for h in survivors if alive.isdisjoint(_more_specific(h))],
        [h for h in survivors if alive.isdisjoint(_more_general(h))],
    )


@cache
def _more_specific(pattern: str) -> list[str]:
    return [h for h in (*PATTERNS, NEVER) if h != pattern and as_general(pattern, h)]


@cache
def _more_general(pattern: str) -> list[str]:
    return [h for h in PATTERNS if h != pattern and as_general(h, pattern)]


def votes(survivors: Sequence[str]) -> list[int]:
    """For each day, how many accept it."""
    masks = [extension(h) for h in survivors]
    return [sum(mask >> i & 1 for mask in masks) for i in range(len(DAYS))]


def poll(survivors: Sequence[str]) -> Poll:
    return Poll(len(survivors), votes(survivors))


def rule_poll(rule: Sequence[str] | None) -> Poll:
    """The one vote of the "or" of these conjunctions. With None, nobody votes."""
    if rule is None:
        return poll([])
    return Poll(1, [min(count, 1) for count in votes(rule)])


def unrestricted(examples: Sequence[Example]) -> Poll:
    """The votes of the consistent concepts among all 2¹⁶. Each unseen day is free."""
    yes, no = labeled(examples, True), labeled(examples, False)
    count = 0 if yes & no else 1 << (len(DAYS) - (yes | no).bit_count())
    days = (1 << i for i in range(len(DAYS)))
    return Poll(count, [count if day & yes else 0 if day & no else count // 2 for day in days])


def simplest(examples: Sequence[Example]) -> list[str] | None:
    """The fewest conjunctions, then the fewest conditions, whose "or" fits; None if none does.

    Any concept can be written so, and therefore this restricts nothing.
    """
    yes, no = labeled(examples, True), labeled(examples, False)
    _, broadest = boundaries([h for h in PATTERNS if not no & extension(h)])
    return cheapest_cover(yes, {h: (extension(h), 100 - h.count("#")) for h in broadest})


def cheapest_cover(wanted: int, options: dict[str, tuple[int, int]]) -> list[str] | None:
    """The names of the cheapest options, each (mask, cost), that together have all wanted bits."""
    bits = [1 << i for i in range(wanted.bit_length()) if wanted >> i & 1]
    having = {bit: [name for name, (mask, _) in options.items() if mask & bit] for bit in bits}
    bits.sort(key=lambda bit: len(having[bit]))

    @cache
    def best(left: int) -> tuple[int, tuple[str, ...]]:
        """One of the options with the rarest missing bit has to be taken."""
        if not left:
            return 0, ()
        names = having[next(bit for bit in bits if bit & left)]
        rests = ((name, *best(left & ~options[name][0])) for name in names)
        return min((options[name][1] + cost, (name, *rest)) for name, cost, rest in rests)

    return list(best(wanted)[1]) if all(having.values()) else None
