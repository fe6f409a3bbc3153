"""How each game scores a position, for `python -m bench.balance`."""
