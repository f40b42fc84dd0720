"""Dealing a game again so that one player could not tell the difference.

`determinize` fits a view. An OpenSpiel state also has a history, which must replay, so the new
deck has to fit all that the player has watched: a card cannot have been in a hand whose owner
then picked up for want of such a card. So the player's views and events are boiled down to the
places in the deck where each card may have been, and the new deck is drawn from those alone.
"""

from collections.abc import Iterable
from random import Random

import attrs

from .._base.backed import backed
from .._base.errors import RuleSetError
from .._cards.card import Card
from .._cards.card_set import CardSet
from .._engine.apply import events
from .._engine.deal import new_game
from .._engine.views import view
from .._kernel.rules.asking import asking_at
from .._kernel.rules.listing import why_no_pick_up
from .._rules.plugin import acts, has_hook
from .._values.events import Chanced, Drew, Event, Flipped, Laid, Played, Stacked, Started, Swapped
from .._values.moves import Move, PickUp, mover_of
from .._values.state import State
from .._values.view import View
from ..encoding import LET_GO, legal_actions
from ._history import FIRST_DEALER, OUTCOME_OF, History

_STIRS_A_CARD = 30


@attrs.frozen
class Clues:
    """All that resampling may use. Nothing in it is secret from the player."""

    start: View
    moves: tuple[tuple[int, Move], ...]  # With the seat that made each.
    turn: int
    is_asked: bool  # Whether the player is to answer now.
    has_passed: bool  # Whether the player has done so since the last move.
    places: dict[Card, frozenset[int]]

    @classmethod
    def of(cls, history: History, seat: int) -> "Clues":
        record = history.record
        for plugin in record.start.rules.plugins:
            if acts(plugin) or has_hook(plugin, "offer", "may_play", "may_pick_up"):
                raise RuleSetError(
                    f"The plugin {plugin.name!r} sees whole hands or moves hidden cards, so there "
                    "is no telling which other hands would have allowed the moves so far. "
                    "OpenSpiel cannot resample under it. palace_rules.determinize, which needs no "
                    "history, can."
                )
        start = view(record.start, seat)
        watcher = _Watcher(start)
        moves = []
        for state, move in zip(record.states(), record.moves, strict=False):
            assert isinstance(move, Move)
            watcher.watch(view(state, seat), move, events(state, move, seat))
            moves.append((mover_of(move, state.turn), move))
        places = watcher.places_of_all(view(record.final, seat))
        is_asked = history.asking.seat == seat
        has_passed = (seat, record.move_count) in history.passes
        return cls(start, tuple(moves), record.final.turn, is_asked, has_passed, places)


