import numpy as np

from core.regression.plane import Plane

PLANE = Plane(centre=np.array([1.0, 2]), level=10, slopes=np.array([3.0, -4]))
PLACES = np.array([[1.0, 2], [2, 2], [1, 3]])


def test_a_plane_has_its_level_at_its_centre_and_rises_by_its_slopes():
    assert PLANE.predict(PLACES).tolist() == [10, 13, 6]


def test_the_error_is_half_the_sum_of_the_squared_misses():
    assert PLANE.error(PLACES, np.array([10 + 1, 13 - 2, 6 + 3])) == (1 + 4 + 9) / 2
