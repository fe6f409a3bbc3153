"""Cards, staples and keywords, and the effects that they share."""
