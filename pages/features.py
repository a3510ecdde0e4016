"""Several features."""

from ui.lessons.features import LESSON
from ui.server.page import Page

Page(LESSON)
