"""The one check: whether a seat may make a move, and if not, the code of the refusal.

`legal_moves`, `why_illegal` and `apply` all rest on it. It reads only what that seat knows.
"""

from typing import assert_never

from .._cards.card import Card
from .._rules.plugin import Plugin
from .._table.moves import (
    Chance,
    Choose,
    Flip,
    Move,
    OutOfTurn,
    PickUp,
    Play,
    Swap,
    TurnMove,
    check_is_move,
)
from .._table.refusal import Code
from .._table.state import Phase
from .effects import effect_of
from .exchange import has_swapped
from .hooks import asked, known_by
from .move_lists import CALLS
from .plays import check_play, legal_cards
from .seats import seats_in
from .zones import AnySeat, AnyTable, face_down_count, under_attack, zone

_PLAY, _SWAP = Phase.PLAY, Phase.SWAP  # A global is read several times faster than a member.


def check(table: AnyTable, seat: int | None, move: Move) -> Code | None:
    """The first reason why `seat` may not make `move`, or `None`. A spectator's seat is `None`."""
    if table.result is not None:
        return "game-over"
    if type(move) is OutOfTurn:
        if move.seat != seat or not has_room(table, move.seat, type(move.move)):
            return "out-of-turn"
        return check_out_of_turn(table, move.seat, move.move)
    if seat != table.turn:
        return "out-of-turn"
    # If the last move has worked out what is playable, the phase is `play` too.
    if type(move) is PickUp and table._playable is not None:
        return _check_pick_up(table, table.turn, move.card, table._playable)
    return _check_as_mover(table, table.turn, move)


def _check_as_mover(table: AnyTable, seat: int, move: TurnMove) -> Code | None:
    phase = table.phase
    if type(move) is Swap:
        return _check_swap(table, table.players[seat], move) if phase is _SWAP else "wrong-phase"
    if type(move) is Choose:
        if phase is not Phase.CHOOSE:
            return "wrong-phase"
        return None if move in choices(table) else "bad-choice"
    if phase is not _PLAY and phase is not Phase.OPEN:
        return "wrong-phase"
    if type(move) is PickUp:
        return _check_pick_up(table, seat, move.card, legal_cards(table, seat))
    if type(move) is Play:
        return check_play(table, seat, move)
    if type(move) is Flip:
        return check_flip(table, table.players[seat], move.index)
    if type(move) is Chance:
        return check_chance(table, legal_cards(table, seat))
    check_is_move(move)
    assert_never(move)


def _check_swap(table: AnyTable, player: AnySeat, swap: Swap) -> Code | None:
    given, taken, rules = swap.face_up._cards, swap.hand._cards, table.rules
    if (given | taken) & ~(player._hand | player._face_up):
        return "not-held"
    if given & player._hand or taken & player._face_up or (taken and rules.swap == "stock"):
        return "wrong-zone"
    if rules.swap == "stock":
        return "bad-swap" if given.bit_count() > len(table.stock) else None
    wanted = rules.table_size if rules.swap == "choose" else given.bit_count()
    return None if taken.bit_count() == wanted else "bad-swap"


def choices(table: AnyTable) -> tuple[Choose, ...]:
    """What the seat to move may choose, in the phase `choose`."""
    if table._lookup.choices[table.pile[-1]._rank] == "higher-or-lower":
        return CALLS
    return tuple(Choose(seat) for seat in sorted(seats_in(table)) if seat != table.turn)


def check_flip(table: AnyTable, player: AnySeat, index: int) -> Code | None:
    if zone(player):
        return "wrong-zone"
    if not 0 <= index < face_down_count(player):
        return "bad-index"
    return "must-answer" if under_attack(table) else None


def check_chance(table: AnyTable, playable: int) -> Code | None:
    if table._lookup.attacking and under_attack(table):
        return "must-answer"
    if table.rules.chance_card == "never" or not table.stock:
        return "no-chance"
    return "must-play" if playable and table.rules.chance_card != "any-time" else None


def _check_pick_up(table: AnyTable, seat: int, laid: Card | None, playable: int) -> Code | None:
    player = table.players[seat]
    if laid is not None and not laid._bit & player._hand and not laid._bit & zone(player):
        return "wrong-zone" if laid._bit & player._face_up else "not-held"
    lays = pick_up_terms(table, seat, playable)
    if isinstance(lays, str):
        return lays
    if laid is None:
        return "must-lay" if lays else None
    return None if lays else "cannot-lay"


def pick_up_terms(table: AnyTable, seat: int, playable: int) -> Code | int:
    """Why `seat` may not pick up at all. If it may, the cards of which it lays one, if any."""
    rules, lookup, player = table.rules, table._lookup, table.players[seat]
    if lookup.attacking and under_attack(table):
        return 0
    own = player._hand or zone(player)
    if own and not playable:  # The player is stuck.
        if lookup.has_chance and rules.chance_card == "forced" and table.stock:
            return "must-chance"
    elif not table.pile:
        return "empty-pile"
    elif not (plugins_on_pick_up(table, seat)[0] if rules.plugins else rules.voluntary_pick_up):
        return "house-rule" if rules.voluntary_pick_up else "must-play"
    lay = rules.lay_on_pick_up
    return own if lay == "always" or (not player._hand and lay == "face-up") else 0


def plugins_on_pick_up(table: AnyTable, seat: int) -> tuple[bool, Plugin | None]:
    """Whether `seat` may pick up by choice, and the last plugin that changed the answer."""
    if not table._lookup.hooks["may_pick_up"]:
        return table.rules.voluntary_pick_up, None
    return asked(table, "may_pick_up", (known_by(table, seat),), table.rules.voluntary_pick_up)


def has_room(table: AnyTable, seat: int, kind: type[TurnMove]) -> bool:
    """Whether the public facts leave `seat` room for a move of this kind out of turn."""
    rules = table.rules
    if seat == table.turn or not 0 <= seat < len(table.players):
        return False
    if seat in table.finished or seat in table.resigned:
        return False
    if table.phase is Phase.SWAP:
        return kind is Swap and rules.swap_together and not has_swapped(table, seat)
    may_play = rules.jump_in != "never" or is_following_up(table, seat)
    return kind is Play and table.phase is _PLAY and bool(table.pile) and may_play


def is_following_up(table: AnyTable, seat: int) -> bool:
    return table.rules.follow_up and seat == table.last_player


def check_out_of_turn(table: AnyTable, seat: int, move: TurnMove) -> Code | None:
    """The rest of the check, for a seat that has room for `move`."""
    code = _check_as_mover(table, seat, move)
    if code or type(move) is not Play:
        return code
    if move._rank != table.pile[-1]._rank:
        return "out-of-turn"
    if table.rules.jump_in == "match" or is_following_up(table, seat):
        return None
    burns = effect_of(table, table.pile + move._in_order, move._count).burns
    return None if burns else "out-of-turn"
