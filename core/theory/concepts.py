"""Conjunctions over four Boolean attributes, and what examples leave of them.

A day is a text such as "1100". A conjunction is a pattern such as "1#0#", where # accepts either
value. A set of days is a bit mask, in which a day's text, read in binary, is its place.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

Example = tuple[str, bool]

DAYS = tuple(map("".join, product("01", repeat=4)))
PATTERNS = tuple(map("".join, product("01#", repeat=4)))
NEVER = "∅"
"""The hypothesis that accepts no day."""


def accepts(pattern: str, day: str) -> bool:
    return pattern != NEVER and all(p in ("#", d) for p, d in zip(pattern, day, strict=True))


@cache
def extension(pattern: str) -> int:
    """The days that it accepts."""
    return sum(1 << i for i, day in enumerate(DAYS) if accepts(pattern, day))


def as_general(a: str, b: str) -> bool:
    """Whether a accepts every day that b does."""
    return not extension(b) & ~extension(a)


def labeled(examples: Iterable[Example], label: bool) -> int:
    return sum({1 << int(day, 2) for day, given in examples if given == label})


def version_space(examples: Sequence[Example], space: Sequence[str] = PATTERNS) -> list[str]:
    """The hypotheses that agree with every example."""
    yes, no = labeled(examples, True), labeled(examples, False)
    return [h for h in space if not yes & ~extension(h) and not no & extension(h)]


def boundaries(survivors: Sequence[str]) -> tuple[list[str], list[str]]:
    """S, the most specific survivors, and G, the most general."""
    return (
        [h for h in survivors if not any(h != g and as_general(h, g) for g in survivors)],
        [h for h in survivors if not any(h != g and as_general(g, h) for g in survivors)],
    )


def votes(survivors: Sequence[str]) -> list[int]:
    """For each day, how many accept it."""
    return [sum(extension(h) >> i & 1 for h in survivors) for i in range(len(DAYS))]


def unrestricted(examples: Sequence[Example]) -> tuple[int, list[int]]:
    """The number of consistent concepts among all 2¹⁶, and their votes. Each unseen day is free."""
    yes, no = labeled(examples, True), labeled(examples, False)
    count = 0 if yes & no else 1 << (len(DAYS) - (yes | no).bit_count())
    days = (1 << i for i in range(len(DAYS)))
    return count, [count if day & yes else 0 if day & no else count // 2 for day in days]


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
