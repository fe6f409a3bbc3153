"""Perfect Draw!: one board, whose pages are the sheet, the party, the guide and the duel."""

from tui.games.perfect_draw.board import PerfectDrawBoard

BOARD = PerfectDrawBoard
