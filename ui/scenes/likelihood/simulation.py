"""Samples from a known line: how estimates scatter, and what other noise does to them."""

import math
from fractions import Fraction

import numpy as np

from core.data.points import TRUE_W0, TRUE_W1, X_RANGE, Points
from core.inputs import Floats
from core.regression import likelihood, sampling
from core.regression import line as lines
from core.regression.absolute import least_absolute
from core.regression.line import Line, Sums
from core.regression.surface import bowl_axes
from ui.scenes import line_parts, point_data
from ui.scenes.likelihood.state import MOST_EXAMPLES, SOURCES, SUITED_TO_DATA, LikelihoodState
from ui.scenes.workbench import with_data_controls, without_points
from ui.stage import controls, marks
from ui.stage.parts import Part, Scene, plot, readout
from ui.stage.viewer import Frame, Viewer, around, padded
from ui.state import MAX_POINTS

TRUTH = np.array([TRUE_W0, TRUE_W1])
ENDS = TRUE_W0 + TRUE_W1 * np.array(X_RANGE)
RECENT = 30
EXAMPLES = 100


def _truth(viewer: Viewer) -> Part:
    return marks.line(
        (0, TRUE_W0), TRUE_W1, "$mean", viewer.words("likelihood.legend.truth"), 3, "dash"
    )


def samples_scene(state: LikelihoodState, viewer: Viewer) -> Scene:
    words, sigma, count = viewer.words, state.spread, state.draws
    draws = sampling.draw_samples("gauss", state.size, sigma, count)
    weights, band = draws.weights, ENDS + sigma * np.array([-3.5, 3.5])
    frame = viewer.frame("sample", Frame(padded(X_RANGE, 0.06), padded(band, 0.05)), [], band)
    edges = np.append(frame.x, math.nan)
    earlier = weights[-RECENT:-1]
    latest = words("likelihood.legend.latest")
    in_data = [
        marks.curve(
            np.tile(edges, len(earlier)),
            (earlier[:, :1] + earlier[:, 1:] * edges).ravel(),
            "$best/0.25",
            words("likelihood.legend.earlier"),
            1,
        ),
        _truth(viewer),
        *(marks.line((0, w0), w1, "$best", latest) for w0, w1 in weights[-1:]),
        *(marks.dots(draws.x, y, "$point", size=9 if state.size < 60 else 6) for y in draws.y[-1:]),
    ]

    design = lines.line_sums(draws.x, draws.x)
    assert design is not None
    lift, turn = bowl_axes(design)
    assert turn is not None
    radius = sampling.radius_holding(0.95, sigma)
    extent = radius * np.hypot(lift, turn)
    x, y = map(around, TRUTH, 1.7 * extent)
    cloud = viewer.frame("estimates", Frame(x, y), *(TRUTH + np.outer([-1.2, 1.2], extent)).T)
    in_weights = [
        marks.places(weights[:-1], "$best/0.45", size=6),
        marks.ellipses(
            TRUTH, (lift, turn), [radius], "$mean", words("likelihood.legend.expected"), 2
        ),
        marks.dots([TRUE_W0], [TRUE_W1], "$mean", "", "cross", 18),
        marks.places(weights[-1:], "$best", size=13),
    ]
    sample, estimates = words("likelihood.one_sample"), words("likelihood.estimates")
    titles = (words("space.plain.w0"), words("space.plain.w1"))

    seen, theory = words("likelihood.seen"), words("likelihood.theory")
    biased = words("likelihood.below_truth", truth=sigma**2)
    rows = [
        ("mean", words("likelihood.stat.mean"), weights[:, 1].mean() if count else None, TRUE_W1),
        (
            "spread",
            words("likelihood.stat.spread"),
            weights[:, 1].std(ddof=1) if count > 1 else None,
            draws.slope_spread(sigma**2),
        ),
        (
            "variance",
            words("likelihood.stat.variance"),
            draws.variances.mean() if count else None,
            sigma**2 * (state.size - 2) / state.size,
        ),
        (
            "inside",
            words("likelihood.stat.inside"),
            sampling.share_within(draws, radius) if count else None,
            0.95,
        ),
    ]
    return Scene(
        [
            plot("sample", frame, ("x", "y"), sample, in_data, heading=sample),
            plot("estimates", cloud, titles, estimates, in_weights, heading=estimates),
        ],
        [
            part
            for name, label, found, expected in rows
            for part in (
                readout(
                    name,
                    label,
                    found,
                    words("likelihood.in_ellipse") if name == "inside" else seen,
                    color="$best",
                ),
                readout(
                    f"expected-{name}",
                    label,
                    expected,
                    biased if name == "variance" else theory,
                    color="$mean",
                ),
            )
        ],
        [
            controls.player("draws", words("likelihood.draws"), sampling.DRAWS, 200),
            controls.slider("size", words("likelihood.size"), 3, MOST_EXAMPLES, 1, log=True),
            controls.slider("spread", words("likelihood.spread"), 0.1, 3, 0.05),
        ],
        [words("likelihood.note.simulated" if count > 1 else "likelihood.note.draw_more")],
    )


def noise_scene(state: LikelihoodState, viewer: Viewer) -> Scene:
    words = viewer.words
    scene = _own_points(state, viewer) if state.law == "own" else _simulated(state, viewer)
    names = {name: words(f"likelihood.law.{name}") for name in SOURCES}
    scene.controls.insert(0, controls.menu("law", words("likelihood.law.label"), state.law, names))
    return scene


