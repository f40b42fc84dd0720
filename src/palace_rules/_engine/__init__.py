"""The game's public functions. They check their arguments, and the kernel does the rest."""
