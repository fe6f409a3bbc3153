"""A day of encounters, settled by poker hands."""

TITLE = "Tarrasque Hold'em"
