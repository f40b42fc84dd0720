"""The invariants of a valid state. A state that passes these checks can be played to its end."""

from collections.abc import Iterable, Mapping

from .._base.checks import between, player_count, seat_among
from .._base.errors import StateError
from .._base.text import quote
from .._cards.card import Card, Rank, row_of
from .._cards.card_set import CardSet, unordered
from .._kernel.rules.cards import among
from .._kernel.rules.endings import distance_to_end, is_decided, places
from .._kernel.rules.knowledge import deck_of
from .._kernel.rules.listing import has_swapped
from .._kernel.rules.pile import run_length, top_of
from .._kernel.rules.settings import choice_of, has_exchange, has_stacking
from .._kernel.rules.table import Reason, nothing_to_draw
from .._rules.decks import deck_named
from .._rules.plugin import acts, offers
from .._values.phases import Direction, Phase
from .._values.result import result_of
from .._values.state import State
from .._values.view import View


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
    if state.phase is Phase.STACK:
        _check_stacking(state)
    _check_named(state)
    _check_last_play(state)
    _check_plugins(state)


def _is_refereed(state: State) -> bool:
    """Whether a plugin can move cards, and so make positions that no ordinary move could."""
    return any(map(acts, state.rules.plugins))


def once_each(places: Mapping[str, Iterable[Card]]) -> CardSet:
    """All the cards in `places`, none of which may occur twice."""
    found: dict[Card, str] = {}
    for place, cards in places.items():
        for card in cards:
            if first := found.get(card):
                where = f"twice in {place}" if first == place else f"in both {first} and {place}"
                raise StateError(f"The card {card} is {where}.")
            found[card] = place
    return unordered(row_of(found))


def shown_places(table: State | View) -> dict[str, Iterable[Card]]:
    """The cards in each place. A view does not show face-down cards, or most of the stock."""
    zones = ["hand", "face_up", "reserve"] + (["face_down"] if isinstance(table, State) else [])
    where: dict[str, Iterable[Card]] = {
        f"players[{seat}].{zone}": getattr(player, zone)
        for seat, player in enumerate(table.players)
        for zone in zones
    }
    return where | {
        "stock": [*filter(None, table.stock)],
        "pile": table.pile,
        "burned": table.burned,
    }


def _check_cards(state: State) -> None:
    where = shown_places(state)
    cards = once_each(where)
    deck = deck_named(deck_of(state._inner), state.rules)
    if missing := deck.cards - cards:
        raise StateError(f"The table is missing {missing}: the deck is {deck}.")
    rows = {place: row_of(held) for place, held in where.items()}
    seen = state.seen._cards
    for place, row in (rows | {"seen": seen}).items():
        if foreign := row.translate(None, deck.cards._cards):
            raise StateError(f"{place} has {unordered(foreign)}, but the deck is {deck}.")

    may_see_stock = state.rules.swap == "stock" or _is_refereed(state)
    for place, row in rows.items():
        zone = place.rpartition(".")[2]
        always = zone in ("face_up", "reserve", "pile", "burned")
        never = zone == "face_down" or (zone == "stock" and not may_see_stock)
        if always and (unseen := row.translate(None, seen)):
            raise StateError(f"seen lacks {unordered(unseen)}, which everyone knows from {place}.")
        if never and (shown := among(row, seen)):
            raise StateError(f"seen has {unordered(shown)}, but nobody can know that in {place}.")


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
        if seat in gone or (state.is_over and _is_refereed(state)):
            continue
        if not player.card_count:
            raise StateError(f"Seat {seat} has no cards, but is not in finished or resigned.")
        if not (player.hand or nothing_to_draw(state._inner, player._inner) or _is_refereed(state)):
            source = "its reserve" if player.reserve else "the stock"
            raise StateError(f"Seat {seat} has an empty hand, but would draw from {source}.")


def _check_live(state: State) -> None:
    if state.result is not None:
        raise StateError(f"There is a result, but the phase is {state.phase}.")
    if len(state.seats_in) < 2:
        raise StateError("Fewer than two seats are in, so the game would be over.")
    if _is_decided(state, state.finished, state.resigned):
        raise StateError(f"Seat {state.finished[0]} is out, so with first-wins the game is over.")
    if state.stall == state.rules.stall_limit:
        raise StateError("stall has reached stall_limit, so the game would be over.")
    if state.turn not in state.seats_in:
        raise StateError(f"The turn is with seat {state.turn}, which is out.")
    if state.phase is Phase.OPEN and (not state.rules.open_lowest or state.last_count):
        raise StateError("The phase is open, but only a first turn with open_lowest is that.")


def _check_last_play(state: State) -> None:
    table, rules = state._inner, state._inner.rules
    if state.call and choice_of(rules, top_of(table)) != "higher-or-lower":
        raise StateError("There is a call, but the top of the pile is not a rank that calls.")
    if state.last_player is not None:
        seat_among(state.last_player, len(state.players), "last_player")
        if not (state.pile and rules.keeps_last_player):
            raise StateError("There is a last_player, but no pile, or no rule that needs one.")
    least = state.phase is Phase.CHOOSE or (rules.follow_up and state.last_player is not None)
    most = run_length(rules, table.ranks, False) if rules.keeps_last_count else 0
    between(state.last_count, int(least), most, "last_count")
    if state.phase is Phase.CHOOSE and choice_of(rules, table.ranks[-1]) == "nothing":
        raise StateError("The phase is choose, but the last play asks for no choice.")


