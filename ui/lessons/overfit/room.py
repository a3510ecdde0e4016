"""The chapter for a live class: each student chooses a degree for a sample of her own."""

import numpy as np
from numpy.random import RandomState

from core.generalization.pooled import Samples
from core.generalization.truth import SHAPES
from core.inputs import Floats
from ui.lessons.overfit.state import OverfitState
from ui.lessons.shared.chapters import keyed
from ui.lessons.shared.own_curves import OwnCurves
from ui.scene.frames import Frame
from ui.scene.gathering import Gathering, Offer
from ui.scene.panels import Axis, Plot
from ui.scene.scene import Scene
from ui.scene.story import Moment
from ui.scene.viewer import Viewer

CURVES = OwnCurves(Samples(SHAPES["sine"], 0, 1, n=10, sigma=0.3))
Now = Moment[OverfitState]


def _degree(state: OverfitState) -> int:
    return min(state.fitted_degree, CURVES.highest)


def _own_fit(state: OverfitState, viewer: Viewer) -> Offer:
    if state.seat is None:
        return Offer(Scene(panels=[CURVES.figure(viewer, [])]), deal=viewer.words("room.draw"))
    y, degree = CURVES.sample_at(state.seat), _degree(state)
    scene = Scene(
        panels=[CURVES.figure(viewer, CURVES.own(y, degree))],
        controls=[CURVES.slider(OverfitState.degree, viewer.words)],
    )
    return Offer(scene, [degree, *y])


def _simulate(_: OverfitState, random: RandomState) -> list[float]:
    return [random.choice([1, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 9]), *CURVES.samples.draw(random)]


FITS = Gathering(
    name="degree",
    columns={"degree": (0, CURVES.highest), **CURVES.columns},
    offer=_own_fit,
    simulate=_simulate,
)


def curves(now: Now) -> Scene:
    viewer, room = now.viewer, now.room
    chosen, y = room.answers[:, 0].round(), room.answers[:, 1:]
    is_common = "same" in now.passed
    fits = CURVES.samples.fits(y, _degree(now.state) if is_common else chosen)
    crowd = CURVES.crowd(room, fits, viewer)
    if is_common:
        figure = CURVES.figure(viewer, [crowd, CURVES.mean(fits), CURVES.truth()])
        return Scene(panels=[figure], controls=[CURVES.slider(OverfitState.degree, viewer.words)])
    if "fit" not in now.passed:
        return Scene(panels=[CURVES.figure(viewer, [crowd])])
    return Scene(
        panels=[CURVES.figure(viewer, [crowd, CURVES.truth()]), _errors(now, chosen, fits)]
    )


def _errors(now: Now, degrees: Floats, fits: Floats) -> Plot:
    words = now.viewer.words
    errors = CURVES.samples.true_rms(fits).round(3)
    top = max(1, np.ceil(1.05 * errors.max(initial=0) * 2) / 2)
    frame = now.viewer.frame("chosen", Frame((-0.5, CURVES.highest + 0.5), (0, top), str(top)))
    titles = (words("learning.degree"), words("overfit.room.error"))
    plot = Plot(
        "chosen",
        frame,
        titles=titles,
        description=" / ".join(titles),
        marks=[],
        x_axis=Axis(step=1),
    )
    return keyed(plot, [now.room.dots(np.column_stack([degrees, errors]))])
