"""What a game provides, and how a line or a move is performed on its table."""
