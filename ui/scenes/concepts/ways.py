"""Three ways to get examples: each to play, and then all three in a race."""

import numpy as np

from core.theory import concepts, examples
from core.theory.concepts import DAYS, PATTERNS
from ui.scenes.concepts import figures
from ui.scenes.concepts.labeling import survivors_scene
from ui.scenes.concepts.state import RACES, WAYS, ConceptsState
from ui.stage import controls, marks
from ui.stage.parts import Edit, Scene, plot, readout
from ui.stage.viewer import Frame, Viewer
from ui.state import next_seed

AGAIN = {"asked": None, "draws": 0}
RUNNERS = {"teach": ("$mean", "square"), "ask": ("$own", "diamond"), "chance": ("$best", "circle")}


def examples_of(state: ConceptsState) -> tuple[str, list[concepts.Example]]:
    """The target, and its examples so far. Chance stops once it has singled the target out."""
    target = state.target or examples.random_target(state.seed)
    days = list(dict.fromkeys(state.asked or ()))
    if state.way == "chance":
        found = examples.draws_needed(target, examples.first_seen(state.seed)[0])
        days = [DAYS[i] for i in examples.drawn_days(state.seed)[0, : min(found, state.draws)]]
    return target, [(day, concepts.accepts(target, day)) for day in days]


def ways_scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words, way, (target, given) = viewer.words, state.way, examples_of(state)
    days, survivors = [day for day, _ in given], concepts.version_space(given)

    def asking(day: str) -> Edit:
        return {"asked": list(dict.fromkeys([*days, day]))}

    known = way == "teach" or len(survivors) == 1
    under = (
        figures.lit(concepts.extension(target), "$mean", words("concepts.legend.target")) * known
    )
    over = [figures.framed([target] * known, "$mean", "", grow=1.35)]
    handles = [] if way == "chance" else figures.day_picks(words, asking)
    scene = survivors_scene(viewer, given, PATTERNS, handles, under, over)
    scene.ask = words(f"concepts.way.{way}_ask")
    unseen = {"seed": next_seed(state.seed), "target": None}
    options = [
        (
            name,
            words(f"concepts.way.{name}"),
            {"way": name, **AGAIN, **(unseen if known and name == "ask" else {})},
        )
        for name in WAYS
    ]
    scene.controls = [controls.select("way", words("concepts.way.label"), way, options)]
    if way == "chance":
        last = examples.DRAWS if len(survivors) > 1 else len(days)  # Only now is the end known.
        scene.controls.append(controls.player("draws", words("concepts.draws"), last, 500))
    elif len(survivors) > 1:
        day = (
            examples.best_question(survivors)
            if way == "ask"
            else examples.best_lesson(target, tuple(survivors))[0]
        )
        scene.controls.append(
            controls.button("best", words(f"concepts.way.{way}_best"), asking(day))
        )
    scene.controls += [
        controls.button("again", words("concepts.again"), AGAIN),
        controls.button(
            "new-target",
            words("concepts.new_target"),
            unseen | AGAIN,
        ),
    ]
    if len(survivors) == 1:
        needed = {
            "teach": len(examples.best_lesson(target)),
            "ask": examples.questions_needed(target),
        }
        meaning = figures.in_words(words, target)
        scene.notes.append(
            words("concepts.note.found", pattern=target, meaning=meaning, n=len(days), **needed)
        )
    return scene


def race_scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words, results = viewer.words, examples.races(state.seed, RACES)[: state.races]
    x, scene = np.arange(1, len(results) + 1), Scene([])
    each, shares, sizes = [], [], np.arange(1, 151)
    for (way, (color, symbol)), needed in zip(RUNNERS.items(), results.T, strict=True):
        name = words(f"concepts.way.{way}")
        each.append(marks.dots(x, needed.tolist(), f"{color}/0.8", name, symbol, 6))
        mean = float(needed.mean()) if len(needed) else None
        hint, text = words(f"concepts.mean.{way}"), "–" if mean is None else None
        scene.readouts.append(readout(f"mean-{way}", "N", mean, hint, color=color, text=text))
        if len(needed):
            found = (needed <= sizes[:, None]).mean(axis=1)
            changes = np.flatnonzero(np.diff(found, prepend=0))
            shares += [
                marks.stairs(sizes, found, color),
                marks.dots(sizes[changes], found[changes], color, "", symbol, 7),
            ]
    ticks = {"type": "log", "tickvals": [1, 2, 5, 10, 20, 50, 100]}
    span, needs = (-0.05, 2.2), words("concepts.needed")
    top = 60 if state.races <= 60 else RACES
    scene.panels = [
        plot(
            "races",
            viewer.frame("races", Frame((0, top + 1), span, str(top))),
            (words("concepts.race"), needs),
            needs,
            each,
            layout={"yaxis": ticks},
        ),
        plot(
            "found",
            viewer.frame("found", Frame(span, (-0.03, 1.03))),
            (words("concepts.count.examples"), words("concepts.found")),
            words("concepts.found"),
            shares,
            layout={"xaxis": ticks},
        ),
    ]
    scene.controls = [
        controls.player("races", words("concepts.races"), RACES),
        controls.button(
            "new-target", words("concepts.new_targets"), {"seed": next_seed(state.seed)}
        ),
    ]
    return scene
