"""Perfect Draw!: one board, whose pages include the sheet, the duel and the Judge's prep."""

from tui.games.perfect_draw.board import PerfectDrawBoard

BOARD = PerfectDrawBoard
