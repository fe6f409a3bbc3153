"""The Judge's prep: opponents, scenes, secrets and notes."""
