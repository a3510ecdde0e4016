"""Fit a line."""

from ui.lessons.fit import LESSON
from ui.server.page import Page

Page(LESSON)
