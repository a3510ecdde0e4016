import numpy as np
import pytest
from scipy.integrate import quad
from sklearn.linear_model import Lasso, Ridge
from sklearn.neighbors import KNeighborsClassifier

from core.data.points import Points
from core.generalization import classification, learning_curves
from core.generalization.assessment import Assessor, Errors
from core.generalization.classification import Labeled
from core.generalization.fitting import least_squares_fits
from core.generalization.measures import Misses, in_measure
from core.generalization.powers import Penalty
from core.generalization.regularisation import penalised_path
from core.generalization.truth import Source
from tests.oracles import inside_polygons

SINE = Source("sine", 0, 1, 0.3)
POINTS = SINE.sample(12, seed=1)
TEST = SINE.sample(30, seed=2)
ACROSS = np.linspace(0, 1, 5)
PARTS = np.split(np.arange(12), [3, 7])


def test_the_three_measures_of_known_residuals():
    # The residuals 1, −1, 3, −3 and 5 have Σr² = 45.
    misses = Misses(squares=45, n=5)
    assert (misses.error, misses.mse, misses.rms) == (22.5, 9, 3)
    assert [in_measure(np.array(9.0), each, 5) for each in ("half", "mse", "rms")] == [22.5, 9, 3]


@pytest.mark.parametrize("degree", range(7))
def test_fits_are_the_pseudoinverses_below_and_beyond_the_distinct_x(degree):
    points = Points(np.array([-1, 0.5, 0.5, 2]), np.array([1.0, 2, 4, -1]))
    design = np.vander(points.x, degree + 1)
    weights = np.linalg.pinv(design, rtol=1e-12) @ points.y
    fits = least_squares_fits(points, ACROSS, top=6)
    assert fits.values[degree] == pytest.approx(np.polyval(weights, ACROSS))
    assert fits.squares[degree] == pytest.approx(((design @ weights - points.y) ** 2).sum())


@pytest.mark.parametrize("degree", [0, 3, 6])
def test_each_error_is_the_mean_square_on_its_own_examples(degree):
    h = np.polynomial.Polynomial.fit(POINTS.x, POINTS.y, degree)
    fits = Assessor(POINTS, SINE, TEST, ACROSS).degrees(6)
    true = quad(lambda x: (h(x) - np.sin(2 * np.pi * x)) ** 2, 0, 1)[0] + 0.09
    assert fits.errors.training[degree] == pytest.approx(np.mean((h(POINTS.x) - POINTS.y) ** 2))
    assert fits.errors.test[degree] == pytest.approx(np.mean((h(TEST.x) - TEST.y) ** 2))
    assert fits.errors.true[degree] == pytest.approx(true)
    assert fits.curves[degree] == pytest.approx(h(ACROSS))
    assert fits.misses(degree).error == pytest.approx(sum((h(POINTS.x) - POINTS.y) ** 2) / 2)


def test_without_a_source_or_a_test_there_is_only_a_training_error():
    errors = Assessor(POINTS, None, None, ACROSS).degrees(2).errors
    assert (errors.test, errors.true, errors.best_tested) == (None, None, None)


def test_leaving_one_out_of_a_mean_stretches_its_residual_by_n_over_n_minus_one():
    each_alone = np.split(np.arange(12), 12)
    errors = Assessor(POINTS, None, None, ACROSS).degrees(0, each_alone).errors
    assert errors.test == pytest.approx([POINTS.y.var() * (12 / 11) ** 2])


@pytest.mark.parametrize(("test", "best"), [([np.nan, 2, 1, 1], 2), ([np.nan, np.nan], None)])
def test_the_best_fit_is_the_first_with_the_least_known_test_error(test, best):
    assert Errors(np.zeros(len(test)), np.array(test)).best_tested == best


@pytest.mark.parametrize(
    ("penalty", "weights", "error", "total"),
    [
        # Σx² = N = 2 and Σxy = Σy = 6. With λ = 2, ridge halves a weight and the lasso takes 1.
        (Penalty("ridge"), [3, 1.5], 2.25, 4.5),
        (Penalty("ridge", intercept=True), [1.5, 1.5], 4.5, 9),
        (Penalty("lasso"), [3, 2], 1, 5),
        (Penalty("lasso", intercept=True), [2, 2], 2, 10),
    ],
)
def test_the_objective_of_a_line_through_two_points(penalty, weights, error, total):
    assessor = Assessor(Points(np.array([-1.0, 1]), np.array([0.0, 6])), None, None, ACROSS)
    path = penalised_path(assessor, 1, penalty, (7.0, 2.0))
    assert path.weights[1] == pytest.approx(weights)
    assert (path.objective(1).error, path.objective(1).total) == pytest.approx((error, total))
    assert path.used_powers(1) == [0, 1]
    assert (1 in path.used_powers(0)) == (penalty.kind == "ridge")  # λ = 7 is beyond Σxy.


