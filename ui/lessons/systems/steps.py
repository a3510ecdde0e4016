"""The guided steps of "Exact solution or least squares"."""

from ui.lessons.systems.examples import EXAMPLES
from ui.lessons.systems.state import SystemsState

STEPS = {
    "fragile": SystemsState.edit(view="verdict") | EXAMPLES["line"],
    "square": SystemsState.edit(view="verdict") | EXAMPLES["clash"],
    "rank": SystemsState.edit(view="elimination") | EXAMPLES["rank2"],
    "eliminate": SystemsState.edit(view="elimination") | EXAMPLES["noise"],
    "normal": SystemsState.edit(view="normal", sheet="equations") | EXAMPLES["noise"],
    "shortest": SystemsState.edit(view="shortest") | EXAMPLES["twice"],
    "projection": SystemsState.edit(view="projection") | EXAMPLES["scattered"],
    "cost": SystemsState.edit(view="cost"),
}
