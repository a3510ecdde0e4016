"""The days for tennis, and conjunctions of their attributes, in words."""

from functools import cache

from core.theory.concepts import NEVER
from ui.scene.words import Words


@cache
def in_words(words: Words, pattern: str) -> str:
    """A day or a conjunction, such as 1#0#."""
    if pattern == NEVER:
        return words("days.no_day")
    named = [words(f"days.value.a{k}{bit}") for k, bit in enumerate(pattern) if bit != "#"]
    return ", ".join(named) or words("days.any_day")


def with_meaning(words: Words, pattern: str) -> str:
    """Such as "1#0#: sunny, calm"."""
    return f"{pattern}: {in_words(words, pattern)}"
