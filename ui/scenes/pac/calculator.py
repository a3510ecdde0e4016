"""Any one of N, ε and δ from the other two."""

import math
import re

import numpy as np

from core.theory import pac, sizes
from ui.scenes.pac.state import SETTINGS, SPACES, UNKNOWNS, PacState
from ui.stage import controls, marks
from ui.stage.parts import LOG_AXIS, Lines, Part, Scene, fraction, plot, readout, sheet, strong
from ui.stage.viewer import Frame, Viewer
from ui.words import SUPERSCRIPTS, Words

SYMBOLS = {"examples": "N", "epsilon": "ε", "delta": "δ"}


class Problem:
    """The three quantities, with the unknown one worked out. δ is kept as its logarithm."""

    def __init__(self, state: PacState) -> None:
        n = state.attributes
        self.size = {"conjunctions": f"3^{n}", "concepts": f"2^(2^{n})"}.get(state.space, state.h)
        self.ln_size = sizes.ln_of(self.size)
        self.agnostic, self.two_sided = state.setting != "consistent", state.setting == "two-sided"
        self.n, (self.given_epsilon, self.delta) = state.examples, state.allowed
        self.epsilon: float | None = self.given_epsilon
        self.ln_delta, kind = math.log(self.delta), (self.agnostic, self.two_sided)
        if state.unknown == "examples":
            self.n = self.needed(self.given_epsilon, self.delta)
        elif state.unknown == "epsilon":
            self.epsilon = pac.accuracy(self.ln_size, self.n, self.delta, *kind)
        else:
            self.ln_delta = pac.ln_failure(self.ln_size, self.n, self.given_epsilon, *kind)

    def needed(self, epsilon: float, delta: float) -> int:
        if self.agnostic:
            return pac.agnostic_sample_size(self.ln_size, epsilon, delta, self.two_sided)
        return pac.sample_size(self.ln_size, epsilon, delta)


def calculator_scene(state: PacState, viewer: Viewer) -> Scene:
    words, problem, unknown = viewer.words, Problem(state), state.unknown
    delta = math.exp(problem.ln_delta) if abs(problem.ln_delta) < 700 else None
    shown = {
        "examples": words.number(problem.n, 15 if problem.n < 1e15 else 4),
        "epsilon": words("stage.undefined")
        if problem.epsilon is None
        else words.number(problem.epsilon),
        "delta": words.power_of_e(problem.ln_delta),
    }
    if problem.epsilon is None:
        said = words("pac.calculator.no_examples")
    elif problem.epsilon >= 1 or problem.ln_delta >= 0:
        said = words("pac.calculator.vacuous", symbol=SYMBOLS[unknown])
    else:
        said = words(f"pac.calculator.{state.setting}", **shown)
    lines: Lines = [*_worked(words, problem, unknown, shown[unknown]), [said]]
    scene = Scene([sheet("calculator", lines, share=1.1), _trade(viewer, problem)])
    scene.values = {"epsilon": problem.given_epsilon, "delta": problem.delta}
    value = {"examples": float(problem.n), "epsilon": problem.epsilon, "delta": delta}[unknown]
    scene.readouts = [
        readout(
            "answer",
            SYMBOLS[unknown],
            value,
            words("pac.calculator.answer"),
            color="$probe",
            text=shown[unknown],
        ),
        readout("ln-size", "ln", problem.ln_size, "ln |H|"),
    ]
    scene.controls = _controls(state, words)
    return scene


