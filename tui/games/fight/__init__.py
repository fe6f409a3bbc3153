"""The screen of Fight!, which shows the two fighters facing each other."""

from tui.games.fight.board import FightBoard

BOARD = FightBoard
