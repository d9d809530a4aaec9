"""Keeps games in a database, so that whatever was acknowledged survives a crash."""
