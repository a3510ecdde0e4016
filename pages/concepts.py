"""Concepts and version spaces."""

from ui.lessons.concepts import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
