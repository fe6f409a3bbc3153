"""What every game's board has: its frame, its keys and its prompt."""
