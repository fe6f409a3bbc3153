"""The benchmark. It needs a Unix pseudo-terminal and /proc; Tableside itself does not."""
