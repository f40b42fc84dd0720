"""Which moves are legal. Listing them and checking one rest on the same few functions."""

from typing import TYPE_CHECKING

from .._values.card_set import mask_of_ranks
from .._values.cards import Card
from .._values.checks import wrong_type
from .._values.moves import Flip, Move, PickUp, Play, Swap
from .._values.state import Drawn, Phase, State
from .known import Mover, Table
from .move_lists import (
    PICK_UP,
    flips_of,
    lays_before,
    play_of,
    plays_before,
    plays_of_rank,
    swaps_of,
)
from .pile import fitting, top_of
from .tables import Tables, tables_of

if TYPE_CHECKING:
    from .._hosting.views import View

_PLAY = Phase.PLAY


def legal_moves(state: "State | View") -> tuple[Move, ...]:
    """Every legal move; none once the game is over, or in a view whose seat is not to move.

    Plays come first: by rank, then fewest cards, then card order. Then flips by index, then
    pick-ups in card order. In the exchange `Swap()` is first, then swaps by number of cards, then
    by their face-up cards, then by their hand cards.
    """
    if type(state) is not State and not may_move(state):
        return ()
    cards = state._playable
    if cards and not state.rules.voluntary_pick_up:  # The commonest turn, by the shortest road.
        return plays_before(cards, ())
    player = state.players[state.turn]
    if cards is None:
        if state.phase is not _PLAY:
            return _swaps(state, player) if state.phase is Phase.SWAP else ()
        cards = playable(state, player)
    lays = pick_up_terms(state, player, cards)
    pick_ups = () if lays is None else lays_before(lays, ()) if lays else PICK_UP
    if not cards:
        return pick_ups if lays or zone(player) else flips_of(player._face_down_count) + pick_ups
    if state.rules._tables.last_cards_differ:
        return _last_plays(state, player, cards) + pick_ups
    return plays_before(cards, pick_ups)


def is_legal(state: Table, move: Move) -> bool:
    """Whether `legal_moves` lists `move` for the seat to move, without making the list."""
    player = state.players[state.turn]
    if state.phase is _PLAY:
        if type(move) is Play:
            cards = playable(state, player)
            if state.rules._tables.last_cards_differ:
                return move in _last_plays(state, player, cards)
            return move._needs & cards == move._needs
        if type(move) is PickUp:
            return may_pick_up(state, player, move.card)
        if type(move) is Flip:
            return not zone(player) and 0 <= move.index < player._face_down_count
    elif state.phase is Phase.SWAP and type(move) is Swap:
        hand, most = swap_terms(state, player)
        given, taken = move.face_up._mask, move.hand._mask
        if given & ~player._face_up or given.bit_count() > most:
            return False
        if hand is None:
            return not taken
        return not taken & ~hand and taken.bit_count() == given.bit_count()
    return False


def may_move(state: Table) -> bool:
    if not isinstance(state, Drawn):
        raise wrong_type("The state", "a State or a View", state)
    return state._may_move()


def zone(player: Mover) -> int:
    """The hand; with no hand, the face-up cards; 0 for a player who is down to flipping."""
    return player._hand or player._face_up


def playable(state: Table, player: Mover) -> int:
    """The cards of which the mover may make a play."""
    if state._playable is not None:
        return state._playable
    rules = state.rules
    tables = tables_of(rules)
    held = player._hand | player._face_up
    fits = fitting(held, state.pile, rules) if rules.plugins else None
    cards = playable_on(top_of(state.pile, tables), player, tables, fits)
    if tables.no_finish and cards.bit_count() == 1 and may_not_finish(state, player, cards):
        return 0
    return cards


def playable_on(top: int, player: Mover, tables: Tables, fits: int | None = None) -> int:
    """The open cards that fit on `top`, or are in `fits`, narrowed by `match_first`."""
    cards = player._hand
    if not cards or tables.any_time:
        cards |= player._face_up
    cards &= tables.fitting[top] if fits is None else fits
    if cards & tables.matching[top]:
        return cards & (tables.matching[top] | tables.wild)
    return cards


def may_not_finish(state: Table, player: Mover, cards: int) -> bool:
    """Whether playing `cards` would take the mover out with a rank that has `no_finish`."""
    return (
        cards & tables_of(state.rules).no_finish != 0
        and player.card_count == cards.bit_count()
        and nothing_to_draw(state, player)
    )


def flip_is_played(state: Table, player: Mover, card: Card) -> bool:
    """Whether a flipped `card` is played. If not, it is laid and the pile is picked up."""
    fits = fitting(card._bit, state.pile, state.rules) != 0
    return fits and not may_not_finish(state, player, card._bit)


def nothing_to_draw(state: Table, player: Mover) -> bool:
    return not player.reserve and not state.stock


def face_up_may_join(state: Table, player: Mover, cards: int) -> bool:
    """Whether face-up cards of their rank may join `cards`, as the last of the hand."""
    hand = player._hand
    return (
        state.rules.face_up_play == "with-last-hand"
        and cards & hand == hand
        and nothing_to_draw(state, player)
    )


def _last_plays(state: Table, player: Mover, cards: int) -> tuple[Move, ...]:
    """The plays of `cards`, with the two rules that concern a player's last cards."""
    plays = plays_before(cards, ())
    if not plays or not nothing_to_draw(state, player):
        return plays
    # Only the largest play can hold the whole hand, or all that the player owns.
    last: Play = plays[-1]  # type: ignore[assignment]
    hand = player._hand
    if hand and face_up_may_join(state, player, last.cards._mask):
        equals = player._face_up & mask_of_ranks([last._in_order[0].rank])
        joined = [play_of(hand | extra.cards._mask) for extra in plays_of_rank(equals)]
        plays += tuple(joined)
        last = joined[-1] if joined else last
    return plays[:-1] if may_not_finish(state, player, last.cards._mask) else plays


def pick_up_terms(state: Table, player: Mover, cards: int) -> int | None:
    """The cards of which a pick-up must lay one, given the playable `cards`.

    That is 0 if it lays none, and `None` if the mover may not pick up at all.
    """
    rules = state.rules
    hand = player._hand
    in_zone = hand or player._face_up
    # A player who is down to flipping always has that move, so is never forced.
    if not ((rules.voluntary_pick_up and state.pile) or (in_zone and not cards)):
        return None
    lay = rules.lay_on_pick_up
    return in_zone if lay == "always" or (not hand and lay == "face-up") else 0


def may_pick_up(state: Table, player: Mover, laid: Card | None) -> bool:
    cards = state._playable
    if cards is None:
        if state.phase is not _PLAY:
            return False
        cards = playable(state, player)
    lays = pick_up_terms(state, player, cards)
    return lays == 0 if laid is None else lays is not None and lays & laid._bit != 0


def swap_terms(state: Table, player: Mover) -> tuple[int | None, int]:
    """The hand to swap with (`None` for the stock), and the most cards that may be swapped."""
    if state.rules.swap == "stock":
        return None, len(state.stock)
    return player._hand, player._hand.bit_count()


def _swaps(state: Table, player: Mover) -> tuple[Move, ...]:
    return swaps_of(player._face_up, *swap_terms(state, player))
