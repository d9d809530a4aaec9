"""Decks: reading, linting and the built-in ones."""
