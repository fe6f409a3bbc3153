"""Reading a card's English into abilities. Each game supplies a vocabulary."""
