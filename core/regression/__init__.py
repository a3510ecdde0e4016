"""Least squares, from one line through a few points to any design matrix."""
