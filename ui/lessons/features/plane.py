"""Two features: the fitted plane, and the student's own."""

import math
from collections.abc import Sequence

import numpy as np

from core import least_squares
from core.regression.linear import LinearFit
from core.regression.plane import Plane
from ui.lessons.features.cloud import FEW, Cloud, cloud_of, own_plane, takes_everything
from ui.lessons.features.plane_figures import PAIRS, PlaneFigures
from ui.lessons.features.sample import sample_note
from ui.lessons.features.selection import PLAIN_NAMES
from ui.lessons.features.state import MOVED_POINTS, OWN_PLANE, FeaturesState, standing_alone
from ui.lessons.shared import files
from ui.scene.controls import Control, Option, Select, Slider, Switch
from ui.scene.fields import MAX_POINTS, Field, Ref
from ui.scene.panels import Sheet, Table, TableColumn
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words, indexed
from ui.scene.worked import Lines

LEAST_NOTCHES = 50  # On each side of a slider's centre.


def scene(state: FeaturesState, viewer: Viewer) -> Scene:
    words = viewer.words
    cloud = cloud_of(state)
    if cloud is None:
        return Scene(panels=[Sheet("no-plane", [[words("features.note.two_inputs")]])])
    points = Scene(
        panels=[_table()] if state.table and cloud.is_movable else [],
        notes=_notes_on_points(state, cloud, words),
        values=_point_values(state, cloud),
    )
    if not len(cloud.points):
        nothing = Sheet("no-plane", [[words("error.no_rows")]])
        return points + Scene(panels=[nothing], offers_table=True)
    return points + _planes(state, cloud, viewer)


def _table() -> Table:
    columns = [TableColumn(*each) for each in zip(MOVED_POINTS, PLAIN_NAMES, strict=True)]
    replaced = standing_alone(PLAIN_NAMES)
    headings = [FeaturesState.names]
    return Table("table", columns=columns, limit=MAX_POINTS, also=replaced, headings=headings)


def _point_values(state: FeaturesState, cloud: Cloud) -> dict[Ref, object]:
    values: dict[Ref, object] = {FeaturesState.everything: takes_everything(state)}
    if cloud.is_movable:
        values.update(zip(MOVED_POINTS, cloud.points.T.copy(), strict=True))
    return values


def _notes_on_points(state: FeaturesState, cloud: Cloud, words: Words) -> list[str]:
    notes = files.left_out(words, state.selection.data, cloud.complete_rows)
    sentences = []
    if len(state.selection.inputs) > 2:
        sentences.append(words("features.note.first_two"))
    if len(cloud.points) < cloud.available:
        sentences.append(words("features.note.few", n=FEW, total=cloud.available))
    if sentences:
        notes.append(" ".join(sentences))
    return [*notes, *sample_note(len(cloud.points), words)]


def _planes(state: FeaturesState, cloud: Cloud, viewer: Viewer) -> Scene:
    words = viewer.words
    titles = [state.selection.title(j, words) for j in cloud.columns]
    best = least_squares(cloud.inputs, cloud.y)
    own = own_plane(state, cloud)
    shown_own = own if state.own else None
    figures = PlaneFigures(cloud, titles, best, shown_own, viewer)
    return Scene(
        panels=[figures.in_space(), figures.flat(state.pair)],
        readouts=_readouts(cloud, best, shown_own, words),
        controls=_controls(state, cloud, best, titles, words),
        notes=_rank_note(best, words),
        values=dict(zip(OWN_PLANE, [own.level, *own.slopes], strict=True)),
        slots={"plane": _formula(best, titles, words)},
    )


def _readouts(cloud: Cloud, best: LinearFit, own: Plane | None, words: Words) -> list[Readout]:
    w0, w1, w2 = (
        Readout(f"w{j}", indexed("w", j), w, words("features.legend.plane"), color=Color.BEST)
        for j, w in enumerate(best.weights.tolist())
    )
    hint = words("features.error_of", n=len(cloud.points))
    error = Readout("error", "E", best.error, hint, color=Color.BEST)
    if own is None:
        return [w0, w1, w2, error]
    own_error = own.error(cloud.inputs, cloud.y)
    yours = Readout("own-error", "E", own_error, words("features.legend.own"), color=Color.OWN)
    return [w1, w2, error, yours]


def _rank_note(best: LinearFit, words: Words) -> list[str]:
    if best.rank == len(best.weights):
        return []
    return [words("features.note.dependent", weights=len(best.weights), rank=best.rank)]


def _formula(best: LinearFit, titles: Sequence[str], words: Words) -> Lines:
    w0, w1, w2 = best.weights.tolist()
    first = f"+ {words.factor(w1)} · {titles[0]}"
    second = f"+ {words.factor(w2)} · {titles[1]}"
    return [[f"h = {words.number(w0)}", first, second]]


def _controls(
    state: FeaturesState, cloud: Cloud, best: LinearFit, titles: Sequence[str], words: Words
) -> list[Control]:
    own = Switch(FeaturesState.own, words("features.own"))
    if state.own:
        return [own, *_own_sliders(cloud, best, words)]
    options = [
        Option(pair, f"{titles[up]} / {titles[across]}", FeaturesState.pair.to(pair))
        for pair, (across, up) in PAIRS.items()
    ]
    pairs = Select("pair", words("features.pair"), options, chosen=state.pair, new_axes=False)
    if cloud.available <= FEW or state.px is not None:
        return [own, pairs]
    label = words("features.everything", n=cloud.available)
    return [own, pairs, Switch(FeaturesState.everything, label)]


def _own_sliders(cloud: Cloud, best: LinearFit, words: Words) -> list[Slider]:
    """A slope's slider reaches from corner to corner of the points, and past the best slope."""
    width, depth, height = (float(np.ptp(column)) or 1.0 for column in cloud.points.T)
    _, w1, w2 = 1.3 * np.abs(best.weights)
    return [
        _slider(FeaturesState.level, words, centre=float(cloud.y.mean()), reach=height / 2),
        _slider(FeaturesState.w1, words, centre=0, reach=max(height / width, w1)),
        _slider(FeaturesState.w2, words, centre=0, reach=max(height / depth, w2)),
    ]


def _slider(field: Field[float | None], words: Words, *, centre: float, reach: float) -> Slider:
    """Its step is a power of ten."""
    step = 10.0 ** math.floor(math.log10(reach / LEAST_NOTCHES))
    low, high = (round(end / step) * step for end in (centre - reach, centre + reach))
    return Slider(field, words(f"features.slider.{field.name}"), low=low, high=high, step=step)
