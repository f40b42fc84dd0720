"""Setting a table up by hand."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain

from .._base.checks import ordered_items, player_count, seat_among, whole
from .._base.errors import StateError
from .._base.text import quote
from .._cards.card import Card, CardLike, CardsLike, RankLike, as_cards, ordered_cards
from .._cards.card_set import CardSet, as_card_set
from .._rules.decks import deck_holding
from .._rules.kernel_rules import kernel_rules
from .._rules.rule_set import BASE, RulesLike, as_rules
from .._values.phases import Call, Direction, Phase
from .._values.state import Player, State
from .invariants import check_state, once_each

_ONE_A_SEAT = "a list with one entry a seat"


def position(
    hands: Iterable[CardsLike],
    *,
    face_up: Iterable[CardsLike] = (),
    face_down: Iterable[CardsLike] = (),
    reserves: Iterable[CardsLike] = (),
    stock: CardsLike = "",
    pile: CardsLike = "",
    turn: int = 0,
    direction: int = 1,
    dealer: int = 0,
    rules: RulesLike = BASE,
    call: Call | None = None,
    last_player: int | None = None,
    named: Iterable[tuple[CardLike, RankLike]] = (),
    seen: CardsLike = "",
) -> State:
    """A state in the play phase, for tests and puzzles.

    The deck is the first that the rules allow which holds every named card. The cards that you
    do not name count as burned. A seat with no cards has gone out.

    Args:
        hands: One entry for each seat, such as `["7h 7s", "4c"]`.
        face_up: One entry for each seat, or none at all.
        face_down: One entry for each seat, or none at all.
        reserves: One entry for each seat, next card first, or none at all. These cards are seen.
        stock: Next card first.
        pile: Bottom first.
        turn: The seat to move.
        direction: 1 for clockwise, or -1.
        dealer: The dealer's seat.
        rules: A `RuleSet` or its name.
        call: The call that stands, `"higher"` or `"lower"`, if the top is a rank that calls.
        last_player: Who played the uppermost card, for rules such as `follow_up`.
        named: Each pile card that counts as another rank, bottom first, such as `[("Xb", "7")]`.
        seen: Hand cards that everybody has seen, as after a pick-up.

    Raises:
        StateError: A card is named twice, fewer than two seats are in, the turn is with a seat
            that is out, an empty hand has something to draw, or the game is already over.
    """
    rules = as_rules(rules)
    held = [as_cards(cards) for cards in ordered_items(hands, "hands", _ONE_A_SEAT)]
    count = player_count(len(held))
    up = [as_cards(cards) for cards in _each_seat(face_up, "face_up", count)]
    down = [ordered_cards(row, "face_down") for row in _each_seat(face_down, "face_down", count)]
    taken = [ordered_cards(row, "reserves") for row in _each_seat(reserves, "reserves", count)]
    stock, pile = ordered_cards(stock, "stock"), ordered_cards(pile, "pile")
    if whole(direction, "The direction") not in (1, -1):
        raise StateError(f"The direction must be 1 (clockwise) or -1, not {quote(direction)}.")

    zones = {"hands": held, "face_up": up, "face_down": down, "reserves": taken}
    places: dict[str, Iterable[Card]] = {
        f"{name}[{seat}]": cards for name, zone in zones.items() for seat, cards in enumerate(zone)
    }
    present = once_each(places | {"stock": stock, "pile": pile})
    deck = deck_holding(present, rules)
    if foreign := present - deck.cards:
        raise StateError(f"These rules allow {deck} at most, which has no {foreign}.")
    if last_player is not None:
        seat_among(last_player, count, "last_player")
    kept = kernel_rules(rules)

    players = tuple(Player(*cards) for cards in zip(held, up, down, taken, strict=True))
    burned = deck.cards - present
    state = State(
        rules=rules,
        players=players,
        stock=stock,
        pile=pile,
        burned=burned,
        seen=as_card_set(seen) | burned | pile | CardSet(chain(*up, *taken)),
        turn=seat_among(turn, count, "The turn"),
        dealer=seat_among(dealer, count, "The dealer's seat"),
        direction=Direction(direction),
        phase=Phase.PLAY,
        finished=tuple(seat for seat, player in enumerate(players) if not player.card_count),
        resigned=(),
        stall=0,
        result=None,
        call=call,
        named=named,
        last_player=last_player if kept.keeps_last_player else None,
        last_count=int(last_player is not None and kept.keeps_last_count),
    )
    check_state(state)
    return state


def _each_seat(entries: Iterable[CardsLike], name: str, count: int) -> tuple[CardsLike, ...]:
    given = ordered_items(entries, name, _ONE_A_SEAT)
    if given and len(given) != count:
        raise StateError(f"{name} must have one entry for each of {count} seats, not {len(given)}.")
    return given or ("",) * count
