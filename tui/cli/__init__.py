"""The command line. It needs no Textual."""
