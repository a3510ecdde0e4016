"""Underfitting and overfitting."""

from ui.lessons.overfit import LESSON
from ui.server.page import Page

Page(LESSON)
