"""The exercises of "Probably approximately correct"."""

import math

from numpy.random import RandomState

from core import agnostic_sample_size, sample_size
from core.theory import sizes
from ui.lessons.pac.state import TIGHTEST_FIT, PacState
from ui.scene.exercises import Exercise, Givens, NumberExercise, StageExercise

EPSILONS = (0.02, 0.05, 0.1, 0.2)
DELTAS = (0.01, 0.02, 0.05)


def _enough(random: RandomState) -> Givens:
    n = random.randint(4, 16)
    epsilon = float(random.choice(EPSILONS))
    delta = float(random.choice(DELTAS))
    result = sample_size(sizes.ln_of(sizes.of_conjunctions(n)), epsilon, delta)
    return {"n": n, "epsilon": epsilon, "delta": delta, "result": result}


def _agnostic(random: RandomState) -> Givens:
    size = 100 * random.randint(2, 50)
    epsilon = float(random.choice(EPSILONS))
    delta = float(random.choice(DELTAS))
    result = agnostic_sample_size(math.log(size), epsilon, delta)
    return {"size": size, "epsilon": epsilon, "delta": delta, "result": result}


EXERCISES: dict[str, Exercise[PacState]] = {
    "misled": StageExercise(
        start=PacState.edit(n=5, hx=[0.1, 0.3], hy=[0.1, 0.3]),
        goal=lambda read, _: read["training"] == 0 and read["true"] > 0.2,
        may_change=(PacState.hx, PacState.hy),
        solution=TIGHTEST_FIT,
        barred_controls=("tightest", "hide"),
    ),
    "afford": StageExercise(
        start=PacState.edit(view="calculator"),
        goal=lambda read, _: 950 <= read["answer"] <= 1000,
        may_change=(PacState.attributes,),
        solution=PacState.edit(attributes=40),
    ),
    "enough": NumberExercise(_enough, PacState.edit(view="calculator")),
    "agnostic": NumberExercise(_agnostic, PacState.edit(view="calculator", setting="agnostic")),
}
