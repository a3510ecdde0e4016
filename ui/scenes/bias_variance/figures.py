"""The figure of many fits around the truth, and the readouts and controls that go with it."""

from collections.abc import Sequence

import numpy as np

from core.generalization import decomposition
from core.generalization.decomposition import Model, Terms
from core.generalization.reshaping import BASES, KNOTS
from core.inputs import Floats
from core.regression.polynomial import MAX_DEGREE
from ui.scenes.bias_variance import experiment
from ui.scenes.bias_variance.state import (
    MOST_DRAWN,
    MOST_EXAMPLES,
    STRONGEST,
    WEAKEST,
    BiasVarianceState,
)
from ui.stage import controls, marks
from ui.stage.parts import Part, plot, readout
from ui.stage.viewer import Frame, Viewer
from ui.words import Words

COLORS = {"bias2": "$probe", "variance": "$robust", "noise": "$guide"}


def truth_frame(state: BiasVarianceState, viewer: Viewer, name: str) -> Frame:
    """The truth and the noise set the axes. No fit does."""
    top = max(2.0, np.ceil(max(map(abs, state.heights)) + 0.2), np.ceil(2.5 * state.sigma))
    return viewer.frame(name, Frame((-1.08, 1.08), (-0.98 * top, 0.98 * top), str(top)))


def truth_curve(state: BiasVarianceState, words: Words) -> Part:
    x = decomposition.even_x(61)
    return marks.curve(
        x, state.f(x).round(4), "$mean", words("bias-variance.legend.truth"), 2.5, "dash"
    )


def shape_handles(words: Words) -> list[Part]:
    label = words("bias-variance.handle")
    return [
        marks.handle("knot", f"{label} {i + 1}", x, "@shape", "$mean", index=i)
        for i, x in enumerate(KNOTS.tolist())
    ]


def drawn_sets(words: Words, places: Floats, fits: Floats, x: Floats, y: Floats) -> list[Part]:
    """All the fits, faintly, and the newest with its examples."""
    if not len(fits):
        return []
    gaps = np.full((len(fits), 1), np.nan)
    heights = np.hstack([fits.clip(-1e6, 1e6).round(3), gaps]).ravel()
    across = np.tile(np.append(places.round(4), np.nan), len(fits))
    return [
        marks.curve(across, heights, "$best/0.45", words("bias-variance.legend.fits"), 1),
        marks.curve(places, fits[-1], "$best", width=2),
        marks.dots(x[-1].copy(), y[-1], "$point", words("bias-variance.legend.newest"), size=7),
    ]


def fits_plot(
    state: BiasVarianceState,
    viewer: Viewer,
    model: Model,
    handles: Sequence[Part],
    over: Sequence[Part] = (),
) -> Part:
    words, painted = viewer.words, []
    if experiment.is_defined(state, model):
        count = 2 if model.degree < 2 else 21 + 6 * model.degree
        places = decomposition.even_x(count)
        if state.sets:
            fits = experiment.predictions(state, model, state.sets, places)
            painted = drawn_sets(words, places, fits, *experiment.draw(state, model.n, state.sets))
        mean = experiment.mean_fit(experiment.setting(state), model, count)
        painted.append(marks.curve(places, mean, "$probe", words("bias-variance.legend.mean"), 3.5))
    painted += [truth_curve(state, words), *over]
    frame, description = truth_frame(state, viewer, "fits"), words("bias-variance.description.fits")
    return plot("fits", frame, ("x", "y"), description, painted, handles, share=1.1)


def term_readouts(state: BiasVarianceState, words: Words, terms: Terms | None) -> list[Part]:
    values = {
        "bias2": terms and terms.bias2,
        "variance": terms and terms.variance,
        "noise": state.sigma**2,
    }
    errors = {"bias2": terms.bias2_error, "variance": terms.variance_error} if terms else {}
    total = terms and terms.bias2 + terms.variance + state.sigma**2
    listed = [
        readout(
            name,
            label,
            values[name],
            hint(words, name, errors.get(name)),
            color=COLORS[name],
            bar=[total],
        )
        for name, label in (("bias2", "b²"), ("variance", "var"), ("noise", "σ²"))
    ]
    return [
        *listed,
        readout("total", "Σ", total, words("bias-variance.term.total"), color="$point"),
    ]


def hint(words: Words, name: str, error: float | None) -> str:
    text = words(f"bias-variance.term.{name}")
    return f"{text} ± {words.number(error, 2)}" if error and error > 1e-20 else text


def sets_player(words: Words) -> Part:
    return controls.player("sets", words("bias-variance.sets"), MOST_DRAWN, 250)


def truth_menu(state: BiasVarianceState, words: Words) -> Part:
    options = [
        (name, words(f"bias-variance.truth.{name}"), {"truth": name, "shape": None})
        for name in BASES
    ]
    if state.shape is not None:
        options.append(("own", words("bias-variance.truth.own"), {}))
    chosen = state.truth if state.shape is None else "own"
    return controls.select("truth", words("bias-variance.truth.label"), chosen, options)


def model_controls(state: BiasVarianceState, words: Words, main: str) -> list[Part]:
    """The slider of the `main` field, and the others folded away."""
    sliders = {
        "degree": controls.slider("degree", words("overfit.degree"), 0, MAX_DEGREE, 1),
        "n": controls.slider("n", words("srm.size"), 2, MOST_EXAMPLES, 1, log=True),
        "sigma": controls.slider("sigma", words("data.noise"), 0, 1, 0.01),
        "strength": controls.slider(
            "strength", words("bias-variance.strength"), WEAKEST, STRONGEST, 0, log=True, zero=True
        ),
    }
    designs = {name: words(f"bias-variance.design.{name}") for name in ("fixed", "random")}
    rest = [*(each for name, each in sliders.items() if name != main), truth_menu(state, words)]
    return [
        sliders[main],
        sets_player(words),
        controls.menu("design", words("bias-variance.design.label"), state.design, designs),
        controls.fold(
            "more",
            words("bias-variance.more"),
            [
                *rest,
                controls.switch("log", words("overfit.log")),
                controls.entry("seed", words("data.seed")),
            ],
        ),
    ]


def method_note(state: BiasVarianceState, words: Words, terms: Terms | None) -> list[str]:
    if terms is None:
        return [words("bias-variance.note.undetermined", n=state.n)]
    if state.design == "random":
        sets = experiment.set_count(state, state.n)
        infinite = decomposition.has_infinite_variance(
            Model(state.n, state.degree, state.strength), state.sigma
        )
        key = "infinite" if infinite else "wild" if terms.wild else "simulated"
        return [words(f"bias-variance.note.{key}", sets=sets)]
    shortest = state.degree >= state.n and not state.strength
    return [words("overfit.note.shortest", weights=state.degree + 1, distinct=state.n)] * shortest
