"""Probably approximately correct."""

from ui.lessons.pac import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
