"""One board a game, as `BOARD` in the module or package named after its ruleset."""
