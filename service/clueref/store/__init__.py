"""Keeps games and accounts in a database, so that whatever was acknowledged survives a crash."""
