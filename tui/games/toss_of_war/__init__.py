"""Toss-of-War: the grid, with black's side above it and red's below."""

from tui.games.toss_of_war.board import TossBoard

BOARD = TossBoard
