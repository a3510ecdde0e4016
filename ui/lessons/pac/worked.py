"""The calculator's formulas, with the current numbers in them."""

import re

from core.theory.guarantees import Guarantee
from ui.lessons.pac.state import PacState, Unknown
from ui.scene.words import SUPERSCRIPTS, Words
from ui.scene.worked import Lines, Quotient, Strong, Term

SYMBOLS: dict[Unknown, str] = {"examples": "N", "epsilon": "ε", "delta": "δ"}
WRITTEN_IN_FULL = 1e15  # A larger N is shown with four digits, so its rounding up is not seen.
DIGITS = 6


def quantities(found: Guarantee, words: Words) -> dict[str, str]:
    """N, ε and δ as they are shown, by the names of their fields."""
    epsilon = words("stage.undefined") if found.epsilon is None else words.number(found.epsilon)
    return {
        "examples": words.number(found.n, 15 if found.n < WRITTEN_IN_FULL else 4),
        "epsilon": epsilon,
        "delta": words.power_of_e(found.ln_delta),
    }


def solution(found: Guarantee, state: PacState, answer: str, words: Words) -> Lines:
    """|H|, the formula for the unknown, the same with numbers, and the answer."""
    ln_size = words.number(found.ln_size, DIGITS)
    formula = {"examples": _for_n, "epsilon": _for_epsilon, "delta": _for_delta}[state.unknown]
    result: list[Term] = [Strong(f"{SYMBOLS[state.unknown]} = {answer}")]
    if state.unknown == "examples" and found.n < WRITTEN_IN_FULL:
        result.append(words("pac.calculator.rounded"))
    return [
        [f"|H| = {_with_superscripts(state.written_size)},", f"ln|H| = {ln_size}"],
        *formula(state, ln_size, words),
        result,
    ]


def _with_superscripts(size: str) -> str:
    return re.sub(r"\^(\d+)(?![\d^e.])", lambda power: power[1].translate(SUPERSCRIPTS), size)


def _numerator(state: PacState, ln_size: str, words: Words) -> tuple[str, str]:
    """In symbols, and in numbers."""
    sides = 2 if state.setting == "two-sided" else 1
    delta = words.number(state.delta_in_use)
    return f"ln|H| + ln({sides}/δ)", f"{ln_size} + ln({sides} / {delta})"


def _for_n(state: PacState, ln_size: str, words: Words) -> Lines:
    symbols, numbers = _numerator(state, ln_size, words)
    epsilon = words.factor(state.epsilon_in_use)
    if state.setting == "consistent":
        return [["N ≥", Quotient(symbols, "ε")], ["=", Quotient(numbers, epsilon)]]
    return [["N ≥", Quotient(symbols, "2ε²")], ["=", Quotient(numbers, f"2 · {epsilon}²")]]


def _for_epsilon(state: PacState, ln_size: str, words: Words) -> Lines:
    symbols, numbers = _numerator(state, ln_size, words)
    n = words.number(state.examples)
    if state.setting == "consistent":
        return [["ε =", Quotient(symbols, "N")], ["=", Quotient(numbers, n)]]
    return [["ε = √(", Quotient(symbols, "2N"), ")"], ["= √(", Quotient(numbers, f"2 · {n}"), ")"]]


def _for_delta(state: PacState, ln_size: str, words: Words) -> Lines:
    n = words.number(state.examples)
    epsilon = words.factor(state.epsilon_in_use)
    if state.setting == "consistent":
        return [["δ = |H| · exp(−εN)"], [f"= exp({ln_size} − {epsilon} · {n})"]]
    twice = "2 · " if state.setting == "two-sided" else ""
    return [
        [f"δ = {twice}|H| · exp(−2Nε²)"],
        [f"= {twice}exp({ln_size} − 2 · {n} · {epsilon}²)"],
    ]
