"""Fit a line."""

from ui.lessons.fit import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
