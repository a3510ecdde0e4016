"""The three terms as readouts and as a worked sum, and what to say about how they were found."""

from typing import Literal

from core.generalization.decomposition import Terms, has_infinite_variance
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.words import Words
from ui.scene.worked import Lines

Term = Literal["bias2", "variance", "noise"]

COLORS: dict[Term, Color] = {"bias2": Color.PROBE, "variance": Color.ROBUST, "noise": Color.GUIDE}
SYMBOLS: dict[Term, str] = {"bias2": "b²", "variance": "var", "noise": "σ²"}
NEGLIGIBLE = 1e-20


def term_parts(state: BiasVarianceState, terms: Terms | None, words: Words) -> Scene:
    """To be added to a view's scene. There are no terms if the model cannot be fitted."""
    return Scene(
        readouts=_readouts(state, terms, words),
        notes=_method_notes(state, terms, words),
        slots={"sum": _worked_sum(state, terms, words) if terms else []},
    )


def with_standard_error(text: str, error: float, words: Words) -> str:
    return f"{text} ± {words.number(error, digits=2)}" if error > NEGLIGIBLE else text


def _readouts(state: BiasVarianceState, terms: Terms | None, words: Words) -> list[Readout]:
    total = terms.total(state.sigma) if terms else None

    def readout(term: Term, value: float | None, error: float = 0) -> Readout:
        hint = with_standard_error(words(f"bias-variance.term.{term}"), error, words)
        return Readout(term, SYMBOLS[term], value, hint, color=COLORS[term], bar=[total])

    if terms:
        bias2 = readout("bias2", terms.bias2, terms.bias2_error)
        variance = readout("variance", terms.variance, terms.variance_error)
    else:
        bias2 = readout("bias2", None)
        variance = readout("variance", None)
    return [
        bias2,
        variance,
        readout("noise", state.experiment.noise),
        Readout("total", "", total, words("bias-variance.term.total"), color=Color.POINT),
    ]


def _worked_sum(state: BiasVarianceState, terms: Terms, words: Words) -> Lines:
    added = " + ".join(map(words.number, (terms.bias2, terms.variance, state.experiment.noise)))
    return [[f"{added} = {words.number(terms.total(state.sigma))}"]]


def _method_notes(state: BiasVarianceState, terms: Terms | None, words: Words) -> list[str]:
    if terms is None:
        return [words("bias-variance.note.undetermined", n=state.n)]
    if state.design == "random":
        return [_simulation_note(state, terms, words)]
    if state.degree >= state.n and not state.strength:
        return [words("learning.shortest", weights=state.degree + 1, distinct=state.n)]
    return []


def _simulation_note(state: BiasVarianceState, terms: Terms, words: Words) -> str:
    sets = state.experiment.set_count(state.n)
    if has_infinite_variance(state.model, state.sigma):
        return words("bias-variance.note.infinite", sets=sets)
    if terms.wild:
        return words("bias-variance.note.wild", sets=sets)
    return words("bias-variance.note.simulated", sets=sets)
