"""The figures of the chapters on a finite class: the proof, its price, and noisy labels."""

from dataclasses import replace

from core import sample_size
from core.theory import sizes
from ui.lessons.pac.state import PacState
from ui.lessons.shared.chapters import controls, key_of, keyed, plots, unnamed
from ui.scene.controls import Slider
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Dots, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers

Now = Moment[PacState]
ATTRIBUTES = range(1, 31)


def _named(now: Now, figure: str, *keys: str) -> Plot:
    """Only the marks of these colours. Curves keep their names."""
    (plot,) = (each for each in now.view.panels if each.id == figure and isinstance(each, Plot))
    marks = [mark for mark in plot.marks if key_of(mark) in keys]
    return replace(unnamed(keyed(plot, marks)), handles=[], heading="")


def exhaust(now: Now) -> Scene:
    (piles,) = plots(now, "piles")
    _, *marks = unnamed(piles).marks
    player = controls(now, "t") if "first" in now.passed else []
    return Scene(panels=[replace(keyed(piles, marks), handles=[])], controls=player)


def proof(now: Now) -> Scene:
    passed = now.passed
    keys = [
        "guide",
        *(["robust"] if "some" in passed else []),
        *(["probe", "own"] if "solve" in passed else []),
    ]
    return Scene(panels=[_named(now, "proof", *keys)])


def loose(now: Now) -> Scene:
    exact = ["mean"] if "fewer" in now.passed else []
    return Scene(panels=[_named(now, "proof", "probe", "own", *exact)])


def cost(now: Now) -> Scene:
    state, words = now.state, now.viewer.words

    def needed(size: str) -> float:
        return sample_size(sizes.ln_of(size), state.epsilon_in_use, state.delta_in_use)

    n = min(state.attributes, ATTRIBUTES[-1])
    marks: list[Mark] = [Dots([n], [needed(sizes.of_conjunctions(n))], Color.OWN, size=14)]
    if "double" in now.passed:
        heights = [needed(sizes.of_conjunctions(k)) for k in ATTRIBUTES]
        marks.insert(
            0, Curve(ATTRIBUTES, heights, Color.BEST, words("pac.space.conjunctions"), width=3)
        )
    if "every" in now.passed:
        heights = [needed(sizes.of_concepts(k)) for k in ATTRIBUTES[:8]]
        marks.insert(0, Curve(ATTRIBUTES[:8], heights, Color.WRONG, width=3))
    titles = (words("pac.attributes"), words("pac.legend.needed"))
    frame = now.viewer.frame("cost", Frame((0, 31), (0, 1000)))
    plot = Plot("cost", frame, titles=titles, description=" / ".join(titles), marks=[])
    slider = Slider(PacState.attributes, titles[0], low=1, high=ATTRIBUTES[-1], step=1)
    scene = Scene(panels=[keyed(plot, marks)], controls=[slider] if "double" in now.passed else [])
    return scene + live_numbers(n=state.attributes, every=needed(sizes.of_concepts(10)))


def luck(now: Now) -> Scene:
    if "best" not in now.passed:
        return Scene(panels=[_named(now, "cloud", "mean")])
    return Scene(
        panels=[_named(now, "cloud", "guide", "mean", "best")], controls=controls(now, "resample")
    )


def hoeffding(now: Now) -> Scene:
    chosen = ["best", "probe"] if "chosen" in now.passed else []
    return Scene(panels=[_named(now, "tails", "guide", "mean", *chosen)])
