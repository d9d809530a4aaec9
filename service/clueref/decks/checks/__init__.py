"""The checks. Each looks at a deck and flags cells; the linter makes findings of the flags."""
