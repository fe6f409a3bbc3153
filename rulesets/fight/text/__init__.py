"""What the words on a Fight! card mean, and carrying them out."""
