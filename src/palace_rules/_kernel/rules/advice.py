"""What the seat to move could play, for prompts and refusals. It is read off the legal moves."""

from .cards import ALL_RANKS, JOKER, TWO, has_joker, ranks_of
from .equivalence import firsts
from .kinds import is_among
from .listing import moves_of
from .moves import PLAY, SINGLES, Move
from .pile import each_fits, each_fits_by_the_settings, fits, top_of
from .plays import matches, must_match
from .table import Table


def depends_on_cards(table: Table) -> bool:
    """Whether a plugin sees the cards of a play, so that its rank alone may not decide."""
    return table.plugins is not None and (table.plugins.judges_plays or table.plugins.offers)


def may_be_overruled(table: Table) -> bool:
    """Whether plugins have changed what goes on this pile, or could have for some hand."""
    if depends_on_cards(table):
        return True
    top = top_of(table)
    return each_fits(table, ALL_RANKS, top) != each_fits_by_the_settings(table, ALL_RANKS, top)


def legal_plays(table: Table) -> list[Move]:
    return [move for move in moves_of(table, table.turn) if move.type == PLAY]


def ranks_that_would_do(table: Table, has_jokers: bool) -> list[int]:
    """The ranks that the seat to move can play now, and those that it could if it had them."""
    found, top = legal_plays(table), top_of(table)
    ranks = {play.ranks[0] for play in found}
    # What an opening or a plugin would make of other cards cannot be told.
    if table.phase != "open" and not depends_on_cards(table):
        held, is_bound = ranks_of(reachable_alone(table)), must_match(table, found, top)
        for rank in range(TWO, JOKER + has_jokers):
            is_free = not is_bound or matches(table, rank, top)
            if rank not in held and is_free and fits(table, rank, top):
                ranks.add(rank)
    return sorted(ranks)


def plays_that_would_do(table: Table) -> list[Move]:
    """The first play of each rank, if a rank is legal only with certain cards.

    Otherwise the list is empty.
    """
    if not depends_on_cards(table):
        return []
    by_rank = firsts(table, table.turn, legal_plays(table), lambda _, __, play: play.ranks[0])
    barred = ranks_of(unplayable_alone(table))
    for play in by_rank.values():
        is_single = len(play.cards) == 1 and (not play.as_rank or has_joker(play.cards))
        if play.ranks[0] in barred or not is_single:
            return list(by_rank.values())
    return []


def has_to_match(table: Table) -> bool:
    """Whether the seat to move must match the top, and no plugin offers another play."""
    found, top = legal_plays(table), top_of(table)
    return must_match(table, found, top) and all(matches(table, p.ranks[0], top) for p in found)


def unplayable_alone(table: Table) -> bytes:
    """The cards within reach of the seat to move that it may not play alone."""
    moves, reach = moves_of(table, table.turn), reachable_alone(table)
    return bytes([card for card in reach if not is_among(SINGLES[card], moves)])


def reachable_alone(table: Table) -> bytes:
    player = table.seats[table.turn]
    return player.hand + player.face_up if table.rules.face_up_play == "any-time" else player.zone()
