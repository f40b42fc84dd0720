"""The bot that plays by a trained network, and the loading of its weights."""

from __future__ import annotations

import functools
import gzip
import json
from importlib.resources import files
from random import Random

from .._kernel.bots.learned import learned_choice
from .._kernel.bots.network import Layer, Network
from .._values.moves import Move, public_move
from .._values.view import View
from ._bot import chosen_by


def learned_bot(view: View, rng: Random) -> Move | None:
    """Choose the move after which a small neural network most expects not to lose.

    The network learned by playing against itself, under many rules and with two to five players.
    It scores the position after each move, and does not search ahead. The bot needs no optional
    dependency. Its weights are part of the package, and are loaded when the bot is first called.

    Under a plugin, the bot sees the effect of the plugin's hooks on each of its own moves. If the
    game makes no progress, the bot varies its moves, so that the cards do not go round in a circle.
    The network was trained with a `table_size` of 3. With a smaller one, the bot plays as
    `counting_bot` does until the stock is empty.

    Returns:
        The move. If the bot is asked out of turn, it can return `None` to pass.

    Raises:
        StateError: The view's seat has no legal move.

    Examples:
        >>> from random import Random
        >>> from palace_rules.bots import learned_bot
        >>> state = palace.position(["4c Kc", ""], face_up=["", "9c"], rules="classic")
        >>> learned_bot(palace.view(state, 0), Random(1))  # The four would let seat 1 go out.
        Play('Kc')
    """
    choice = chosen_by(functools.partial(learned_choice, network()), view, rng)
    return choice and public_move(choice)


@functools.cache
def network() -> Network:
    """Load the weights, which `export` in docs/examples/train.py wrote."""
    packed = files("palace_rules").joinpath("bots/weights.json.gz").read_bytes()
    saved = json.loads(gzip.decompress(packed))
    return Network([Layer(weights, biases) for weights, biases in saved["layers"]], saved["scale"])