class _Watcher:
    """Follows the places of the deck round the table, and notes what is learned of each."""

    def __init__(self, start: View) -> None:
        # Dealing a deck in card order shows which place goes where.
        count = len(start.players)
        deck, rules = start.rules.deck(count), start.rules.evolve(start_card="none")
        marked = new_game(count, rules, dealer=start.dealer, deck=deck)

        def places(cards: Iterable[Card]) -> list[int]:
            return [deck.index(card) for card in cards]

        self.places: dict[Card, frozenset[int]] = {}
        self.stock = places(marked.stock)
        self.face_down = [places(player.face_down) for player in marked.players]
        # For each hand, every hidden place that has come to it, and the cards ruled out there.
        self.hands = [dict.fromkeys(places(p.hand), CardSet()) for p in marked.players]
        for known, player in zip(start.players, marked.players, strict=True):
            self.places |= dict.fromkeys(known.face_up, frozenset(places(player.face_up)))
            self.places |= dict.fromkeys(known.hand, frozenset(places(player.hand)))
        assert start.seat is not None
        self.hands[start.seat].clear()
        self._turned_from_stock(start.pile)

    def _turned_from_stock(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if card not in self.places:
                self.places[card] = frozenset([self.stock.pop(0)])

    def watch(self, before: View, move: Move, happened: Iterable[Event]) -> None:
        shown = CardSet()
        drawn: tuple[Card | None, ...] = ()
        taken_up: tuple[Card | None, ...] = ()
        for event in happened:
            match event:
                case Flipped(seat, index, card):
                    self.places[card] = frozenset([self.face_down[seat].pop(index)])
                case Played(_, cards) | Swapped(_, _, cards, "hand"):
                    shown = cards
                case Laid(_, card) | Stacked(_, card):
                    shown = CardSet(card)
                case Swapped(_, _, cards, "stock"):
                    new = [card for card in cards if card not in self.places]
                    self.places |= dict.fromkeys(new, frozenset(self.stock[: len(new)]))
                    del self.stock[: len(new)]
                case Chanced(_, card):
                    self._turned_from_stock([card])
                case Started(turned):
                    self._turned_from_stock(turned)
                case Drew(_, row, "stock"):
                    drawn += row
                case Drew(_, row, "face-down"):
                    taken_up = row

        mover = mover_of(move, before.turn)
        hand = self.hands[mover]
        shown = CardSet(card for card in shown if card not in self.places)
        for card in shown:
            self.places[card] = frozenset(place for place in hand if card not in hand[place])
        if before.players[mover].hidden > len(shown):
            ruled_out = _ruled_out(before, move, shown)
            for place in hand:
                hand[place] |= ruled_out
        for new_card in drawn:
            if new_card is None:
                hand[self.stock.pop(0)] = CardSet()
            else:
                self._turned_from_stock([new_card])
        for new_card in taken_up:
            if new_card is None:
                hand[self.face_down[mover].pop(0)] = CardSet()
            else:
                self.places[new_card] = frozenset([self.face_down[mover].pop(0)])

    def places_of_all(self, now: View) -> dict[Card, frozenset[int]]:
        untouched = self.stock + [place for places in self.face_down for place in places]
        held = {place: ruled_out for hand in self.hands for place, ruled_out in hand.items()}
        return self.places | {
            card: frozenset(untouched + [place for place in held if card not in held[place]])
            for card in now.unknown
        }


def _ruled_out(before: View, move: Move, shown: CardSet) -> CardSet:
    """The unknown cards with which in hand the mover could not have made `move`."""
    if isinstance(move, PickUp) and why_no_pick_up(before._inner, stuck=True):
        return CardSet()  # Some card in the hand could be played, but any of them may be the one.
    seat = mover_of(move, before.turn)
    mover = before.players[seat]
    hidden = mover.hidden - len(shown) - 1
    players = list(before.players)
    ruled_out = []
    for card in before.unknown - shown:
        players[seat] = attrs.evolve(mover, hand=mover.hand | shown | card, hidden=hidden)
        supposed = attrs.evolve(before, seat=seat, players=tuple(players))
        if move not in legal_actions(supposed).values():
            ruled_out.append(card)
    return CardSet(ruled_out)


def resampled(clues: Clues, rng: Random) -> list[int]:
    """The actions of a whole history that fits `clues`."""
    # The places leave out what the choice of leader tells, so a deck may have to be drawn again.
    while True:
        actions = _replayed(clues, _random_deck(clues.places, rng))
        if actions is not None:
            return actions


def _replayed(clues: Clues, deck: list[Card]) -> list[int] | None:
    start = clues.start
    dealt = new_game(len(start.players), start.rules, dealer=start.dealer, deck=deck)
    asking = asking_at(dealt._inner)
    actions = [FIRST_DEALER + start.dealer, *(OUTCOME_OF[card] for card in deck)]

    def pass_until(seat: int | None) -> None:
        """With other cards, other seats are asked out of turn. They all pass."""
        nonlocal asking
        while asking.waiting and asking.seat != seat:
            actions.append(LET_GO)
            asking = asking.after(None)

    for seat, move in clues.moves:
        pass_until(seat)
        legal = legal_actions(view(backed(State, asking.table), seat))
        action = next((number for number in legal if legal[number] == move), None)
        if asking.seat != seat or action is None:
            return None
        actions.append(action)
        asking = asking.after(legal[action]._inner)
    if asking.table.turn != clues.turn:
        return None
    if clues.is_asked or clues.has_passed:
        pass_until(start.seat)
    return [*actions, LET_GO] if clues.has_passed else actions


def _random_deck(places: dict[Card, frozenset[int]], rng: Random) -> list[Card]:
    """A deck with each card in one of its places: any such deck first, then stirred."""
    at: dict[int, Card] = {}

    def settle(card: Card, tried: set[int]) -> bool:
        options = rng.sample(sorted(places[card]), len(places[card]))
        for place in sorted(options, key=lambda place: place in at):
            if place not in tried:
                tried.add(place)
                if place not in at or settle(at[place], tried):
                    at[place] = card
                    return True
        return False

    for card in rng.sample(sorted(places), len(places)):
        settle(card, set())
    deck = [at[place] for place in range(len(places))]
    allowed = [places[card] for card in deck]
    for _ in range(_STIRS_A_CARD * len(deck)):
        one, other = int(rng.random() * len(deck)), int(rng.random() * len(deck))
        if other in allowed[one] and one in allowed[other]:
            deck[one], deck[other] = deck[other], deck[one]
            allowed[one], allowed[other] = allowed[other], allowed[one]
    return deck
