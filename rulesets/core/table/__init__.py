"""What is saved, who sits at the table, and chance."""
