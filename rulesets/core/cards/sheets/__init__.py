"""Cards as designers keep them: spreadsheets and plain lists. Nothing here is loaded at launch."""
