"""The public face of the sentences."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from .._base.checks import MAX_PLAYERS, instance, ordered_items, seat_among, wrong_type
from .._cards.card import CardLike, as_card
from .._records.match import Match
from .._rules.rule_set import RuleSet, RulesLike, as_rules
from .._values.events import Event, Noted
from .._values.hints import Hint
from .._values.illegal_move import IllegalMoveError
from .._values.moves import Move, Resign, check_is_move
from .._values.result import Result
from .._values.view import View
from ._captions import outcome, your_place
from ._description import describe
from ._events import happened
from ._hints import hint_text
from ._moves import move_label
from ._plugin_words import note_lines, own_sentence
from ._powers import why
from ._prompts import prompt
from ._refusal_sentences import explain
from ._standings import standings
from ._story import story
from ._typed import read_typed
from ._voice import Language, Names, Voice, catalogue_for, safe_names
from ._warnings import warnings


class Wording:
    """Writes the text that an app shows to one player or spectator, in their language.

    Create one `Wording` for each reader. Every method that writes text returns plain text, except
    `rules`, which returns Markdown. Players' names are not escaped for HTML, so escape the text
    before you put it into a web page.

    Args:
        rules: The game's rules, as a `RuleSet` or its name. A method that gets a view, or an error
            that the engine raised, goes by the rules of that view or error.
        language: `"en"`, `"fr"`, or your own translations as a `gettext` catalogue.
        names: The players' names in seat order. The default is "seat 0", "seat 1" and so on.
        you: The reader's seat. The text calls this player "you". Leave it out for a spectator.

    Raises:
        PalaceError: The language is unknown.

    Examples:
        >>> from palace_rules.wording import Wording
        >>> state = palace.position(["5c Jh", "4c Kd"], pile="9c", rules="classic")
        >>> words = Wording("classic", names=["Ann", "Bo"], you=0)
        >>> words.prompt(palace.view(state, 0))
        'Your turn: a nine or higher, a two or a ten. You may pick up the pile instead.'
        >>> Wording("classic", "fr").move(palace.PickUp())
        'Ramasser la pile'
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

    @property
    def language(self) -> str:
        """The language as a bare code, such as `"fr"`, also for a catalogue that says `fr_CA`."""
        return self._voice.language

    @property
    def you(self) -> int | None:
        """The reader's seat, or `None` for a spectator."""
        return self._voice.you

    def name(self, seat: int) -> str:
        """Return a player's name, or a text such as `seat 2` if this wording has no names."""
        return self._voice.name(seat_among(seat, len(self._voice.names) or MAX_PLAYERS))

    def card(self, card: CardLike) -> str:
        """Return a card's display name, such as `10♦`, `K♠` or `Joker`."""
        return self._voice.card(as_card(card))

    def move(self, move: Move | Resign, view: View | None = None) -> str:
        """Return a move's label for a button or a menu, such as `Play 7♥ 7♠`.

        Different moves always have different labels. For this reason, a label gives a joker's
        colour, and the pack number of a card from a second or later pack, as in `7♥₂`.

        Args:
            move: A move or a resignation.
            view: The view of the player who would make the move. If you give it, colours and pack
                numbers appear only when the player holds two cards that look alike. Picking up an
                empty pile is then labelled `Pass`.
        """
        if not isinstance(move, Resign):
            check_is_move(move)
        voice = self._voice_for(self._rules if view is None else _rules_of(view))
        return move_label(voice, move, view)

    def parse(self, text: str, known: View) -> Move | Resign:
        """Parse what a player typed into a move or a resignation.

        The text is compared with the player's legal moves. It can be in this wording's language or
        in English, can leave out suits, and can refer to players by name. Every label from the
        `move` method is accepted, and so is all text that `parse_move` accepts. Accents, commas and
        letter case are ignored. The page "Move notation" has examples.

        If the text asks for a move that is illegal, that move is returned, so that `why_illegal`
        can explain. On a server, pass the text and this wording to `Session.receive` instead.

        Args:
            text: What the player typed, such as `deux valets` or `choose Bo`.
            known: That player's view.

        Raises:
            IllegalMoveError: The text is not a move, names a rank that the player lacks, or fits
                two different legal moves. The message is in this wording's language, and lists up
                to twelve moves that the text fits. The error is also a `ParseError`.
        """
        return read_typed(self._voice_for(_rules_of(known, "known")), text, known)

    def story(self, events: Iterable[Event], view: View) -> str:
        """Summarize a list of events in a few sentences, for a game log.

        Related events are merged, such as flipping a card and playing it. Facts that the prompt and
        the table already show are left out. When play begins, the text says who plays first and
        why.

        Args:
            events: All the events of one or more moves. Pass an empty list to describe the deal.
            view: The reader's view after those events.

        Examples:
            >>> from palace_rules.wording import Wording
            >>> state = palace.position(["Th 5c", "4c Kd"], pile="9c", rules="classic")
            >>> move = palace.Play("Th")
            >>> after = palace.view(palace.apply(state, move), 1)
            >>> words = Wording("classic", names=["Ann", "Bo"], you=1)
            >>> words.story(palace.events(state, move, 1), after)
            'Ann played 10♥. Ann burned 2 cards. A ten burns the pile.'
        """
        told = [*map(_as_event, ordered_items(events, "events", "the events of a move"))]
        return story(self._voice_for(_rules_of(view)), told, view)

    def event(self, event: Event, view: View | None = None) -> str:
        """Describe one event, and the rule that caused it, if there is one.

        To describe all the events of a move together, use `story`. The text is empty if a plugin
        chooses to tell nothing of the event.

        Args:
            event: One of the events of a move.
            view: The reader's view after that move. If you give it, the text for a play also says
                how the card's power affects the next player.
        """
        rules = self._rules if view is None else _rules_of(view)
        voice = self._voice_for(rules)
        if (own := own_sentence(voice, _as_event(event), rules)) is not None:
            return own
        if isinstance(event, Noted) and (
            line := note_lines(voice, {event.plugin: event.note}, rules)
        ):
            return line[0]
        return " ".join([happened(voice, event), *why(voice, event, rules, view)])

    def refusal(self, error: IllegalMoveError) -> str:
        """Explain why a move was refused, and what the player can do instead."""
        rules = instance(error, IllegalMoveError, "The error")._rules or self._rules
        return explain(self._voice_for(rules), error.code, error.facts, rules) or str(error)

    def prompt(self, view: View) -> str:
        """Tell the view's player what they may do now, and why.

        The text starts with any line that a plugin has for its note. If the game is over, this
        returns the same text as `result`.
        """
        voice = self._voice_for(_rules_of(view))
        if view.result:
            return self.result(view.result)
        return " ".join([*note_lines(voice, view.notes, view.rules), prompt(voice, view)])

    def hint(self, hint: Hint, view: View) -> str:
        """Give a hint's move and its reasons, in a sentence or two.

        Args:
            hint: The result of `bots.hint(view)`.
            view: The view that the hint is for.

        Examples:
            >>> from palace_rules.bots import hint
            >>> from palace_rules.wording import Wording
            >>> state = palace.position(["4c 9c Th", "5c 6c"], pile="Kd", stock="7c 8c")
            >>> view = palace.view(state, 0)
            >>> Wording("base", names=["Ann", "Bo"], you=0).hint(hint(view), view)
            'Play 10♥. That burns the pile, and you lead again.'
        """
        return hint_text(self._voice_for(_rules_of(view)), instance(hint, Hint, "The hint"), view)

    def result(self, result: Result) -> str:
        """Say who won and who lost, and in which place the reader finished."""
        instance(result, Result, "The result")
        return f"{outcome(self._voice, result)} {your_place(self._voice, result)}".rstrip()

    def standings(self, match: Match) -> str:
        """Return a match's score with a line for each player, and say who wears the blue cap.

        The player with the most wins comes first, and then the one with the fewest losses. The
        names are the match's own, if it has any.

        Examples:
            >>> from palace_rules.wording import Wording
            >>> session = palace.Session.deal(palace.Match(["Ann", "Bo"]))
            >>> print(Wording("base").standings(session.after(palace.Resign(0)).match))
            Bo: 1 win, 0 losses
            Ann: 0 wins, 1 loss
            Blue cap: Ann
        """
        return standings(self._voice, instance(match, Match, "The match"))

    def rules(self) -> str:
        """Return the complete rules of this game, written for players, as Markdown."""
        return describe(self._voice, self._rules)

    def warnings(self) -> tuple[str, ...]:
        """Return a warning for each rule setting that another setting cancels or changes."""
        return tuple(warnings(self._voice, self._rules))

    def _voice_for(self, rules: RuleSet) -> Voice:
        """The reader's voice, with the words of the plugins that are really in the game."""
        return attrs.evolve(self._voice, plugins=rules.plugins)


def _rules_of(view: View, name: str = "The view") -> RuleSet:
    return instance(view, View, name).rules


def _as_event(event: Event) -> Event:
    if not isinstance(event, Event):
        raise wrong_type("The event", "one of the events of a move", event)
    return event
