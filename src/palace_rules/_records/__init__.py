"""Records of games, matches and sessions."""
