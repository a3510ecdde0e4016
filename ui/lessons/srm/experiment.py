"""SRM at work on unions of intervals, and the parts that three views show of it."""

import math
from collections.abc import Sequence

from core.theory.srm_run import run_srm
from ui.lessons.shared.learning import resample
from ui.lessons.srm import candidates
from ui.lessons.srm.controls import eta_slider
from ui.lessons.srm.sample import sample_figure
from ui.lessons.srm.state import MOST_INTERVALS, USUAL_TARGET, SrmState
from ui.scene import draw
from ui.scene.controls import Control, Fold, Option, Select, Slider, Switch
from ui.scene.fields import MAX_POINTS, Edit, cleared
from ui.scene.frames import Frame
from ui.scene.marks import Band, Dots, Mark
from ui.scene.panels import Axis, Panel, Plot
from ui.scene.parts import Color, Number
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

KS = list(range(1, MOST_INTERVALS + 1))
NAMES = [f"k = {k}" for k in KS]
TARGET_SIZES = range(1, 7)
LET_SRM_CHOOSE = cleared(SrmState.k)


class Experiment:
    def __init__(self, state: SrmState, viewer: Viewer) -> None:
        self.state = state
        self.viewer = viewer
        self.words = viewer.words
        self.run = run_srm(
            state.target,
            n=state.n,
            noise=state.noise,
            seed=state.seed,
            most=MOST_INTERVALS,
            eta=state.eta,
            shared=state.is_shared,
        )
        fits = self.run.fits
        self.rows = [fit.candidate for fit in fits]
        self.true_errors = [fit.true_error for fit in fits]
        self.shown = (self.run.chosen or fits[0]) if state.k is None else fits[state.k - 1]

    def beside_the_sample(self, panel: Panel) -> Scene:
        """Both panels, and what is to be said of the bounds."""
        state, words = self.state, self.words
        eta = candidates.written_eta(state, MOST_INTERVALS, words)
        return Scene(
            panels=[sample_figure(state.target, self.run, self.shown, self.viewer), panel],
            notes=candidates.caveats(NAMES, self.rows, state.n, words),
            values={
                SrmState.ends: state.target,
                SrmState.k: self.shown.k,
                SrmState.shared: state.is_shared,
            },
            slots={"bound": candidates.worked_bound(self.shown.candidate, state.n, eta, words)},
        )

    def errors_figure(self, more: Sequence[Mark]) -> Plot:
        """The errors and the bound against k, with a view's own marks among them."""
        words = self.words
        errors = [row.error for row in self.rows]
        bounds = [row.bound for row in self.rows]
        truth = self.true_errors
        marks = [
            Band(self.shown.k, Color.BEST.faded(0.15)),
            *draw.series(KS, errors, Color.BEST, words("learning.training_error"), symbol="circle"),
            *more,
            *draw.series(KS, bounds, Color.PROBE, words("srm.legend.bound"), symbol="diamond"),
            *draw.series(KS, truth, Color.MEAN, words("learning.true_error"), symbol="square"),
        ]
        return Plot(
            "errors",
            self.viewer.frame("errors", _frame_for(bounds)),
            titles=(words("srm.k"), words("learning.error_axis")),
            description=words("srm.description.errors"),
            marks=marks,
            x_axis=Axis(step=1),
        )

    def readouts(self) -> list[Readout]:
        """SRM's choice, and the numbers of the fit that is shown."""
        words, fit = self.words, self.shown
        chosen = self.run.chosen.k if self.run.chosen else None
        bound = fit.candidate.bound
        error = fit.candidate.error if self.state.n else None
        return [
            Readout("chosen", "k", chosen, words("srm.by.srm"), color=Color.PROBE),
            Readout(
                "bound", "", bound, words("srm.at.bound", k=fit.k), term="bound", color=Color.PROBE
            ),
            Readout("training", "eᴛ", error, words("srm.at.error", k=fit.k), color=Color.BEST),
            Readout("true", "eΔ", fit.true_error, words("srm.at.true", k=fit.k), color=Color.MEAN),
        ]

    def controls(self) -> list[Control]:
        state, words = self.state, self.words
        exam_stays = SrmState.exam_shared.to(state.is_shared_in_exam)
        shared = Switch(SrmState.shared, words("srm.shared"), also=exam_stays)
        return [
            *_sample_sliders(words),
            Slider(SrmState.k, words("srm.shown"), low=1, high=MOST_INTERVALS, step=1),
            resample(SrmState.seed, state.seed, words),
            Fold(
                "more", words("srm.more"), [_target_menu(state, words), eta_slider(words), shared]
            ),
        ]


def ring(ks: Sequence[int], heights: Sequence[Number], color: Color, name: str = "") -> Dots:
    """Marks a choice in the figure of errors."""
    return Dots(ks, heights, color, name, symbol="circle-open", size=22)


def _frame_for(bounds: Sequence[float | None]) -> Frame:
    """While N slides, the bound may leave the figure; at rest the axis closes in again."""
    highest = max([0.55, *(bound for bound in bounds if bound is not None)])
    top = math.ceil(highest * 4 + 0.2) / 4
    return Frame((0.5, MOST_INTERVALS + 0.5), (0, top), subject=str(top))


def _sample_sliders(words: Words) -> list[Control]:
    size, flips = words("learning.size"), words("learning.flips")
    return [
        Slider(SrmState.n, size, low=10, high=MAX_POINTS, step=1, log=True, also=LET_SRM_CHOOSE),
        Slider(SrmState.noise, flips, low=0, high=0.5, step=0.01, also=LET_SRM_CHOOSE),
    ]


def _even_target(intervals: int) -> Edit:
    count = 2 * intervals
    if count == len(USUAL_TARGET):
        return cleared(SrmState.ends)
    return SrmState.ends.to([round((i + 0.5) / count, 3) for i in range(count)])


TARGETS = [Option(str(k), str(k), _even_target(k) | LET_SRM_CHOOSE) for k in TARGET_SIZES]


def _target_menu(state: SrmState, words: Words) -> Select:
    intervals = len(state.target) // 2
    chosen = str(intervals)
    options = TARGETS if intervals in TARGET_SIZES else [*TARGETS, Option(chosen, chosen, Edit())]
    return Select("target", words("srm.target_size"), options, chosen=chosen)
