"""One module a game, with its `CASES` and any `comparisons()` with other libraries."""
