"""Actions and state that several games have."""
