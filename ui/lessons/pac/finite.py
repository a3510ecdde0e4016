"""What the three views on the 81 conjunctions have in common."""

from ui.lessons.pac.state import PacState
from ui.lessons.shared.days import with_meaning
from ui.lessons.shared.learning import resample
from ui.scene.controls import Control, Option, Select, Slider
from ui.scene.handles import Knob
from ui.scene.marks import Curve
from ui.scene.parts import Color, Range
from ui.scene.scene import Readout
from ui.scene.words import Words

TARGETS = ("1#0#", "1###", "110#", "1100", "####")
ROUND_LENGTHS = (25, 50, 100, 200, 400, 1000)


def epsilon_slider(label: str) -> Slider:
    return Slider(PacState.epsilon, label, low=0.01, high=0.6, step=0.005)


def sample_controls(state: PacState, words: Words) -> list[Control]:
    """The menu of targets, and the button for other examples."""
    targets = dict.fromkeys((*TARGETS, state.target))
    options = [Option(h, with_meaning(words, h), PacState.target.to(h)) for h in targets]
    return [
        Select("target", words("pac.target"), options, chosen=state.target, new_axes=False),
        resample(PacState.seed, state.seed, words),
    ]


def epsilon_line(heights: Range) -> Curve:
    return Curve([PacState.epsilon, PacState.epsilon], heights, Color.OWN, "ε")


def epsilon_knob(*, height: float) -> Knob:
    return Knob("epsilon", "ε", PacState.epsilon, height, Color.OWN, within=(0.005, 0.995))


def needed_line(needed: int, heights: Range, words: Words, *, width: float) -> Curve:
    """Marks the N that the bound asks for."""
    x = float(needed)
    return Curve([x, x], heights, Color.PROBE, words("pac.legend.needed"), width=width, dash="dash")


def needed_readout(needed: int, words: Words) -> Readout:
    return Readout("needed", "N", float(needed), words("pac.legend.needed"), color=Color.PROBE)


def axis_length(n: int) -> int:
    """A round length for an axis that is to show this N. It changes seldom."""
    return next((length for length in ROUND_LENGTHS if 1.05 * n <= length), ROUND_LENGTHS[-1])
