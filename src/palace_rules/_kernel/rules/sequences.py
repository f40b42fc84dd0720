"""Plays of consecutive ranks."""

from .cards import ACE, ONE, holds, of_rank, rank_of, suit_of
from .moves import PLAY, Move
from .pile import add_to_pile, fits, top_of
from .settings import Rules
from .table import Seat, Table


def must_be_last(rules: Rules, rank: int) -> bool:
    return rules.powers[rank].burns or rules.powers[rank].attacks


def follows(rules: Rules, card: int, below: int) -> bool:
    """Whether `card` may come next after `below` in a sequence."""
    if must_be_last(rules, rank_of(below)) or not rank_of(below) + 1 == rank_of(card) <= ACE:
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


def equals_in(rules: Rules, player: Seat, play: Move) -> list[bytes]:
    """For each card of a sequence that the zone holds, the cards that could take its place."""
    zone, any_suit = player.zone(), rules.sequences != "one-suit"
    is_unnamed = play.type == PLAY and not play.as_rank
    if not (is_unnamed and is_sequence(rules, play.cards) and holds(zone, play.cards)):
        return []
    suit = suit_of(play.cards[0])
    cards = zone if any_suit else bytes([card for card in zone if suit_of(card) == suit])
    return [of_rank(cards, rank) for rank in play.ranks]


def twin_of(rules: Rules, player: Seat, play: Move) -> Move:
    """The listed sequence that stands for `play`. Any other move stands for itself."""
    equals = equals_in(rules, player, play)
    return Move(PLAY, bytes([cards[0] for cards in equals])) if equals else play


def first_misfit(table: Table, sequence: Move) -> int:
    """The place of the first card that does not fit once those before it lie there, or -1."""
    ahead = table.copy()
    for at in range(len(sequence.cards)):
        if not fits(ahead, sequence.ranks[at], top_of(ahead)):
            return at
        add_to_pile(ahead, ONE[sequence.cards[at]], ONE[sequence.ranks[at]])
    return -1
