"""The rule set: every choice on which tables differ."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Literal, TypeAlias, TypeVar, Unpack, cast

import attrs

from .._base.checks import MIN_PLAYERS, flag, instance, player_count, whole, wrong_type
from .._base.errors import ParseError, RuleSetError, RuleTextError
from .._base.fields import Value, rebuilt
from .._base.text import known, plain, slug, unknown
from .._base.upward import Savable, description, warnings_about
from .._cards.card import Card, CardsLike, Rank, RankLike
from .._cards.card_set import CardSet, as_card_set
from .._kernel.rules.cards import NO_RANK
from .._kernel.rules.pile import misfit
from .._kernel.rules.settings import Rules
from .decks import deck_for, seats_for
from .kernel_rules import kernel_rules
from .keywords import PowerFields, RuleSetFields
from .plugin import Plugin, acts, as_plugins, offers
from .plugin_names import known_plugins
from .power import (
    POWER_SETTINGS,
    Power,
    Powers,
    RanksLike,
    as_powers,
    as_ranks,
    power_arguments,
    rule_rank,
)
from .presets import HOUSE_RULE_CHANGES, PRESET_RECIPES
from .rule_file import read_rule_file, write_rule_file
from .settings import as_argument, checked, declared, settings_of

# isort: split
# attrs copies the converters' annotations to the constructors, where they need these names.
from typing import Any  # noqa: F401

_Changed = TypeVar("_Changed", "RuleSet", Power)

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
    """The rules of one table. `RuleSet()` equals `BASE`.

    Attributes:
        powers: The `Power` of each rank that has one. Passing it replaces them all; see
            `with_power` to change one.
        hand_size: How many cards a player draws up to: 1 to 7.
        deal_size: How many are dealt to a hand: 1 to 7, or `None` for `hand_size`.
        table_size: Cards dealt face up, and as many face down: 0 to 5.
        packs: 1 to 4, or `None` for one or two, as the players need.
        jokers: 0 to 2 in each pack, or `None` for jokers only when cards run short.
        cards: The very cards of the deck, in place of `packs` and `jokers`.
        swap: What face-up cards are exchanged with before play.
        swap_together: Players may swap without waiting for their turn.
        stack_face_up: Whose face-up cards a player may add equal hand cards to before play.
        lead: Who moves first.
        start_card: Whether a card from the stock begins the pile.
        open_lowest: The first play must be of the player's lowest rank that is not wild.
        match_first: A player who can play the top's rank must play it, or a wild rank.
        play_limit: The most cards in a play that is no sequence: 1 to 8.
        joker_as: The ranks that a joker may be played as.
        sequences: Whether cards of consecutive ranks may be played together.
        sequence_length: The fewest cards in a sequence: 2 to 13.
        chance_card: When a player may turn the top stock card and try to play it.
        pick_up_to: Where a taken pile goes.
        lay_on_pick_up: When a player lays a card on the pile before taking it.
        voluntary_pick_up: A player may take the pile though they could play.
        after_pick_up: Who leads after a pick-up.
        face_up_play: When face-up cards may be played.
        face_down_play: Whether face-down cards are flipped, or taken into the hand one by one.
        jump_in: When a player may add cards of the uppermost rank out of turn.
        follow_up: The last player may add cards of the same rank to their play.
        burn_run: How many of one rank on top burn the pile: 2 to 8, or `None` for no such rule.
        run_skips_transparent: Transparent cards do not break such a run.
        burner_leads: Whoever burns the pile moves again.
        ending: Whether the game goes on to find a loser, or stops at the first player out.
        stall_limit: Moves in a row without progress that end the game: 1 to 1,000,000.
        plugins: Rules of your own; see `Plugin`.
    """

    powers: Mapping[Rank, Power] = attrs.field(default=_BASE_POWERS, converter=as_powers)
    hand_size: int = attrs.field(default=3, metadata=declared(1, 7))
    deal_size: int | None = attrs.field(default=None, metadata=declared(1, 7, "auto", since=2))
    table_size: int = attrs.field(default=3, metadata=declared(0, 5))
    packs: int | None = attrs.field(
        default=None, metadata=declared(1, 4, "auto", values_since={3: 3, 4: 3})
    )
    jokers: int | None = attrs.field(default=None, metadata=declared(0, 2, "auto"))
    cards: CardSet | None = attrs.field(
        default=None, converter=_as_deck, metadata=declared(none="auto", since=3)
    )
    swap: Literal["hand", "stock", "none", "choose"] = attrs.field(
        default="hand", metadata=declared(values_since={"choose": 2})
    )
    swap_together: bool = attrs.field(default=False, metadata=declared(since=2))
    stack_face_up: Literal["never", "own", "any"] = attrs.field(
        default="never", metadata=declared(since=3)
    )
    lead: Literal["left-of-dealer", "lowest-in-hand", "lowest-showing"] = "left-of-dealer"
    start_card: Literal["none", "any", "plain"] = attrs.field(
        default="none", metadata=declared(since=2)
    )
    open_lowest: bool = attrs.field(default=False, metadata=declared(since=2))
    match_first: bool = True
    play_limit: int = attrs.field(default=8, metadata=declared(1, 8, since=3))
    joker_as: frozenset[Rank] = attrs.field(
        default=frozenset(), converter=_as_joker_names, metadata=declared(since=3)
    )
    sequences: Literal["none", "any-suit", "one-suit"] = attrs.field(
        default="none", metadata=declared(since=3)
    )
    sequence_length: int = attrs.field(default=3, metadata=declared(2, 13, since=3))
    chance_card: Literal["never", "stuck", "forced", "any-time"] = attrs.field(
        default="never", metadata=declared(since=2)
    )
    pick_up_to: Literal["reserve", "hand"] = "reserve"
    lay_on_pick_up: Literal["always", "face-up", "never"] = "always"
    voluntary_pick_up: bool = False
    after_pick_up: Literal["next", "last-player", "picker"] = attrs.field(
        default="next", metadata=declared(since=2, values_since={"picker": 3})
    )
    face_up_play: Literal["last", "with-last-hand", "any-time", "singly", "to-hand"] = attrs.field(
        default="last", metadata=declared(values_since={"singly": 2, "to-hand": 2})
    )
    face_down_play: Literal["flip", "to-hand"] = attrs.field(
        default="flip", metadata=declared(since=3)
    )
    jump_in: Literal["never", "burn", "match"] = attrs.field(
        default="never", metadata=declared(since=2)
    )
    follow_up: bool = attrs.field(default=False, metadata=declared(since=2))
    burn_run: int | None = attrs.field(default=4, metadata=declared(2, 8, "never"))
    run_skips_transparent: bool = False
    burner_leads: bool = True
    ending: Literal["last-loses", "first-wins"] = "last-loses"
    stall_limit: int = attrs.field(default=1000, metadata=declared(1, 1_000_000))
    # Left out of the hash, so that a plugin need not be hashable.
    plugins: tuple[Plugin, ...] = attrs.field(default=(), converter=as_plugins, hash=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_kernel_rules", None)

    @classmethod
    def parse(cls, text: str, *, plugins: "Iterable[Plugin]" = ()) -> "RuleSet":
        """Read a preset and any house rules, joined by `+`: `classic+eight-skips`.

        House rules alone are added to `base`.

        Args:
            text: The names.
            plugins: Those that the text may name, as it names a house rule. A built-in house rule
                wins over a plugin of the same name.
        """
        first, *rest = plain(instance(text, str, "The text")).split("+")
        allowed = known_plugins(plugins)
        name = allowed.house_rule(first, may_be_preset=True)
        start = PRESETS[name] if isinstance(name, str) and name in PRESETS else BASE.plus(name)
        return start.plus(*map(allowed.house_rule, rest))

    @classmethod
    def from_toml(cls, text: str | bytes, *, plugins: "Iterable[Plugin]" = ()) -> "RuleSet":
        """Read a rule file: a `preset`, `house_rules`, any field, and `[powers.RANK]` tables.

        Args:
            text: The file's contents.
            plugins: Those that the file may name, as in `plugins = ["king-may-burn"]`. Only those
                that it names are switched on. A file never causes an import.

        Raises:
            RuleSetError: The file is over 1 MB, is not TOML, or has an unknown key or value.
        """
        return read_rule_file(text, RuleSet, known_plugins(plugins))

    def to_toml(self, *, plugins: bool = False) -> str:
        """A short rule file that `from_toml` reads back as these rules.

        Args:
            plugins: Write the names of the plugins too. `from_toml` must then be given those
                plugins. Otherwise a comment says that they were left out.
        """
        return write_rule_file(self, PRESETS, with_plugins=flag(plugins, "plugins"))

    def power(self, rank: "RankLike") -> "Power":
        """The power of `rank`, which is `Power()` if it has none."""
        return cast(Powers, self.powers)._inner[rank if type(rank) is Rank else rule_rank(rank)]

    def can_seat(self, players: int) -> bool:
        """Whether a game for `players` can be dealt under these rules."""
        return MIN_PLAYERS <= whole(players, "The number of players") <= seats_for(self)

    def deck(self, players: int) -> "tuple[Card, ...]":
        """The cards of a game for `players`, in card order.

        Raises:
            RuleSetError: There are not enough cards for so many.
        """
        return deck_for(player_count(players), self).cards.cards

    def fits(self, rank: "RankLike", top: "RankLike | None") -> bool:
        """Whether the settings let `rank` go on a pile whose top is `top`, or that has none.

        It knows nothing of a call or of plugins. `fitting_ranks` does, for a real table.
        """
        under = NO_RANK if top is None else rule_rank(top)
        return misfit(kernel_rules(self), rule_rank(rank), under, "") is None

    def evolve(self, **fields: "Unpack[RuleSetFields]") -> "RuleSet":
        """These rules with `fields` changed."""
        return _evolved(self, fields)

    def with_power(self, rank: "RankLike", **fields: "Unpack[PowerFields]") -> "RuleSet":
        """These rules with the named `fields` of one rank's power changed, and no others."""
        changed = _evolved(self.power(rank), fields)
        return self.evolve(powers={**self.powers, rule_rank(rank): changed})

    def plus(self, *house_rules: "str | Plugin") -> "RuleSet":
        """These rules with named house rules or plugins added.

        Where two house rules set one field, the later wins. A repeated plugin counts once.
        """
        rules = self
        for rule in house_rules:
            if isinstance(rule, Plugin):
                is_new = rule not in rules.plugins
                rules = rules.evolve(plugins=[*rules.plugins, rule]) if is_new else rules
                continue
            if not isinstance(rule, str):
                raise wrong_type("A house rule", "a name or an instance of a plugin", rule)
            if slug(rule) in PRESET_RECIPES:
                raise RuleTextError(f"{slug(rule)!r} is a preset, not a house rule: put it first.")
            name = known(rule, HOUSE_RULES, "house rule", RuleTextError)
            for key, change in HOUSE_RULE_CHANGES[name].items():
                if isinstance(key, str):
                    rules = _evolved(rules, {key: change})
                else:
                    gains = cast(Mapping[str, object], change)
                    rules = rules.with_power(key, **_added_to(rules.power(key), gains))
        return rules

    def describe(self) -> str:
        """The complete rules of this game for a player, in English, as Markdown."""
        return description(self)

    def warnings(self) -> tuple[str, ...]:
        """A sentence for each setting that another one cancels or changes."""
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


