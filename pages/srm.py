"""Bounds and structural risk minimisation."""

from ui.lessons.srm import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
