"""The rule set: every choice on which tables differ."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, Literal, TypeAlias, get_args

import attrs

from .cards import Rank, RankLike
from .checks import between, instance, wrong_type
from .errors import RuleSetError, RuleTextError
from .plugin import Plugin, as_plugins
from .power import POWER_FIELDS, Power, Powers, as_powers, is_flag, rule_rank
from .presets import HOUSE_RULE_CHANGES, PRESET_RECIPES
from .words import ShownByRepr, known, plain, slug, unknown

SwapWith = Literal["hand", "stock", "none"]
Lead = Literal["left-of-dealer", "lowest-in-hand", "lowest-showing"]
PickUpTo = Literal["reserve", "hand"]
LayOnPickUp = Literal["always", "face-up", "never"]
FaceUpPlay = Literal["last", "with-last-hand", "any-time"]
Ending = Literal["last-loses", "first-wins"]

CHOICES: dict[str, tuple[str, ...]] = {
    "swap": get_args(SwapWith),
    "lead": get_args(Lead),
    "pick_up_to": get_args(PickUpTo),
    "lay_on_pick_up": get_args(LayOnPickUp),
    "face_up_play": get_args(FaceUpPlay),
    "ending": get_args(Ending),
}
LIMITS = {
    "hand_size": (1, 7),
    "table_size": (0, 5),
    "packs": (1, 2),
    "jokers": (0, 2),
    "burn_run": (2, 8),
    "stall_limit": (1, 1_000_000),
}
MAY_BE_NONE = ("packs", "jokers", "burn_run")

_BASE_POWERS = as_powers(
    {
        Rank.TWO: Power(wild=True, resets=True),
        Rank.TEN: Power(wild=True, burns=True),
        Rank.JOKER: Power(wild=True, transparent=True, reverses=True),
    }
)


@attrs.frozen(kw_only=True, repr=False, cache_hash=True)
class RuleSet(ShownByRepr):
    """The rules of one table. `RuleSet()` equals `BASE`.

    Attributes:
        powers: The `Power` of each rank that has one. Passing it replaces them all; see
            `with_power` to change one.
        hand_size: Cards dealt to a hand, and drawn up to: 1 to 7.
        table_size: Cards dealt face up, and as many face down: 0 to 5.
        packs: 1 or 2, or `None` for as few as the players need.
        jokers: 0 to 2 in each pack, or `None` for jokers only when cards run short.
        swap: What face-up cards are exchanged with before play.
        lead: Who moves first.
        match_first: A player who can play the top's rank must play it, or a wild rank.
        pick_up_to: Where a taken pile goes.
        lay_on_pick_up: When a player lays a card on the pile before taking it.
        voluntary_pick_up: A player may take the pile though they could play.
        face_up_play: When face-up cards may be played.
        burn_run: How many of one rank on top burn the pile: 2 to 8, or `None` for no such rule.
        run_skips_transparent: Transparent cards do not break such a run.
        burner_leads: Whoever burns the pile moves again.
        ending: Whether the game goes on to find a loser, or stops at the first player out.
        stall_limit: Moves in a row without progress that end the game: 1 to 1,000,000.
        plugins: Rules of your own; see `Plugin`.
    """

    powers: Mapping[Rank, Power] = attrs.field(default=_BASE_POWERS, converter=as_powers)
    hand_size: int = 3
    table_size: int = 3
    packs: int | None = None
    jokers: int | None = None
    swap: SwapWith = "hand"
    lead: Lead = "left-of-dealer"
    match_first: bool = attrs.field(default=True, validator=is_flag)
    pick_up_to: PickUpTo = "reserve"
    lay_on_pick_up: LayOnPickUp = "always"
    voluntary_pick_up: bool = attrs.field(default=False, validator=is_flag)
    face_up_play: FaceUpPlay = "last"
    burn_run: int | None = 4
    run_skips_transparent: bool = attrs.field(default=False, validator=is_flag)
    burner_leads: bool = attrs.field(default=True, validator=is_flag)
    ending: Ending = "last-loses"
    stall_limit: int = 1000
    # Left out of the hash, so that a plugin need not be hashable.
    plugins: tuple[Plugin, ...] = attrs.field(default=(), converter=as_plugins, hash=False)
    # The engine keeps its lookup tables here, so that they go when the rule set does.
    _tables: Any = attrs.field(default=None, init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        for name, (low, high) in LIMITS.items():
            value = getattr(self, name)
            if value is not None or name not in MAY_BE_NONE:
                object.__setattr__(self, name, between(value, low, high, name, RuleSetError))
        for name, choices in CHOICES.items():
            text = instance(getattr(self, name), str, name)
            choice = known(text, choices, f"{name} setting", RuleSetError)
            object.__setattr__(self, name, choices[choices.index(choice)])

    @classmethod
    def parse(cls, text: str) -> "RuleSet":
        """Read a preset and any house rules, joined by `+`: `classic+eight-skips`.

        House rules alone are added to `base`.
        """
        first, *rest = plain(instance(text, str, "The text")).split("+")
        name = known(first, [*PRESETS, *HOUSE_RULES], "preset or house rule", RuleTextError)
        return PRESETS[name].plus(*rest) if name in PRESETS else BASE.plus(name, *rest)

    @classmethod
    def from_toml(cls, text: str | bytes) -> "RuleSet":
        """Read a rule file: a `preset`, `house_rules`, any field, and `[powers.RANK]` tables.

        Raises:
            RuleSetError: The file is over 1 MB, is not TOML, or has an unknown key or value.
        """
        from .rule_file import read_rule_file

        return read_rule_file(text)

    def power(self, rank: RankLike) -> Power:
        """The power of `rank`; `Power()` if it has none."""
        powers: Powers = self.powers  # type: ignore[assignment]
        return powers._by_rank[rank if type(rank) is Rank else rule_rank(rank)]

    def evolve(self, **fields: Any) -> "RuleSet":
        """These rules with `fields` changed."""
        _check_keywords(fields, RULE_FIELDS, "RuleSet field")
        return attrs.evolve(self, **fields)

    def with_power(self, rank: RankLike, **fields: Any) -> "RuleSet":
        """These rules with the named `fields` of one rank's power changed, and no others."""
        _check_keywords(fields, POWER_FIELDS, "Power field")
        changed = attrs.evolve(self.power(rank), **fields)
        return self.evolve(powers={**self.powers, rule_rank(rank): changed})

    def plus(self, *house_rules: str) -> "RuleSet":
        """These rules with named house rules added. Their order makes no difference."""
        rules = self
        for text in house_rules:
            if slug(instance(text, str, "A house rule")) in PRESET_RECIPES:
                raise RuleTextError(f"{slug(text)!r} is a preset, not a house rule: put it first.")
            name = known(text, HOUSE_RULES, "house rule", RuleTextError)
            for key, change in HOUSE_RULE_CHANGES[name].items():
                if isinstance(key, Rank):
                    not_on = rules.power(key).not_on.union(change.get("not_on", ()))
                    rules = rules.with_power(key, **{**change, "not_on": not_on})
                else:
                    rules = rules.evolve(**{key: change})
        return rules

    def describe(self) -> str:
        """The complete rules of this very rule set, in plain English, as Markdown."""
        from .describe import describe

        return describe(self)

    def __repr__(self) -> str:
        from .rule_repr import rule_repr

        return rule_repr(self)

    def __reduce__(self) -> tuple[Callable[..., "RuleSet"], tuple[Any, ...]]:
        return _from_fields, ({name: getattr(self, name) for name in RULE_FIELDS},)


RulesLike: TypeAlias = RuleSet | str
RULE_FIELDS = tuple(field.name for field in attrs.fields(RuleSet) if field.init)


def as_rules(rules: RulesLike) -> RuleSet:
    if isinstance(rules, RuleSet):
        return rules
    if isinstance(rules, str):
        return RuleSet.parse(rules)
    raise wrong_type("rules", "a RuleSet or its name", rules)


def _from_fields(fields: dict[str, Any]) -> RuleSet:
    return RuleSet(**fields)


def _check_keywords(given: Mapping[str, object], names: tuple[str, ...], what: str) -> None:
    for name in given:
        if name not in names:
            raise TypeError(unknown(name, names, what))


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
