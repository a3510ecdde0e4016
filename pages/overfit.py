"""Underfitting and overfitting."""

from ui.lessons.overfit import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
