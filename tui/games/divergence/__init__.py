"""Divergence Mechanism: the table of play, the deck builder and the character's sheet."""

from tui.games.divergence.board import DivergenceBoard

BOARD = DivergenceBoard
