"""Makes the generated parts of `docs`: `python -m manual`."""
