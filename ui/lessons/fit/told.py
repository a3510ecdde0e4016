"""What the figures of all chapters have in common."""

from collections.abc import Mapping, Sequence

from ui.lessons.fit.fitted import Fitted
from ui.lessons.fit.state import FitState
from ui.lessons.shared import lines, points
from ui.scene.frames import Frame
from ui.scene.handles import Handle
from ui.scene.marks import DataPoints, Mark, StraightLine
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import BrowserFit, Scene


class Told(Fitted):
    def best_mark(self, name: str = "") -> StraightLine:
        return StraightLine(lines.BEST_LINE, Color.BEST, name or self.words("line.best"))

    def figure(
        self, marks: Mapping[str, Mark], handles: Sequence[Handle] = (), frame: Frame | None = None
    ) -> Scene:
        """The points over these marks, which the words know by their keys."""
        keyed = {**marks, "points": marks.get("points", DataPoints(selectable=False))}
        plot = Plot(
            "data",
            frame or self.frame(),
            titles=points.axis_titles(self.state, self.words),
            description=self.words("fit.told", n=len(self.points)),
            marks=list(keyed.values()),
            keys=list(keyed),
            handles=[points.point_handles(), *handles],
        )
        w0, w1 = lines.own_weights(self.state, self.points)
        return Scene(
            panels=[plot],
            notes=self.why_no_line,
            values={FitState.w0: w0, FitState.w1: w1},
            browser_fit=BrowserFit(through_origin=self.state.origin, suffices=True),
        )
