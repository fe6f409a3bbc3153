"""The ids of a duel's things in the view. Each is one of these prefixes and a key."""

DUELIST = "duelist."
FIELD = "field."
"""With a duelist's id, all their cards in play."""
PIECE = "piece."
"""With its letter, a card in play."""
HELD = "held."
"""With its place in `Duel.cards`, a card in a dealt hand."""
