"""For each lesson, a short NumPy script that works out its main numbers for a given state.

Each prints lines of `name = value`, named as the readouts are. Only numbers and our own words go
into a script, never a user's text.
"""

import textwrap
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from core.generalization import decomposition
from core.theory import rectangles
from ui.scenes.bias_variance.state import BiasVarianceState
from ui.scenes.concepts.state import ConceptsState
from ui.scenes.features.model import Model
from ui.scenes.features.state import FeaturesState
from ui.scenes.fit.state import FitState
from ui.scenes.overfit.state import OverfitState
from ui.scenes.pac.state import PacState
from ui.scenes.point_data import PointsState
from ui.scenes.shatter.board import Board
from ui.scenes.shatter.state import ShatterState
from ui.scenes.srm.run import Run
from ui.scenes.srm.state import SrmState
from ui.scenes.systems.state import SystemsState
from ui.stage.viewer import Viewer
from ui.words import words_in

VIEWER = Viewer(words_in("en"))


def _script(about: str, body: str, **given: ArrayLike) -> str:
    lines = [f'"""{about}"""', "", "import numpy as np", ""]
    for name, values in given.items():
        listed = np.asarray(values).tolist()
        text = f"np.array({listed!r})" if isinstance(listed, list) else repr(listed)
        lines += textwrap.wrap(
            f"{name} = {text}", 100, subsequent_indent="    ", break_on_hyphens=False
        )
    return "\n".join(lines) + "\n" + textwrap.dedent(body)


def _line(state: PointsState, more: str = "") -> str:
    body = """
        X = np.column_stack([np.full(len(x), intercept), x])
        w = np.linalg.pinv(X) @ y
        error = ((y - X @ w) ** 2).sum() / 2
        print("w0 =", w[0])
        print("w1 =", w[1])
        print("error =", error)
        print("r2 =", 1 - 2 * error / ((y - intercept * y.mean()) ** 2).sum())
        """
    intercept = int(not (isinstance(state, FitState) and state.origin))
    about = "The least-squares line, and its error E = 1/2 sum of squared residuals."
    text = textwrap.dedent(body) + textwrap.dedent(more).lstrip()
    return _script(about, text, x=state.points.x, y=state.points.y, intercept=intercept)


def _likelihood(state: PointsState) -> str:
    more = """
        sigma = np.sqrt(2 * error / len(x))
        print("sigma-ml =", sigma)
        print("max-log-likelihood =", -len(x) * (np.log(2 * np.pi * sigma**2) + 1) / 2)
        """
    return _line(state, more)


def _systems(state: SystemsState) -> str:
    if state.matrix:
        return _script(
            "A matrix's rank.", '\nprint("rank =", np.linalg.matrix_rank(A))\n', A=state.features
        )
    body = """
        X = np.column_stack([np.ones(len(y)), features])
        print("rank =", np.linalg.matrix_rank(X))
        print("rank-augmented =", np.linalg.matrix_rank(np.column_stack([X, y])))
        for j, weight in enumerate(np.linalg.pinv(X) @ y):
            print(f"w{j} =", weight)
        """
    about = "Ranks, within rounding, and the shortest least-squares weights."
    return _script(about, body, features=state.features, y=state.points.y)


def _features(state: FeaturesState) -> str:
    body = """
        X = np.column_stack([np.ones(len(y)), features])
        inverse = np.linalg.pinv(X)
        squares = ((y - X @ (inverse @ y)) ** 2).sum()
        sigma = np.sqrt(squares / (len(y) - np.linalg.matrix_rank(X)))
        print("r2 =", 1 - squares / ((y - y.mean()) ** 2).sum())
        print("sigma =", sigma)
        for j, row in enumerate(inverse):
            print(f"w{j} =", row @ y)
            print(f"standard-error-{j} =", sigma * np.linalg.norm(row))
        """
    model = Model(state, VIEWER)
    about = "The weights of the chosen features, with their standard errors."
    return _script(about, body, features=model.design.X, y=model.design.Y[:, model.shown])


def _concepts(state: ConceptsState) -> str:
    body = """
        H = np.indices((3, 3, 3, 3)).reshape(4, -1).T  # 2 stands for #.
        accepts = ((H[:, None] == days.reshape(-1, 4)) | (H[:, None] == 2)).all(axis=2)
        print("size =", (accepts == labels).all(axis=1).sum() + (never and not labels.any()))
        """
    days, labels = (
        [list(map(int, day)) for day, _ in state.examples],
        [y for _, y in state.examples],
    )
    return _script(
        "The size of the version space.", body, days=days, labels=labels, never=state.never
    )


