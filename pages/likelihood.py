"""Gaussian likelihood."""

from ui.lessons.likelihood import LESSON
from ui.server.page import Page

Page(LESSON)
