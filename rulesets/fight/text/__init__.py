"""What the words on a Fight! card mean."""
