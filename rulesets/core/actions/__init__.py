"""Declaring actions, reading typed lines, and moves and their forms."""
