"""Dialogs of several fields."""
