"""The standard pack, and the cards and decks that players invent."""