def format_of(rules: RuleSet) -> int:
    """The oldest version of the JSON format that can express `rules`."""
    if any(acts(plugin) or offers(plugin) for plugin in rules.plugins):
        return 3
    holders = [(rules, SETTINGS), *((power, POWER_SETTINGS) for power in rules.powers.values())]
    return max(
        setting.format_of(getattr(holder, name))
        for holder, settings in holders
        for name, setting in settings.items()
    )


def _evolved(value: _Changed, fields: Mapping[str, object]) -> _Changed:
    now = attrs.asdict(value, recurse=False)
    for name in fields:
        if name not in now:
            raise TypeError(unknown(name, now, f"{type(value).__name__} field"))
    return type(value)(**{**now, **fields})


def _added_to(power: Power, gains: Mapping[str, object]) -> PowerFields:
    """A house rule adds to a power's sets of ranks, so that house rules combine in any order."""
    added = {
        name: getattr(power, name) | gain if isinstance(gain, set) else gain
        for name, gain in gains.items()
    }
    return cast(PowerFields, added)


HOUSE_RULES: tuple[str, ...] = tuple(HOUSE_RULE_CHANGES)
"""The names of the house rules, for `RuleSet.plus` and `RuleSet.parse`."""

PRESETS: Mapping[str, RuleSet] = MappingProxyType(
    {name: RuleSet(**fields).plus(*added) for name, (fields, added) in PRESET_RECIPES.items()}
)
"""The presets, by their names in text."""

BASE: RuleSet = PRESETS["base"]
"""Twos reset, tens burn, the top's rank must be matched, and a taken pile goes to a reserve."""

JOKER_DIRECTION: RuleSet = PRESETS["joker-direction"]
"""`BASE` with two jokers, which go on anything and turn the direction round."""

SEVEN_EIGHT: RuleSet = PRESETS["seven-eight"]
"""`BASE` where a seven takes seven or lower, and an eight turns the direction round."""

FIRST_OUT: RuleSet = PRESETS["first-out"]
"""`BASE` where the first player out wins and the game stops."""

CLASSIC: RuleSet = PRESETS["classic"]
"""The game as most English-speaking tables know it: a taken pile joins the hand."""

PUB: RuleSet = PRESETS["pub"]
"""`CLASSIC` with transparent threes, low sevens and skipping eights."""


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
