"""Shattering and VC dimension."""

from ui.lessons.shatter import LESSON
from ui.server.page import Page

Page(LESSON)
