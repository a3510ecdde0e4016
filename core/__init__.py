"""The mathematics of Shatterline. The names below are its whole public interface."""

from .data.reading import read_table
from .errors import InputError
from .regression.linear import least_squares
from .regression.polynomial import fit_polynomial
from .regression.systems import classify_system
from .theory.bounds import blumer_sample_size, vapnik_term
from .theory.pac import agnostic_sample_size, sample_size
from .theory.shattering import dichotomies

__all__ = [
    "InputError",
    "agnostic_sample_size",
    "blumer_sample_size",
    "classify_system",
    "dichotomies",
    "fit_polynomial",
    "least_squares",
    "read_table",
    "sample_size",
    "vapnik_term",
]
