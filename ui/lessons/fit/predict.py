"""What the line predicts at an x of the student's choice, within the data or beyond them."""

from fractions import Fraction

from core.inputs import LARGEST, Floats
from core.written import as_fraction
from ui.lessons.fit import worked
from ui.lessons.fit.fitted import Fitted
from ui.lessons.fit.state import FitState
from ui.lessons.shared import lines, points
from ui.lessons.shared.lines import PREDICTION
from ui.scene.controls import NumberBox
from ui.scene.frames import Frame
from ui.scene.handles import Knob
from ui.scene.marks import Area, Curve, Dots, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

PROBE = FitState.probe


def scene(state: FitState, viewer: Viewer) -> Scene:
    words = viewer.words
    fit = Fitted(state, viewer)
    probe = lines.tidy_inside(fit.points.x, 0.7) if state.probe is None else state.probe
    prediction = fit.best(as_fraction(probe)) if fit.best else None
    frame = _frame(fit, prediction)
    formula = worked.prediction(fit.best, as_fraction(probe), words) if fit.best else None
    view = Scene(
        panels=[_figure(fit, frame)],
        readouts=[*_readouts(words), *fit.weight_readouts()],
        controls=[NumberBox(PROBE, words("fit.probe")), *fit.switches()],
        notes=[] if prediction is None else _warnings(fit, frame, probe, prediction),
        values={PROBE: probe, PREDICTION: prediction},
        slots={"prediction": formula or [[*fit.why_no_line]]},
    )
    return fit.completed(view)


def _frame(fit: Fitted, prediction: Fraction | None) -> Frame:
    if fit.state.probe is None:
        return fit.frame()
    heights = [] if prediction is None else [min(max(float(prediction), -LARGEST), LARGEST)]
    return fit.frame([fit.state.probe], heights)


def _figure(fit: Fitted, frame: Frame) -> Plot:
    beyond = beyond_the_data(fit.points.x, frame, fit.words)
    marks = [*beyond, *fit.best_marks(frame), *probe_marks(frame)]
    return fit.plot(frame, marks, [points.point_handles(PROBE), probe_knob(frame, fit.words)])


def probe_marks(frame: Frame) -> list[Mark]:
    return [
        Curve([PROBE, PROBE], frame.y, Color.PROBE.faded(0.6), width=1.5),
        Curve([frame.x[0], PROBE], [PREDICTION, PREDICTION], Color.PROBE, width=1.5, dash="dot"),
        Dots([PROBE], [PREDICTION], Color.PROBE, "h(x)", symbol="diamond", size=16),
    ]


def probe_knob(frame: Frame, words: Words) -> Knob:
    return Knob("probe", words("fit.probe"), PROBE, frame.y[0] + 0.05 * frame.height, Color.PROBE)


def beyond_the_data(x: Floats, frame: Frame, words: Words) -> list[Mark]:
    if not len(x):
        return []
    left, right = frame.x
    bottom, top = frame.y
    edges = [left, x.min(), x.min(), left, None, x.max(), right, right, x.max()]
    heights = [bottom, bottom, top, top, None, bottom, bottom, top, top]
    return [Area(edges, heights, Color.GUIDE.faded(0.12), words("fit.legend.outside"))]


def _readouts(words: Words) -> list[Readout]:
    return [
        Readout("probe-x", "x", PROBE, words("fit.readout.probe"), color=Color.PROBE),
        Readout(
            "prediction", "h(x)", PREDICTION, words("fit.readout.prediction"), color=Color.PROBE
        ),
    ]


def _warnings(fit: Fitted, frame: Frame, probe: float, prediction: Fraction) -> list[str]:
    notes = []
    if not fit.points.x.min() <= probe <= fit.points.x.max():
        notes.append(fit.words("fit.note.extrapolation"))
    if not frame.y[0] <= prediction <= frame.y[1]:
        notes.append(fit.words("fit.note.off_figure"))
    return notes
