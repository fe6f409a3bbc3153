"""Strikes and shields across four lanes, for two."""

TITLE = "Witches' Revel"
