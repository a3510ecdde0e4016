"""Makes `shatterline.core` and the command work in a checkout, as they do from the wheel."""

from pathlib import Path

__path__ = [str(Path(__file__).parent)]