def sample_shown(state: LikelihoodState) -> Points:
    draws = sampling.draw_samples(state.law, EXAMPLES, 1, state.sample + 1)
    return Points(draws.x.round(6), draws.y[-1].round(6))


def _simulated(state: LikelihoodState, viewer: Viewer) -> Scene:
    words, points = viewer.words, sample_shown(state)
    wanted = Frame(
        padded(X_RANGE, 0.04), padded([*points.y, ENDS[0] - 3, ENDS[1] + 3], 0.04), state.law
    )
    frame = viewer.frame("sample", wanted, points.x, points.y)
    sums = lines.line_sums(points.x, points.y)
    assert sums is not None
    painted = [marks.dots(points.x, points.y, "$point", size=6), _truth(viewer)]
    scene = _diagnosed(points, sums, viewer, "sample", frame, ("x", "y"), painted, [])

    spreads, label = sampling.slope_spreads(state.law, EXAMPLES), words("likelihood.stat.spread")
    scene.readouts += [
        readout("spread", label, spreads.squared, words("loss.by_squared"), color="$best"),
        readout(
            "absolute-spread", label, spreads.absolute, words("loss.by_absolute"), color="$robust"
        ),
        readout("claimed-spread", label, spreads.claimed, words("likelihood.claimed")),
    ]
    scene.controls = [
        controls.button(
            "resample", words("data.resample"), {"sample": (state.sample + 1) % sampling.DRAWS}
        ),
        controls.caption("method", words("likelihood.method", draws=sampling.DRAWS, n=EXAMPLES)),
    ]
    scene.notes.insert(0, words(f"likelihood.note.{state.law}"))
    return scene


def _own_points(state: LikelihoodState, viewer: Viewer) -> Scene:
    sums = lines.line_sums(state.points.x, state.points.y)
    if sums is None:
        scene = without_points(state, viewer)
    else:
        frame, titles = (
            point_data.data_frame(state, viewer, [], []),
            point_data.axis_titles(state, viewer.words),
        )
        handles = [marks.point_handles(MAX_POINTS)]
        scene = _diagnosed(
            state.points, sums, viewer, "data", frame, titles, [marks.points()], handles
        )
        scene.values |= point_data.point_values(state)
    return with_data_controls(scene, state, viewer, SUITED_TO_DATA)


def _diagnosed(
    points: Points,
    sums: Sums,
    viewer: Viewer,
    name: str,
    frame: Frame,
    titles: tuple[str, str],
    painted: list[Part],
    handles: list[Part],
) -> Scene:
    """The points with both fits, beside the least-squares residuals and their Q–Q plot."""
    words, fit = viewer.words, least_absolute(points.x, points.y)
    best: Line = lines.best_line(sums) or lines.baseline(sums)
    sigma = likelihood.best_sigma(sums)
    residuals = lines.residuals(points.x, points.y, best) * bool(sigma)
    fits = [
        *line_parts.best_marks(sums, True, frame, words, "line.squared"),
        *line_parts.absolute_marks(fit, words),
    ]
    figure = plot(
        name,
        frame,
        titles,
        words("space.data_description", n=sums.n),
        [*fits, *painted],
        handles,
        heading=words("space.data"),
    )

    unique = fit.is_unique
    slope: Fraction | None = fit.corners[0].w1 if unique else None
    notes = line_parts.why_no_line(sums, True, words)
    notes += [] if sigma else [words("likelihood.note.no_residuals")]
    notes += [words("loss.note.tie", loss=fit.loss)] if not unique and not fit.turns_freely else []
    return Scene(
        [
            figure,
            _residual_plot(points.x, residuals, frame, titles[0], viewer),
            _qq_plot(residuals, sigma, frame.subject, viewer),
        ],
        [
            readout("w1", "w₁", "@best_w1", words("loss.by_squared"), color="$best"),
            readout("absolute-w1", "w₁", slope, words("loss.by_absolute"), color="$robust"),
        ],
        notes=notes,
        values=line_parts.fit_values(sums),
    )


def _residual_plot(x: Floats, residuals: Floats, data: Frame, title: str, viewer: Viewer) -> Part:
    reach = max(1.15 * np.abs(residuals).max(), data.height / 4)
    wanted = Frame(data.x, around(0, reach), f"{data.subject} {data.x}")
    frame, heading = (
        viewer.frame("residuals", wanted, x, residuals),
        viewer.words("likelihood.residual_plot"),
    )
    painted = [
        marks.line((0, 0), 0, "$best", width=1.5),
        marks.dots(x, residuals, "$point/0.8", size=5),
    ]
    return plot("residuals", frame, (title, "r"), heading, painted, heading=heading, half=True)


def _qq_plot(residuals: Floats, sigma: float, subject: str, viewer: Viewer) -> Part:
    words, expected = viewer.words, np.array(sampling.normal_quantiles(len(residuals)))
    found = np.sort(residuals) / sigma if sigma else expected * np.nan
    reach = max(3, 1.1 * np.abs(found).max()) if sigma else 3
    wanted = Frame(around(0, max(3, 1.1 * expected[-1])), around(0, reach), subject)
    frame, heading = (
        viewer.frame("qq", wanted, expected, found if sigma else []),
        words("likelihood.qq_plot"),
    )
    painted = [
        marks.line((0, 0), 1, "$best", width=1.5),
        marks.dots(expected, found, "$point/0.8", size=5),
    ]
    return plot(
        "qq",
        frame,
        (words("likelihood.quantile"), "r / σ̂"),
        heading,
        painted,
        heading=heading,
        half=True,
    )
