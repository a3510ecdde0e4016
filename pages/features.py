"""Several features."""

from ui.lessons.features import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
