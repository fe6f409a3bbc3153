"""Turning a card's English text into effects. It is imported only when a card has such text."""
