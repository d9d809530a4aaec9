"""Measurements beside references in the same run. See docs/figures.md."""
