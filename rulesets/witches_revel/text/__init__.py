"""What the words on a Witches' Revel card mean. Only `context` is imported at launch."""
