"""Trying moves out, one move deep, to see which cards the plugins move to and from whom."""

from collections.abc import Callable
from itertools import islice
from random import Random
from typing import Final, final

from ..rules.equivalence import rank_key
from ..rules.knowledge import guessed, hidden_places, known_by, unknown_cards
from ..rules.listing import mover_of
from ..rules.log import Entry, Moved
from ..rules.moves import DECIDE, Move
from ..rules.table import NOBODY, Table, is_before_play
from ..rules.turn import make

Chooser = Callable[[Table, list[Move], Random], Move]

# After this many moves without progress the cards are probably going round in a circle.
PATIENCE: Final = 40
# Any guess will do, and `rng` may be left unused. These numbers are enough for the largest deck.
_FIXED_DRAWS: Final = list(islice(iter(Random(0).random, None), 256))
_OUT: Final = 1000  # Going out is worth more than any number of cards.


@final
class Trial:
    """What came of one move. Both numbers are in cards, and high is good for the mover."""

    def __init__(self, gift: int, lead: int) -> None:
        self.gift = gift  # What the plugins moved.
        self.lead = lead  # How the table stands afterwards.


def has_trials(table: Table, moves: list[Move]) -> bool:
    return may_move_cards(table) and len(moves) > 1 and not is_before_play(table)


def may_move_cards(table: Table) -> bool:
    """Whether a plugin might move cards after a move."""
    return table.plugins is not None and table.plugins.has_on_move


def best_in_trials(table: Table, moves: list[Move], rng: Random, usual: Chooser) -> Move:
    """The usual choice, unless the plugins treat some moves differently from others.

    The moves are grouped by what the plugins do about them. `usual` picks one from each group, and
    of those, the move that leaves the mover furthest ahead is made.
    """
    seat = mover_of(table, moves[0])
    guess = fixed_guess(known_by(table, seat))
    if guess is None:
        return usual(table, moves, rng)
    trials: dict[object, Trial] = {}
    groups: dict[tuple[int, bool], list[Move]] = {}
    for move in moves:
        key = rank_key(table, seat, move)
        if key not in trials:
            trials[key] = tried(guess, seat, move)
        groups.setdefault((trials[key].gift, move.type == DECIDE), []).append(move)
    choices = [usual(table, group, rng) for group in groups.values()]
    is_circling = table.stall > PATIENCE and table.question is None
    if is_circling and len(choices) > 1 and rng.random() < 0.2:
        return rng.choice(choices)
    leads = [trials[rank_key(table, seat, choice)].lead for choice in choices]
    return choices[leads.index(max(leads))]


def fixed_guess(known: Table) -> Table | None:
    """A deterministic guess at a view's table, or `None` for an invalid, hand-built view."""
    if len(unknown_cards(known)) != hidden_places(known):
        return None
    return guessed(known, iter(_FIXED_DRAWS).__next__)


def tried(guess: Table, seat: int, move: Move) -> Trial:
    after = guess.copy()
    log: list[Entry] = []
    try:
        make(after, move, log)
    except ValueError:  # A plugin failed, perhaps only on this guess. So nothing is learned.
        return Trial(0, lead_of(guess, seat))
    gift = 0
    for entry in log:
        if isinstance(entry, Moved):
            each = weight(guess, seat, entry.to[1]) - weight(guess, seat, entry.source[1])
            gift += each * len(entry.cards)
    return Trial(gift, lead_of(after, seat))


def lead_of(table: Table, seat: int) -> int:
    lead = 0
    for owner, player in enumerate(table.seats):
        lead += weight(table, seat, owner) * (-_OUT if owner in table.finished else player.count())
    return lead


def weight(table: Table, seat: int, owner: int) -> int:
    """The value to `seat` of a card that `owner` holds. Its own cards count against it."""
    if owner == NOBODY:
        return 0
    return 1 - len(table.seats) if owner == seat else 1
