"""What screens are drawn with. Nothing here knows any game."""
