"""What a plugin acts through. It checks each call, and hands it to the kernel."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import palace_rules  # Only for annotations.

from .._base.checks import between, flag, seat_among
from .._base.errors import PalaceError, RuleSetError, StateError
from .._base.text import quote
from .._cards.card import CardsLike, RankLike, as_rank
from .._cards.card_set import as_card_set, card_set
from .._kernel.rules import log
from .._kernel.rules import referee as kernel
from .._kernel.rules.cards import among, without
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.table import NOBODY, Table, is_in, reveal
from .plugin_values import Note, Place, as_note, as_options, as_place, check_queue_length


class MisuseError(RuleSetError):
    """Its message names the plugin already, so it needs no wrapping."""


class Referee:
    """Works on the table for a plugin, during one call of `on_start` or `on_move`.

    It never hands over a hidden card. A *place* is `"pile"`, `"stock"`, `"burned"`, or a pair of
    `"hand"`, `"face-up"`, `"face-down"` or `"reserve"` and a seat, such as `("hand", 2)`.

    When all plugins have run, each seat whose cards were changed draws as usual, and goes out if it
    has no cards left. A wrong call raises a `RuleSetError`, and changes nothing.
    """

    _plugin: str
    _table: Table | None  # It is `None` once the hook has returned.
    _as_view: Callable[[Table], palace_rules.View]
    _changed: list[int]

    @property
    def view(self) -> palace_rules.View:
        """What a spectator knows of the table now. Its `turn` is the seat that would move next."""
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
        """Move all the cards at `source`, or those that one of the keywords picks.

        They go on top of the pile, with no effect; under the stock or a reserve; or last among
        face-down cards. Only a seat that is in can be given cards.

        Args:
            source: Where they are.
            to: Where they go.
            count: Up to so many, from the top of the pile or from the front of the stock, a reserve
                or face-down cards.
            rank: All of this rank, from anywhere but the stock and face-down cards. Those that come
                out of a hand are shown.
            cards: These very cards, which `view` must show at `source`.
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
        """Move the cards of each place to the next place, and those of the last to the first.

        They all move at once, so a player sees only the cards that they give and get. With more
        than two places, none may be named twice.
        """
        with self._call("trade()") as table:
            places = [_receiver(table, place) for place in (one, other, *more)]
            if len(set(places)) == len(places):
                self._changed += [seat for _, seat in kernel.trade(table, self._plugin, places)]
            elif more:
                raise PalaceError("A place is named twice.")

    def burn(self, seat: int) -> None:
        """Burn the pile for `seat`, which then leads if the rules have `burner_leads`.

        It does nothing to an empty pile. What the move already set off, such as a skip, stands.
        """
        with self._call("burn()") as table:
            kernel.burn(table, self._plugin, seat_among(seat, len(table.seats)))

    def show(self, source: Place, *, to: int | None = None, count: int | None = None) -> None:
        """Show the cards at `source` to the seat `to`, or to all. `count` is as for `move`.

        The cards are in the events of whoever is shown them. Views hold them afterwards only if a
        hand is shown to all.
        """
        with self._call("show()") as table:
            place = _place(table, source)
            seat = NOBODY if to is None else seat_among(to, len(table.seats))
            kernel.show(table, self._plugin, place, _counted(table, place, count), seat)

    def give_turn(self, seat: int) -> None:
        """Make `seat` move next, after any question. If it is not in, the next seat does."""
        with self._call("give_turn()") as table:
            seat = seat_among(seat, len(table.seats))
            kernel.drop_choice(table)
            kernel.give_turn(table, seat)

    def ask(self, seat: int, options: Iterable[str], *, wait: bool = False) -> None:
        """Put 1 to 16 options to `seat`. Its answer comes to `on_move` as a `Decided` event.

        Args:
            seat: Who is asked.
            options: Each is 1 to 40 small letters, digits and hyphens. `Plugin.word_option` gives
                the words that a player reads.
            wait: Pass `True`. The question then joins a queue of up to 64, and is put when earlier
                questions and choices have been answered. Without it, the question is put at once,
                and replaces any other.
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
        """This plugin's memory, to read and set. Everybody can see it, in `View.notes`.

        It is `None`, a bool, an int, a text of up to 256 characters, or a tuple of up to 256 of
        those.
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


@contextmanager
def refereeing(
    table: Table, plugin: str, as_view: Callable[[Table], palace_rules.View], changed: list[int]
) -> Iterator[Referee]:
    """A referee that adds to `changed` each seat whose cards it moves."""
    referee = Referee()
    referee._table, referee._plugin = table, plugin
    referee._as_view, referee._changed = as_view, changed
    try:
        yield referee
    finally:
        referee._table = None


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
