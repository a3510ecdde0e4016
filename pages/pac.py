"""Probably approximately correct."""

from ui.lessons.pac import LESSON
from ui.server.page import Page

Page(LESSON)
