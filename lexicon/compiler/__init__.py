"""Turns the generated and curated tables into the memory-mapped index. Runs at build time, and is not shipped."""
