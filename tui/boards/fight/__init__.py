"""Fight!: two fighters facing each other, as in the arcade."""

from tui.boards.fight.board import FightBoard

BOARD = FightBoard
