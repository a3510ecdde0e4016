"""Squared loss: the bowl, with the line of least absolute loss to compare."""

from core.regression.absolute import least_absolute
from ui.lessons.loss import both_fits
from ui.lessons.loss.bowl import Bowl
from ui.scene.frames import Frame
from ui.scene.panels import Panel
from ui.scene.scene import Scene


def parts(bowl: Bowl, frame: Frame) -> Scene:
    fit = least_absolute(bowl.points.x, bowl.points.y)
    marks = [*bowl.contours(), both_fits.absolute_minimum(bowl, fit)]
    figures: list[Panel] = [
        both_fits.data_figure(bowl, fit),
        bowl.weight_plot(bowl.space, frame, bowl.words("loss.total.squared"), marks),
    ]
    if bowl.state.solid:
        figures.append(bowl.solid(frame))
    return Scene(
        panels=figures,
        readouts=[*bowl.error_readouts(), *both_fits.readouts(bowl, fit)],
        notes=[*both_fits.notes(bowl, fit, frame), *bowl.needle_note()],
    )
