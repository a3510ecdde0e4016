"""Every word and number shown, in the reader's language."""

import decimal
import math
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from core import InputError
from core.data.reading.decisions import NOTES
from core.errors import MESSAGES

LANGUAGES = ("en", "hr")
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
GROUP = "\u202f"  # A narrow space groups digits, since a comma or a point could be misread.


@dataclass(frozen=True, eq=False)
class Words:
    language: str
    texts: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        """The text for a key such as "fit.title", with its {placeholders} filled."""
        if not values:
            return self.texts[key]
        return self.texts[key].format(**{name: self._shown(each) for name, each in values.items()})

    def _shown(self, value: object) -> object:
        if isinstance(value, decimal.Decimal):  # It was read from a file, so every digit counts.
            return self.number(float(value), 15)
        if isinstance(value, str):  # `core` quotes in the English way.
            return re.sub("(^|, )“(?=.*”)", rf"\1{self.texts['stage.opening_quote']}", value)
        return self.number(value) if isinstance(value, int | float | Fraction) else value

    def under(self, prefix: str) -> dict[str, str]:
        """All texts whose key starts with the prefix, by the rest of their key."""
        return {k.removeprefix(prefix): v for k, v in self.texts.items() if k.startswith(prefix)}

    def error(self, error: InputError) -> str:
        details = dict(error.details)
        if re.fullmatch(r"“-?\d+\.\d+”", value := str(details.get("value"))):
            details["value"] = value.replace(".", self.texts["stage.decimal_mark"])
        return self(f"error.{error.code}", **details)

    def number(self, value: float | Fraction, digits: int = 4) -> str:
        """At least `digits` significant digits, without trailing zeros. Twin of format.js."""
        if isinstance(value, float) and not math.isfinite(value):
            return self.texts["stage.undefined"]
        exact = Fraction(str(value)) if isinstance(value, float) else value
        if exact == 0:
            return "0"
        rounded = _significant(abs(exact), digits)
        exponent, suffix = rounded.adjusted(), ""
        if -4 <= exponent < max(12, digits):
            rounded = _significant(abs(exact), max(digits, exponent + 1))
        else:
            rounded = decimal.Decimal((0, rounded.as_tuple().digits, 0))
            rounded = _significant(Fraction(rounded) / 10 ** rounded.adjusted(), digits)
            suffix = "×10" + str(exponent).translate(SUPERSCRIPTS)
        whole, _, fraction = f"{rounded:f}".partition(".")
        if len(whole) > 4:
            whole = f"{int(whole):,}".replace(",", GROUP)
        fraction = fraction.rstrip("0")
        mark = self.texts["stage.decimal_mark"] if fraction else ""
        return f"{'−' if exact < 0 else ''}{whole}{mark}{fraction}{suffix}"

    def short(self, value: float) -> str:
        """A power of ten, or 0, in few characters."""
        if value == 0 or 0.01 <= abs(value) <= 1000:
            return self.number(value)
        power = str(round(math.log10(abs(value)))).translate(SUPERSCRIPTS)
        return f"{'−' * (value < 0)}10{power}"

    def fixed(self, value: float, decimals: int) -> str:
        """With just so many decimals, so that a column's digits line up."""
        text = f"{value:z.{decimals}f}".replace("-", "−")
        return text.replace(".", self.texts["stage.decimal_mark"])

    def power_of_e(self, logarithm: float) -> str:
        """e to this power, also where no float could hold it."""
        if abs(logarithm) < 700:
            return self.number(math.exp(logarithm), 3)
        if not abs(logarithm) < 1e12:
            return f"exp({self.number(logarithm)})"
        context = decimal.Context(Emin=-(10**12), Emax=10**12)
        mantissa, exponent = f"{context.exp(decimal.Decimal(logarithm)):.2e}".split("e")
        return f"{self.number(float(mantissa))}×10{str(int(exponent)).translate(SUPERSCRIPTS)}"

    def factor(self, value: float | Fraction, digits: int = 4) -> str:
        """A number fit to stand after an operator or under a power: bracketed if need be."""
        text = self.number(value, digits)
        return f"({text})" if value < 0 or "×" in text else text


def _significant(value: Fraction, digits: int) -> decimal.Decimal:
    context = decimal.Context(prec=digits, rounding=decimal.ROUND_HALF_UP)
    return context.divide(value.numerator, value.denominator)


@cache
def words_in(language: str) -> Words:
    """The texts under locales/<language>/. English errors and notes on files are `core`'s own."""
    texts = dict(_flattened({"error": MESSAGES, "reading": NOTES}, "")) if language == "en" else {}
    for path in sorted((Path(__file__).parent / "locales" / language).glob("*.toml")):
        texts.update(_flattened(tomllib.loads(path.read_text(encoding="utf-8")), f"{path.stem}."))
    return Words(language, texts)


def _flattened(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value.strip()
