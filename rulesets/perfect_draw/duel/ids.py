"""The ids of a duel's things in the view. Each is one of these prefixes and a key."""

DUELIST = "duelist."
FIELD = "field."
"""Followed by a duelist's id, it means all their cards in play."""
PIECE = "piece."
"""Followed by a letter, it means that card in play."""
HELD = "held."
"""Followed by a place in `Duel.cards`, it means that card in a dealt hand."""
