"""Role-playing with a deck each, and exact odds."""

TITLE = "Divergence Mechanism"
