"""One folder for each lesson, and `shared` for what two or more of them use."""
