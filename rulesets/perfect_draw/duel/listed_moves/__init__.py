"""The moves that make sense now in a duel."""

from rulesets.perfect_draw.duel.listed_moves.main import follow_ups, moves
from rulesets.perfect_draw.duel.listed_moves.things import moves_on

__all__ = ["follow_ups", "moves", "moves_on"]
