"""Generalisation: how a fit does on examples that it has not seen."""
