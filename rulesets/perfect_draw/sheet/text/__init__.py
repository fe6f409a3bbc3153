"""The plain-text sheet that players paste to each other."""
