"""Bias and variance."""

from ui.lessons.bias_variance import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
