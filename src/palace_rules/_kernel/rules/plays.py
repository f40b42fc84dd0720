"""Which plays a seat has: one of each kind, unless a plugin judges them by their suits."""

from .cards import JOKER, NO_RANK, ONE, among, has_joker, holds, merged, of_rank, ranks_of, without
from .kinds import MOST_IN_A_PLAY, expanded, kinds_of, uses_rank
from .moves import Move, is_plain, named_row, with_cards
from .pile import each_fits, fits, top_of
from .sequences import first_misfit, sequences_in, twin_of
from .table import Seat, Table, nothing_to_draw


def plays(table: Table, seat: int) -> list[Move]:
    """The plays that `seat` would have on its turn: sets, then named plays, then sequences."""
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
    player = table.seats[seat]
    reach = within_reach(table, player)
    ranks, start, any_rank = ranks_of(reach), 0, is_judged(table)
    face_up = player.face_up if len(reach) > len(player.zone()) else b""
    found: list[Move] = []
    for end in range(1, len(reach) + 1):
        if end == len(reach) or ranks[end] != ranks[start]:
            if any_rank or fits(table, ranks[start], top):
                found += kinds_of(reach[start:end], face_up, NO_RANK)
            start = end
    return allowed(table, seat, found, top)


def named_plays(table: Table, seat: int, top: int) -> list[Move]:
    """The plays with a joker as another rank, sorted by that rank, by size and by cards."""
    player = table.seats[seat]
    reach = within_reach(table, player)
    found: list[Move] = []
    for rank in table.rules.joker_as if len(reach) and has_joker(reach) else b"":
        if is_judged(table) or fits(table, rank, top):
            found += kinds_of(may_count_as(reach, rank), player.face_up, rank)
    return allowed(table, seat, found, top)


def may_count_as(cards: bytes, rank: int) -> bytes:
    """Those of `cards` that can be in a play which names `rank`."""
    return of_rank(cards, rank) + of_rank(cards, JOKER)


def sequences(table: Table, seat: int) -> list[Move]:
    player = table.seats[seat]
    if plays_singly(table, player):
        return []
    runs = sequences_in(table.rules, player)
    return those_that_may_go(table, seat, runs, [first_misfit(table, run) < 0 for run in runs])


def is_judged(table: Table) -> bool:
    """Whether a plugin has the last word on ranks or plays, and so may allow any of them."""
    return table.plugins is not None and (table.plugins.judges_ranks or table.plugins.judges_plays)


def allowed(table: Table, seat: int, found: list[Move], top: int) -> list[Move]:
    """Keep those of the plays `found` that are legal in themselves.

    Rules that compare a play with the seat's other plays, such as `match_first`, come later.
    """
    player = table.seats[seat]
    most = most_in_a_play(table, player)
    if most < MOST_IN_A_PLAY:
        found = [play for play in found if len(play.cards) <= most]
    if face_up_may_join(table, player):
        found = [play for play in found if may_reach(table, player, play.cards)]
    if is_judged(table):
        return judged(table, seat, found, top)
    if player.count() <= most:
        return [play for play in found if may_finish(table, player, play)]
    return found


def judged(table: Table, seat: int, found: list[Move], top: int) -> list[Move]:
    """Keep the plays that the plugins allow. They are asked about each rank, then each play."""
    ranks, fitting = b"", [False] * (JOKER + 1)
    for play in found:
        if not len(ranks) or ranks[-1] != play.ranks[0]:
            ranks = ranks + ONE[play.ranks[0]]
    for at, answer in enumerate(each_fits(table, ranks, top)):
        fitting[ranks[at]] = answer
    if table.plugins is not None and len(table.plugins.judged_suits):
        found = expanded(found, ranks=table.plugins.judged_suits)
    return those_that_may_go(table, seat, found, [fitting[play.ranks[0]] for play in found])


def as_judged(table: Table, seat: int, play: Move) -> Move:
    """The play that plugins are asked about in place of `play`, when the moves are listed."""
    player = table.seats[seat]
    if play.ranks[0] != play.ranks[-1]:
        return twin_of(table.rules, player, play)
    if table.plugins is None or uses_rank(play, table.plugins.judged_suits):
        return play
    cards = b""
    for zone in (player.hand, player.face_up):
        for rank in ranks_of(among(play.cards, zone)):
            cards = merged(cards, without(of_rank(zone, rank), cards)[:1])
    return with_cards(play, cards)


def within_reach(table: Table, player: Seat) -> bytes:
    """The cards that some play could hold."""
    if table.rules.face_up_play == "any-time" or face_up_may_join(table, player):
        return merged(player.hand, player.face_up)
    return player.zone()


def face_up_may_join(table: Table, player: Seat) -> bool:
    return table.rules.face_up_play == "with-last-hand" and nothing_to_draw(table, player)


def may_reach(table: Table, player: Seat, cards: bytes) -> bool:
    """Whether `cards`, which are within reach, may be played together."""
    hand = player.hand
    return not face_up_may_join(table, player) or holds(hand, cards) or holds(cards, hand)


def plays_singly(table: Table, player: Seat) -> bool:
    return table.rules.face_up_play == "singly" and not len(player.hand)


def most_in_a_play(table: Table, player: Seat) -> int:
    """The most cards in a set or a named play."""
    return 1 if plays_singly(table, player) else table.rules.play_limit


def those_that_may_go(
    table: Table, seat: int, found: list[Move], fitting: list[bool]
) -> list[Move]:
    """For each play, flip or chance card of `seat`, whether it may go on the pile."""
    player, allowed = table.seats[seat], let_by_plugins(table, seat, found, fitting)
    return [
        play for at, play in enumerate(found) if allowed[at] and may_finish(table, player, play)
    ]


def let_by_plugins(table: Table, seat: int, found: list[Move], fitting: list[bool]) -> list[bool]:
    if table.plugins is None or not table.plugins.judges_plays or not found:
        return fitting
    return table.plugins.may_play(table, seat, [named_row(play) for play in found], fitting)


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
    """The rank that `open_lowest` requires, given the plays `found`, if there is one."""
    if table.phase == "open":
        for play in found:
            if is_plain(play) and not table.rules.powers[play.ranks[0]].wild:
                return play.ranks[0]
    return NO_RANK
