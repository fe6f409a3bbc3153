"""The character sheet, and all that happens away from a duel."""
