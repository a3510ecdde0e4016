"""Read a typed |H| such as 81, 1e9, 3^10 + 1 or 2^(3^20). It is parsed, and never run as code."""

import math
import re
from typing import NamedTuple

import numpy as np

from ..errors import InputError, quoted
from ..inputs import LARGEST

NUMBER = r"[0-9]+(?:\.[0-9]+)?[eE]\+?[0-9]{1,9}|[0-9]{1,3}(?:[ \u202f][0-9]{3})+(?![0-9])|[0-9]+"
RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
LONGEST = 100


class Size(NamedTuple):
    value: float
    """Infinite where no float holds it."""
    ln: float


def of_conjunctions(attributes: int) -> str:
    """3ⁿ: each of n Boolean attributes must be 0, must be 1, or is free."""
    return f"3^{attributes}"


def of_concepts(attributes: int) -> str:
    """2^(2ⁿ): each of the 2ⁿ instances is labeled freely."""
    return f"2^(2^{attributes})"


def ln_of(text: str) -> float:
    """The natural logarithm of the size that the text names."""
    plain = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda m: f"^{m[0].translate(RAISED)}", text.replace("**", "^"))
    tokens = re.findall(rf"{NUMBER}|\S", re.sub("[×·]", "*", plain))[::-1]
    try:
        with np.errstate(all="ignore"):
            ln = _sum(tokens).ln if len(text) <= LONGEST else math.nan
    except (IndexError, ValueError):
        ln = math.nan
    if tokens or not ln >= 0:
        raise InputError("not_a_size", value=quoted(text))
    if ln > LARGEST:
        raise InputError("huge_size")
    return ln


def _sum(tokens: list[str]) -> Size:
    total = _product(tokens)
    while _take(tokens, "+"):
        term = _product(tokens)
        total = Size(total.value + term.value, float(np.logaddexp(total.ln, term.ln)))
    return total


def _product(tokens: list[str]) -> Size:
    total = _power(tokens)
    while _take(tokens, "*"):
        factor = _power(tokens)
        total = Size(total.value * factor.value, total.ln + factor.ln)
    return total


def _power(tokens: list[str]) -> Size:
    """2^3^20 is 2^(3^20), as in mathematics."""
    base = _atom(tokens)
    if not _take(tokens, "^"):
        return base
    exponent = _power(tokens).value
    return Size(
        float(np.power(base.value, exponent)), base.ln * exponent if base.ln and exponent else 0
    )


def _atom(tokens: list[str]) -> Size:
    if _take(tokens, "("):
        inner = _sum(tokens)
        if tokens.pop() != ")":
            raise ValueError
        return inner
    if not re.fullmatch(NUMBER, token := tokens.pop()):
        raise ValueError
    digits = re.sub(r"\s", "", token).lower()
    mantissa, _, exponent = digits.partition("e")
    return Size(float(digits), float(np.log(float(mantissa))) + int(exponent or 0) * math.log(10))


def _take(tokens: list[str], wanted: str) -> bool:
    return tokens[-1:] == [wanted] and bool(tokens.pop())
