"""Tarrasque Hold'em: the GM's line over the party's hand, with the pack and the odds in sight."""

from tui.games.tarrasque.board import TarrasqueBoard

BOARD = TarrasqueBoard
