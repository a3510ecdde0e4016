"""What the regression views share: the points' figure and controls, and how errors are shown."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from core.data.points import Points
from core.generalization import validation
from core.inputs import Floats
from core.regression.polynomial import MAX_DEGREE
from ui.scenes import own_data, point_data
from ui.scenes.overfit.state import CHECKS, FUNCTIONS, METRICS, TYPED, OverfitState
from ui.scenes.point_data import PRESETS, UNEDITED
from ui.stage import controls, marks
from ui.stage.parts import LOG_AXIS, Edit, Part, Scene, plot, readout
from ui.stage.viewer import Frame, Range, Viewer, padded
from ui.state import MAX_POINTS

TEST_SIZE = 200
MOST_LEFT_OUT = 200
SYMBOLS = {"rms": "RMS", "mse": "MSE", "half": "E"}


class Sample:
    def __init__(self, state: OverfitState, viewer: Viewer) -> None:
        self.state, self.viewer, self.words = state, viewer, viewer.words
        self.points, self.source, self.n = state.points, state.truth, len(state.points)
        self.scene = Scene(point_data.table_panels(state, ("function",)))
        self.scene.values = point_data.point_values(state) | {
            "function": state.known,
            "degree": state.degree,
        }
        self.frame = self._frame()
        self.check = "kfold" if state.check == "test" and not self.source else state.check
        if self.check == "loo" and self.n > MOST_LEFT_OUT:
            self.check = "kfold"
            self.scene.notes.append(self.words("overfit.note.many_left_out", limit=MOST_LEFT_OUT))

    def _frame(self) -> Frame:
        """The points and the true function set the axes. The fit never does."""
        x, y, source = self.points.x, self.points.y, self.source
        wide, high = x, y
        if source:
            truth = source(source.nodes)
            room = [truth.min() - 2 * source.noise, truth.max() + 2 * source.noise]
            wide, high = np.append(x, [source.low, source.high]), np.append(y, room)
        subject = f"{self.state.data} {source} {self.state.source}"
        return self.viewer.frame(
            "data", Frame(padded(wide, 0.05), padded(high, 0.2), subject), x, y
        )

    @cached_property
    def across(self) -> Floats:
        """Where a curve is drawn: evenly, and at and between few points, where it may spike."""
        x = np.sort(self.points.x) if self.n <= 60 else np.empty(0)
        return np.sort(np.concatenate([np.linspace(*self.frame.x, 200), x, (x[1:] + x[:-1]) / 2]))

    @cached_property
    def test(self) -> Points:
        if self.source and self.check == "test":
            return self.source.sample(TEST_SIZE, self.state.seed, purpose=2)
        return Points(np.empty(0), np.empty(0))

    @cached_property
    def places(self) -> Floats:
        """Where predictions are wanted: for the true error, the test and the figure."""
        return np.concatenate([self.source.nodes if self.source else [], self.test.x, self.across])

    def judged(self, values: Floats) -> tuple[Floats | None, Floats | None, Floats]:
        """From rows of predictions at the places: true errors, test errors and curves."""
        nodes, tested, curves = np.split(
            values, [-len(self.test) - len(self.across), -len(self.across)], axis=-1
        )
        true = self.source.true_mse(nodes) if self.source else None
        test = validation.mean_squares(tested, self.test.y) if len(self.test) else None
        return true, test, curves

    @property
    def parts(self) -> list[validation.Indices]:
        """The examples that are held out in turn; none with a test set or with too few."""
        if self.check == "test" or self.n < 2:
            return []
        count = {"split": None, "kfold": self.state.folds, "loo": self.n}[self.check]
        return validation.folds(self.n, count, self.state.seed)

    def add_plot(self, curve: Floats | None, share: float = 1.15) -> None:
        words, source, painted = self.words, self.source, []
        if source:
            x = source.along(np.sort(np.append(np.linspace(0, 1, 60), 0.5 + np.array([-1e-9, 0]))))
            painted.append(
                marks.curve(x, source(x), "$mean", words("overfit.legend.truth"), 2, "dash")
            )
        if curve is not None:
            painted.append(
                marks.curve(self.across, curve, "$best", words("overfit.legend.fit"), 2.5)
            )
        if self.check == "split" and self.parts and self.state.view in ("degree", "penalty"):
            x, y = (column[self.parts[0][:200]] for column in (self.points.x, self.points.y))
            painted.append(
                marks.dots(x, y, "$leverage", words("overfit.legend.held"), "square-open", 22)
            )
        figure = plot(
            "data",
            self.frame,
            point_data.axis_titles(self.state, words),
            words("overfit.description.data", n=self.n, degree=self.state.degree),
            [*painted, marks.points()],
            [marks.point_handles(MAX_POINTS, pins=["function"])],
            share=share,
        )
        self.scene.panels.append(figure)

    def shown(self, mse: Floats) -> Floats:
        """Mean squared errors in the chosen measure. E is for as many as there are points."""
        scale = self.n / 2 if self.state.metric == "half" else 1
        return np.sqrt(mse) if self.state.metric == "rms" else mse * scale

    def error_plot(
        self,
        x: Sequence[float] | Floats,
        span: Range,
        title: str,
        errors: dict[str, Floats | None],
        under: Sequence[Part],
        xaxis: Part,
    ) -> Part:
        """Errors, already in the chosen measure. The axis is set by guessing the mean of y."""
        words, log = self.words, self.state.log
        spread = float(self.points.y.var()) if self.n else 0
        if self.source:
            spread = max(spread, self.source.noise**2 + float(self.source(self.source.nodes).var()))
        size = math.log10(self.shown(np.array(spread or 1.0)) or 1)
        reach = 1 if self.state.metric == "rms" else 2
        level = math.ceil(size * 5 + 0.3) / 5
        y = (round(size) - 1.6 * reach, round(size) + 2.4 * reach) if log else (0, 10**level)
        frame = self.viewer.frame("errors", Frame(span, y, f"{title} {span} {y}"))
        painted = [*under]
        for name in ("true", "training", "test"):
            if (values := errors.get(name)) is not None:
                color, symbol = STYLES[name]
                heights = values.clip(1e-300 if log else 0, 1e300)
                painted += marks.series(x, heights, color, self.error_name(name), symbol)
        titles, layout = (
            (title, SYMBOLS[self.state.metric]),
            {"xaxis": xaxis, "yaxis": LOG_AXIS if log else {}},
        )
        description = words("overfit.description.errors", axis=title)
        return plot("errors", frame, titles, description, painted, layout=layout)

    def error_name(self, name: str) -> str:
        return self.words(f"overfit.error.{self.check if name == 'test' else name}")

    def add_readouts(self, squares: float | None, mse: dict[str, float | None]) -> None:
        """E, and beside it the errors in the chosen measure."""
        error = None if squares is None else squares / 2
        self.scene.readouts.append(
            readout("error", "E", error, self.words("overfit.error.half"), color="$best")
        )
        training = (
            {} if self.state.metric == "half" or squares is None else {"training": squares / self.n}
        )
        for name, value in (training | mse).items():
            shown = None if value is None else float(self.shown(np.array(value)))
            label, color = SYMBOLS[self.state.metric], STYLES[name][0]
            self.scene.readouts.append(
                readout(name, label, shown, self.error_name(name), color=color)
            )

    def shortest_note(self, highest: int = 0) -> list[str]:
        """Says which fit is shown where many are equally good: the chosen, or up to `highest`."""
        weights, distinct = self.state.degree + 1, len(np.unique(self.points.x))
        if weights > distinct:
            return [self.words("overfit.note.shortest", weights=weights, distinct=distinct)]
        return [self.words("overfit.note.shortest_from", degree=distinct)] * (highest >= distinct)

    def degree_slider(self) -> Part:
        return controls.slider("degree", self.words("overfit.degree"), 0, MAX_DEGREE, 1)

    def error_controls(self, checks: bool = True) -> Part:
        state, words = self.state, self.words
        metrics = {name: words(f"overfit.metric.{name}") for name in METRICS}
        listed = [
            controls.menu("metric", words("overfit.metric.label"), state.metric, metrics),
            controls.switch("log", words("overfit.log")),
        ]
        if checks:
            ways = {name: words(f"overfit.check.{name}") for name in CHECKS[not self.source :]}
            listed.append(controls.menu("check", words("overfit.check.label"), self.check, ways))
            if self.check == "kfold":
                listed.append(controls.slider("folds", words("overfit.folds"), 2, 20, 1))
        return controls.fold("errors", words("overfit.measuring"), listed)

    def data_controls(self) -> list[Part]:
        state, words = self.state, self.words
        options: list[tuple[str, str, Edit]] = [
            *(
                (f, words(f"overfit.function.{f}"), {"data": "noisy", "function": f, **UNEDITED})
                for f in FUNCTIONS
            ),
            ("unknown", words("overfit.function.unknown"), {"function": "unknown"}),
            *((name, words(f"data.{name}.label"), {"data": name, **UNEDITED}) for name in PRESETS),
        ]
        chosen = state.known if state.data == "noisy" else state.data
        if state.is_own:
            chosen = "file"
            options.insert(0, (chosen, state.file.name if state.file else words("data.own"), {}))
        listed = [controls.select("data", words("data.label"), chosen, options)]
        listed += own_data.file_controls(state, words)
        if state.is_own:
            return listed
        if state.data != "noisy":
            return [
                *listed,
                controls.caption("source", words(f"data.{state.data.rstrip('1234')}.source")),
            ]
        if state.known == "typed":
            self.scene.values["coefficients"] = TYPED
            listed.append(controls.entries("coefficients", "w₀; w₁; …", UNEDITED))
        recipe = [
            controls.slider("n", words("data.size"), 2, MAX_POINTS, 1, UNEDITED, log=True),
            controls.slider("noise", words("data.noise"), 0, 1, 0.01, UNEDITED),
            *(controls.entry(name, words(f"overfit.{name}"), UNEDITED) for name in ("low", "high")),
            controls.switch("even", words("overfit.even"), UNEDITED),
            controls.entry("seed", words("data.seed"), UNEDITED),
        ]
        return [
            *listed,
            controls.resample(words, state.seed, UNEDITED),
            controls.fold("recipe", words("data.recipe"), recipe),
        ]


STYLES = {
    "training": ("$best", "circle"),
    "test": ("$leverage", "triangle-up"),
    "true": ("$mean", "square-open"),
}


def entry_at(values: Floats | None, index: int) -> float | None:
    return None if values is None or not np.isfinite(values[index]) else float(values[index])
