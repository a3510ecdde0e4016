"""What Shatterline is, and the map of the course."""

from ui.server import component
from ui.server.page import current_words

component.home(current_words().language)
