"""Learning theory: what a class of hypotheses can express, and what that costs in examples."""
