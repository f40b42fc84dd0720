"""The rules of the game, as plain typed Python that mypyc compiles.

It imports nothing else of the package, and holds no sentences. It trusts its arguments: the layers
above check what users pass.
"""
