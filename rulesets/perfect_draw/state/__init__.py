"""What is saved: the table, its characters and its duel."""
