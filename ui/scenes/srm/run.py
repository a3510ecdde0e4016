"""SRM at work on unions of intervals: its curves, its table, and its rivals."""

import numpy as np

from core.data.points import uniform
from core.theory import srm
from core.theory.outlines import rectangle
from ui.scenes.srm import ranking
from ui.scenes.srm.state import MOST_INTERVALS, TARGET, SrmState
from ui.stage import controls, marks
from ui.stage.parts import Part, Scene, plot, readout
from ui.stage.viewer import Frame, Viewer
from ui.state import MAX_POINTS

KS = list(range(1, MOST_INTERVALS + 1))
NAMES = [f"k = {k}" for k in KS]
# The figure's rows, from the top: the target, the two labels, and the fit for each k at −k.
TARGET_ROW, LABEL_ROWS, JITTER = 6.6, (1.3, 4.0), 1.05
HELD_SHARE = 0.3


class Run:
    def __init__(self, state: SrmState, viewer: Viewer) -> None:
        self.state, self.viewer, self.words = state, viewer, viewer.words
        self.handles = TARGET if state.ends is None else state.ends
        self.target = sorted(self.handles)
        self.x, self.labels = srm.noisy_sample(self.target, state.n, state.noise, state.seed)
        fits = srm.best_unions(self.x, self.labels, MOST_INTERVALS)[1:]
        self.unions = [ends for _, ends in fits]
        self.errors = [mistakes / max(1, state.n) for mistakes, _ in fits]
        self.truth = [srm.true_error(self.target, ends, state.noise) for ends in self.unions]
        self.rows = srm.ranked(
            self.errors, [2 * k for k in KS], state.n, state.eta, state.is_shared
        )
        self.chosen = srm.winner(self.rows)
        self.shown = (self.chosen or 0) if state.k is None else state.k - 1

    def sample_plot(self) -> Part:
        words, shown = self.words, self.shown

        def bars(ends: list[float], low: float, high: float) -> list[list[tuple[float, float]]]:
            return [rectangle(a, b, low, high) for a, b in zip(ends[::2], ends[1::2], strict=True)]

        def thick(rows: list[int], color: str) -> Part:
            pieces = [bar[:2] for i in rows for bar in bars(self.unions[i], -i - 1, 0)]
            return marks.curve(*marks.joined(pieces), color, width=9)

        top = LABEL_ROWS[1] + JITTER + 0.2
        # Random heights keep the examples from hiding each other.
        heights = np.take(LABEL_ROWS, self.labels) + JITTER * (2 * uniform(0, 2, len(self.x)) - 1)
        target = marks.joined(bars(self.target, TARGET_ROW - 0.4, TARGET_ROW + 0.4))
        fit = words("srm.legend.fit", k=shown + 1)
        painted = [
            marks.area(*target, "$mean/0.7", words("srm.legend.target")),
            marks.area(*marks.joined(bars(self.unions[shown], 0, top)), "$best/0.22", fit),
            marks.curve(
                *marks.joined([(e, 0), (e, top)] for e in self.unions[shown]), "$best", width=1
            ),
            thick([i for i in range(MOST_INTERVALS) if i != shown], "$best/0.45"),
            thick([shown], "$best"),
            marks.dots(self.x.round(4), heights.round(2), "$point/0.8", "", "square", 3.5),
        ]
        handles = [
            marks.handle(
                "end",
                f"{words('srm.end')} {i + 1}",
                "@ends",
                TARGET_ROW,
                "$mean",
                index=i,
                within=(0, 1),
            )
            for i in range(len(self.handles))
        ]
        rows = {TARGET_ROW: words("srm.target"), LABEL_ROWS[1]: "y = 1", LABEL_ROWS[0]: "y = 0"}
        rows |= {-k: f"k = {k}" for k in KS}
        ticks = {"tickvals": list(rows), "ticktext": list(rows.values()), "showgrid": False}
        frame = self.viewer.frame("sample", Frame((-0.03, 1.03), (-10.7, 7.5)))
        description = words("srm.description.sample")
        figure = plot(
            "sample", frame, ("x", ""), description, painted, handles, [], {"yaxis": ticks}
        )
        examples = zip(self.x, self.labels, strict=True)
        table = self.viewer.table(lambda: [["x", "y"], *([x, int(y)] for x, y in examples)])
        return figure | {"table": table}

    def curves(self, more: list[Part]) -> Part:
        words = self.words
        bounds = [row.bound for row in self.rows]
        painted = [
            marks.column(self.shown + 1, "$best/0.15"),
            *marks.series(KS, self.errors, "$best", words("srm.legend.error"), "circle"),
            *more,
            *marks.series(KS, bounds, "$probe", words("srm.legend.bound"), "diamond"),
            *marks.series(KS, self.truth, "$mean", words("srm.legend.true"), "square"),
        ]
        highest = max([0.55, *(row.bound or 0 for row in self.rows)])
        # While N slides, the bound may leave the figure; at rest the axis closes in again.
        top = np.ceil(highest * 4 + 0.2) / 4
        frame = self.viewer.frame("errors", Frame((0.5, 10.5), (0, top), str(top)))
        titles, layout = (words("srm.k"), words("srm.error_axis")), {"xaxis": {"dtick": 1}}
        return plot(
            "errors", frame, titles, words("srm.description.errors"), painted, [], [], layout
        )

    def scene(self, beside: Part) -> Scene:
        state, words, row = self.state, self.words, self.rows[self.shown]
        scene = Scene(
            [self.sample_plot(), beside], values={"ends": self.handles, "k": self.shown + 1}
        )
        scene.values["shared"] = state.is_shared
        scene.readouts = [
            readout("chosen", "k", _count(self.chosen), words("srm.by.srm"), color="$probe"),
            readout(
                "bound", "≤", row.bound, words("srm.at.bound", k=self.shown + 1), color="$probe"
            ),
            readout(
                "training",
                "eᴛ",
                row.error if state.n else None,
                words("srm.at.error", k=self.shown + 1),
                color="$best",
            ),
            readout(
                "true",
                "eΔ",
                self.truth[self.shown],
                words("srm.at.true", k=self.shown + 1),
                color="$mean",
            ),
        ]
        targets = [(str(k), str(k), {"ends": _even_target(k), "k": None}) for k in range(1, 7)]
        count = str(len(self.handles) // 2)
        targets += [(count, count, {})] * (count not in [value for value, _, _ in targets])
        more = [
            controls.select("target", words("srm.target_size"), count, targets),
            *ranking.confidence_controls(words),
        ]
        scene.controls = [
            controls.slider("n", words("srm.size"), 10, MAX_POINTS, 1, {"k": None}, log=True),
            controls.slider("noise", words("srm.noise"), 0, 0.5, 0.01, {"k": None}),
            controls.slider("k", words("srm.shown"), 1, MOST_INTERVALS, 1),
            controls.resample(words, state.seed),
            controls.fold("more", words("srm.more"), more),
        ]
        scene.notes = ranking.caveats(words, NAMES, self.rows, state.n)
        eta = ranking.eta_each(state, words, MOST_INTERVALS)
        scene.slots["bound"] = ranking.worked_bound(words, row, state.n, eta)
        return scene


def _count(index: int | None) -> int | None:
    return None if index is None else index + 1


def _even_target(k: int) -> list[float] | None:
    return None if k == 3 else [round((i + 0.5) / (2 * k), 3) for i in range(2 * k)]


def run_scene(state: SrmState, viewer: Viewer) -> Scene:
    run = Run(state, viewer)
    terms = [row.term for row in run.rows]
    term = marks.curve(KS, terms, "$guide", viewer.words("srm.legend.term"), dash="dash")
    chosen = [] if run.chosen is None else [run.chosen]
    x, y = [i + 1 for i in chosen], [run.rows[i].bound for i in chosen]
    ring = marks.dots(x, y, "$probe", viewer.words("srm.by.srm"), "circle-open", 22)
    return run.scene(run.curves([term, ring]))


def ranking_scene(state: SrmState, viewer: Viewer) -> Scene:
    run = Run(state, viewer)
    return run.scene(ranking.ranked_grid(viewer.words, NAMES, run.rows, run.truth))


def compare_scene(state: SrmState, viewer: Viewer) -> Scene:
    run, words, held = Run(state, viewer), viewer.words, int(HELD_SHARE * state.n)
    errors = srm.held_out_errors(run.x, run.labels, MOST_INTERVALS, held) if held else []
    choices = {
        "training": (run.errors if state.n else [], "$best"),
        "srm": ([row.bound for row in run.rows if row.bound is not None], "$probe"),
        "held": (errors, "$leverage"),
        "oracle": (run.truth, "$mean"),
    }
    painted = marks.series(
        KS[: len(errors)], errors, "$leverage", words("srm.legend.held"), "triangle-up"
    )
    readouts = []
    for name, (values, color) in choices.items():
        best = int(np.argmin(values)) if values else None
        error = None if best is None else run.truth[best]
        if best is not None:
            painted.append(marks.dots([best + 1], [values[best]], color, "", "circle-open", 22))
        readouts += [
            readout(f"k-{name}", "k", _count(best), words(f"srm.by.{name}"), color=color),
            readout(f"true-{name}", "eΔ", error, words("srm.its_error"), color=color),
        ]
    scene = run.scene(run.curves(painted))
    scene.readouts = readouts
    scene.controls = [each for each in scene.controls if each["id"] != "k"]
    scene.notes.append(words("srm.note.held", held=held, n=state.n))
    return scene
