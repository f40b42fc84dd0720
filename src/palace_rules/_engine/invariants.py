"""What is true of every sound state. One that passes can be played to its end."""

from collections.abc import Iterable, Mapping

from .._base.checks import between, player_count, seat_among
from .._base.errors import StateError
from .._cards.card import Card
from .._cards.card_set import card_set, mask_of
from .._rules.decks import dealt_to_hand, deck_of_size
from .._table.pile import run_of, top_of
from .._table.result import Reason
from .._table.state import Direction, Phase, State
from .endings import is_decided, result_of, why_over
from .exchange import has_exchange, has_swapped
from .seats import seats_in
from .zones import nothing_to_draw


def check_state(state: State) -> None:
    """Raise a `StateError` that names the place, if `state` is not sound."""
    player_count(len(state.players))
    _check_cards(state)
    _check_seats(state)
    if state.phase is Phase.OVER:
        _check_result(state)
    else:
        _check_live(state)
    if state.phase is Phase.SWAP:
        _check_exchange(state)
    elif state.swapped:
        raise StateError("swapped names a seat, but the exchange is over.")
    _check_last_play(state)


def once_each(places: Mapping[str, Iterable[Card]]) -> int:
    """The mask of all the cards in `places`, none of which may occur twice."""
    found: dict[Card, str] = {}
    for place, cards in places.items():
        for card in cards:
            if card in found:
                where = (
                    f"twice in {place}"
                    if found[card] == place
                    else f"in both {found[card]} and {place}"
                )
                raise StateError(f"The card {card} is {where}.")
            found[card] = place
    return mask_of(found)


def _check_cards(state: State) -> None:
    places: dict[str, Iterable[Card]] = {
        f"players[{seat}].{zone}": getattr(player, zone)
        for seat, player in enumerate(state.players)
        for zone in ("hand", "face_up", "face_down", "reserve")
    }
    places |= {"stock": state.stock, "pile": state.pile, "burned": state.burned}
    cards = once_each(places)
    deck = deck_of_size(cards.bit_count(), state.rules)
    if missing := deck.mask & ~cards:
        raise StateError(f"The table is missing {card_set(missing)}: the deck is {deck}.")
    for place, held in (places | {"seen": state.seen}).items():
        if foreign := mask_of(held) & ~deck.mask:
            raise StateError(f"{place} has {card_set(foreign)}, but the deck is {deck}.")

    for place, held in places.items():
        zone = place.rpartition(".")[2]
        always = zone in ("face_up", "reserve", "pile", "burned")
        never = zone == "face_down" or (zone == "stock" and state.rules.swap != "stock")
        if always and (unseen := mask_of(held) & ~state._seen):
            raise StateError(f"seen lacks {card_set(unseen)}, which everyone knows from {place}.")
        if never and (shown := mask_of(held) & state._seen):
            raise StateError(f"seen has {card_set(shown)}, but nobody can know that in {place}.")


def _check_seats(state: State) -> None:
    count = len(state.players)
    seat_among(state.turn, count, "turn")
    seat_among(state.dealer, count, "dealer")
    between(state.stall, 0, state.rules.stall_limit, "stall")
    for name in ("finished", "resigned", "swapped"):
        for seat in getattr(state, name):
            seat_among(seat, count, f"A seat in {name}")
    gone = state.finished + state.resigned
    for seat, player in enumerate(state.players):
        if gone.count(seat) > 1:
            raise StateError(f"Seat {seat} is more than once in finished and resigned.")
        if seat in gone and player.card_count:
            raise StateError(f"Seat {seat} is in finished or resigned, but still has cards.")
        if seat not in gone and not player.card_count:
            raise StateError(f"Seat {seat} has no cards, but is not in finished or resigned.")
        if seat not in gone and not player.hand and not nothing_to_draw(state, player):
            source = "its reserve" if player.reserve else "the stock"
            raise StateError(f"Seat {seat} has an empty hand, but would draw from {source}.")


def _check_live(state: State) -> None:
    if state.result is not None:
        raise StateError(f"There is a result, but the phase is {state.phase}.")
    if len(seats_in(state)) < 2:
        raise StateError("Fewer than two seats are in, so the game would be over.")
    if is_decided(state.rules, len(state.players), state.finished, state.resigned):
        raise StateError(f"Seat {state.finished[0]} is out, so with first-wins the game is over.")
    if state.stall == state.rules.stall_limit:
        raise StateError("stall has reached stall_limit, so the game would be over.")
    if state.turn not in seats_in(state):
        raise StateError(f"The turn is with seat {state.turn}, which is out.")
    if state.phase is Phase.OPEN and (not state.rules.open_lowest or state.last_count):
        raise StateError("The phase is open, but only a first turn with open_lowest is that.")


def _check_last_play(state: State) -> None:
    lookup, pile = state._lookup, state.pile
    if state.call and lookup.choices[top_of(pile, lookup)] != "higher-or-lower":
        raise StateError("There is a call, but the top of the pile is not a rank that calls.")
    if state.last_player is not None:
        seat_among(state.last_player, len(state.players), "last_player")
        if not (pile and lookup.keeps_last_player):
            raise StateError("There is a last_player, but no pile, or no rule that needs one.")
    least = state.phase is Phase.CHOOSE or (state.rules.follow_up and state.last_player is not None)
    between(state.last_count, int(least), run_of(pile) * lookup.keeps_last_count, "last_count")
    if state.phase is Phase.CHOOSE and lookup.choices[pile[-1].rank] == "nothing":
        raise StateError("The phase is choose, but the last play asks for no choice.")


def _check_exchange(state: State) -> None:
    rules = state.rules
    if not has_exchange(rules):
        raise StateError("The phase is swap, but these rules have no exchange.")
    if state.pile or state.finished or state.stall or state.direction is not Direction.CLOCKWISE:
        raise StateError("The phase is swap, but pile, finished, stall or direction shows play.")
    early = sorted(set(state.swapped) - {state.turn}) if rules.swap_together else []
    if list(state.swapped) != early:
        raise StateError("swapped must list, in order, other seats that swapped together.")
    size = rules.table_size
    for seat in seats_in(state):
        unshown = size if rules.swap == "choose" and not has_swapped(state, seat) else 0
        dealt = (dealt_to_hand(rules) + unshown, size - unshown, size, 0)
        player = state.players[seat]
        zones = (player.hand, player.face_up, player.face_down, player.reserve)
        if tuple(map(len, zones)) != dealt:
            raise StateError(f"The phase is swap, but players[{seat}] is not as it was dealt.")


def _check_result(state: State) -> None:
    reason = why_over(state)
    if reason is None or not _has_just_ended(state, reason):
        raise StateError("The phase is over, but nothing on the table ends the game.")
    follows = result_of(state, reason)
    if state.result != follows:
        places = [list(place) for place in follows.places]
        raise StateError(f"The result does not follow: the table gives {places}, {reason}.")


def _has_just_ended(state: State, reason: Reason) -> bool:
    """Whether the game was still live before the last thing that happened in it."""
    finished, resigned = state.finished, state.resigned
    if reason == "stalled":
        return state.turn in seats_in(state)
    if reason == "played-out":
        finished = finished[:-1]
    else:
        resigned = resigned[:-1]
    was_live = not is_decided(state.rules, len(state.players), finished, resigned)
    return was_live and not state.stall and state.turn not in finished + resigned
