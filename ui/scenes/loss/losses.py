"""Signed, absolute and squared loss: the curve of each, its surface and its best line."""

from fractions import Fraction

import numpy as np

from core.inputs import Floats
from core.regression import line as lines
from core.regression import surface
from core.regression.absolute import AbsoluteFit, distances_to_levels, least_absolute
from core.regression.line import Line
from core.written import differences
from ui.scenes import line_parts
from ui.scenes.loss import bowl
from ui.scenes.loss.bowl import Bench
from ui.scenes.loss.state import LOSSES
from ui.scenes.weight_space import ROUND, TOP, WeightSpace
from ui.stage import controls, marks
from ui.stage.parts import Part, plot, readout
from ui.stage.viewer import Frame, around

CURVES = {"signed": np.positive, "absolute": np.abs, "squared": np.square}
COLORS = {"signed": "$mean", "absolute": "$robust", "squared": "$best"}


def losses_view(bench: Bench, space: WeightSpace) -> None:
    scene, words, state = bench.scene, bench.words, bench.state
    residuals = lines.residuals(bench.points.x, bench.points.y, bench.own)
    build = {"signed": _signed, "absolute": _absolute, "squared": _squared}[state.loss]
    frame = space.frame(bench.viewer, [space.place(bench.own)])
    in_data, in_weights, solid = build(bench, space, frame, residuals)
    best = None if state.loss == "signed" else "line.squared"
    scene.panels = [
        bench.data_plot([bench.own_residuals()], in_data, best),
        bench.weight_plot(space, frame, words(f"loss.total.{state.loss}"), in_weights),
        solid if state.solid else _loss_curve(bench, residuals),
    ]
    names = {name: words(f"loss.kind.{name}") for name in reversed(LOSSES)}
    scene.controls = [
        controls.menu("loss", words("loss.kind.label"), state.loss, names),
        controls.switch("solid", words("space.show_solid")),
    ]


Built = tuple[list[Part], list[Part], Part]
"""Marks among the data, marks in weight space, and the surface."""


def _squared(bench: Bench, space: WeightSpace, frame: Frame, _: Floats) -> Built:
    fit = least_absolute(bench.points.x, bench.points.y)
    errors = bench.pair("error", "E", "@own_error", "@best_error")
    bench.scene.readouts = [*errors, *_both_fits(bench, space, fit)]
    in_weights = [*bowl.contours(bench, space), _absolute_minimum(bench, space, fit)]
    return line_parts.absolute_marks(fit, bench.words), in_weights, bowl.bowl(bench, space, frame)


def _signed(bench: Bench, space: WeightSpace, frame: Frame, _: Floats) -> Built:
    words, sums = bench.words, bench.sums
    total = surface.signed_error(sums, bench.own)
    if abs(total) < 1e-14 * sums.n * (abs(bench.own.w0) + abs(sums.mean_y)):
        total = Fraction(0)  # Through the mean point, as nearly as a float w₀ allows.
    bench.scene.readouts = [
        readout("own-signed", "Σrᵢ", total, words("line.own"), color="$own"),
        readout("own-error", "E", "@own_error", words("line.own"), color="$own"),
    ]
    bench.scene.notes.append(words("loss.note.signed"))

    lifts = space.reach * np.arange(-6, 7) / 4
    totals = -np.sqrt(sums.n) * lifts
    zero = words("loss.legend.zero")
    in_weights = [
        space.parallels(lifts, "$mean/0.55"),
        space.parallels([0], "$mean", "", 3),
        marks.labels(*space.grid(lifts, lifts / 4), [words.number(t, 3) for t in totals], "$mean"),
    ]
    steep = bench.frame.height / bench.frame.width
    in_data = [
        *(
            marks.line(("@mean_x", "@mean_y"), k * steep, "$mean/0.7", zero, 1.5)
            for k in (-1.5, -0.4, 0.4, 1.5)
        ),
        marks.dots(["@mean_x"], ["@mean_y"], "$mean", words("fit.legend.mean"), "cross", 20),
    ]
    plane = bench.landscape(
        space, frame, "Σr", lambda: space.trough(lifts, totals), float(total), color="$mean"
    )
    return in_data, in_weights, plane


