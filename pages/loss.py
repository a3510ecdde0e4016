"""Loss and the error surface."""

from ui.lessons.loss import LESSON
from ui.server.page import show_lesson

show_lesson(LESSON)
