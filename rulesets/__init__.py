"""The games: their state, actions and views. Nothing here reads or writes a save."""
