"""The rule set: every choice on which tables differ."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from types import MappingProxyType
from typing import Literal, TypeAlias, TypeVar, Unpack, cast

import attrs

from .._base.checks import MIN_PLAYERS, flag, instance, player_count, whole, wrong_type
from .._base.errors import ParseError, RuleSetError, RuleTextError
from .._base.fields import Value, rebuilt
from .._base.text import matching_name, slug, unknown
from .._base.upward import Savable, description, warnings_about
from .._cards.card import Card, CardsLike, Rank, RankLike
from .._cards.card_set import CardSet, as_card_set
from .._kernel.rules.cards import NO_RANK
from .._kernel.rules.pile import misfit
from .._kernel.rules.settings import Rules
from .decks import deck_for, seats_for
from .kernel_rules import kernel_rules
from .keywords import PowerFields, RuleSetFields
from .plugin import Plugin, as_plugins
from .plugin_names import known_plugins
from .power import (
    Power,
    Powers,
    RanksLike,
    as_powers,
    as_ranks,
    power_arguments,
    rule_rank,
)
from .presets import HOUSE_RULE_CHANGES, PRESET_RECIPES, check_no_conflict
from .rule_file import read_rule_file, write_rule_file
from .settings import as_argument, checked, declared, settings_of

# isort: split
# attrs copies the converters' annotations to the constructors, where they need these names.
from typing import Any  # noqa: F401

_Changed = TypeVar("_Changed", "RuleSet", Power)

LONGEST_STALL = 1_000_000
_BASE_POWERS = as_powers(
    {
        Rank.TWO: Power(wild=True, resets=True),
        Rank.TEN: Power(wild=True, burns=True),
        Rank.JOKER: Power(wild=True, transparent=True, reverses=True),
    }
)


def _as_deck(value: "CardsLike | None") -> CardSet | None:
    try:
        cards = None if value is None else as_card_set(value)
    except ParseError as error:
        raise RuleTextError(f"cards: {error}") from None
    if cards is not None and not cards:
        raise RuleSetError("cards is empty: name the cards of the deck, or leave it out.")
    return cards


def _as_joker_names(value: "RanksLike") -> frozenset[Rank]:
    ranks = as_ranks(value)
    if Rank.JOKER in ranks:
        raise RuleSetError("joker_as names the joker, which can always be itself: leave it out.")
    return ranks


class _Cached(Value, Savable):
    __slots__ = ("_kernel_rules",)

    _kernel_rules: Rules | None


@attrs.frozen(kw_only=True, repr=False, cache_hash=True, field_transformer=checked)
class RuleSet(_Cached):
    """The rules that a game is played with: its settings, card powers and plugins.

    A rule set is immutable. Start from a preset such as `CLASSIC`, and derive your own rules with
    `plus`, `evolve` and `with_power`. `RuleSet()` with no arguments equals `BASE`.
    [Settings and powers](../settings.md) explains every value of every setting.

    Examples:
        >>> rules = palace.CLASSIC.plus("seven-or-lower").evolve(hand_size=4)
        >>> rules
        CLASSIC.evolve(hand_size=4).with_power('7', caps=True)
        >>> state = palace.new_game(3, rules, seed=1)
        >>> len(state.players[0].hand)
        4

    Attributes:
        powers: The `Power` of each rank that has special behaviour. Passing `powers` replaces the
            powers of all ranks. Use `with_power` to change a single rank.
        hand_size: After each move, a player draws until they hold this many cards. From 1 to 7.
        deal_size: The number of cards dealt to each hand, from 1 to 7. `None` means `hand_size`.
        table_size: The number of face-up cards dealt to each player, from 0 to 5. Each player gets
            the same number of face-down cards.
        packs: The number of 52-card packs, from 1 to 4. `None` uses one pack, or two packs if the
            deal needs more cards.
        jokers: The number of jokers in each pack, from 0 to 2. `None` adds two jokers to each pack
            only if the deal needs more cards. Jokers are tried before a second pack.
        cards: A custom deck, such as `"2c 3c 4c …"`. If you set it, `packs` and `jokers` are
            ignored.
        swap: How players can change their face-up cards before play begins.
        swap_together: If true, players swap in any order, without waiting for their turn.
        stack_face_up: Whether a player may put hand cards on face-up cards of the same rank before
            play begins: `"never"`, on their `"own"` cards, or on `"any"` player's cards.
        lead: How the player who makes the first play is chosen.
        start_card: Whether the pile starts with a card from the stock (the cards left to draw).
        open_lowest: If true, the first play of the game must use the player's lowest rank that is
            not wild.
        match_first: If true, a player who can play the same rank as the top of the pile must play
            either that rank or a wild card.
        play_limit: The maximum number of cards in one play, from 1 to 8. It does not limit
            sequences.
        joker_as: The ranks that a joker may be played as.
        sequences: Whether a player may play a sequence: cards of consecutive ranks, such as 4-5-6.
        sequence_length: The minimum number of cards in a sequence, from 2 to 13.
        chance_card: When a player may turn over the top card of the stock and try to play it.
        pick_up_to: Where the pile goes when a player picks it up: into their `"hand"`, or into
            their `"reserve"`. A reserve is a player's own draw pile, used before the stock.
        lay_on_pick_up: Whether a player must add one of their cards to the pile before picking it
            up: `"always"`, `"never"`, or only when playing from their `"face-up"` cards.
        voluntary_pick_up: If true, a player may pick up the pile even when they could play.
        after_pick_up: Who moves next after a player picks up the pile.
        face_up_play: When and how a player may play their face-up cards.
        face_down_play: Whether a player flips their face-down cards onto the pile, or takes them
            into their hand one at a time.
        jump_in: When a player may play out of turn, with the same rank as the last card played.
        follow_up: If true, the player who has just played may add more cards of the same rank
            before anybody else moves.
        burn_run: The pile burns (leaves the game) when this many cards of one rank lie together on
            top of it. From 2 to 8, or `None` to turn the rule off.
        run_skips_transparent: If true, cards of one rank still count toward `burn_run` when
            transparent cards lie between them.
        burner_leads: If true, the player who burns the pile moves again.
        ending: `"last-loses"` continues until only one player has cards. `"first-wins"` ends the
            game as soon as one player has no cards.
        stall_limit: The game ends after this many consecutive moves without
            [progress](../rules.md#the-end). From 1 to 1,000,000.
        plugins: Custom rules, as instances of `Plugin` subclasses.

    Raises:
        RuleSetError: A setting has a value that is not allowed.
    """

    powers: Mapping[Rank, Power] = attrs.field(default=_BASE_POWERS, converter=as_powers)
    hand_size: int = attrs.field(default=3, metadata=declared(1, 7))
    deal_size: int | None = attrs.field(default=None, metadata=declared(1, 7, "auto"))
    table_size: int = attrs.field(default=3, metadata=declared(0, 5))
    packs: int | None = attrs.field(default=None, metadata=declared(1, 4, "auto"))
    jokers: int | None = attrs.field(default=None, metadata=declared(0, 2, "auto"))
    cards: CardSet | None = attrs.field(
        default=None, converter=_as_deck, metadata=declared(none="auto")
    )
    swap: Literal["hand", "stock", "none", "choose"] = "hand"
    swap_together: bool = False
    stack_face_up: Literal["never", "own", "any"] = "never"
    lead: Literal["left-of-dealer", "lowest-in-hand", "lowest-showing"] = "left-of-dealer"
    start_card: Literal["none", "any", "plain"] = "none"
    open_lowest: bool = False
    match_first: bool = True
    play_limit: int = attrs.field(default=8, metadata=declared(1, 8))
    joker_as: frozenset[Rank] = attrs.field(default=frozenset(), converter=_as_joker_names)
    sequences: Literal["none", "any-suit", "one-suit"] = "none"
    sequence_length: int = attrs.field(default=3, metadata=declared(2, 13))
    chance_card: Literal["never", "stuck", "forced", "any-time"] = "never"
    pick_up_to: Literal["reserve", "hand"] = "reserve"
    lay_on_pick_up: Literal["always", "face-up", "never"] = "always"
    voluntary_pick_up: bool = False
    after_pick_up: Literal["next", "last-player", "picker"] = "next"
    face_up_play: Literal["last", "with-last-hand", "any-time", "singly", "to-hand"] = "last"
    face_down_play: Literal["flip", "to-hand"] = "flip"
    jump_in: Literal["never", "burn", "match"] = "never"
    follow_up: bool = False
    burn_run: int | None = attrs.field(default=4, metadata=declared(2, 8, "never"))
    run_skips_transparent: bool = False
    burner_leads: bool = True
    ending: Literal["last-loses", "first-wins"] = "last-loses"
    stall_limit: int = attrs.field(default=1000, metadata=declared(1, LONGEST_STALL))
    # Left out of the hash, so that a plugin need not be hashable.
    plugins: tuple[Plugin, ...] = attrs.field(default=(), converter=as_plugins, hash=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_kernel_rules", None)

    @classmethod
    def parse(cls, text: str, *, plugins: "Iterable[Plugin]" = ()) -> "RuleSet":
        """Build a rule set from the names of a preset and house rules, joined by `+`.

        Args:
            text: The names, such as `"classic+eight-skips"`. The preset must come first. If there
                is no preset, the house rules are added to `BASE`.
            plugins: The plugins that `text` may name as house rules.

        Raises:
            RuleSetError: A name is unknown, or means both a built-in rule and a plugin. Or a preset
                is not the first name, or two names conflict, as they do in `plus`.

        Examples:
            >>> palace.RuleSet.parse("classic+eight-skips")
            CLASSIC.with_power('8', skips=True, stacks=True)
        """
        known = known_plugins(plugins)
        names = known.names_in(instance(text, str, "The text"))
        known.check_none_is_built_in(names)
        check_no_conflict(names)
        return cls._from_names(names)

    @staticmethod
    def _from_names(names: "Sequence[str | Plugin]") -> "RuleSet":
        """A preset, if the first name is one, and house rules. In a conflict, the later wins."""
        first, *rest = names
        start = PRESETS[first] if isinstance(first, str) and first in PRESETS else BASE.plus(first)
        return reduce(RuleSet.plus, rest, start)

    @classmethod
    def from_toml(cls, text: str | bytes, *, plugins: "Iterable[Plugin]" = ()) -> "RuleSet":
        """Build a rule set from the contents of a [rule file](../guides/house-rules.md).

        A rule file is TOML. It may contain a `preset`, a list of `house_rules`, any setting of
        `RuleSet`, and `[powers.RANK]` tables. Reading a rule file never imports code.

        Args:
            text: The contents of the file.
            plugins: The plugins that the file may name, as in `plugins = ["king-may-burn"]`. Only
                the plugins that the file names are added to the rules.

        Raises:
            RuleSetError: The file is over 1 MB, is not valid TOML, or has an unknown key or value.

        Examples:
            >>> palace.RuleSet.from_toml('''
            ... preset = "classic"
            ... hand_size = 4
            ... ''')
            CLASSIC.evolve(hand_size=4)
        """
        return read_rule_file(text, RuleSet, known_plugins(plugins))

    def to_toml(self, *, plugins: bool = True) -> str:
        """Return these rules as the text of a rule file, which `from_toml` can read.

        The file names the closest preset and house rules, and then lists only what differs.

        Args:
            plugins: By default the file names the plugins, so pass those plugins to `from_toml`.
                With `False`, the plugins are only mentioned in a comment.

        Examples:
            >>> print(palace.CLASSIC.plus("jump-in").evolve(hand_size=4).to_toml(), end="")
            preset = "classic"
            house_rules = ["jump-in"]
            hand_size = 4
        """
        return write_rule_file(self, PRESETS, with_plugins=flag(plugins, "plugins"))

    def power(self, rank: "RankLike") -> "Power":
        """Return the `Power` of `rank`. A rank with no special behaviour has an empty `Power()`."""
        return cast(Powers, self.powers)._inner[rank if type(rank) is Rank else rule_rank(rank)]

    def can_seat(self, players: int) -> bool:
        """Return whether a game for this number of players can be dealt under these rules.

        A game needs 2 to 12 players, and enough cards to deal to all of them.
        """
        return MIN_PLAYERS <= whole(players, "The number of players") <= seats_for(self)

    def deck(self, players: int) -> "tuple[Card, ...]":
        """Return all the cards that a game for this number of players uses, sorted.

        Raises:
            RuleSetError: These rules do not have enough cards for so many players.
            StateError: `players` is not from 2 to 12.
        """
        return deck_for(player_count(players), self).cards.cards

    def fits(self, rank: "RankLike", top: "RankLike | None") -> bool:
        """Return whether a card of `rank` may be played on a card of the rank `top`.

        This method considers only the powers of the two ranks. It ignores plugins, and a player's
        call of "higher" or "lower". To include those in a real game, use `fitting_ranks`.

        Args:
            rank: The rank to play.
            top: The rank of the last card on the pile that is not transparent, or `None`
                if there is no such card.

        Examples:
            >>> palace.CLASSIC.fits("5", "9"), palace.CLASSIC.fits("2", "9")
            (False, True)
        """
        under = NO_RANK if top is None else rule_rank(top)
        return misfit(kernel_rules(self), rule_rank(rank), under, "") is None

    def evolve(self, **fields: "Unpack[RuleSetFields]") -> "RuleSet":
        """Return a copy of these rules with the given settings changed.

        Raises:
            RuleSetError: A setting has a value that is not allowed.
            TypeError: A keyword is not an attribute of `RuleSet`.

        Examples:
            >>> palace.CLASSIC.evolve(hand_size=5).hand_size
            5
        """
        return _evolved(self, fields)

    def with_power(self, rank: "RankLike", **fields: "Unpack[PowerFields]") -> "RuleSet":
        """Return a copy of these rules with the power of one rank changed.

        Args:
            rank: The rank to change, such as `"9"` or `Rank.NINE`.
            **fields: The attributes of `Power` to set. The other attributes keep their values.

        Examples:
            >>> palace.CLASSIC.with_power("2", again=True).power("2")
            Power(wild=True, resets=True, again=True)
        """
        changed = _evolved(self.power(rank), fields)
        return self.evolve(powers={**self.powers, rule_rank(rank): changed})

    def plus(self, *house_rules: "str | Plugin") -> "RuleSet":
        """Return a copy of these rules with house rules or plugins added.

        The order of the house rules does not matter. A plugin that is already in the rules is not
        added again.

        Args:
            *house_rules: Names from `HOUSE_RULES`, or instances of `Plugin` subclasses.

        Raises:
            RuleSetError: A name is not a house rule, two different plugins have the same name, or
                one of the house rules would undo another, as `picker-leads` would undo
                `last-player-leads`.

        Examples:
            >>> palace.CLASSIC.plus("seven-or-lower", "follow-up")
            CLASSIC.evolve(follow_up=True).with_power('7', caps=True)
        """
        names = [*map(_as_house_rule, house_rules)]
        check_no_conflict(names)
        return reduce(_with_house_rule, names, self)

    def describe(self) -> str:
        """Return the complete rules for players to read, as Markdown in English.

        For another language, use `wording.Wording.rules`.
        """
        return description(self)

    def warnings(self) -> tuple[str, ...]:
        """Return warnings about rules that may not work as you intend, as English sentences.

        There is a warning for each setting or power that is cancelled or changed by another, and
        for each plugin method that looks like a misspelt hook. The rules are playable either way.

        Examples:
            >>> palace.CLASSIC.warnings()
            ()
            >>> len(palace.CLASSIC.with_power("T", skips=True).warnings())  # A burn cancels a skip.
            1
        """
        return warnings_about(self)

    def __repr__(self) -> str:
        ways = (_from_preset(name, preset, self) for name, preset in PRESETS.items())
        return min(ways, key=lambda way: way[0])[1]

    __reduce__ = rebuilt


RulesLike: TypeAlias = RuleSet | str
SETTINGS = settings_of(RuleSet)


def as_rules(rules: "RulesLike") -> RuleSet:
    if isinstance(rules, RuleSet):
        return rules
    if isinstance(rules, str):
        return RuleSet.parse(rules)
    raise wrong_type("rules", "a RuleSet or its name", rules)


def _as_house_rule(rule: str | Plugin) -> str | Plugin:
    if isinstance(rule, Plugin):
        return rule
    if not isinstance(rule, str):
        raise wrong_type("A house rule", "a name or an instance of a plugin", rule)
    if slug(rule) in PRESET_RECIPES:
        raise RuleTextError(f"{slug(rule)!r} is a preset, not a house rule: put it first.")
    return matching_name(rule, HOUSE_RULES, "house rule", RuleTextError)


def _with_house_rule(rules: RuleSet, rule: str | Plugin) -> RuleSet:
    if isinstance(rule, Plugin):
        return rules if rule in rules.plugins else rules.evolve(plugins=[*rules.plugins, rule])
    for key, change in HOUSE_RULE_CHANGES[rule].items():
        if isinstance(key, str):
            rules = _evolved(rules, {key: change})
        else:
            gains = cast(Mapping[str, object], change)
            rules = rules.with_power(key, **_added_to(rules.power(key), gains))
    return rules


def _evolved(value: _Changed, fields: Mapping[str, object]) -> _Changed:
    now = attrs.asdict(value, recurse=False)
    for name in fields:
        if name not in now:
            raise TypeError(unknown(name, now, f"{type(value).__name__} field"))
    return type(value)(**{**now, **fields})


def _added_to(power: Power, gains: Mapping[str, object]) -> PowerFields:
    """Add `gains` to a power. Sets of ranks are merged, so house rules combine in any order."""
    added = {
        name: getattr(power, name) | gain if isinstance(gain, set) else gain
        for name, gain in gains.items()
    }
    return cast(PowerFields, added)


HOUSE_RULES: tuple[str, ...] = tuple(HOUSE_RULE_CHANGES)
"""The names of the built-in house rules, such as `"eight-skips"`.

A house rule is a named change to a rule set. Pass these names to `RuleSet.plus` or `RuleSet.parse`.
"""

PRESETS: Mapping[str, RuleSet] = MappingProxyType(
    {name: RuleSet(**fields).plus(*added) for name, (fields, added) in PRESET_RECIPES.items()}
)
"""A read-only mapping from the name of each preset, such as `"first-out"`, to its `RuleSet`."""

BASE: RuleSet = PRESETS["base"]
"""The default rules, used when you do not pass any. For the best-known game, use `CLASSIC`.

Any card may be played on a two, and a ten burns the pile. A player who can match the rank on top of
the pile must play that rank or a wild card. A pile that a player picks up goes to their reserve, a
personal draw pile. See [the base game](../rules.md#the-base-game) for the details.
"""

JOKER_DIRECTION: RuleSet = PRESETS["joker-direction"]
"""`BASE` with two jokers in each pack. A joker is wild, and reverses the direction of play."""

SEVEN_EIGHT: RuleSet = PRESETS["seven-eight"]
"""`BASE`, but a seven must be followed by a seven or lower, and an eight reverses the direction."""

FIRST_OUT: RuleSet = PRESETS["first-out"]
"""`BASE`, but the game ends as soon as one player has no cards. That player wins."""

CLASSIC: RuleSet = PRESETS["classic"]
"""The game that most English speakers know, as explained in [the rules](../rules.md).

Unlike in `BASE`, a player never has to match the rank on top of the pile, and may pick up the pile
by choice. A pile that a player picks up goes into their hand.
"""

PUB: RuleSet = PRESETS["pub"]
"""`CLASSIC` with three common house rules.

A three is wild and transparent: the next player plays on the card under it. A seven must be
followed by a seven or lower. Each eight skips one player.
"""


def _from_preset(name: str, preset: RuleSet, rules: RuleSet) -> tuple[int, str]:
    """How many settings differ from the preset `name`, and the source that changes them."""
    source = name.upper().replace("-", "_")
    fields = [
        f"{field}={as_argument(getattr(rules, field))}"
        for field in (*SETTINGS, "plugins")
        if getattr(rules, field) != getattr(preset, field)
    ]
    distance = len(fields)
    if fields:
        source += f".evolve({', '.join(fields)})"
    for rank in Rank:
        if arguments := power_arguments(rules.power(rank), preset.power(rank)):
            source += f".with_power({str(rank)!r}, {', '.join(arguments)})"
            distance += len(arguments)
    return distance, source
