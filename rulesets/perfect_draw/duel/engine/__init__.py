"""The rules of a duel: reading a position, and changing it."""
