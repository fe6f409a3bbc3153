"""A card duel, played from the characters' own sheets."""
