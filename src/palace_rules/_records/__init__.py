"""Records of games, and matches."""