@pytest.mark.parametrize("kind", ["ridge", "lasso"])
def test_a_validated_path_refits_as_scikit_learn_does(kind):
    strengths = (0.02, 0.5)
    design = np.vander(POINTS.x, 3)[:, :-1]

    def misses(strength, held):
        rest = np.delete(design, held, axis=0), np.delete(POINTS.y, held)
        lasso = Lasso(strength / len(rest[1]), tol=1e-12, max_iter=100_000)
        model = Ridge(strength) if kind == "ridge" else lasso
        return model.fit(*rest).predict(design[held]) - POINTS.y[held]

    wanted = [np.mean(np.hstack([misses(s, held) for held in PARTS]) ** 2) for s in strengths]
    path = penalised_path(Assessor(POINTS, None, None, ACROSS), 2, Penalty(kind), strengths, PARTS)
    assert path.fits.errors.test == pytest.approx(wanted)


def test_the_learning_curves_of_a_true_line_are_medians_of_chi_squares():
    # Σr² is σ²χ²(N − 2), and the true error about σ²(1 + χ²(2) / N), whose median has 2 ln 2.
    errors = learning_curves.of_source(Source("line", 0, 1, 0.5), 1, (2, 30), seed=1, even=True)
    assert errors.training == pytest.approx([0, 0.25 * 27.34 / 30], rel=0.06)
    assert errors.true[1] - 0.25 == pytest.approx(0.25 * 2 * np.log(2) / 30, rel=0.3)
    assert errors.test is None


def test_a_mean_of_some_corners_of_a_square_misses_the_others_by_known_amounts():
    # One y misses the others by 0, 2 and 2. The mean of three misses the fourth by 4/3.
    points = Points(np.array([0.0, 0, 2, 2]), np.array([0.0, 2, 0, 2]))
    errors = learning_curves.of_points(points, 0, (1, 3), seed=1)
    assert errors.training == pytest.approx([0, 8 / 9])
    assert errors.test == pytest.approx([8 / 3, 16 / 9])
    assert len(learning_curves.of_points(points, 0, (), seed=1).training) == 0


def labeled(n, seed):
    random = np.random.RandomState(seed)
    points = random.uniform(-1, 1, (n, 2))
    return Labeled(points, points.sum(axis=1) + random.normal(0, 0.5, n) > 0)


def test_the_mistakes_of_neighbours_are_those_of_scikit_learn():
    training, test = labeled(40, seed=1), labeled(70, seed=2)
    found = classification.mistakes("neighbours", training, test, [1, 3, 9])
    for index, k in enumerate([1, 3, 9]):
        model = KNeighborsClassifier(k).fit(training.points, training.labels)
        assert (found.missed[index] == (model.predict(training.points) != training.labels)).all()
        assert 1 - found.training[index] == pytest.approx(
            model.score(training.points, training.labels)
        )
        assert 1 - found.test[index] == pytest.approx(model.score(test.points, test.labels))


def test_a_tree_has_one_row_for_each_depth_that_is_asked_for():
    # One cut parts the two negatives on the left from the rest, and a second finds the third.
    points = np.column_stack([np.arange(7.0), np.zeros(7)])
    training = Labeled(points, np.array([0, 0, 1, 1, 1, 1, 0], bool))
    opposite = Labeled(points, ~training.labels)
    found = classification.mistakes("tree", training, opposite, [2, 0, 1])
    assert found.training == pytest.approx([0, 3 / 7, 1 / 7])
    assert found.test == pytest.approx([1, 4 / 7, 6 / 7])


@pytest.mark.parametrize("classifier", ["polynomial", "neighbours", "tree"])
def test_two_points_are_parted_halfway(classifier):
    training = Labeled(np.array([[-0.5, 0], [0.9, 0]]), np.array([False, True]))
    region = classification.positive_region(classifier, training, 1, (-1, 1), (-2, 2))
    places = np.array([[0.19, 1.9], [0.21, 1.9], [0.19, -1.9], [0.21, -1.9], [1.1, 0]])
    inside = inside_polygons([np.array(area) for area in region.areas], places)
    assert inside.tolist() == [False, True, False, True, False]
