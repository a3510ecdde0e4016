"""Each lesson's exercises, by its slug. Their words are in locales/*/tasks.toml."""

from ui.exercises import generalization, regression, theory
from ui.tasks import Task

TASKS: dict[str, dict[str, Task]] = regression.TASKS | theory.TASKS | generalization.TASKS
