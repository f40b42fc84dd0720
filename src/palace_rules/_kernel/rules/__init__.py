"""The rules of the game. They import neither the bots nor the encoding."""
