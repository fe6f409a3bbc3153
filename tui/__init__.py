"""The user interfaces: the app, the command line, phones and printed pages."""
