"""What signing up adds to the games: friends, decks of one's own, and a record."""
