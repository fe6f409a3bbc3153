"""Dialogs made of Textual's own widgets, imported when the first one opens."""
