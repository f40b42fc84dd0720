"""What a plugin acts through. It checks each call, and hands it to the kernel."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import palace_rules  # Only for annotations.

from .._base.checks import between, flag, seat_among
from .._base.errors import PalaceError, StateError
from .._base.text import quote
from .._cards.card import CardsLike, RankLike, as_rank
from .._cards.card_set import as_card_set, card_set
from .._kernel.rules import log
from .._kernel.rules import referee as kernel
from .._kernel.rules.cards import among, without
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.table import NOBODY, Table, is_in, reveal
from .hook_calls import MisuseError
from .plugin_values import Note, Place, as_note, as_options, as_place, check_queue_length


class Referee:
    """The object through which a plugin changes the game, in `Plugin.on_start` and `on_move`.

    The engine passes a referee to the hook, and the referee works only until the hook returns. A
    referee can move hidden cards, but never reveals them to the plugin.

    Several methods take a *place*. The shared places are `"pile"`, `"stock"` and `"burned"`. A
    player's place is a pair of a zone and a seat, such as `("hand", 2)`. The zones are `"hand"`,
    `"face-up"`, `"face-down"` and `"reserve"`.

    After all the plugins have been called, each player whose cards were changed draws cards as
    usual. A player who then has no cards has finished. An invalid call raises a `RuleSetError` and
    changes nothing.

    Examples:
        >>> class Penalty(palace.Plugin):
        ...     name = "pick-up-penalty"
        ...     def on_move(self, events, referee):
        ...         for event in events:
        ...             if isinstance(event, palace.PickedUp):
        ...                 referee.move("stock", ("hand", event.seat), count=1)
        >>> rules = palace.CLASSIC.plus(Penalty())
        >>> state = palace.position(["4c 5c 6c", "Ac"], pile="Kd", stock="8h 9h", rules=rules)
        >>> palace.apply(state, palace.PickUp()).players[0].hand
        CardSet('4c 5c 6c 8h Kd')
    """

    _plugin: str
    _table: Table | None  # It is `None` once the hook has returned.
    _as_view: Callable[[Table], palace_rules.View]
    _changed: list[int]

    @property
    def view(self) -> palace_rules.View:
        """A spectator's `View` of the game, including the changes that plugins have made so far.

        The view's `turn` is the seat that will move next, unless a plugin changes the turn.
        """
        with self._call("view") as table:
            return self._as_view(known_by(table, NOBODY))

    def move(
        self,
        source: Place,
        to: Place,
        *,
        count: int | None = None,
        rank: RankLike | None = None,
        cards: CardsLike | None = None,
    ) -> None:
        """Move cards from one place to another.

        By default, all the cards at `source` move. Pass one of `count`, `rank` and `cards` to move
        only some of them.

        Cards moved to the pile go on top, and their powers are not triggered. Cards moved to the
        stock or a reserve go to the bottom. Cards moved to a player's face-down cards go last.

        The cards keep the order that they had at `source`, whatever their order in `cards`. From a
        hand, the cards that everybody has seen go first, in sorted order. The other cards follow,
        and are shuffled if they go to the stock or face down. Not even their owner knows which of
        them lies where.

        Args:
            source: The place to take the cards from.
            to: The place to put the cards. It must not belong to a player who has left the game.
            count: Move at most this many cards: the top cards of the pile, or the first cards of
                the stock, a reserve or a player's face-down cards. Other places have no order, so
                they do not accept `count`.
            rank: Move all the cards of this rank. `source` must not be the stock or face-down
                cards. Cards that are taken from a hand in this way are shown to everybody.
            cards: Move exactly these cards. They must be visible at `source` in `Referee.view`.
        """
        with self._call("move()") as table:
            start, end = _place(table, source), _receiver(table, to)
            if sum(given is not None for given in (count, rank, cards)) > 1:
                raise PalaceError("Give only one of count, rank and cards.")
            if rank is not None:
                if start[0] in ("stock", "face-down"):
                    raise PalaceError(f"Nobody knows the ranks at {source!r}.")
                row = kernel.of_rank_at(table, start, int(as_rank(rank)))
                reveal(table, row)
            else:
                row = (
                    _counted(table, start, count) if cards is None else _shown(table, start, cards)
                )
            kernel.move_cards(table, self._plugin, start, end, row)
            self._changed += (start[1], end[1]) if row else ()

    def trade(self, one: Place, other: Place, *more: Place) -> None:
        """Exchange all the cards of two places, or rotate the cards of three or more places.

        The cards of each place move to the next place, and the cards of the last place move to the
        first place. All the cards move at once, so a player sees only the cards that they give and
        receive. If you pass more than two places, they must all be different.
        """
        with self._call("trade()") as table:
            places = [_receiver(table, place) for place in (one, other, *more)]
            if len(set(places)) == len(places):
                self._changed += [seat for _, seat in kernel.trade(table, self._plugin, places)]
            elif more:
                raise PalaceError("A place is named twice.")

    def burn(self, seat: int) -> None:
        """Burn the pile (remove its cards from the game) on behalf of `seat`.

        If `RuleSet.burner_leads` is true, `seat` moves next. Effects that the move has already had,
        such as a skip, are not undone. If the pile is empty, this method does nothing.
        """
        with self._call("burn()") as table:
            kernel.burn(table, self._plugin, seat_among(seat, len(table.seats)))

    def show(self, source: Place, *, to: int | None = None, count: int | None = None) -> None:
        """Show the cards at a place to one player or to everybody, without moving them.

        The players who are shown the cards find them in a `Shown` event. Their views do not record
        the cards, unless a hand is shown to everybody.

        Args:
            source: The place whose cards are shown.
            to: The seat that sees the cards, or `None` for everybody.
            count: Show at most this many cards, chosen as in `move`. `None` shows all the cards.
        """
        with self._call("show()") as table:
            place = _place(table, source)
            seat = NOBODY if to is None else seat_among(to, len(table.seats))
            kernel.show(table, self._plugin, place, _counted(table, place, count), seat)

    def give_turn(self, seat: int) -> None:
        """Make `seat` the next to move.

        If a question is open, `seat` moves after the answer. If `seat` has left the game, the turn
        goes to the next seat that is still playing. If the last card let its player choose
        something (see `Power.chooses`), that choice is cancelled.
        """
        with self._call("give_turn()") as table:
            seat = seat_among(seat, len(table.seats))
            kernel.drop_choice(table)
            kernel.give_turn(table, seat)
            table.turn_giver = self._plugin

    def ask(self, seat: int, options: Iterable[str], *, wait: bool = True) -> None:
        """Ask a player to choose one of several options.

        The player answers with a `Decide` move. `Plugin.on_move` then receives a `Decided` event.

        Args:
            seat: The seat of the player to ask.
            options: From 1 to 16 different strings. Each consists of 1 to 40 lowercase letters,
                digits and hyphens. `Plugin.word_option` provides the labels that the player sees.
            wait: By default the question joins a queue of up to 64 questions, and is asked after
                the earlier questions and any pending `Choose` move. With `False`, the question
                interrupts: it is asked at once, and replaces any open question or pending `Choose`.
        """
        with self._call("ask()") as table:
            seat, asked = seat_among(seat, len(table.seats)), as_options(options)
            if flag(wait, "wait"):
                check_queue_length(len(table.queued) + 1)
                table.queued = (*table.queued, (self._plugin, seat, asked))
            else:
                kernel.ask(table, self._plugin, seat, [*asked])

    @property
    def note(self) -> Note:
        """A value that this plugin keeps between moves. Assign to `referee.note` to change it.

        The note starts as `None`. It can be `None`, a bool, an int whose absolute value is below
        `2**53`, a string of up to 256 characters, or a tuple of up to 256 such values. Notes are
        public: every view has them in `View.notes`. Players see a note only if `Plugin.word_note`
        puts it into words.
        """
        with self._call("note") as table:
            return dict(table.notes).get(self._plugin)

    @note.setter
    def note(self, value: Note) -> None:
        with self._call("note") as table:
            note = as_note(value)
            if repr(note) != repr(self.note):  # `True` equals 1, but is another note.
                kernel.write_note(table, self._plugin, note)

    @contextmanager
    def _call(self, name: str) -> Iterator[Table]:
        try:
            if self._table is None:
                raise StateError("A referee works only until its hook returns.")
            yield self._table
        except (PalaceError, TypeError) as error:
            message = f"The plugin {quote(self._plugin)} misused referee.{name}: {error}"
            raise MisuseError(message) from None


class _LegacyReferee(Referee):
    """The referee of a game that was saved in format 4 or earlier, whose moves must stay legal."""

    def ask(self, seat: int, options: Iterable[str], *, wait: bool = False) -> None:
        super().ask(seat, options, wait=wait)


def new_referee(
    table: Table, plugin: str, as_view: Callable[[Table], palace_rules.View], changed: list[int]
) -> Referee:
    """A referee that adds to `changed` each seat whose cards it moves."""
    referee = _LegacyReferee() if table.plugins and table.plugins.is_legacy else Referee()
    referee._table, referee._plugin = table, plugin
    referee._as_view, referee._changed = as_view, changed
    return referee


def _place(table: Table, place: Place) -> log.Place:
    place = as_place(place, len(table.seats))
    return (place, NOBODY) if isinstance(place, str) else place


def _receiver(table: Table, place: Place) -> log.Place:
    zone, seat = _place(table, place)
    if seat != NOBODY and not is_in(table, seat):
        raise StateError(f"Seat {seat} is no longer in, so it cannot be given cards.")
    return zone, seat


def _counted(table: Table, place: log.Place, count: int | None) -> bytes:
    if count is None:
        return kernel.cards_at(table, place)
    if place[0] in ("hand", "face-up", "burned"):
        raise PalaceError(f"The cards of {place[0]!r} lie in no order, so count cannot pick any.")
    return kernel.first_at(table, place, between(count, 0, 10**18, "count", PalaceError))


def _shown(table: Table, place: log.Place, cards: CardsLike) -> bytes:
    wanted, there = as_card_set(cards)._cards, among(kernel.cards_at(table, place), table.seen)
    if missing := without(wanted, there):
        raise StateError(f"The view does not show {card_set(missing)} there.")
    return among(there, wanted)
