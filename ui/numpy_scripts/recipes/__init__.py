"""The functions that exported scripts are made of.

They use NumPy and the standard library alone, so they are a second opinion on `core`. Each returns
numbers under the names of the page's readouts.
"""
