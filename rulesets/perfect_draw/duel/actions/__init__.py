"""What can be done in a duel."""