def _absolute(bench: Bench, space: WeightSpace, frame: Frame, own: Floats) -> Built:
    words, (x, y) = bench.words, (bench.points.x, bench.points.y)
    fit, total = least_absolute(x, y), float(np.abs(own).sum())
    bench.scene.readouts = [
        readout("own-absolute", "Σ|rᵢ|", total, words("line.own"), color="$own"),
        readout("absolute", "Σ|rᵢ|", fit.loss, words("loss.least"), color="$robust"),
        *_both_fits(bench, space, fit),
    ]
    count = len(fit.corners)
    middle = Line(
        *(
            sum(w, Fraction(0)) / count
            for w in zip(*((c.w0, c.w1) for c in fit.corners), strict=True)
        )
    )
    centre, misses = space.place(middle), lines.residuals(x, y, middle)

    # Each contour is found along rays from the minimum. A valley needs only the two across it.
    angles = np.array([0, np.pi]) if space.is_valley else ROUND
    offsets = differences(x, x[0])
    offsets = (offsets - offsets.mean()) / (np.sqrt(float(bench.sums.sxx)) or 1)
    moves = np.cos(angles)[:, None] / np.sqrt(len(x)) + np.outer(np.sin(angles), offsets)
    rise = np.sqrt(len(x)) * space.reach

    def level_sets(levels: Floats) -> tuple[Floats, Floats]:
        distances = distances_to_levels(misses, moves, levels)
        return distances * np.cos(angles), distances * np.sin(angles)

    levels = float(fit.loss) + rise * np.array([0.03, 0.1, 0.22, 0.4, 0.6, 0.8, 1, 1.2])
    lifts, turns = level_sets(levels)
    w0, w1 = space.grid(lifts, turns, centre)
    shift = (centre[0] - space.centre[0]) / space.lift[0]  # From the mean's floor to the median's.
    if space.is_valley:
        rings = space.parallels(lifts.ravel() + shift, "$robust/0.6")
    else:
        gap = np.full((len(levels), 1), np.nan)
        rings = marks.curve(
            np.hstack([w0, gap]).ravel(), np.hstack([w1, gap]).ravel(), "$robust/0.6", width=1.2
        )
    at = 0 if space.is_valley or count > 1 else TOP
    in_weights = [
        rings,
        marks.labels(w0[1:, at], w1[1:, at], [words.number(v, 3) for v in levels[1:]], "$robust"),
        space.minimum(words("loss.legend.squared_minimum")),
        _absolute_minimum(bench, space, fit),
    ]

    def mesh() -> tuple[Floats, Floats, Floats]:
        heights = (
            float(fit.loss)
            + max(0.7 * rise, total - float(fit.loss)) * np.linspace(1e-3, 1.02, 15) ** 2
        )
        lifts, turns = level_sets(heights)
        if space.is_valley:
            return space.trough(
                np.append(lifts[::-1, 1], lifts[:, 0]) + shift, np.append(heights[::-1], heights)
            )
        # A first row at the centre closes the floor, which is wide where lines tie.
        lifts, turns = (np.pad(part[:, ::2], ((1, 0), (0, 0))) for part in (lifts, turns))
        w0, w1 = space.grid(lifts, turns, centre)
        return w0, w1, np.append(float(fit.loss), heights)[:, None] + np.zeros_like(w0)

    solid = bench.landscape(space, frame, "Σ|r|", mesh, total, color="$robust")
    return line_parts.absolute_marks(fit, words), in_weights, solid


def _absolute_minimum(bench: Bench, space: WeightSpace, fit: AbsoluteFit) -> Part:
    """One place, or the outline of all that tie."""
    places = np.array([space.place(corner) for corner in fit.corners])
    if fit.turns_freely:
        return space.parallels((places[:, 0] - space.centre[0]) / space.lift[0], "$robust", "", 3)
    if len(places) == 1:
        return marks.places(
            places, "$robust", bench.words("loss.legend.absolute_minimum"), "diamond", 12
        )
    offsets = places - places.mean(axis=0)
    outline = places[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    x, y = np.vstack([outline, outline[0]]).T
    return marks.curve(x, y, "$robust", width=4) | {"fill": "toself", "fillcolor": "$robust/0.35"}


def _both_fits(bench: Bench, space: WeightSpace, fit: AbsoluteFit) -> list[Part]:
    words, tied = bench.words, not fit.is_unique
    if tied:
        note = "loss.note.median" if fit.turns_freely else "loss.note.tie"
        bench.scene.notes.append(words(note, loss=fit.loss))
    squared = space.optimum
    absolute = (None, None) if tied else space.place(fit.corners[0])
    return [
        part
        for k, symbol in enumerate(space.symbols)
        for part in (
            readout(f"w{k}", symbol, squared[k], words("loss.by_squared"), color="$best"),
            readout(
                f"absolute-w{k}", symbol, absolute[k], words("loss.by_absolute"), color="$robust"
            ),
        )
    ]


def _loss_curve(bench: Bench, residuals: Floats) -> Part:
    words, name = bench.words, bench.state.loss
    loss, reach = CURVES[name], max(0.7 * bench.frame.height, 1.1 * np.abs(residuals).max())
    low, high = (-reach if name == "signed" else -0.04 * loss(reach)), loss(reach)
    wanted = Frame(around(0, reach), (low, high), bench.frame.subject + name)
    frame = bench.viewer.frame("curve", wanted, residuals)
    r = np.union1d(np.linspace(*frame.x, 61), [0])
    painted = [
        marks.curve(r, loss(r), COLORS[name]),
        marks.dots(residuals, loss(residuals), "$own/0.8", words("loss.legend.residuals"), size=9),
    ]
    heading = words("loss.curve")
    titles = (words("loss.residual"), words(f"loss.kind.{name}"))
    return plot("curve", frame, titles, heading, painted, heading=heading, share=0.85)
