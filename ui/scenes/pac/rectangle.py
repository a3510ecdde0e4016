"""Training error against true error, as a picture."""

import numpy as np

from core.inputs import Floats
from core.theory import rectangles
from core.theory.outlines import Outline, rectangle
from core.theory.rectangles import DISTRIBUTIONS, TARGET
from ui.scenes.pac.state import MOST_EXAMPLES, PacState
from ui.stage import controls, marks
from ui.stage.parts import EQUAL_AXES, LOG_AXIS, Part, Scene, plot, readout
from ui.stage.viewer import Frame, Viewer

SIZES = np.unique(np.geomspace(1, MOST_EXAMPLES, 90).round().astype(int))
TIGHTEST = {"hx": None, "hy": None}


def rectangle_scene(state: PacState, viewer: Viewer) -> Scene:
    words, n, train = viewer.words, state.n, DISTRIBUTIONS[state.train]
    test = DISTRIBUTIONS[state.test_law]
    everything = train.sample(MOST_EXAMPLES, state.seed)
    x, y, fits = everything[0][:n], everything[1][:n], rectangles.tightest_fits(*everything)
    box = state.box(fits[:, n])
    is_empty, labels = box[0] > box[1], rectangles.holds(TARGET, x, y)
    wrong = rectangles.holds(box, x, y) != labels

    # These lines cut the square into a hundred equally likely cells.
    tenths = test.quantile(np.arange(1, 10) / 10).round(4).tolist()
    net = [line for at in tenths for line in ([(at, 0), (at, 1)], [(0, at), (1, at)])]
    painted = [marks.curve(*marks.joined(net), "$guide/0.3", words("pac.legend.cells"), 1)]
    if not state.hide:
        region = [rectangle(*cell) for cell in rectangles.disagreement(box)]
        painted += [
            marks.area(*marks.joined(region), "$wrong/0.25", words("pac.legend.disagreement")),
            marks.curve(
                *marks.joined([rectangle(*TARGET)], True), "$mean", words("pac.legend.target"), 2.5
            ),
        ]
    outline = Outline([] if is_empty else [rectangle(*box)])
    size = 9 if n <= 100 else 5
    painted += [
        marks.curve(
            *marks.joined(outline.areas, True), "$own", words("pac.legend.hypothesis"), 2.5, "dash"
        ),
        marks.dots(
            x[labels].round(4),
            y[labels].round(4),
            "$point",
            words("shatter.legend.positive"),
            size=size,
        ),
        marks.dots(
            x[~labels].round(4),
            y[~labels].round(4),
            "$guide",
            words("shatter.legend.negative"),
            "circle-open",
            size - 1,
        ),
        marks.dots(
            x[wrong], y[wrong], "$wrong", words("overfit.legend.missed"), "diamond-open", size + 8
        ),
    ]
    handles = [
        marks.handle(
            "corner", f"{words('pac.corner')} {i + 1}", "@hx", "@hy", "$own", index=i, within=(0, 1)
        )
        for i in (0, 1)
    ]
    frame = viewer.frame("square", Frame((-0.03, 1.03), (-0.03, 1.03)))
    layout = {name: axis | {"showgrid": False} for name, axis in EQUAL_AXES.items()}
    square = plot(
        "square", frame, ("x₁", "x₂"), words("pac.description.square"), painted, handles, [], layout
    )

    error, training = float(test.true_error(box)), float(wrong.mean()) if n else None
    scene = Scene([square, _over_n(state, viewer, fits, training, error)])
    corners = [0.1] * 4 if is_empty else box.tolist()
    scene.values = {"hx": corners[:2], "hy": corners[2:]}
    scene.readouts = [
        readout("training", "eᴛ", training, words("srm.legend.error"), color="$best"),
        readout("true", "eΔ", error, words("srm.legend.true"), color="$mean", hidden=state.hide),
    ]
    laws = {name: words(f"pac.law.{name}") for name in DISTRIBUTIONS}
    scene.controls = [
        controls.slider("n", words("srm.size"), 1, MOST_EXAMPLES, 1, log=True, zero=True),
        controls.button("tightest", words("pac.tightest"), TIGHTEST),
        controls.resample(words, state.seed),
        controls.switch("hide", words("pac.hide")),
        controls.menu("train", words("pac.train"), state.train, laws),
        controls.menu(
            "test", words("pac.test"), state.test, {"same": words("pac.law.same"), **laws}
        ),
    ]
    key = (
        "no_examples"
        if not n
        else "no_positive"
        if is_empty
        else "infinite"
        if test is train
        else "shifted"
    )
    scene.notes.append(words(f"pac.note.{key}"))
    return scene


def _over_n(
    state: PacState, viewer: Viewer, fits: Floats, training: float | None, error: float
) -> Part:
    words, train = viewer.words, DISTRIBUTIONS[state.train]
    test, sizes, n = (
        DISTRIBUTIONS[state.test_law],
        np.union1d(SIZES, [state.n or 1]),
        state.n or None,
    )
    painted = [
        marks.column(n, "$best/0.15"),
        marks.dots([n], [training], "$best", words("srm.legend.error")),
    ]
    if not state.hide:
        painted += [
            marks.curve(
                sizes, test.true_error(fits[:, sizes]), "$mean", words("pac.legend.tightest"), 1.5
            ),
            marks.dots([n], [error], "$mean", words("srm.legend.true"), "square"),
        ]
        if test is not train:
            usual = train.true_error(fits[:, sizes])
            painted.append(
                marks.curve(sizes, usual, "$ghost", words("pac.legend.unshifted"), dash="dot")
            )
    top = 0.5 if max(error * (not state.hide), training or 0) <= 0.5 else 1
    frame = viewer.frame("errors", Frame((-0.05, 3.08), (-0.02 * top, top), str(top)))
    titles, description = (
        (words("srm.size"), words("srm.error_axis")),
        words("pac.description.errors"),
    )
    return plot(
        "errors", frame, titles, description, painted, layout={"xaxis": LOG_AXIS}, share=0.85
    )
