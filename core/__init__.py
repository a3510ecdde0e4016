"""The mathematics of Shatterline. The names below are its whole public interface."""

from .errors import InputError
from .regression.linear import least_squares
from .regression.polynomial import fit_polynomial
from .regression.systems import classify_system

__all__ = ["InputError", "classify_system", "fit_polynomial", "least_squares"]
