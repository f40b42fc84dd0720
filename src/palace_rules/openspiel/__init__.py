"""Palace as an OpenSpiel game. Needs the extra `[openspiel]`.

Importing this module registers the game `palace`, with the parameters `players` and `rules`.
"""

from ._game import register_rules

__all__ = ["register_rules"]
