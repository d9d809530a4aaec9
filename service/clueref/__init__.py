"""A referee for party word games."""
