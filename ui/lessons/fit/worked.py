"""The formulas of "Fit a line" with the current numbers in them."""

import math
from fractions import Fraction

from core.regression import line as simple
from core.regression.line import Line, Sums
from ui.scene.words import Words
from ui.scene.worked import Lines, Quotient

DIGITS = 6


def _digits_for(term: Fraction, difference: Fraction) -> int:
    """Enough digits that a student who subtracts the numbers shown gets the result shown."""
    if not (term and difference):
        return DIGITS
    ratio = abs(term / difference)
    lost = math.log10(ratio.numerator) - math.log10(ratio.denominator)
    return DIGITS + min(34, max(0, round(lost)))


def closed_form(sums: Sums, best: Line | None, origin: bool, words: Words) -> Lines:
    number, factor = words.number, words.factor
    result = f"= {number(best.w1)}" if best else words("fit.worked.zero_over_zero")
    if origin:
        return [["w₁ =", Quotient(number(sums.xy, DIGITS), number(sums.xx, DIGITS)), result]]

    digits = max(_digits_for(sums.xx, sums.sxx), _digits_for(sums.xy, sums.sxy))
    n = number(sums.n)
    mean_x, mean_y = factor(sums.mean_x, digits), factor(sums.mean_y, digits)
    xy, xx = number(sums.xy, digits), number(sums.xx, digits)
    worked: Lines = [
        [
            f"N = {n};",
            f"x̄ = {number(sums.mean_x, digits)};",
            f"ȳ = {number(sums.mean_y, digits)};",
            f"Σxy = {xy};",
            f"Σx² = {xx}",
        ],
        [
            "w₁ =",
            Quotient(f"{xy} − {n} · {mean_x} · {mean_y}", f"{xx} − {n} · {mean_x}²"),
            "=",
            Quotient(number(sums.sxy, DIGITS), number(sums.sxx, DIGITS)),
            result,
        ],
    ]
    if best:
        digits = _digits_for(sums.mean_y, best.w0)
        product = f"{factor(best.w1, digits)} · {factor(sums.mean_x, digits)}"
        worked.append([f"w₀ = {number(sums.mean_y, digits)} − {product}", f"= {number(best.w0)}"])
    return worked


def quality(sums: Sums, origin: bool, words: Words) -> Lines:
    missed = 2 * simple.least_error(sums, not origin)
    total = 2 * simple.baseline_error(sums, not origin)
    share = simple.r_squared(sums, not origin)
    digits = _digits_for(total, total - missed)
    result = (
        words("fit.worked.zero_over_zero")
        if share is None
        else f"= {words.number(share, _digits_for(Fraction(1), 1 - share) - 2)}"
    )
    return [
        ["R² = 1 −", Quotient(words.number(missed, digits), words.number(total, digits)), result]
    ]


def prediction(best: Line, probe: Fraction, words: Words) -> Lines:
    digits = _digits_for(best.w0, best(probe))
    terms = f"{words.number(best.w0, digits)} + {words.factor(best.w1, digits)}"
    x, y = words.number(probe, 15), words.number(best(probe))
    return [[f"h({x}) =", f"{terms} · {words.factor(probe, 15)}", f"= {y}"]]
