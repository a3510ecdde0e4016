"""Gaussian likelihood."""

from ui.lessons.likelihood import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
