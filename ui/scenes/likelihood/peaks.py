"""The likelihood over the weights and over σ, and where it peaks."""

import math

import numpy as np

from core.inputs import Floats
from core.regression import likelihood
from ui.scenes.likelihood.bench import NoiseBench
from ui.scenes.likelihood.state import HEIGHTS
from ui.scenes.weight_space import WeightSpace
from ui.stage import controls, marks
from ui.stage.parts import Part, fraction, plot, readout
from ui.stage.viewer import Frame

SHARES = np.array([0.8, 0.5, 0.1, 0.01, 0.0001])


def _height_menu(bench: NoiseBench, heights: tuple[str, ...]) -> Part:
    names = {name: bench.words(f"likelihood.height.{name}") for name in heights}
    chosen = bench.state.height if bench.state.height in heights else heights[0]
    return controls.menu("height", bench.words("likelihood.height.label"), chosen, names)


def weights_view(bench: NoiseBench) -> None:
    scene, words, state, sigma = bench.scene, bench.words, bench.state, bench.sigma
    space = WeightSpace(bench.sums, bench.frame)
    top, own = bench.log_likelihood_at(space.least), space.place(bench.own)

    def height(radii: Floats) -> Floats:
        """On the contour ρ, E is E* + ½ρ², so ln L is ρ² / 2σ² below its top."""
        drop = (radii / sigma) ** 2 / 2
        return {"log": top - drop, "plain": np.exp(-drop), "error": drop - top}[state.height]

    def contours(radii: Floats, heights: Floats) -> list[Part]:
        return [
            space.rings([bench.radius], "$own", words("likelihood.legend.as_likely"), 1.5),
            space.rings(radii, "$best/0.55", words("space.contours")),
            space.labels(radii[::-1], [words.number(h, 3) for h in heights[::-1]], "$best"),
            space.minimum(words("likelihood.legend.peak")),
        ]

    if state.height == "plain":  # The peak is narrow, the more so the more points there are.
        radii, reach = sigma * np.sqrt(-2 * np.log(SHARES)), 5 * sigma
        frame = space.frame(
            bench.viewer, [], reach=reach, subject=f"plain {round(math.log2(sigma))}"
        )
    else:  # The levels stay, so a smaller σ draws the contours together.
        radii, reach = (
            space.radii * sigma / bench.usual,
            max(space.reach, 1.05 * bench.radius),
        )
        frame = space.frame(bench.viewer, [own])
    symbol = words(f"likelihood.symbol.{state.height}")
    scene.panels = [bench.data_plot([bench.own_residuals()])]
    if state.height == "error":
        steps = space.radii
        painted, beside = (
            contours(steps, space.least + steps**2 / 2),
            space.frame(bench.viewer, [own], "error"),
        )
        scene.panels.append(bench.weight_plot(space, beside, "E", painted, "error"))
    scene.panels.append(bench.weight_plot(space, frame, symbol, contours(radii, height(radii))))
    scene.controls += [_height_menu(bench, HEIGHTS), bench.go_to_best()]

    if state.height != "error":
        scene.controls.append(controls.switch("solid", words("space.show_solid")))
        if state.solid:
            mesh = np.linspace(0, reach, 21)
            peak, yours = height(np.array([0, bench.radius]))
            scene.panels.append(
                bench.landscape(
                    space, frame, symbol, lambda: space.mesh(mesh, height(mesh)), yours, peak
                )
            )
    bench.read_out(readout("own-error", "E", "@own_error", words("line.own"), color="$own"))
    if state.height == "error":
        for part in scene.readouts[:2]:
            part.update(
                id=f"minus-{part['id']}", label="−ln L", value=part["value"] and -part["value"]
            )
        scene.readouts[1]["hint"] = words("likelihood.least")
    scene.slots["product"] = bench.product()


def sigma_view(bench: NoiseBench) -> None:
    scene, words, n, best = bench.scene, bench.words, bench.sums.n, bench.sigma_hat
    own = likelihood.best_sigma(bench.sums, bench.own)
    peak = likelihood.max_log_likelihood(n, best)
    plain = bench.state.height == "plain" and peak is not None

    def height(sigma_hat: float, sigma: Floats) -> Floats:
        logs = likelihood.log_likelihood(n, n * sigma_hat**2 / 2, sigma)
        return np.exp(logs - peak) if plain and peak is not None else logs

    top = peak if peak is not None else float(height(0, np.array(bench.usual / 10)))
    floor = min(top - 2 * n, (likelihood.max_log_likelihood(n, own) or top) - n)
    span = (-0.08, 1.15) if plain else (floor, top + 0.1 * (top - floor))
    widest = max(3 * (best or bench.usual), 1.5 * own, 1.2 * bench.sigma)
    wanted = Frame((0, widest), span, f"{bench.frame.subject} {plain}")
    frame = bench.viewer.frame("sigma", wanted, [bench.sigma, best, own], [] if plain else [top])

    painted = []
    for sigma_hat, color, dash in ((best, "$best", "solid"), (own, "$own", "dash")):
        close = (sigma_hat or bench.usual) * np.exp(np.linspace(-4, 4, 41) / math.sqrt(2 * n))
        sigmas = np.union1d(abs(frame.x[1]) * np.linspace(0.04, 1, 60) ** 2, close)
        heights = np.maximum(height(sigma_hat, sigmas), frame.y[0] - 3 * frame.height)
        painted.append(marks.curve(sigmas, heights, color, width=2.5, dash=dash))
        if sigma_hat:
            summit = float(height(sigma_hat, np.array(sigma_hat)))
            painted += [
                marks.curve([sigma_hat] * 2, [frame.y[0], summit], color, "", 1, "dot"),
                marks.dots([sigma_hat], [summit], color, "σ̂" if color == "$best" else "", "x", 15),
            ]
    here = float(height(own, np.array(bench.sigma)))
    grip = marks.handle("sigma-handle", "σ", "@sigma", max(here, frame.y[0] - 1), "$own")
    symbol, heading = (
        words(f"likelihood.symbol.{'plain' if plain else 'log'}"),
        words("likelihood.over_sigma"),
    )
    scene.panels = [
        bench.data_plot(bench.bells()),
        plot("sigma", frame, ("σ", symbol), heading, painted, [grip], heading=heading),
    ]
    bench.read_out(readout("own-sigma", "σ̂", own, words("likelihood.own_sigma"), color="$own"))
    scene.controls += [_height_menu(bench, HEIGHTS[:2]), bench.go_to_best()]
    squares = fraction(words.number(n * best**2), words.number(n))
    scene.slots["sigma"] = [
        ["σ̂² =", squares, f"= {words.number(best**2)};", f"σ̂ = {words.number(best)}"]
    ]
