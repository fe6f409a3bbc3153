"""Concentration, Time and Distraction, for two."""

TITLE = "Fight!"
