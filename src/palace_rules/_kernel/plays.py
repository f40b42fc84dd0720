"""Which plays a seat has."""

from typing import Literal

from .cards import JOKER, NO_RANK, by_rank, holds, joined, of_rank, rank_of, subsets
from .moves import PLAY, Move, is_plain, sets_of
from .pile import fits, top_of
from .sequences import first_misfit, sequences_in
from .table import OPENING, Seat, Table, nothing_to_draw


def plays(table: Table, seat: int) -> list[Move]:
    """The plays of `seat`, were it to move: plain sets, then named plays, then sequences."""
    rules, top = table.rules, top_of(table)
    found = plain_sets(table, seat, top)
    if len(rules.joker_as):
        found += named_plays(table, seat, top)
    if rules.sequences != "none":
        found += sequences(table, seat)
    if must_match(table, found, top):
        found = [play for play in found if matches(table, play.ranks[0], top)]
    lowest = rank_to_open_with(table, found)
    return found if lowest == NO_RANK else [play for play in found if play.ranks[0] == lowest]


def plain_sets(table: Table, seat: int, top: int) -> list[Move]:
    found: list[Move] = []
    for cards in by_rank(within_reach(table, table.seats[seat])):
        fitting = fits(table, rank_of(cards[0]), top)
        if fitting or table.plugins is not None:  # A plugin may allow what does not fit.
            for play in sets_of(cards):
                if is_allowed(table, seat, play, fitting):
                    found.append(play)
    return found


def named_plays(table: Table, seat: int, top: int) -> list[Move]:
    """By the rank that is named, then fewest cards, then card order."""
    reach = within_reach(table, table.seats[seat])
    jokers = of_rank(reach, JOKER)
    found: list[Move] = []
    for rank in table.rules.joker_as if len(jokers) else b"":
        cards, fitting = of_rank(reach, rank) + jokers, fits(table, rank, top)
        if fitting or table.plugins is not None:
            for size in range(1, min(len(cards), table.rules.play_limit) + 1):
                for some in subsets(cards, size):
                    play = Move(PLAY, some, as_rank=rank)
                    if rank_of(some[-1]) == JOKER and is_allowed(table, seat, play, fitting):
                        found.append(play)
    return found


def sequences(table: Table, seat: int) -> list[Move]:
    player = table.seats[seat]
    if plays_singly(table, player):
        return []
    return [
        play
        for play in sequences_in(table.rules, player)
        if may_go(table, seat, play, first_misfit(table, play) < 0)
    ]


def is_allowed(table: Table, seat: int, play: Move, fitting: bool) -> bool:
    """Whether nothing is wrong with a plain or named play, whatever else the seat could play."""
    player = table.seats[seat]
    if not may_reach(table, player, play.cards) or miscount(table, player, play) is not None:
        return False
    return may_go(table, seat, play, fitting)


def within_reach(table: Table, player: Seat) -> bytes:
    """The cards that some play could hold."""
    if table.rules.face_up_play == "any-time" or face_up_may_join(table, player):
        return joined(player.hand, player.face_up)
    return player.zone()


def face_up_may_join(table: Table, player: Seat) -> bool:
    return table.rules.face_up_play == "with-last-hand" and nothing_to_draw(table, player)


def may_reach(table: Table, player: Seat, cards: bytes) -> bool:
    """Whether `cards`, which are within reach, may be played together."""
    return not face_up_may_join(table, player) or (
        holds(player.hand, cards) or holds(cards, player.hand)
    )


def plays_singly(table: Table, player: Seat) -> bool:
    return table.rules.face_up_play == "singly" and not len(player.hand)


def miscount(table: Table, player: Seat, play: Move) -> Literal["one-card", "too-many"] | None:
    if len(play.cards) > 1 and plays_singly(table, player):
        return "one-card"
    return "too-many" if len(play.cards) > table.rules.play_limit else None


def may_go(table: Table, seat: int, play: Move, fitting: bool) -> bool:
    """Whether cards that `seat` holds, flips or chances may go on the pile."""
    if table.plugins is not None:
        fitting = table.plugins.may_play(table, seat, play.cards, fitting)
    return fitting and may_finish(table, table.seats[seat], play)


def may_finish(table: Table, player: Seat, play: Move) -> bool:
    if not table.rules.powers[play.ranks[-1]].no_finish:
        return True
    return player.count() != len(play.cards) or not nothing_to_draw(table, player)


def must_match(table: Table, found: list[Move], top: int) -> bool:
    """Whether `match_first` binds a seat that could make the plays `found`."""
    if not table.rules.match_first or table.rules.powers[top].resets:
        return False
    return any(play.ranks[0] == top and is_plain(play) for play in found)


def matches(table: Table, rank: int, top: int) -> bool:
    return rank == top or table.rules.powers[rank].wild


def rank_to_open_with(table: Table, found: list[Move]) -> int:
    """The one rank that `open_lowest` leaves a seat that could make the plays `found`, if any."""
    if table.phase == OPENING:
        for play in found:
            if is_plain(play) and not table.rules.powers[play.ranks[0]].wild:
                return play.ranks[0]
    return NO_RANK
