"""Which plays a seat has."""

from .cards import JOKER, NO_RANK, end_of_rank, holds, joined, of_rank, rank_of, subsets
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
    cards, start = within_reach(table, table.seats[seat]), 0
    while start < len(cards):
        end, fitting = end_of_rank(cards, start), fits(table, rank_of(cards[start]), top)
        if fitting or table.plugins is not None:  # A plugin may allow what does not fit.
            found += allowed(table, seat, sets_of(cards[start:end]), fitting)
        start = end
    return found


def named_plays(table: Table, seat: int, top: int) -> list[Move]:
    """By the rank that is named, then fewest cards, then card order."""
    reach = within_reach(table, table.seats[seat])
    jokers = of_rank(reach, JOKER)
    found: list[Move] = []
    for rank in table.rules.joker_as if len(jokers) else b"":
        cards, fitting = of_rank(reach, rank) + jokers, fits(table, rank, top)
        if fitting or table.plugins is not None:
            sizes = range(1, min(len(cards), table.rules.play_limit) + 1)
            rows = [row for size in sizes for row in subsets(cards, size)]
            named = [Move(PLAY, row, as_rank=rank) for row in rows if rank_of(row[-1]) == JOKER]
            found += allowed(table, seat, named, fitting)
    return found


def sequences(table: Table, seat: int) -> list[Move]:
    player = table.seats[seat]
    if plays_singly(table, player):
        return []
    return [
        play
        for play in sequences_in(table.rules, player)
        if that_may_go(table, seat, [play], first_misfit(table, play) < 0)
    ]


def allowed(table: Table, seat: int, sets: list[Move], fitting: bool) -> list[Move]:
    """Those of `sets` that nothing is wrong with, whatever else the seat could play.

    They are of one rank and within reach, and the largest comes last.
    """
    player = table.seats[seat]
    most = 1 if plays_singly(table, player) else table.rules.play_limit
    if len(sets[-1].cards) > most:
        sets = [play for play in sets if len(play.cards) <= most]
    if face_up_may_join(table, player):
        sets = [play for play in sets if may_reach(table, player, play.cards)]
    return that_may_go(table, seat, sets, fitting)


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


def that_may_go(table: Table, seat: int, sets: list[Move], fitting: bool) -> list[Move]:
    """Of some plays of one rank, which `seat` holds, flips or chances, those that may go."""
    plugins = table.plugins
    if plugins is not None:
        sets = [play for play in sets if plugins.may_play(table, seat, play.cards, fitting)]
    elif not fitting:
        return []
    if sets and table.rules.powers[sets[0].ranks[-1]].no_finish:
        sets = [play for play in sets if not is_the_last(table, table.seats[seat], play)]
    return sets


def is_the_last(table: Table, player: Seat, play: Move) -> bool:
    """Whether the player would go out with `play`."""
    return player.count() == len(play.cards) and nothing_to_draw(table, player)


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
