"""Shattering and VC dimension."""

from ui.lessons.shatter import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
