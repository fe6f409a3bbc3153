"""A card's own words as effects, by the core's reader. Imported only when there are some."""
