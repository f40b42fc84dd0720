"""Palace as an OpenSpiel game. Needs the `openspiel` extra.

Importing this module registers the game, so that `pyspiel.load_game("palace")` works. The game has
two parameters: `players`, which defaults to 2, and `rules`, a name that defaults to `"base"`.
"""

from ._game import register_rules

__all__ = ["register_rules"]
