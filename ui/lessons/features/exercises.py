"""The exercises of "Several features"."""

import numpy as np
from numpy.random import RandomState

from core.regression.design import width_with_squares
from core.regression.plane import Plane
from ui.lessons.features.state import FeaturesState
from ui.scene.exercises import Exercise, Givens, NumberExercise, StageExercise


def _columns(random: RandomState) -> Givens:
    numbers = random.randint(2, 6)
    levels = random.randint(3, 8)
    return {"numbers": numbers, "levels": levels, "result": width_with_squares(numbers, levels)}


def _prediction(random: RandomState) -> Givens:
    w0, w1, w2, x1, x2 = random.randint(2, 10, size=5).tolist()
    plane = Plane(centre=np.zeros(2), level=w0, slopes=np.array([w1, -w2]))
    (predicted,) = plane.predict(np.array([[x1, x2]]))
    return {"w0": w0, "w1": w1, "w2": w2, "x1": x1, "x2": x2, "result": int(predicted)}


EXERCISES: dict[str, Exercise[FeaturesState]] = {
    "explain": StageExercise(
        start=FeaturesState.edit(view="weights", inputs=[3]),
        goal=lambda read, state: read["r2"] > 0.68 and len(state.inputs or ()) == 3,
        may_change=(FeaturesState.inputs,),
        solution=FeaturesState.edit(inputs=[0, 1, 4]),
    ),
    "unstable": StageExercise(
        start=FeaturesState.edit(view="collinear", jitter=1),
        goal=lambda read, _: read.get("condition", 0) > 1000,
        may_change=(FeaturesState.jitter,),
        solution=FeaturesState.edit(jitter=0.001),
    ),
    "columns": NumberExercise(_columns, start=FeaturesState.edit(view="design")),
    "prediction": NumberExercise(_prediction, start=FeaturesState.edit(view="design")),
}
