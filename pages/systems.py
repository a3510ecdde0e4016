"""Exact solution or least squares."""

from ui.lessons.systems import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
