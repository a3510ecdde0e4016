"""The chapters' figures: the views' own, less what has not been introduced."""

from dataclasses import replace

from ui.lessons.bias_variance.controls import sets_player, slider_of
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.lessons.shared.chapters import controls, keyed, plots, unnamed
from ui.scene.marks import Labels
from ui.scene.panels import Plot
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers

Now = Moment[BiasVarianceState]


def _fits(now: Now, *, with_mean: bool = True, movable: bool = False) -> list[Plot]:
    shown = plots(now, "fits", without=[] if with_mean else ["probe"])
    return [replace(unnamed(plot), handles=plot.handles if movable else []) for plot in shown]


def _terms(now: Now) -> list[Plot]:
    """Their sum has the colour of the data, and so a key of its own."""
    shown = [unnamed(plot) for plot in plots(now, "terms", without=["leverage"])]
    keys = [["sum" if key == "points" else key for key in plot.keys] for plot in shown]
    return [replace(plot, keys=own) for plot, own in zip(shown, keys, strict=True)]


def _piling(now: Now, *, with_mean: bool) -> Scene:
    scene = Scene(panels=_fits(now, with_mean=with_mean), controls=[sets_player(now.viewer.words)])
    return scene + live_numbers(sets=now.state.sets)


def pile(now: Now) -> Scene:
    return _piling(now, with_mean=False)


def piled_with_mean(now: Now) -> Scene:
    scene = _piling(now, with_mean="play" in now.passed)
    return scene if "guess" in now.passed else replace(scene, controls=[])


def probe(now: Now) -> Scene:
    spread = plots(now, "spread")
    if "offset" not in now.passed:  # The three lengths are the last marks, each with its letter.
        first = [
            next(k for k, mark in enumerate(plot.marks) if isinstance(mark, Labels)) - 1
            for plot in spread
        ]
        spread = [keyed(plot, plot.marks[:k]) for plot, k in zip(spread, first, strict=True)]
    slider = [slider_of("degree", now.viewer.words)] if "offset" in now.passed else []
    return Scene(panels=[*_fits(now, movable="swap" in now.passed), *spread], controls=slider)


def added(now: Now) -> Scene:
    return Scene(panels=[*_fits(now, movable=True), *plots(now, "spread")])


def swept(now: Now) -> Scene:
    if "guess" not in now.passed:
        return Scene(panels=_fits(now))
    slider = slider_of(now.state.against, now.viewer.words)
    if now.state.against == "degree":  # Beyond this, there are more weights than points.
        slider = replace(slider, high=now.state.n - 1)
    return Scene(panels=[*_fits(now), *_terms(now)], controls=[slider])


def truth(now: Now) -> Scene:
    return Scene(panels=_fits(now, movable=True))


def wild(now: Now) -> Scene:
    return Scene(panels=_fits(now, with_mean=False), controls=controls(now, "sets"))


def classic(now: Now) -> Scene:
    shown = plots(now, "constant", "line", without=[] if "winner" in now.passed else ["probe"])
    return Scene(panels=[replace(unnamed(plot), handles=[]) for plot in shown])


def recap(now: Now) -> Scene:
    return Scene(
        panels=[*_fits(now), *_terms(now)], controls=[slider_of("degree", now.viewer.words)]
    )
