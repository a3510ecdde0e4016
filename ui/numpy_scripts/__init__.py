"""A short NumPy script that works out the numbers of the view on screen.

`recipes/` holds the functions that scripts are made of. The other modules choose among them.
"""

from collections.abc import Callable
from typing import Any

from ui.numpy_scripts import generalization, regression, theory
from ui.numpy_scripts.writing import Call, Shown, written

__all__ = ["Shown", "script"]

CALLS: dict[str, Callable[[Any, Shown], list[Call]]] = {
    "fit": regression.fit,
    "loss": regression.loss,
    "systems": regression.systems,
    "likelihood": regression.likelihood,
    "features": regression.features,
    "concepts": theory.concepts,
    "pac": theory.pac,
    "shatter": theory.shatter,
    "srm": theory.srm,
    "overfit": generalization.overfit,
    "bias-variance": generalization.bias_variance,
}


def script(slug: str, state: Any, shown: Shown) -> str:
    about = f"The numbers of Shatterline's /{slug}?view={state.view}. Undefined ones print as nan."
    return written(about, CALLS[slug](state, shown))