def _check_named(state: State) -> None:
    named, rules = dict(state.named), state.rules
    if state.named != tuple((card, named[card]) for card in state.pile if card in named):
        raise StateError("named must list cards of the pile, once each and bottom first.")
    for card, rank in state.named:
        stands_in = card.rank is Rank.JOKER and rank in rules.joker_as
        if rank is card.rank or not (stands_in or any(map(offers, rules.plugins))):
            raise StateError(f"named has {card} as {rank}, which no play under these rules makes.")


def _check_plugins(state: State) -> None:
    question, names = state.question, [each.name for each in state.rules.plugins if acts(each)]
    askers = [name for name, _, _ in state.queued] + ([question.plugin] if question else [])
    for name in [*state.notes, *askers]:
        if name not in names:
            raise StateError(f"{quote(name)} has a note or a question, but is no plugin that acts.")
    between(state.setback, 0, distance_to_end(state._inner) if names else 0, "setback")
    if (state.phase is Phase.DECIDE) != bool(question):
        raise StateError("There must be a question exactly when the phase is decide.")
    if state.queued and state.phase not in (Phase.DECIDE, Phase.CHOOSE):
        raise StateError("A question is queued, but there is no question or choice to wait for.")
    if any(seat not in state.seats_in for _, seat, _ in state.queued):
        raise StateError("A question is queued for a seat that is not in.")
    if question:
        if question.waits not in state.seats_in:
            raise StateError("The seat that waits for the question's answer is not in.")
        may_open = question.phase is Phase.OPEN and state.rules.open_lowest
        if question.phase is not Phase.PLAY and not may_open:
            raise StateError(f"The phase {question.phase} cannot go on after a question.")


def _check_unplayed(state: State) -> None:
    if state.pile or state.finished or state.stall or state.direction is not Direction.CLOCKWISE:
        raise StateError(
            f"The phase is {state.phase}, but pile, finished, stall or direction shows play."
        )


def _check_stacking(state: State) -> None:
    if not has_stacking(state._inner.rules):
        raise StateError("The phase is stack, but these rules have no stacking.")
    _check_unplayed(state)
    size = state.rules.table_size
    for seat in state.seats_in:
        player = state.players[seat]
        if player.reserve or not len(player.face_down) == size <= len(player.face_up):
            raise StateError(f"The phase is stack, but players[{seat}] has lost or taken cards.")


def _check_exchange(state: State) -> None:
    rules = state._inner.rules
    if not has_exchange(rules):
        raise StateError("The phase is swap, but these rules have no exchange.")
    _check_unplayed(state)
    early = sorted(set(state.swapped) - {state.turn}) if rules.swap_together else []
    if list(state.swapped) != early:
        raise StateError("swapped must list, in order, other seats that swapped together.")
    size = rules.table_size
    for seat in state.seats_in:
        unshown = size if rules.swap == "choose" and not has_swapped(state._inner, seat) else 0
        dealt = (rules.deal_size + unshown, size - unshown, size, 0)
        player = state.players[seat]
        zones = (player.hand, player.face_up, player.face_down, player.reserve)
        if tuple(map(len, zones)) != dealt:
            raise StateError(f"The phase is swap, but players[{seat}] is not as it was dealt.")


def _check_result(state: State) -> None:
    reason = _why_over(state)
    if reason is None or not (_is_refereed(state) or _has_just_ended(state, reason)):
        raise StateError("The phase is over, but nothing on the table ends the game.")
    follows = places(state._inner, reason)
    if state.result != result_of(follows, reason):
        raise StateError(f"The result does not follow: the table gives {follows}, {reason}.")


def _is_decided(state: State, finished: tuple[int, ...], resigned: tuple[int, ...]) -> bool:
    return is_decided(state._inner.rules, len(state.players), len(finished), len(resigned))


def _why_over(state: State) -> Reason | None:
    if not _is_decided(state, state.finished, state.resigned):
        return "stalled" if state.stall >= state.rules.stall_limit else None
    went_out = state.turn in state.finished
    if _is_refereed(state) and state.finished:  # A plugin may put out a seat that did not move.
        went_out = not (state.resigned and state.result and state.result.reason == "resigned")
    return "played-out" if went_out else "resigned"


def _has_just_ended(state: State, reason: Reason) -> bool:
    """Whether the game was still in progress before its last move or resignation."""
    finished, resigned = state.finished, state.resigned
    if reason == "stalled":
        return state.turn in state.seats_in
    if reason == "played-out":
        finished = finished[:-1]
    else:
        resigned = resigned[:-1]
    was_live = not _is_decided(state, finished, resigned)
    return was_live and not state.stall and state.turn not in finished + resigned
