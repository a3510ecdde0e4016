"""The scene of "Fit a line". Its values carry the names that static/linefit.js gives them."""

from fractions import Fraction

import numpy as np

from core.inputs import LARGEST
from core.regression import line as lines
from core.regression.line import Line
from ui.scenes import line_parts, point_data
from ui.scenes.fit import worked
from ui.scenes.fit.state import SUITED_TO_DATA, FitState
from ui.scenes.line_parts import BEST
from ui.stage import controls, marks
from ui.stage.parts import Part, Scene, plot, readout
from ui.stage.viewer import Viewer
from ui.state import MAX_POINTS

MAX_DRAWN = 200  # More squares or rings than this would only hide each other.
PINS = {"guess": ("w0", "w1"), "predict": ("probe",)}


def fit_scene(state: FitState, viewer: Viewer) -> Scene:
    return _Builder(state, viewer).build()


class _Builder:
    """Works out what all views share; each view's method then adds its own parts."""

    def __init__(self, state: FitState, viewer: Viewer) -> None:
        self.state, self.viewer, self.words = state, viewer, viewer.words
        self.points, self.intercept = state.points, not state.origin
        self.sums = lines.line_sums(self.points.x, self.points.y)
        self.best = lines.best_line(self.sums, self.intercept) if self.sums else None
        self.hidden = state.view == "guess" and state.hide
        self.marks: list[Part] = []
        self.handles = [marks.point_handles(MAX_POINTS, PINS.get(state.view, ()))]
        self.scene = Scene([], twin={"origin": state.origin, "suffices": state.view != "influence"})
        self.scene.values = line_parts.fit_values(self.sums, self.intercept)
        self.scene.values |= point_data.point_values(state)

        x, y = ([0.0], [0.0]) if state.origin else ([], [])
        welcome: list[float] = []
        if state.view == "predict" and state.probe is not None:
            x.append(state.probe)
            if self.best:
                welcome = [min(max(float(self.best(Fraction(state.probe))), -LARGEST), LARGEST)]
        self.frame = point_data.data_frame(
            state, viewer, x, y, "+origin" * state.origin, ([], welcome)
        )

    def build(self) -> Scene:
        state, words, scene = self.state, self.words, self.scene
        scene.notes = line_parts.why_no_line(self.sums, self.intercept, words)
        if self.sums and not self.hidden:
            scene.slots["closed_form"] = worked.closed_form(
                self.sums, self.best, state.origin, words
            )
            scene.slots["quality"] = worked.quality(self.sums, state.origin, words)
        else:
            absent = words("fit.worked.hidden" if self.sums else "line.no_points")
            scene.slots = {"closed_form": [[absent]], "quality": [[absent]]}

        views = {
            "line": self.best_line,
            "guess": self.guess,
            "predict": self.predict,
            "influence": self.influence,
        }
        switches = [*views[state.view](), "origin"]
        scene.controls += [controls.switch(name, words(f"fit.switch.{name}")) for name in switches]
        scene.controls += point_data.data_controls(state, words, SUITED_TO_DATA)
        if state.origin:
            self.marks.append(marks.dots([0], [0], "$guide", words("fit.legend.origin"), "x", 12))
        titles = point_data.axis_titles(state, words)
        description = words("fit.description", n=len(self.points))
        painted = [*self.marks, marks.points(words("line.selected"))]
        scene.panels = [plot("data", self.frame, titles, description, painted, self.handles)]
        scene.panels += point_data.table_panels(state, SUITED_TO_DATA)
        return scene

    def best_line(self) -> list[str]:
        state, words = self.state, self.words
        self._draw_misses(BEST, "$best")
        self._draw_best()
        names = ["w0", "w1", "error", "r2", *(["mse", "r"] if state.more else [])]
        self._read_out(*names)
        if self.sums and self.scene.values["best_r2"] is None:
            self.scene.notes.append(words("fit.note.all_zero" if state.origin else "fit.note.flat"))
        elif self.sums and state.more and self.scene.values["best_r"] is None:
            self.scene.notes.append(words("fit.note.no_r"))
        elif self.best and self.scene.values["best_error"] == 0:
            self.scene.notes.append(words("fit.note.perfect"))
        if state.origin:
            self.scene.notes.append(words("fit.note.uncentred"))
        if state.mean:
            label = words("fit.legend.mean")
            self.marks += [
                marks.curve(["@mean_x", "@mean_x"], self.frame.y, "$mean", width=1, dash="dot"),
                marks.curve(self.frame.x, ["@mean_y", "@mean_y"], "$mean", width=1, dash="dot"),
                marks.dots(["@mean_x"], ["@mean_y"], "$mean", label, "cross", 20),
            ]
            self._read_out("mean_x", "mean_y", color="$mean")
        return ["squares", "mean", "more"]

    def guess(self) -> list[str]:
        state, words, scene = self.state, self.words, self.scene
        w0, w1 = line_parts.own_weights(state.w0, state.w1, self.points)
        own = Line.of(0 if state.origin else w0, w1)
        own_error = lines.error(self.sums, own) if self.sums else None
        scene.values |= {"w0": w0, "w1": w1, "own_error": own_error}

        anchor = ((0, 0 if state.origin else "@w0"), "@w1")
        self._draw_misses(anchor, "$own")
        if not self.hidden:
            self._draw_best()
        self.marks.append(marks.line(*anchor, "$own", words("line.own"), dash="dash"))
        self.handles.append(marks.line_handles(words("line.own_handle"), state.origin))

        flat = lines.baseline_error(self.sums, self.intercept) if self.sums else None
        bar = {"bar": ["@own_error", flat]}
        scene.readouts = [
            readout("own-error", "E", "@own_error", words("line.own"), color="$own", **bar),
            readout("error", "E", "@best_error", words("line.best"), color="$best", **bar),
            readout("own-w0", "w₀", anchor[0][1], words("line.own"), color="$own"),
            readout("w0", "w₀", "@best_w0", words("line.best"), color="$best", hidden=self.hidden),
            readout("own-w1", "w₁", "@w1", words("line.own"), color="$own"),
            readout("w1", "w₁", "@best_w1", words("line.best"), color="$best", hidden=self.hidden),
        ]
        if self.sums and own_error is not None:
            scene.notes.append(
                self._verdict(own_error, lines.least_error(self.sums, self.intercept))
            )
        return ["hide", "squares"]

    def _verdict(self, own: Fraction, least: Fraction) -> str:
        if own == least:
            return self.words("fit.note.matched")
        if own >= 2 * least:
            return self.words("fit.note.above", gap=own - least)
        percent = self.words.number(100 * (own / least - 1), 2)
        return self.words("fit.note.close", percent=percent)

    def predict(self) -> list[str]:
        state, words, scene, x = self.state, self.words, self.scene, self.points.x
        probe = line_parts.tidy_inside(x, 0.7) if state.probe is None else state.probe
        exact = Fraction(str(probe))
        prediction = self.best(exact) if self.best else None
        scene.values |= {"probe": probe, "prediction": prediction}
        scene.slots["prediction"] = (
            worked.prediction(self.best, exact, words) if self.best else [[scene.notes[0]]]
        )

        (left, right), (bottom, top) = self.frame.x, self.frame.y
        if len(x):
            edges = [left, x.min(), x.min(), left, None, x.max(), right, right, x.max()]
            heights = [bottom, bottom, top, top, None, bottom, bottom, top, top]
            self.marks.append(
                marks.area(edges, heights, "$guide/0.12", words("fit.legend.outside"))
            )
        self._draw_best()
        self.marks += [
            marks.curve(["@probe", "@probe"], [bottom, top], "$probe/0.6", width=1.5),
            marks.curve([left, "@probe"], ["@prediction"] * 2, "$probe", width=1.5, dash="dot"),
            marks.dots(["@probe"], ["@prediction"], "$probe", "h(x)", "diamond", 16),
        ]
        height = bottom + 0.05 * (top - bottom)
        self.handles.append(marks.handle("probe", words("fit.probe"), "@probe", height, "$probe"))
        scene.readouts = [
            readout("probe-x", "x", "@probe", words("fit.readout.probe"), color="$probe"),
            readout(
                "prediction", "h(x)", "@prediction", words("fit.readout.prediction"), color="$probe"
            ),
        ]
        self._read_out("w0", "w1")
        scene.controls.append(controls.entry("probe", words("fit.probe")))
        if prediction is not None and not x.min() <= probe <= x.max():
            scene.notes.append(words("fit.note.extrapolation"))
        if prediction is not None and not bottom <= prediction <= top:
            scene.notes.append(words("fit.note.off_figure"))
        return []

    def influence(self) -> list[str]:
        words, scene, points = self.words, self.scene, self.points
        self.marks.append(marks.residuals(*BEST, "$best/0.7", words("line.residuals")))
        self._draw_best()
        self._read_out("w0", "w1")
        if not self.sums:
            return []
        held = min(self.viewer.selected, len(points) - 1)
        others = points.without(held)
        rest = lines.line_sums(others.x, others.y)
        without = lines.best_line(rest, self.intercept) if rest else None
        if rest and without:
            anchor, label = (rest.mean_x, without(rest.mean_x)), words("fit.legend.without")
            self.marks.insert(0, marks.line(anchor, without.w1, "$ghost", label, 2.5, "dot"))
        elif self.best:
            scene.notes.append(words("fit.note.nothing_without"))

        leverages = lines.leverages(points.x, self.intercept)
        ringed = np.argsort(-leverages, kind="stable")[:MAX_DRAWN]
        if len(ringed) < len(points):
            scene.notes.append(words("fit.note.few_rings", count=MAX_DRAWN))
        sizes, label = 76 * np.sqrt(leverages[ringed]), words("fit.legend.leverage")
        rings = marks.dots(
            points.x[ringed], points.y[ringed], "$leverage", label, "circle-open", sizes
        )
        self.marks.append(rings)
        hint = words("fit.readout.without", i=held + 1)
        residual = self.best and Fraction(str(points.y[held])) - self.best(
            Fraction(str(points.x[held]))
        )
        scene.readouts += [
            readout("w0-without", "w₀", without and without.w0, hint, color="$ghost"),
            readout("w1-without", "w₁", without and without.w1, hint, color="$ghost"),
            readout(
                "leverage",
                "ℓ",
                leverages[held],
                words("fit.readout.leverage", i=held + 1),
                color="$leverage",
            ),
            readout(
                "residual", "rᵢ", residual, words("fit.readout.residual", i=held + 1), color="$best"
            ),
        ]
        return []

    def _draw_best(self) -> None:
        self.marks += line_parts.best_marks(self.sums, self.intercept, self.frame, self.words)

    def _draw_misses(self, line: tuple[marks.Anchor, object], color: str) -> None:
        if self.state.squares:
            drawn = min(len(self.points), MAX_DRAWN // 2)
            self.marks.append(
                marks.squares(
                    *line,
                    color,
                    min(0.16, 2 / max(1, drawn)),
                    MAX_DRAWN,
                    self.words("fit.legend.squares"),
                )
            )
            if len(self.points) > MAX_DRAWN:
                self.scene.notes.append(self.words("fit.note.few_squares", count=MAX_DRAWN))
        self.marks.append(marks.residuals(*line, f"{color}/0.7", self.words("line.residuals")))

    def _read_out(self, *names: str, color: str = "$best") -> None:
        for name in names:
            value = f"@{name}" if name.startswith("mean") else f"@best_{name}"
            pinned = name == "w0" and self.state.origin
            hint = self.words(f"fit.readout.{'pinned' if pinned else name}")
            self.scene.readouts.append(
                readout(
                    name.replace("_", "-"),
                    self.words(f"fit.symbol.{name}"),
                    value,
                    hint,
                    color=color,
                )
            )
