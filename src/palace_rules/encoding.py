"""Moves and views as numbers, for learning. Both adapters use it, and it needs no extra."""

from collections.abc import Hashable, Iterable
from itertools import combinations

from ._engine.distinct import distinct_moves, gist
from ._engine.tables import MOST_OF_A_RANK
from ._hosting.views import View
from ._values.card_set import CardSet
from ._values.cards import ALL_CARDS, Card, Rank
from ._values.checks import between, instance, player_count
from ._values.errors import PalaceError
from ._values.moves import Move, Swap
from ._values.rules import LIMITS
from ._values.state import Direction, Phase, State

__all__ = [
    "ACTION_COUNT",
    "action_mask",
    "action_name",
    "legal_actions",
    "observation",
    "observation_size",
]


def _all_actions() -> dict[Hashable, str]:
    """Every action's name, in order, by its gist; a swap's by the places of its cards."""
    names: dict[Hashable, str] = {"flip": "flip", 0: "pick up"}
    names |= {rank: f"pick up {rank}" for rank in Rank}
    for rank in Rank:
        for count in range(1, MOST_OF_A_RANK + 1):
            for face_up in range(count + 1):
                part = f" ({face_up} face up)" if face_up else ""
                names[rank, count, face_up] = f"play {' '.join(str(rank) * count)}{part}"
    table, hand = range(LIMITS["table_size"][1]), range(LIMITS["hand_size"][1])
    names[(), ()] = "keep"
    for size in range(1, len(table) + 1):
        for up in combinations(table, size):
            given = " ".join(f"#{place}" for place in up)
            names[up, ()] = f"swap {given}"
            for down in combinations(hand, size):
                names[up, down] = f"swap {given} for {' '.join(f'#{place}' for place in down)}"
    return names


_NAMES = _all_actions()
_NUMBERS = {key: number for number, key in enumerate(_NAMES)}
_NAME_LIST = tuple(_NAMES.values())

ACTION_COUNT: int = len(_NAMES)
"""The size of the action space, the same for every rule set and player count."""


def legal_actions(view: View | State) -> dict[int, Move]:
    """One action for each of `distinct_moves(view)`, lowest first, with the move that it makes."""
    moves = distinct_moves(view)
    player = view.players[view.turn]
    actions = {}
    for move in moves:
        if isinstance(move, Swap):
            key: Hashable = _places(move.face_up, player.face_up), _places(move.hand, player.hand)
        else:
            key = gist(move, player._face_up)
        actions[_NUMBERS[key]] = move
    return dict(sorted(actions.items()))


def _places(cards: CardSet, zone: CardSet) -> tuple[int, ...]:
    return tuple(place for place, card in enumerate(zone) if card in cards)


def action_mask(view: View | State) -> list[int]:
    """`ACTION_COUNT` numbers: 1 for each legal action, else 0."""
    mask = [0] * ACTION_COUNT
    for action in legal_actions(view):
        mask[action] = 1
    return mask


def action_name(action: int) -> str:
    """What `action` means at any table: `play 7 7`, `pick up 4`, `swap #0 for #2`."""
    return _NAME_LIST[between(action, 0, ACTION_COUNT - 1, "The action", PalaceError)]


def observation_size(players: int) -> int:
    """The length of `observation` at a table of `players`."""
    return 5 * len(Rank) + 5 + player_count(players) * (4 * len(Rank) + 6)


def observation(view: View) -> list[float]:
    """The view as numbers from 0 to 1: the table, then each seat clockwise from the viewer."""
    pile = instance(view, View, "The view").pile
    run = next(
        (n for n, card in enumerate(reversed(pile)) if card.rank != pile[-1].rank), len(pile)
    )
    numbers = [
        *_counts(pile),
        *_one_of(view.top),
        *_one_of(pile[-1].rank if pile else None),
        *_counts(view.burned),
        *_counts(filter(None, view.stock)),
        run / MOST_OF_A_RANK,
        len(view.stock) / len(ALL_CARDS),
        view.stall / view.rules.stall_limit,
        float(view.direction is Direction.ANTICLOCKWISE),
        float(view.phase is Phase.SWAP),
    ]
    count = len(view.players)
    for step in range(count):
        seat = ((view.seat or 0) + step) % count
        player = view.players[seat]
        numbers += [
            *_counts(player.hand),
            *_counts(player.face_up),
            *_counts(player.reserve),
            *_one_of(player.reserve[0].rank if player.reserve else None),
            player.hidden / len(ALL_CARDS),
            player.face_down / len(ALL_CARDS),
            float(seat == view.turn),
            float(seat == view.dealer),
            float(seat in view.finished),
            float(seat in view.resigned),
        ]
    return numbers


def _counts(cards: Iterable[Card]) -> list[float]:
    counts = [0.0] * len(Rank)
    for card in cards:
        counts[card.rank - Rank.TWO] += 1 / MOST_OF_A_RANK
    return counts


def _one_of(rank: Rank | None) -> list[float]:
    return [float(other is rank) for other in Rank]


def _move_for(view: View | State, action: int) -> Move:
    """The move that `action` makes, for the adapters."""
    name = action_name(action)
    actions = legal_actions(view)
    if int(action) not in actions:
        legal = ", ".join(f"{number} ({action_name(number)})" for number in list(actions)[:12])
        raise PalaceError(f"Action {action} ({name}) is not legal here. Legal: {legal or 'none'}.")
    return actions[int(action)]
