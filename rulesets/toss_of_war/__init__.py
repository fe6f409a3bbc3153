"""Toss cards at a grid and flip it, for two."""

TITLE = "Toss-of-War"
