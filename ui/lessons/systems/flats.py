"""Lines and planes in a 3-D figure."""

import numpy as np

from core.inputs import Floats
from ui.scene.parts import Color
from ui.scene.solids import Body, Surface, Wire

ORIGIN = np.zeros(3)


def flat(centre: Floats, directions: Floats, *, reach: float) -> Body:
    """A piece of the line or plane with these orthonormal directions."""
    if len(directions) == 1:
        ends = centre + reach * np.outer([-1, 1], directions[0])
        return Wire(ends, Color.BEST.faded(0.6), width=9)
    a, b = np.meshgrid([-reach, reach], [-reach, reach])
    x, y, z = (centre[k] + a * directions[0, k] + b * directions[1, k] for k in range(3))
    return Surface(x, y, z, Color.BEST, opacity=0.3, backdrop=True)
