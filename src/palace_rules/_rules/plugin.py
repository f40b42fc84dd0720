"""Rules that no `Power` expresses."""

from collections.abc import Iterable, Set
from typing import ClassVar, Literal, TypeAlias

import attrs

import palace_rules  # Only for annotations: a `View` holds rules, so it is defined above them.

from .._base.checks import ordered_items, whole, wrong_type
from .._base.errors import RuleSetError
from .._base.fields import converted
from .._base.text import quote
from .._cards.card import Rank
from .._kernel.rules.log import Note
from .power import as_ranks

RulePart: TypeAlias = Literal["title", "rule", "refusal", "question"]


def _as_skips(value: int) -> int:
    skips = whole(value, "skips")
    if skips < 0:
        raise RuleSetError(f"skips must be 0 or more, not {quote(skips)}.")
    return skips


@attrs.frozen(field_transformer=converted)
class Effect:
    """The consequences of a play, which `Plugin.effect` receives and returns.

    An effect is immutable. Make a changed copy with `attrs.evolve(effect, burns=True)`.

    Attributes:
        burns: Whether the pile burns (leaves the game). After a burn, `skips` is ignored, and
            `RuleSet.burner_leads` decides whether the same player moves again.
        reverses: Whether the direction of play reverses.
        again: Whether the same player moves again, provided that they still have cards.
        skips: The number of players who miss their turn.
    """

    burns: bool = False
    reverses: bool = False
    again: bool = False
    skips: int = attrs.field(default=0, converter=_as_skips)


