"""Fight!: two fighters facing each other, as in the arcade."""

from tui.games.fight.board import FightBoard

BOARD = FightBoard
