"""The rules of the game, as plain typed Python that mypyc compiles.

It imports nothing else of the package, and holds no sentences. It trusts its arguments: the layers
above check what users pass.
"""

# Tools such as coverage drop modules from `sys.modules` and import them again. A compiled module
# that is first loaded after that cannot find those that were loaded before. So these imports load
# the whole kernel at once.
from .bots import levels, lookahead, play_out, replies, solving  # noqa: F401
from .encoding import actions  # noqa: F401
from .rules import advice, refusals  # noqa: F401