def _worked(words: Words, problem: Problem, unknown: str, result: str) -> Lines:
    number, top, agnostic = words.number, 1 + problem.two_sided, problem.agnostic
    size, n, epsilon = (
        number(problem.ln_size, 6),
        number(problem.n),
        words.factor(problem.given_epsilon),
    )
    symbols, values = f"ln|H| + ln({top}/δ)", f"{size} + ln({top} / {number(problem.delta)})"
    sides: list[list[str | Part]]
    if unknown == "examples":
        below = ("2ε²", f"2 · {epsilon}²") if agnostic else ("ε", epsilon)
        sides = [["N ≥", fraction(symbols, below[0])], ["=", fraction(values, below[1])]]
    elif unknown == "epsilon" and agnostic:
        sides = [
            ["ε = √(", fraction(symbols, "2N"), ")"],
            ["= √(", fraction(values, f"2 · {n}"), ")"],
        ]
    elif unknown == "epsilon":
        sides = [["ε =", fraction(symbols, "N")], ["=", fraction(values, n)]]
    else:
        twice, power = (
            "2 · " * problem.two_sided,
            ("2Nε²", f"2 · {n} · {epsilon}²") if agnostic else ("εN", f"{epsilon} · {n}"),
        )
        sides = [[f"δ = {twice}|H| · exp(−{power[0]})"], [f"= {twice}exp({size} − {power[1]})"]]
    size_text = re.sub(r"\^(\d+)(?![\d^e.])", lambda m: m[1].translate(SUPERSCRIPTS), problem.size)
    rounding = [words("pac.calculator.rounded")] * (unknown == "examples" and problem.n < 1e15)
    return [
        [f"|H| = {size_text},", f"ln|H| = {size}"],
        *sides,
        [strong(f"{SYMBOLS[unknown]} = {result}"), *rounding],
    ]


def _trade(viewer: Viewer, problem: Problem) -> Part:
    """N against ε, for this δ and in both settings."""
    words, here = viewer.words, problem.epsilon or 1
    low = min(-3, math.floor(math.log10(here)))
    x, ln_delta = np.geomspace(10.0**low, 0.999, 40).tolist(), min(0, problem.ln_delta)
    # δ may be too small for a float, so all of it but a half is moved into |H|.
    ln_size = max(0, problem.ln_size - ln_delta - math.log(2))
    delta = 0.5 if ln_size else math.exp(min(-1e-9, ln_delta - problem.ln_size))
    consistent = [float(pac.sample_size(ln_size, e, delta)) for e in x]
    agnostic = [float(pac.agnostic_sample_size(ln_size, e, delta, problem.two_sided)) for e in x]
    painted = [
        marks.curve(x, consistent, "$probe", words("pac.setting.consistent"), 2.5),
        marks.curve(
            x,
            agnostic,
            "$robust",
            words(f"pac.setting.{'two-sided' if problem.two_sided else 'agnostic'}"),
            2.5,
            "dash",
        ),
        marks.dots(
            [here],
            [float(problem.n) or None],
            "$own",
            words("pac.calculator.here"),
            size=12,
        ),
    ]
    y = (
        math.floor(math.log10(min(consistent[-1], problem.n or 1))),
        math.ceil(math.log10(max(agnostic[0], problem.n))) + 0.3,
    )
    frame = viewer.frame("trade", Frame((low - 0.05, 0.05), y, f"{low} {y}"))
    heading, layout = f"δ = {words.power_of_e(ln_delta)}", {"xaxis": LOG_AXIS, "yaxis": LOG_AXIS}
    return plot(
        "trade",
        frame,
        ("ε", "N"),
        words("pac.description.trade"),
        painted,
        layout=layout,
        heading=heading,
    )


def _controls(state: PacState, words: Words) -> list[Part]:
    inputs = {
        "examples": controls.slider("examples", words("srm.size"), 1, 10**7, 1, log=True),
        "epsilon": controls.slider("epsilon", words("srm.epsilon"), 1e-3, 0.5, 0, log=True),
        "delta": controls.slider("delta", words("srm.delta"), 1e-4, 0.5, 0, log=True),
    }
    menus = {
        field: controls.menu(
            field,
            words(f"pac.{field}.label"),
            getattr(state, field),
            {name: words(f"pac.{field}.{name}") for name in names},
        )
        for field, names in (("unknown", UNKNOWNS), ("setting", SETTINGS), ("space", SPACES))
    }
    size = controls.slider("attributes", words("pac.attributes"), 1, 50, 1)
    return [
        *menus.values(),
        controls.typed("h", "|H|") if state.space == "typed" else size,
        *(each for name, each in inputs.items() if name != state.unknown),
    ]
