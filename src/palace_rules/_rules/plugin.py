"""Rules that no `Power` expresses."""

import difflib
import inspect
from collections.abc import Iterable
from types import CodeType
from typing import ClassVar, Literal, TypeAlias

import attrs

import palace_rules  # Only for annotations: a `View` holds rules, so it is defined above them.

from .._base.checks import ordered_items, whole, wrong_type
from .._base.errors import RuleSetError
from .._base.fields import converted
from .._base.text import quote
from .._cards.card import Rank
from .._cards.card_set import CardSet

RulePart: TypeAlias = Literal["title", "rule", "refusal", "question"]


def _as_skips(value: int) -> int:
    skips = whole(value, "skips")
    if skips < 0:
        raise RuleSetError(f"skips must be 0 or more, not {quote(skips)}.")
    return skips


@attrs.frozen(field_transformer=converted)
class Effect:
    """What a play sets off. Change one with `attrs.evolve(effect, burns=True)`.

    Attributes:
        burns: The pile burns. `burner_leads` then applies, and nobody is skipped.
        reverses: The direction turns round.
        again: The same player moves again, if still in.
        skips: How many seats are passed over.
    """

    burns: bool = False
    reverses: bool = False
    again: bool = False
    skips: int = attrs.field(default=0, converter=_as_skips)


class Plugin:
    """Subclass this for a rule of your own, and pass an instance in `RuleSet.plugins`.

    Override any of the seven hooks. They run in the order of the plugins. Hooks must be
    deterministic and have no side effects, because the engine may call them many times for one
    move, and bots call them to try moves out. Keep what you need to remember in `Referee.note`.
    `word_rule` and `word_option` give the words that players read. Two plugins are equal when they
    have the same class and attributes.

    Attributes:
        name: What rule files and saved games call the plugin. If the plugin has parameters, put
            them in the name, since a saved game holds nothing else of the plugin.
        reads_suits: Set it to `False` if no hook tells suits or packs apart. `distinct_moves` can
            then merge the moves that differ only in those.
    """

    name: str
    reads_suits: ClassVar[bool] = True

    def fits(self, rank: "Rank", pile: "palace_rules.Pile", fits: bool) -> bool:
        """Whether `rank` may go on `pile` (bottom first), given the answer so far."""
        return fits

    def effect(self, count: int, pile: "palace_rules.Pile", effect: "Effect") -> "Effect":
        """What the last `count` cards of `pile`, just played, set off.

        For a sequence, or an offered play of mixed ranks, `count` covers only the last rank.
        `on_move` sees the whole play.
        """
        return effect

    def may_play(self, cards: "CardSet", known: "palace_rules.View", allowed: bool) -> bool:
        """Whether the seat that has the view `known` may play `cards`, given the answer so far.

        It is asked after `fits`, for each set, named play and sequence that the player could reach,
        and for a flipped or chance card.
        `no_finish`, `match_first` and `open_lowest` still apply afterwards.
        """
        return allowed

    def may_pick_up(self, known: "palace_rules.View", allowed: bool) -> bool:
        """Whether a player who could play or flip may pick up the pile, given the answer so far.

        It is not asked about an empty pile, nor under attack, where a pick-up is always allowed.
        """
        return allowed

    def offer(
        self, moves: tuple["palace_rules.Move", ...], known: "palace_rules.View"
    ) -> Iterable["palace_rules.Move"]:
        """The moves that `known.seat` is to have, given the `moves` that it has so far.

        It is asked about every seat that is in, to move or not, in any phase but `DECIDE`. It may
        leave moves out, but not all those of the seat to move. In the phases `OPEN` and `PLAY` it
        may add any `Play` of the seat's hand and face-up cards, whether that fits or not. For a
        seat that is not to move, wrap it in `OutOfTurn`.

        For the seat to move it may also add moves of its own, such as `Decide("pass")` or
        `Decide("swap", cards="7h Kd")`, with any of those cards. Such a move shows its cards and
        passes the turn on. `on_move` then gets a `Decided` event, and does the rest.
        """
        return moves

    def on_start(self, referee: "palace_rules.Referee") -> None:
        """Act once, when play begins: after the exchange, the leader and the start card."""

    def on_move(
        self, events: tuple["palace_rules.Event", ...], referee: "palace_rules.Referee"
    ) -> None:
        """Act after each later move or resignation that does not end the game.

        The turn has passed by then. `events` are those of the move, as a spectator has them,
        without its `NextTurn`.
        """

    def word_option(self, option: str, language: str) -> str | None:
        """What a player reads for one of this plugin's options, in a `language` such as `"fr"`.

        With `None`, they read the option itself.
        """
        return None

    def word_rule(self, part: "RulePart", language: str) -> str | None:
        """What a player reads about this plugin, in a `language` such as `"fr"`.

        Return `None` for the default.

        | `part` | Is used for | Default |
        | --- | --- | --- |
        | `"title"` | Its label in a form and in the story | The `name`, with spaces for hyphens |
        | `"rule"` | Its paragraph in the rules, and its help | The docstring's first paragraph |
        | `"refusal"` | Why it bars a move | A sentence with the title |
        | `"question"` | The prompt when it asks | A sentence with the title and the options |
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


HOOKS = ("fits", "effect", "may_play", "may_pick_up", "offer", "on_start", "on_move")


def has_hook(plugin: Plugin, *hooks: str) -> bool:
    """Whether the plugin overrides any of `hooks`."""
    return any(
        getattr(getattr(plugin, hook), "__func__", None) is not getattr(Plugin, hook)
        for hook in hooks
    )


def acts(plugin: Plugin) -> bool:
    return has_hook(plugin, "on_start", "on_move")


def offers(plugin: Plugin) -> bool:
    return has_hook(plugin, "offer")


def stray_hooks(plugin: Plugin) -> list[str]:
    """The plugin's methods that are named like hooks, but that neither it nor the engine calls."""
    methods = dict(inspect.getmembers(type(plugin), inspect.isfunction))
    used = {name for method in methods.values() for name in _names_in(method.__code__)}
    return [
        name
        for name in methods
        if name not in (*HOOKS, *used) and not name.startswith("_")
        if name.startswith(("may_", "on_")) or difflib.get_close_matches(name, HOOKS, cutoff=0.8)
    ]


def _names_in(code: CodeType) -> list[str]:
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    return [*code.co_names, *(name for each in inner for name in _names_in(each))]
