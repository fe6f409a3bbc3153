"""Each player's seat in a phone's browser. Imported only once phones are switched on."""
