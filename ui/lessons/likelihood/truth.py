"""The known line that the simulated samples come from."""

import numpy as np

from core.data.points import TRUE_W0, TRUE_W1, X_RANGE
from core.regression.sampling import true_line
from ui.scene.marks import StraightLine, Through
from ui.scene.parts import Color
from ui.scene.words import Words

TRUE_WEIGHTS = np.array([TRUE_W0, TRUE_W1])
TRUE_ENDS = true_line(np.array(X_RANGE))


def truth_mark(words: Words) -> StraightLine:
    name = words("likelihood.legend.truth")
    return StraightLine(Through(0, TRUE_W0, TRUE_W1), Color.MEAN, name, dash="dash")
