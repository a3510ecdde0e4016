"""The data that lessons start from."""
