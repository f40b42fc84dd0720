"""Setting a table up by hand."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import cast

from .._base.checks import ordered_items, player_count, seat_among
from .._base.errors import StateError
from .._cards.card import Card, CardLike, CardsLike, RankLike, as_cards, ordered_cards
from .._cards.card_set import CardSet, as_card_set
from .._rules.decks import deck_holding
from .._rules.kernel_rules import kernel_rules
from .._rules.misspelt_hooks import check_spelling
from .._rules.rule_set import BASE, RulesLike, as_rules
from .._values.phases import Call, Direction, Phase
from .._values.plugin_values import NO_NOTES, Note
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
    notes: Mapping[str, Note] = NO_NOTES,
) -> State:
    """Build a state with the cards where you want them, for a test or a puzzle.

    The state is in `Phase.PLAY`. It uses the smallest deck that the rules allow and that contains
    all the cards you pass. The rest of that deck counts as burned (removed from the game). A player
    with no cards counts as having gone out.

    `face_up`, `face_down` and `reserves` are optional. If you pass one of them, it needs an entry
    for every seat. Use `""` for a seat that has no such cards.

    Args:
        hands: Each seat's hand, such as `["7h 7s", "4c"]` for two players.
        face_up: Each seat's face-up cards.
        face_down: Each seat's face-down cards, in order. The move `Flip(0)` turns over the first.
        reserves: Each seat's reserve (see `Player`), with the next card to be drawn first. Every
            player knows these cards.
        stock: The cards that are left to draw, with the next card first.
        pile: The cards that have been played, with the bottom card first.
        turn: The seat whose turn it is.
        direction: 1 for clockwise, or -1 for anticlockwise.
        dealer: The dealer's seat.
        rules: A `RuleSet`, or a name such as `"classic"`.
        call: `"higher"` or `"lower"`, if that `Call` is in force. The top of the pile must be a
            rank that lets its player make a call.
        last_player: The seat that played the last card on the pile. It is ignored unless a rule
            needs it, such as `follow_up`.
        named: A `(card, rank)` pair for each pile card that counts as another rank, with the
            bottom card first. `[("Xb", "7")]` means that the black joker was played as a seven.
        seen: The hand cards that every player has seen, for example because they were picked up
            from the pile.
        notes: The plugins' notes, by plugin name. See `Referee.note`.

    Raises:
        RuleSetError: A plugin has a misspelt hook.
        StateError: The position is impossible. For example, a card appears twice, fewer than two
            players have cards, `turn` is a seat with no cards, a player has an empty hand but
            could draw, or the game would already be over.

    Examples:
        >>> state = palace.position(["5c Jh", "4c"], face_up=["As", ""], pile="3d 9c")
        >>> state.players[0]
        Player(hand='5c Jh', face_up='As', face_down='', reserve='')
        >>> state.top, len(state.burned)
        (Rank.NINE, 46)
    """
    rules = as_rules(rules)
    check_spelling(rules.plugins)
    held = [as_cards(cards) for cards in ordered_items(hands, "hands", _ONE_A_SEAT)]
    count = player_count(len(held))
    up = [as_cards(cards) for cards in _each_seat(face_up, "face_up", count)]
    down = [ordered_cards(row, "face_down") for row in _each_seat(face_down, "face_down", count)]
    taken = [ordered_cards(row, "reserves") for row in _each_seat(reserves, "reserves", count)]
    stock, pile = ordered_cards(stock, "stock"), ordered_cards(pile, "pile")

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
        direction=cast(Direction, direction),
        phase=Phase.PLAY,
        finished=tuple(seat for seat, player in enumerate(players) if not player.card_count),
        resigned=(),
        stall=0,
        result=None,
        call=call,
        named=named,
        notes=notes,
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
