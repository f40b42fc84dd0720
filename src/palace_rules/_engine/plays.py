"""The part of the check that judges plays."""

from functools import reduce
from operator import or_

from .._cards.card import Rank
from .._cards.card_set import mask_of_ranks, ranks_in
from .._rules.lookup import NO_TOP
from .._rules.meanings import misfit
from .._rules.plugin import Plugin
from .._table.moves import Play
from .._table.pile import top_of
from .._table.refusal import Code
from .._table.state import Phase
from .hooks import asked, known_by
from .move_lists import plays_of_rank
from .zones import AnySeat, AnyTable, nothing_to_draw, zone


def check_play(table: AnyTable, seat: int, play: Play) -> Code | None:
    """Why `seat` could not make `play` if it were its turn."""
    if code := _check_alone(table, seat, play):
        return code
    cards = playable(table, seat)
    if not play._needs & cards:
        return "must-match"
    return None if play._needs & to_open_with(table, cards) else "must-open"


def _check_alone(table: AnyTable, seat: int, play: Play) -> Code | None:
    """What is wrong with `play`, whatever else the player could play."""
    player, cards = table.players[seat], play.cards._cards
    if not cards:
        return "no-cards"
    # A face-down card gets the same answer as any card elsewhere, or trying it would reveal it.
    if cards & ~(player._hand | player._face_up):
        return "not-held"
    if cards & ~open_cards(table, player) and not _face_up_may_join(table, player, cards):
        return "wrong-zone"
    if not play._rank:
        return "mixed-ranks"
    if play._count > 1 and not player._hand and table.rules.face_up_play == "singly":
        return "one-card"
    return check_fit(table, seat, play)


def check_fit(table: AnyTable, seat: int, play: Play) -> Code | None:
    """Why cards that `seat` holds, flips or chances may not go on the pile."""
    code: Code | None = None
    if not play._needs & table._lookup.fitting[table.call][top_of(table.pile, table._lookup)]:
        code = misfit(play._in_order[0].rank, table.top, table.rules, table.call)
    if table._lookup.plugins_judge_plays:
        allowed, _ = plugins_on_play(table, seat, play, code is None)
        code = None if allowed else code or "house-rule"
    if code is None and play._needs & table._lookup.no_finish:
        player = table.players[seat]
        if player.card_count == play._count and nothing_to_draw(table, player):
            return "no-finish"
    return code


def plugins_on_play(
    table: AnyTable, seat: int, play: Play, fits: bool
) -> tuple[bool, Plugin | None]:
    """The plugins' answer, and the last of them that changed it."""
    fits, first = asked(table, "fits", (play.rank, table.pile), fits)
    if not table._lookup.hooks["may_play"]:
        return fits, first
    allowed, last = asked(table, "may_play", (play.cards, known_by(table, seat)), fits)
    return allowed, last or first


def open_cards(table: AnyTable, player: AnySeat) -> int:
    return player._hand | player._face_up if table._lookup.face_up_any_time else zone(player)


def _face_up_may_join(table: AnyTable, player: AnySeat, cards: int) -> bool:
    return (
        table.rules.face_up_play == "with-last-hand"
        and cards & player._hand == player._hand
        and nothing_to_draw(table, player)
    )


def fitting(table: AnyTable, cards: int) -> int:
    """Those of `cards` whose rank fits on the pile, with the plugins' `fits` heard."""
    lookup = table._lookup
    by_powers = lookup.fitting[table.call][top_of(table.pile, lookup)]
    if not lookup.hooks["fits"]:
        return cards & by_powers
    return cards & mask_of_ranks(
        rank
        for rank in ranks_in(cards)
        if asked(table, "fits", (rank, table.pile), bool(mask_of_ranks([rank]) & by_powers))[0]
    )


def goes_set_by_set(table: AnyTable, player: AnySeat) -> bool:
    """Whether one set of a rank may be legal and another not, so that each must be checked."""
    lookup, hand = table._lookup, player._hand
    # The rules about a player's last cards need a hand of one rank at most, which is one byte.
    return bool(lookup.hooks["may_play"]) or (
        lookup.last_cards_differ
        and nothing_to_draw(table, player)
        and (hand.bit_length() - 1) // 8 == ((hand & -hand).bit_length() - 1) // 8
    )


def can_look_ahead(table: AnyTable) -> bool:
    """Whether `playable` alone settles the mover's plays. Plugins are not asked ahead of time."""
    mover = table.players[table.turn]
    return not (table._lookup.plugins_judge_plays or goes_set_by_set(table, mover))


def plays_one_by_one(table: AnyTable, seat: int) -> list[Play]:
    """The plays that have nothing wrong with them alone, in the order of `legal_moves`."""
    held = table.players[seat]._hand | table.players[seat]._face_up
    sets = (plays_of_rank(held & mask_of_ranks([rank])) for rank in ranks_in(held))
    return [play for plays in sets for play in plays if not _check_alone(table, seat, play)]


def playable(table: AnyTable, seat: int) -> int:
    """The cards that are in some play of `seat`, narrowed by `match_first`."""
    lookup = table._lookup
    pile = table.pile
    # Both of these take the shortest road for most turns, and fall back on the whole rule.
    top = (lookup.tops[pile[-1]._rank] or top_of(pile, lookup)) if pile else NO_TOP
    if lookup.hand_alone and (hand := table.players[seat]._hand):
        cards = hand & lookup.fitting[table.call][top]
    else:
        cards = _in_some_play(table, seat)
    if cards & lookup.matching[top]:
        return cards & lookup.after_a_match[top]
    return cards


def _in_some_play(table: AnyTable, seat: int) -> int:
    player = table.players[seat]
    if goes_set_by_set(table, player):
        return reduce(or_, [play._needs for play in plays_one_by_one(table, seat)], 0)
    return fitting(table, open_cards(table, player))


def to_open_with(table: AnyTable, cards: int) -> int:
    """`cards`, narrowed by `open_lowest`."""
    if table.phase is Phase.OPEN and (tame := cards & ~table._lookup.wild):
        return cards & mask_of_ranks(ranks_in(tame)[:1])
    return cards


def legal_cards(table: AnyTable, seat: int) -> int:
    """The cards that are in some legal play of `seat`. With none, it is stuck or must flip."""
    return to_open_with(table, playable(table, seat))


def ranks_that_would_do(table: AnyTable, seat: int) -> tuple[Rank, ...]:
    """The ranks that `seat` can play now, and those that it could if it had them."""
    lookup, cards = table._lookup, legal_cards(table, seat)
    # What an opening or a plugin would make of other cards cannot be told.
    if table.phase is Phase.OPEN or lookup.hooks["may_play"]:
        return ranks_in(cards)
    # Most games have no jokers, so they are named only where the rules promise some.
    lacked = set(range(Rank.TWO, Rank.JOKER + bool(table.rules.jokers)))
    lacked -= set(ranks_in(open_cards(table, table.players[seat])))
    top = top_of(table.pile, lookup)
    allowed = lookup.after_a_match[top] if cards & lookup.matching[top] else -1
    return ranks_in(cards | fitting(table, mask_of_ranks(lacked) & allowed))
