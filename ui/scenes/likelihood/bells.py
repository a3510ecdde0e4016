"""A bell at every x, and one bell read in two ways: as a probability and as a likelihood."""

import numpy as np

from core.inputs import Floats
from core.regression import likelihood
from ui.scenes import point_data
from ui.scenes.likelihood.bench import MOST_BELLS, NoiseBench
from ui.stage import controls, marks, solids
from ui.stage.parts import Part, plot, readout
from ui.stage.viewer import Frame, padded

SIGMAS = np.linspace(-4, 4, 49)


def _held_density(bench: NoiseBench) -> Part:
    logarithm = float(
        likelihood.log_likelihood(1, bench.residuals[bench.held] ** 2 / 2, bench.sigma)
    )
    hint = bench.words("likelihood.density_at", i=bench.held + 1)
    return readout(
        "density",
        "pᵢ",
        np.exp(logarithm),
        hint,
        color="$probe",
        text=bench.words.power_of_e(logarithm),
    )


def bells_view(bench: NoiseBench) -> None:
    scene, words = bench.scene, bench.words
    scene.panels = [bench.data_plot(bench.bells()), *([_ridge(bench)] if bench.state.solid else [])]
    bench.read_out(_held_density(bench))
    scene.controls += [bench.go_to_best(), controls.switch("solid", words("likelihood.show_ridge"))]
    scene.slots["product"] = bench.product()


def _ridge(bench: NoiseBench) -> Part:
    words, sigma = bench.words, bench.sigma

    def traces() -> list[Part]:
        along, across = np.meshgrid(np.linspace(*bench.frame.x, 4), sigma * SIGMAS[::2])
        line = float(bench.own.w0) + float(bench.own.w1) * along
        x, y = bench.points.x[:MOST_BELLS], bench.points.y[:MOST_BELLS]
        feet = np.column_stack([x, y, np.zeros(len(x))])
        heads = np.column_stack([x, y, likelihood.density(bench.residuals[:MOST_BELLS], sigma)])
        stems = np.stack([feet, heads, feet * np.nan], axis=1).reshape(-1, 3)
        return [
            solids.surface(along, line + across, likelihood.density(across, sigma), "$own", 0.5),
            solids.path(stems, "$probe", 5),
            solids.dots(feet, "$point", size=4),
        ]

    titles, heading = (
        (*point_data.axis_titles(bench.state, words), "p(y | x)"),
        words("likelihood.ridge"),
    )
    # Axes that ignore σ let a narrower ridge be seen to rise.
    ranges = (
        bench.frame.x,
        padded(bench.frame.y, 0.3),
        (0, max(1.05 * bench.peak_density, 0.6 / bench.usual)),
    )
    return solids.solid(
        "ridge", bench.viewer, titles, heading, traces, (-1.9, -1.2, 1.1), ranges, heading=heading
    )


def readings_view(bench: NoiseBench) -> None:
    scene, words, sigma = bench.scene, bench.words, bench.sigma
    x, y = bench.held_point()
    residual, slope = bench.residuals[bench.held], float(bench.own.w1)
    height = float(likelihood.density(residual, sigma))

    # Hold the line, vary y: a bell around h(x).
    mean = float(bench.own(x))
    frame = _frame(bench, "over-y", bench.frame.y, [float(y)])
    values = _samples(frame, mean, sigma)
    label = words("likelihood.vary_y")
    grip = marks.handle(
        "vary-y", label, "@y", height, "$probe", index=bench.held, pins=("x", *bench.pins)
    )
    over_y = _bell_plot(
        "over-y",
        frame,
        ("y", "p(y | x, w)"),
        label,
        values,
        likelihood.density(values - mean, sigma),
        "$own",
        grip,
    )

    # Hold y, vary the slope: a bell around the slope that hits the point, |x| times narrower.
    hit, width = (slope + residual / float(x), sigma / abs(float(x))) if x else (slope, 1.0)
    frame = _frame(bench, "over-w", padded([slope, hit - 3 * width, hit + 3 * width]), [slope, hit])
    slopes = _samples(frame, hit, width)
    heights = likelihood.density(residual - (slopes - slope) * float(x), sigma)
    label = words("likelihood.vary_w")
    grip = marks.handle("vary-w", label, "@w1", height, "$probe", pins=bench.pins)
    over_w = _bell_plot("over-w", frame, ("w₁", "L(w₁)"), label, slopes, heights, "$best", grip)

    scene.panels = [bench.data_plot(bench.bells(0), best=None), over_y, over_w]
    scene.readouts = [
        _held_density(bench),
        readout("held-x", "xᵢ", x, words("likelihood.input_of", i=bench.held + 1)),
        readout("area-y", "∫", 1, words("likelihood.area_y"), color="$own"),
        readout(
            "area-w",
            "∫",
            1 / abs(x) if x else None,
            words("likelihood.area_w"),
            color="$best",
            text=None if x else "∞",
        ),
    ]
    scene.notes = [] if x else [words("likelihood.note.no_slope")]


def _frame(bench: NoiseBench, name: str, span: tuple[float, float], keep: list[float]) -> Frame:
    subject = f"{bench.frame.subject} {bench.held if name == 'over-w' else span}"
    wanted = Frame(span, (-0.12 * bench.peak_density, 1.25 * bench.peak_density), subject)
    return bench.viewer.frame(name, wanted, keep, [bench.peak_density])


def _samples(frame: Frame, centre: float, width: float) -> Floats:
    """Across the frame, and densely on the bell however narrow it is."""
    return np.union1d(frame.x, centre + width * np.append(SIGMAS, [-6, -5, 5, 6]))


def _bell_plot(
    name: str,
    frame: Frame,
    titles: tuple[str, str],
    heading: str,
    x: Floats,
    y: Floats,
    color: str,
    grip: Part,
) -> Part:
    shade = marks.area(np.append(x, x[[-1, 0]]), np.append(y, [0, 0]), f"{color}/0.15")
    return plot(
        name,
        frame,
        titles,
        heading,
        [shade, marks.curve(x, y, color)],
        [grip],
        heading=heading,
        half=True,
    )