class Plugin:
    """The base class for a custom rule that the settings and powers cannot express.

    Write a subclass, set its `name`, and override any of the eight hooks: `fits`, `effect`,
    `may_play`, `may_pick_up`, `offer`, `lead_key`, `on_start` and `on_move`. Then add an instance
    to your rules with `RuleSet.plus`. Players see the first paragraph of your subclass's docstring
    as the text of the rule. Override the four `word_` methods to change or translate what they see.

    Hooks must be deterministic and have no side effects. The engine may call them many times for
    one move, and bots call them to try moves out. To remember something between moves, store it in
    `Referee.note`.

    If a hook raises an exception or returns the wrong type, the engine raises a `RuleSetError` that
    names the plugin and the hook. Your exception is the error's `__cause__`. `new_game` and
    `position` refuse a plugin that has a misspelt hook.

    Plugins are called in the order of `RuleSet.plugins`. The first five hooks each receive the
    current answer, as decided by the settings and any earlier plugins. Return that answer unchanged
    when your rule does not apply.

    Two plugins are equal if they have the same class and the same instance attributes.

    Examples:
        >>> class NoAceOnKing(palace.Plugin):
        ...     '''An ace may not be played on a king.'''
        ...     name = "no-ace-on-king"
        ...     def fits(self, rank, pile, fits):
        ...         return fits and (rank, pile.top) != (palace.Rank.ACE, palace.Rank.KING)
        >>> rules = palace.CLASSIC.plus(NoAceOnKing())
        >>> palace.legal_moves(palace.position(["Kh Ah", "4c"], pile="Kc", rules=rules))
        (Play('Kh'), PickUp())

    Attributes:
        name: The name that identifies the plugin in rule files and saved games. It is required. A
            saved game stores only this name, so include any parameters in it, as in `"toll-2"`.
        reads_suits: Whether a hook depends on the suit or the pack of a card. Set it to `False` if
            none does, or to a set such as `{Rank.SIX}` if only the suits of those ranks matter.
            `distinct_moves` can then merge the other moves that differ only in suits or packs, and
            `may_play` is asked about only one of them. `check_rules` tests that the value is true.
    """

    name: str
    reads_suits: ClassVar[bool | Set[Rank]] = True

    def fits(self, rank: "Rank", pile: "palace_rules.Pile", fits: bool) -> bool:
        """Return whether a card of `rank` may be played on `pile`.

        Args:
            rank: The rank to play.
            pile: The pile before the play.
            fits: The answer of the settings and any earlier plugins.
        """
        return fits

    def effect(self, count: int, pile: "palace_rules.Pile", effect: "Effect") -> "Effect":
        """Return the consequences of a play, such as burning the pile or skipping a player.

        Args:
            count: The number of cards that were played. If the play has several ranks, as a
                sequence does, only the cards of the last rank are counted. Use `on_move` to see
                the whole play.
            pile: The pile, with the played cards already on top. Their rank is `pile.ranks[-1]`.
            effect: The consequences according to the settings and any earlier plugins.

        Examples:
            >>> import attrs
            >>> class PairsSkip(palace.Plugin):
            ...     name = "pairs-skip"
            ...
            ...     def effect(self, count, pile, effect):
            ...         return attrs.evolve(effect, skips=1) if count == 2 else effect
            >>> rules = palace.CLASSIC.plus(PairsSkip())
            >>> state = palace.position(["6c 6d 9c", "4c", "5c"], rules=rules)
            >>> palace.apply(state, palace.Play("6c 6d")).turn
            2
        """
        return effect

    def may_play(
        self, cards: "palace_rules.PlayCards", known: "palace_rules.View", allowed: bool
    ) -> bool:
        """Return whether a player may play these particular cards.

        Use this hook when a rule depends on more than the rank and the pile. The engine calls it
        after `fits`, for each play that the player could form: cards of one rank, plays with a
        joker as another rank, and sequences. The engine also calls it for a flipped face-down card,
        and for a card tried from the stock. `Power.no_finish`, `RuleSet.match_first` and
        `RuleSet.open_lowest` can still forbid a play that this hook allows.

        Of the sequences that have the same ranks, the hook is asked only about the one that
        `legal_moves` lists. Its answer holds for them all.

        Args:
            cards: The cards to play. `cards.rank` is the rank that the play counts as.
            known: The player's view of the game.
            allowed: The answer of the settings, the `fits` hooks and any earlier plugins.
        """
        return allowed

    def may_pick_up(self, known: "palace_rules.View", allowed: bool) -> bool:
        """Return whether a player may pick up the pile even though they could play or flip a card.

        The engine does not call this hook when the pile is empty. It also does not call it when the
        player faces a card that attacks, because picking up is then always allowed.

        Args:
            known: The player's view of the game.
            allowed: The answer of `RuleSet.voluntary_pick_up` and any earlier plugins.
        """
        return allowed

    def offer(
        self, moves: tuple["palace_rules.Move", ...], known: "palace_rules.View"
    ) -> Iterable["palace_rules.Move"]:
        """Return the legal moves of one player, with any moves removed or added.

        The engine calls this hook for every player who is still in the game, even when it is not
        their turn. It does not call the hook while a plugin's question is waiting for an answer.

        You can remove any moves. However, if you remove all the moves of the player whose turn it
        is, the engine ignores your answer.

        You can also add two kinds of move. The engine leaves them out in any phase but `Phase.OPEN`
        and `Phase.PLAY`, and for a player who cannot have them, so you need not check that.

        - A `Play` of any of the player's hand and face-up cards, even cards that do not fit on the
          pile. If it is not the player's turn, wrap the play in `OutOfTurn`.
        - A custom move, such as `Decide("pass")` or `Decide("swap", cards="7h Kd")`, but only for
          the player whose turn it is. Its cards must be in the player's hand or face up. Making the
          move shows those cards to everybody and ends the turn. `on_move` then receives a `Decided`
          event, and must carry out anything else that the move does.

        If an earlier plugin has added an equal `Decide`, the player can choose either. Yours is
        then listed last, as `Decide("pass-2")`, but its `Decided` event has the option `"pass"`.

        Args:
            moves: The player's moves according to the settings and any earlier plugins.
            known: The player's view of the game. `known.seat` is the player's seat.
        """
        return moves

    def lead_key(self, known: "palace_rules.View") -> tuple[int, ...] | None:
        """Return a sort key for one player. The player with the lowest key plays first.

        The engine calls this hook for each player when play begins, after the swaps. A tie goes to
        the first of the tied players from the dealer's left. Return `None` for a player who cannot
        lead by your rule. If every player gets `None`, the next plugin decides, and after the last
        plugin, `RuleSet.lead`.

        Args:
            known: The player's view of the game.

        Examples:
            >>> class HighestLeads(palace.Plugin):
            ...     name = "highest-leads"
            ...     def lead_key(self, known):
            ...         return (-max(card.rank for card in known.hand),)
            >>> rules = palace.CLASSIC.evolve(swap="none").plus(HighestLeads())
            >>> state = palace.new_game(3, rules, seed=7)
            >>> [str(max(player.hand)) for player in state.players], state.turn
            (['Ah', '9h', 'Jh'], 0)
        """
        return None

    def on_start(self, referee: "palace_rules.Referee") -> None:
        """Change the game through `referee` once, when play begins.

        By then the players have swapped their face-up cards, the first player has been chosen, and
        any start card is on the pile. If this hook deals extra cards from the stock, set
        `RuleSet.packs` high enough for the stock to have them.
        """

    def on_move(
        self, events: tuple["palace_rules.Event", ...], referee: "palace_rules.Referee"
    ) -> None:
        """Change the game through `referee` after a move or a resignation.

        The engine calls this hook only after play has begun, and not for a move that ends the game.
        The turn has already passed to the next player. Any player can resign at any time, so a call
        does not always mean that somebody has had a turn. What a referee does calls no hook.

        Args:
            events: The events of the move as a spectator sees them, without the `NextTurn` event.
            referee: The object through which you read and change the game.
        """

    def word_option(self, option: str, language: str) -> str | None:
        """Return the label that players see for an option, or `None` to show the option itself.

        Args:
            option: An option that this plugin passed to `Referee.ask`, or offered in a `Decide`.
            language: A language code, such as `"fr"`.
        """
        return None

    def word_rule(self, part: "RulePart", language: str) -> str | None:
        """Return a text that players see about this plugin, or `None` to use the default text.

        | `part` | Where the text appears | Default |
        | --- | --- | --- |
        | `"title"` | In forms and descriptions of moves | `name`, with spaces instead of hyphens |
        | `"rule"` | In the rules, and as help in forms | The first paragraph of your docstring |
        | `"refusal"` | When the plugin forbids a move | A sentence with the title |
        | `"question"` | When the plugin asks a question | A sentence with the title and options |

        Args:
            part: Which text to return, from the table above.
            language: A language code, such as `"fr"`.
        """
        return None

    def word_event(
        self, event: "palace_rules.Event", words: "palace_rules.wording.Wording"
    ) -> str | None:
        """Return the sentence that tells a player of an event, in place of the library's.

        Return `None` to keep the library's sentence, or `""` to tell nothing. Every plugin is asked
        about every event, in order, and the first answer that is not `None` is used.

        Args:
            event: The event as the reader sees it, with `None` for each card that is hidden.
            words: The reader's `Wording`. Use its `language`, `you`, `name` and `card`. Inside this
                method, `words.event(event)` returns the library's own sentence.
        """
        return None

    def word_note(self, note: "Note", words: "palace_rules.wording.Wording") -> str | None:
        """Return a line to show in the table and the prompt while this plugin has a note.

        By default it returns `None`, and players see nothing of the note.

        Args:
            note: The plugin's note, which is never `None`. See `Referee.note`.
            words: The reader's `Wording`, as for `word_event`.
        """
        return None

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        settings = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({settings})"