def _pac(state: PacState) -> str:
    body = """
        def inside(box, x, y):
            return (box[0] <= x) & (x <= box[1]) & (box[2] <= y) & (y <= box[3])


        def chance(box):
            left, right, bottom, top = (box, 1 - (1 - box) ** 3, box**3)[law]
            return max(right - left, 0) * max(top - bottom, 0)


        both = np.where([1, 0, 1, 0], np.maximum(box, target), np.minimum(box, target))
        print("training =", np.mean(inside(box, x, y) != inside(target, x, y)))
        print("true =", chance(box) + chance(target) - 2 * chance(both))
        print("needed =", np.ceil((np.log(81) + np.log(1 / delta)) / epsilon))
        """
    x, y = rectangles.DISTRIBUTIONS[state.train].sample(state.n, state.seed)
    box = rectangles.tightest_fits(x, y)[:, -1]
    if state.hx is not None:
        box = np.sort([state.hx, state.hy or ()]).ravel()
    law = list(rectangles.DISTRIBUTIONS).index(state.train if state.test == "same" else state.test)
    about, (epsilon, delta) = (
        "A rectangle's two errors, and the bound's N for 81 conjunctions.",
        state.allowed,
    )
    return _script(
        about,
        "\n" + body,
        x=x,
        y=y,
        box=box,
        target=rectangles.TARGET,
        law=law,
        epsilon=epsilon,
        delta=delta,
    )


def _shatter(state: ShatterState) -> str:
    """Deciding every class exactly takes more than a short script, so this one calls `core`."""
    board = Board(state, VIEWER, state.class_id)
    body = f"""
        witnesses = core.dichotomies("{state.class_id}", points)
        print("count =", sum(witness is not None for witness in witnesses.values()))
        print("total =", len(witnesses))
        """
    points = board.places[0] if board.flat else np.transpose(board.places)
    script = _script("How many labelings of these points the class gives.", body, points=points)
    return script.replace("as np\n", "as np\nfrom shatterline import core\n", 1)


def _srm(state: SrmState) -> str:
    body = """
        k, n = np.arange(1, 11), len(x)
        cost = np.zeros(21)  # The fewest mistakes so far, by the number of interval ends passed.
        for label in labels[np.argsort(x)]:
            cost = np.minimum.accumulate(cost) + (np.arange(21) % 2 != label)
        training = np.minimum.accumulate(cost)[2 * k] / n
        bound = training + np.sqrt((2 * k * (np.log(n / k) + 1) - np.log(eta / 4)) / n)
        bound[2 * k > n] = np.inf
        print("chosen =", k[bound.argmin()])
        print("training =", training[bound.argmin()])
        print("bound =", bound.min())
        """
    run, eta = Run(state, VIEWER), state.eta / 10 if state.is_shared else state.eta
    return _script(
        "SRM over unions of k intervals.", body, x=run.x, labels=run.labels.astype(int), eta=eta
    )


def _overfit(state: OverfitState) -> str:
    body = """
        h = np.polynomial.Chebyshev.fit(x, y, degree)  # Plain powers would lose digits.
        squares = ((y - h(x)) ** 2).sum()
        print("error =", squares / 2)
        print("rms =", np.sqrt(squares / len(x)))
        """
    about = "The training error of a least-squares polynomial, without a penalty."
    return _script(about, body, x=state.points.x, y=state.points.y, degree=state.degree)


def _bias_variance(state: BiasVarianceState) -> str:
    body = """
        X = np.vander(np.linspace(-1, 1, len(f)), degree + 1, increasing=True)
        penalty = np.sqrt(strength) * np.eye(degree + 1)[1:]
        S = X @ np.linalg.pinv(np.vstack([X, penalty]))[:, : len(f)]  # The fit to y is S @ y.
        print("bias2 =", np.mean((S @ f - f) ** 2))
        print("variance =", sigma**2 * (S**2).sum() / len(f))
        print("noise =", sigma**2)
        """
    f, about = state.f(decomposition.even_x(state.n)), "The three terms for fixed, evenly spaced x."
    return _script(
        about, body, f=f, degree=state.degree, sigma=state.sigma, strength=state.strength
    )


SCRIPTS: dict[str, Callable[[Any], str]] = {
    "fit": _line,
    "loss": _line,
    "systems": _systems,
    "likelihood": _likelihood,
    "features": _features,
    "concepts": _concepts,
    "pac": _pac,
    "shatter": _shatter,
    "srm": _srm,
    "overfit": _overfit,
    "bias-variance": _bias_variance,
}
