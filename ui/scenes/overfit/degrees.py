"""Unpenalised polynomials: their errors over degree and over N, and their weights."""

import math
from fractions import Fraction
from functools import lru_cache

import numpy as np

from core.generalization import validation
from core.generalization.degrees import Fits, fit_every_degree
from core.generalization.powers import Curves, Powers, highest_degree
from core.generalization.truth import Source
from core.inputs import Floats
from core.regression.polynomial import MAX_DEGREE
from ui.scenes.overfit.sample import Sample, entry_at
from ui.stage import marks, parts
from ui.stage.parts import LOG_AXIS
from ui.words import SUBSCRIPTS, Words

DEGREES = list(range(MAX_DEGREE + 1))
TEXTBOOK = 9  # The weights' table always goes this far.


@lru_cache(maxsize=32)
def powers_of(x: bytes, y: bytes, degree: int) -> Powers:
    """The points come as bytes, so that a slider's moves can share the work."""
    return Powers(np.frombuffer(x), np.frombuffer(y), degree)


@lru_cache(maxsize=8)
def _shortest(powers: Powers, lowest: int) -> Curves:
    return powers.shortest(lowest)


def _fits(sample: Sample, top: int, beside: int = 0) -> Fits:
    """Floats for the degrees that they can resolve, and wide decimals for the rest.

    `beside` is the highest degree that the view shows by other means.
    """
    x, y, words, degree = sample.points.x, sample.points.y, sample.words, sample.state.degree
    fits = fit_every_degree(x, y, sample.places, top)
    resolved = int(np.isfinite(fits.squares).sum())
    if resolved <= top and resolved <= (reach := highest_degree(x, top)):
        rest = _shortest(powers_of(x.tobytes(), y.tobytes(), reach), resolved)
        # The two kinds of arithmetic may differ in the last digit where they meet.
        fits.squares[resolved : reach + 1] = np.minimum(rest.squares, fits.squares[resolved - 1])
        fits.values[resolved : reach + 1] = rest.at(sample.places)
    if np.isnan(fits.squares[degree]):
        sample.scene.notes.append(words("error.too_spread", degree=degree))
    else:
        sample.scene.notes += sample.shortest_note(max(top, beside))
    return fits


def degree_view(sample: Sample) -> None:
    scene, words, degree = sample.scene, sample.words, sample.state.degree
    fits = _fits(sample, MAX_DEGREE)
    true, test, curves = sample.judged(fits.values)
    if held := sample.parts:
        test = validation.validated_degrees(sample.points, held, MAX_DEGREE)
    if entry_at(test, degree) is None:
        scene.notes.append(words("overfit.note.no_validation"))
    errors = {"training": fits.squares / sample.n, "test": test, "true": true}
    under = [marks.column(degree, "$best/0.15")]
    if test is not None and np.isfinite(test).any():
        best = int(np.nanargmin(test))
        lowest = sample.shown(test[best : best + 1]).clip(1e-300)
        under.append(
            marks.dots(
                [best], lowest, "$leverage", words("overfit.legend.lowest"), "circle-open", 20
            )
        )
    shown = {name: None if mse is None else sample.shown(mse) for name, mse in errors.items()}
    sample.add_plot(curves[degree])
    scene.panels.append(
        sample.error_plot(
            DEGREES, (-0.7, 20.7), words("overfit.degree"), shown, under, {"dtick": 2}
        )
    )
    mse = {"test": entry_at(test, degree)} | (
        {} if true is None else {"true": entry_at(true, degree)}
    )
    squares = entry_at(fits.squares, degree)
    sample.add_readouts(squares, mse)
    scene.controls = [sample.degree_slider(), sample.error_controls()]
    if squares is not None:
        e, mse_text, rms = map(
            words.number, (squares / 2, squares / sample.n, math.sqrt(squares / sample.n))
        )
        scene.slots["errors"] = [
            [f"E = {e}", f"   MSE = 2 · {e} / {sample.n} = {mse_text}", f"   RMS = {rms}"]
        ]


def _only_the_fit(sample: Sample, share: float = 1.15, beside: int = 0) -> None:
    degree = sample.state.degree
    fits = _fits(sample, degree, beside)
    true, _, curves = sample.judged(fits.values)
    sample.add_plot(curves[degree], share)
    sample.add_readouts(
        entry_at(fits.squares, degree), {} if true is None else {"true": entry_at(true, degree)}
    )


@lru_cache(maxsize=64)
def _column(powers: Powers, degree: int, words: Words) -> list[str]:
    return [words.number(Fraction(weight)) for weight in powers.plain_weights(degree)]


def weights_view(sample: Sample) -> None:
    x, y, words, degree = sample.points.x, sample.points.y, sample.words, sample.state.degree
    top = highest_degree(x, max(TEXTBOOK, degree))
    _only_the_fit(sample, 0.6, top)
    powers = powers_of(x.tobytes(), y.tobytes(), top)
    columns = [_column(powers, d, words) for d in range(top + 1)]
    rows = [
        [
            f"w{str(j).translate(SUBSCRIPTS)}",
            *(column[j] if j < len(column) else "" for column in columns),
        ]
        for j in range(top + 1)
    ]
    head, heading = ["d", *map(str, range(top + 1))], words("overfit.weights")
    sample.scene.panels.append(
        parts.grid("weights", head, rows, column=degree + 1, heading=heading, share=1.4)
    )
    sample.scene.controls = [sample.degree_slider()]


@lru_cache(maxsize=32)
def _learning(source: Source, degree: int, sizes: tuple[int, ...], seed: int, even: bool) -> Floats:
    pairs = [validation.learning_from_source(source, degree, n, seed, even) for n in sizes]
    return np.array(pairs).T


def learning_view(sample: Sample) -> None:
    scene, words, state, source = sample.scene, sample.words, sample.state, sample.source
    _only_the_fit(sample)
    most = 400 if source else sample.n - 1
    spaced = np.geomspace(state.degree + 1, most, 12) if most > state.degree else np.empty(0)
    sizes = tuple(map(int, np.unique(spaced.round())))
    if source:
        training, unseen = _learning(source, state.degree, sizes, state.seed, state.even)
    else:
        pairs = [
            validation.learning_from_points(sample.points, state.degree, n, state.seed)
            for n in sizes
        ]
        training, unseen = np.reshape(pairs, (-1, 2)).T
        sample.check = "split"
    errors = {"training": training, "true" if source else "test": unseen}
    shown: dict[str, Floats | None] = {name: sample.shown(mse) for name, mse in errors.items()}
    under = [marks.column(sample.n, "$best/0.15")]
    if source:
        floor = sample.shown(np.full(len(sizes), source.noise**2))
        under.append(marks.curve(sizes, floor, "$guide", words("overfit.legend.noise"), dash="dot"))
    span = (-0.1, math.log10(max(most, sample.n, 10)) + 0.1)
    scene.panels.append(sample.error_plot(sizes, span, "N", shown, under, LOG_AXIS))
    scene.controls = [sample.degree_slider(), sample.error_controls(checks=False)]
    drawn = "medians" if source else "subsets"
    scene.notes.append(words(f"overfit.note.{drawn if np.isfinite(training).any() else 'too_few'}"))
    if state.metric == "half":
        scene.notes.append(words("overfit.note.scaled", n=sample.n))