def as_plugins(value: "Iterable[Plugin]") -> tuple[Plugin, ...]:
    plugins = ordered_items(value, "plugins", "a list of plugins")
    names = set()
    for plugin in plugins:
        if not isinstance(plugin, Plugin):
            raise wrong_type("A plugin", "an instance of a subclass of Plugin", plugin)
        name = getattr(plugin, "name", None)
        if not isinstance(name, str) or not name:
            raise RuleSetError(f"The plugin {type(plugin).__name__} needs a name: set `name`.")
        if name in names:
            raise RuleSetError(f"Two plugins have the name {quote(name)}.")
        names.add(name)
    return plugins


ACTING_HOOKS = ("on_start", "on_move")
HOOKS = ("fits", "effect", "may_play", "may_pick_up", "offer", "lead_key", *ACTING_HOOKS)
WORDING_HOOKS = ("word_rule", "word_option", "word_event", "word_note")


def has_hook(plugin: Plugin, *hooks: str) -> bool:
    """Whether the plugin overrides any of `hooks`."""
    return any(
        getattr(getattr(plugin, hook), "__func__", None) is not getattr(Plugin, hook)
        for hook in hooks
    )


def acts(plugin: Plugin) -> bool:
    return has_hook(plugin, *ACTING_HOOKS)


def offers(plugin: Plugin) -> bool:
    return has_hook(plugin, "offer")


def only_picks_the_leader(plugin: Plugin) -> bool:
    return [hook for hook in HOOKS if has_hook(plugin, hook)] == ["lead_key"]


def suited_ranks(plugins: Iterable[Plugin]) -> bytes:
    """The ranks whose suits any of `plugins` says that it reads."""
    ranks: set[Rank] = set()
    for plugin in plugins:
        claim = plugin.reads_suits
        try:
            ranks |= as_ranks(claim) if isinstance(claim, Iterable) else set(Rank if claim else ())
        except (RuleSetError, TypeError) as error:
            raise RuleSetError(
                f"The plugin {quote(plugin.name)} must set reads_suits to True, False or a set of "
                f"ranks. {error}"
            ) from None
    return bytes(sorted(ranks))
