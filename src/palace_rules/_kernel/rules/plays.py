"""Which plays a seat has."""

from .cards import JOKER, NO_RANK, holds, merged, of_rank, rank_of, ranks_of, subsets
from .moves import MOST_IN_A_PLAY, PLAY, Move, is_plain, sets_of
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
    cards = within_reach(table, table.seats[seat])
    ranks, start, any_rank = ranks_of(cards), 0, is_judged(table)
    found: list[Move] = []
    for end in range(1, len(cards) + 1):
        if end == len(cards) or ranks[end] != ranks[start]:
            if any_rank or fits(table, ranks[start], top):
                found += sets_of(cards[start:end])
            start = end
    return allowed(table, seat, found, top)


def named_plays(table: Table, seat: int, top: int) -> list[Move]:
    """By the rank that is named, then fewest cards, then card order."""
    reach = within_reach(table, table.seats[seat])
    jokers = of_rank(reach, JOKER)
    found: list[Move] = []
    for rank in table.rules.joker_as if len(jokers) else b"":
        if is_judged(table) or fits(table, rank, top):
            cards = of_rank(reach, rank) + jokers
            sizes = range(1, min(len(cards), table.rules.play_limit) + 1)
            rows = [row for size in sizes for row in subsets(cards, size)]
            found += [Move(PLAY, row, as_rank=rank) for row in rows if rank_of(row[-1]) == JOKER]
    return allowed(table, seat, found, top)


def sequences(table: Table, seat: int) -> list[Move]:
    player = table.seats[seat]
    if plays_singly(table, player):
        return []
    return [
        play
        for play in sequences_in(table.rules, player)
        if may_go(table, seat, play, first_misfit(table, play) < 0)
    ]


def is_judged(table: Table) -> bool:
    """Whether a plugin has the last word on each play, and so may allow one that does not fit."""
    return table.plugins is not None and table.plugins.judges_plays


def allowed(table: Table, seat: int, found: list[Move], top: int) -> list[Move]:
    """Those of the plays `found` that nothing is wrong with, whatever else the seat could play."""
    player = table.seats[seat]
    most = 1 if plays_singly(table, player) else table.rules.play_limit
    if most < MOST_IN_A_PLAY:
        found = [play for play in found if len(play.cards) <= most]
    if face_up_may_join(table, player):
        found = [play for play in found if may_reach(table, player, play.cards)]
    if is_judged(table):
        return [
            play for play in found if may_go(table, seat, play, fits(table, play.ranks[0], top))
        ]
    if player.count() <= most:
        return [play for play in found if may_finish(table, player, play)]
    return found


def within_reach(table: Table, player: Seat) -> bytes:
    """The cards that some play could hold."""
    if table.rules.face_up_play == "any-time" or face_up_may_join(table, player):
        return merged(player.hand, player.face_up)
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
