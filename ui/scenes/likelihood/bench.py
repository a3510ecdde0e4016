"""The student's line with a width of noise σ, and the likelihood that they give the points."""

import numpy as np

from core.inputs import LARGEST
from core.regression import likelihood
from core.regression import line as lines
from core.regression.line import Sums
from ui.scenes.likelihood.state import LikelihoodState
from ui.scenes.workbench import OWN, Workbench
from ui.stage import controls, marks
from ui.stage.parts import Lines, Part, fraction, readout
from ui.stage.viewer import Viewer
from ui.words import Words

MOST_BELLS = 200


def best_readouts(sums: Sums | None, words: Words) -> list[Part]:
    """The maximum of the likelihood, and where it lies."""
    sigma = likelihood.best_sigma(sums) if sums else None
    peak = likelihood.max_log_likelihood(sums.n, sigma) if sums and sigma else None
    w0, w1 = ("@best_w0", "@best_w1") if sums else (None, None)
    return [
        readout("max-log-likelihood", "ln L", peak, words("likelihood.greatest"), color="$best"),
        readout("sigma-ml", "σ̂", sigma, words("likelihood.best_sigma"), color="$best"),
        readout("w0", "w₀", w0, words("line.best"), color="$best"),
        readout("w1", "w₁", w1, words("line.best"), color="$best"),
    ]


class NoiseBench(Workbench[LikelihoodState]):
    def __init__(self, state: LikelihoodState, viewer: Viewer, sums: Sums) -> None:
        super().__init__(state, viewer, sums, pins=("sigma",))
        words, scene = self.words, self.scene
        # A width that suits the figure. Unlike σ̂, it holds still while a point is dragged.
        self.usual = max(float(f"{self.frame.height / 7:.1g}"), 1 / LARGEST)
        self.sigma = state.sigma or self.usual
        self.sigma_hat = likelihood.best_sigma(sums)
        self.residuals = lines.residuals(self.points.x, self.points.y, self.own)
        self.log_likelihood = self.log_likelihood_at(float(self.error))

        scene.values["sigma"] = self.sigma
        low, high = max(self.usual / 20, 1 / LARGEST), self.usual * 10
        scene.controls = [
            controls.slider("sigma", words("likelihood.sigma"), low, high, 0, log=True)
        ]
        if not self.best:
            scene.notes.append(words("likelihood.note.ridge"))
        if not self.sigma_hat:
            scene.notes.append(words("likelihood.note.perfect"))

    def log_likelihood_at(self, error: float) -> float:
        return float(likelihood.log_likelihood(self.sums.n, error, self.sigma))

    def read_out(self, extra: Part) -> None:
        """The student's ln L and one more of theirs, each beside its counterpart at the maximum."""
        peak, sigma, *weights = best_readouts(self.sums, self.words)
        own = readout(
            "log-likelihood",
            "ln L",
            self.log_likelihood,
            self.words("likelihood.yours"),
            color="$own",
        )
        self.scene.readouts = [own, peak, extra, sigma, *weights]

    def bells(self, limit: int = MOST_BELLS) -> list[Part]:
        """The density of y at each x, lying on its side, and its value at each point."""
        words, n = self.words, min(self.sums.n, max(limit, 1))
        scale = self.frame.width * self.usual * (0.17 if n <= 30 else 0.08)
        offsets = self.sigma * np.linspace(-3.3, 3.3, 35 if n <= 30 else 17)
        widths = scale * likelihood.density(offsets, self.sigma)
        color = "$own/0.6" if n <= 30 else "$own/0.3"
        bells = marks.stamps(*OWN, widths, offsets, color, limit, words("likelihood.legend.bells"))
        if n <= 30:
            bells |= {"fill": "toself", "fillcolor": "$own/0.1"}

        shown = np.union1d(np.arange(min(limit, self.sums.n)), [self.held])
        x, y, gaps = self.points.x[shown], self.points.y[shown], np.full(len(shown), np.nan)
        ends = x + scale * likelihood.density(self.residuals[shown], self.sigma)
        bars = np.column_stack([x, ends, gaps]).ravel(), np.column_stack([y, y, gaps]).ravel()
        if 0 < limit < self.sums.n:
            self.scene.notes.append(words("likelihood.note.few_bells", count=limit))
        return [
            bells,
            marks.curve(*bars, "$probe", words("likelihood.legend.density"), 3.5 if n <= 30 else 2),
        ]

    def product(self) -> Lines:
        """From the product of the densities to the sum of their logarithms, and on to E."""
        words, n = self.words, self.sums.n
        first = self.residuals if n <= 4 else self.residuals[[0, 1, 2, -1]]
        logs = likelihood.log_likelihood(1, first**2 / 2, self.sigma).tolist()
        factors, terms = list(map(words.power_of_e, logs)), list(map(words.factor, logs))
        if n > 4:
            factors.insert(3, "…")
            terms.insert(3, "…")
        total, sigma = f"= {words.number(self.log_likelihood)}", words.factor(self.sigma)
        constant = float(likelihood.log_normaliser(n, self.sigma))
        misfit = float(self.error) / self.sigma / self.sigma
        return [
            [f"L = {' · '.join(factors)}", f"= {words.power_of_e(self.log_likelihood)}"],
            [f"ln L = {' + '.join(terms)}", total],
            [
                f"ln L = −{words.number(n)} · ln({sigma} · √(2π)) −",
                fraction(words.number(self.error), f"{sigma}²"),
                f"= {words.number(-constant)} − {words.factor(misfit)}",
                total,
            ],
        ]

    @property
    def peak_density(self) -> float:
        return float(likelihood.density(0, self.sigma))
