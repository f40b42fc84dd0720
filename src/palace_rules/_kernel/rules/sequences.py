"""Plays of consecutive ranks."""

from .cards import ACE, ONE, holds, rank_of, suit_of
from .moves import PLAY, Move
from .pile import fits, top_of, with_on_top
from .settings import Rules
from .table import Seat, Table


def follows(rules: Rules, card: int, below: int) -> bool:
    """Whether `card` may come next after `below` in a sequence."""
    power = rules.powers[rank_of(below)]
    if power.burns or power.attacks or not rank_of(below) + 1 == rank_of(card) <= ACE:
        return False
    return rules.sequences != "one-suit" or suit_of(card) == suit_of(below)


def is_sequence(rules: Rules, cards: bytes) -> bool:
    if rules.sequences == "none" or len(cards) < rules.sequence_length:
        return False
    return all(follows(rules, cards[at], cards[at - 1]) for at in range(1, len(cards)))


def first_cards(rules: Rules, player: Seat) -> bytes:
    """The first card of each rank in the zone. With one-suit, of each rank and suit."""
    firsts = b""
    for card in player.zone():
        new_rank = not len(firsts) or rank_of(card) != rank_of(firsts[-1])
        if new_rank or (rules.sequences == "one-suit" and suit_of(card) != suit_of(firsts[-1])):
            firsts += ONE[card]
    return firsts


def sequences_in(rules: Rules, player: Seat) -> list[Move]:
    """Each run that the zone holds, once: by its first card, then the shortest first."""
    found: list[Move] = []
    cards = first_cards(rules, player)
    for first in cards:
        run = ONE[first]
        for card in cards:
            if follows(rules, card, run[-1]):
                run += ONE[card]
                if len(run) >= rules.sequence_length:
                    found.append(Move(PLAY, run))
    return found


def twin_of(rules: Rules, player: Seat, play: Move) -> Move:
    """The listed sequence that stands for `play`. Any other move stands for itself."""
    is_unnamed = play.type == PLAY and not play.as_rank
    if is_unnamed and is_sequence(rules, play.cards) and holds(player.zone(), play.cards):
        for twin in sequences_in(rules, player):
            same_suit = suit_of(twin.cards[0]) == suit_of(play.cards[0])
            if twin.ranks == play.ranks and (same_suit or rules.sequences != "one-suit"):
                return twin
    return play


def first_misfit(table: Table, sequence: Move) -> int:
    """The place of the first card that does not fit once those before it lie there, or -1."""
    for at in range(len(sequence.cards)):
        ahead = with_on_top(table, sequence.cards[:at], sequence.ranks[:at])
        if not fits(ahead, sequence.ranks[at], top_of(ahead)):
            return at
    return -1
