"""The public face of the sentences."""

from __future__ import annotations

from collections.abc import Iterable

from .._base.checks import MAX_PLAYERS, instance, ordered_items, seat_among, wrong_type
from .._cards.card import CardLike, as_card
from .._rules.rule_set import RulesLike, as_rules
from .._values.events import Event
from .._values.illegal_move import IllegalMoveError
from .._values.moves import Move, Resign, check_is_move
from .._values.result import Result
from .._values.view import View
from ._captions import outcome, your_place
from ._description import describe
from ._events import tell
from ._moves import move_label
from ._prompts import prompt
from ._refusal_sentences import explain
from ._story import story
from ._typed import read_typed
from ._voice import Language, Names, Voice, catalogue_for, safe_names
from ._warnings import warnings


class Wording:
    """The sentences for one reader at one table.

    Every method returns plain text, except `rules`, which returns Markdown. Names are not escaped
    for HTML, so put the text into a page as text.

    Args:
        rules: A `RuleSet` or its name.
        language: `"en"`, `"fr"`, or a `gettext` catalogue of your own.
        names: The players' names, one for each seat. Without them, players are "seat 0" and so on.
        you: The reader's seat, which is called "you". Leave it out for a spectator.

    Raises:
        PalaceError: The language is unknown.
    """

    def __init__(
        self,
        rules: RulesLike,
        language: Language = "en",
        *,
        names: Names = None,
        you: int | None = None,
    ) -> None:
        self._rules = as_rules(rules)
        given = safe_names(names)
        if you is not None:
            you = seat_among(you, len(given) or MAX_PLAYERS, "you")
        self._voice = Voice(catalogue_for(language), given, you, True, self._rules.plugins)

    def card(self, card: CardLike) -> str:
        """A card as people see it: `10♦`, `K♠` or `Joker`."""
        return self._voice.card(as_card(card))

    def move(self, move: Move | Resign, view: View | None = None) -> str:
        """A label for a button or a menu, such as `Play 7♥ 7♠`.

        Different moves have different labels, so a joker has its colour, and a card from a later
        pack has that pack's number, as in `7♥₂`. With the mover's view, those are left out unless
        the player holds two cards that look alike. Picking up a pile that has no cards is then
        labelled `Pass`.
        """
        if not isinstance(move, Resign):
            check_is_move(move)
        return move_label(self._voice, move, view and instance(view, View, "The view"))

    def parse(self, text: str, known: View) -> Move | Resign:
        """A move from what a player typed, in this language or in English, with names for seats.

        It reads every label that `move` writes, and all that `parse_move` does. Accents and
        capitals do not matter. Whether the move is legal is for `Record.receive` to say.

        Args:
            text: What was typed, such as `deux valets` or `choose Bo`.
            known: That player's view.

        Raises:
            IllegalMoveError: The text is no move, or could mean two, which the message then
                offers. The message is in this language. The error is a `ParseError` too.
        """
        return read_typed(self._voice, text, instance(known, View, "known"))

    def story(self, events: Iterable[Event], view: View) -> str:
        """What happened, as a person at the table would tell it, with nothing said twice.

        It leaves out what the prompt and the table show anyway. When play begins it says who
        leads, and why.

        Args:
            events: All the events of a move, or of several. Give none for the deal.
            view: The reader's view after them.
        """
        told = [*map(_as_event, ordered_items(events, "events", "the events of a move"))]
        return story(self._voice, told, instance(view, View, "The view"))

    def event(self, event: Event, view: View | None = None) -> str:
        """What happened, and the rule that acted, if one did.

        Args:
            event: One of the events of a move.
            view: The reader's view after that move. With it, a play's sentence also says what the
                card's power has left for the next player.
        """
        after = None if view is None else instance(view, View, "The view")
        return tell(self._voice, _as_event(event), self._rules, after)

    def refusal(self, error: IllegalMoveError) -> str:
        """Why a move was refused, and what the player can do instead."""
        instance(error, IllegalMoveError, "The error")
        try:
            return explain(self._voice, error.code, error.facts, self._rules)
        except KeyError:  # The error was made outside the library, without its facts.
            return str(error)

    def prompt(self, view: View) -> str:
        """What the seat that has this view may do now, and why."""
        result = instance(view, View, "The view").result
        return self.result(result) if result else prompt(self._voice, view)

    def result(self, result: Result) -> str:
        """Who won and who lost, and the reader's own place."""
        instance(result, Result, "The result")
        return f"{outcome(self._voice, result)} {your_place(self._voice, result)}".rstrip()

    def rules(self) -> str:
        """The complete rules of this table, as Markdown."""
        return describe(self._voice, self._rules)

    def warnings(self) -> tuple[str, ...]:
        """A sentence for each setting that another one cancels or changes."""
        return tuple(warnings(self._voice, self._rules))


def _as_event(event: Event) -> Event:
    if not isinstance(event, Event):
        raise wrong_type("The event", "one of the events of a move", event)
    return event
