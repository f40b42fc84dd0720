"""What a rank can do, as data. The kernel says what each power does in play."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, TypeAlias

import attrs

from .._base.checks import instance, wrong_type
from .._base.errors import ParseError, RuleSetError, RuleTextError
from .._base.fields import FrozenMapping, Value
from .._base.text import plain
from .._cards.card import Rank, RankLike, as_rank
from .settings import as_argument, checked, settings_of

RanksLike: TypeAlias = RankLike | Iterable[RankLike]


def rule_rank(value: RankLike) -> Rank:
    """`as_rank` for a rank that is part of the rules."""
    try:
        return as_rank(value)
    except ParseError as error:
        raise RuleTextError(str(error)) from None


def as_ranks(value: "RanksLike") -> frozenset[Rank]:
    if isinstance(value, str):
        value = plain(value).replace(",", " ").split()
    elif isinstance(value, int):
        value = [value]
    elif isinstance(value, bytes | Mapping) or not isinstance(value, Iterable):
        raise wrong_type("not_on, answered_by and joker_as", "a collection of ranks", value)
    return frozenset(sorted(map(rule_rank, value)))


@attrs.frozen(kw_only=True, repr=False, field_transformer=checked)
class Power(Value):
    """The special behaviour of the cards of one rank, such as "tens burn the pile".

    You can combine the attributes freely. [Settings and powers](../settings.md#powers) says which
    attribute wins when two conflict. Use `RuleSet.with_power` to give a rank a power.

    Examples:
        >>> palace.CLASSIC.power("T")
        Power(wild=True, burns=True)
        >>> rules = palace.CLASSIC.with_power("9", skips=True)
        >>> state = palace.position(["9c 4d", "5c", "6c"], rules=rules)
        >>> palace.apply(state, palace.Play("9c")).turn  # Seat 1 is skipped.
        2

    Attributes:
        wild: This card may be played on any rank, except for `not_on` ranks and attacking cards.
        resets: Any rank may be played on this card.
        caps: The next card must be of the same rank or lower, instead of the same rank or higher.
        transparent: The next player ignores this card, and plays on the card under it.
        burns: Playing this card burns the pile: all the cards of the pile leave the game.
        reverses: Playing this card reverses the direction of play.
        skips: Playing this card makes the next player miss their turn.
        stacks: `skips` and `reverses` apply once for each card, instead of once for each play.
            Playing two of these cards skips two players, or reverses twice.
        again: The player who plays this card moves again. If the card also `attacks` (see below),
            the attacker instead moves again after the attacked player has picked up the pile.
        no_finish: A player may not play this rank as their last cards of the game.
        not_on: The ranks that this card may never be played on, even if it is wild.
        attacks: The next player must play one of the ranks in `answered_by`, or pick up the pile.
        answered_by: The ranks that may be played on this card, if `attacks` is set.
        leaves: When a player picks up the pile, this card leaves the game instead of going to
            that player.
        chooses: What the player must choose after playing this card. With `"higher-or-lower"`,
            they call whether the next card must be higher or lower. With `"next-player"`, they
            name the player who moves next.
    """

    wild: bool = False
    resets: bool = False
    caps: bool = False
    transparent: bool = False
    burns: bool = False
    reverses: bool = False
    skips: bool = False
    stacks: bool = False
    again: bool = False
    no_finish: bool = False
    not_on: frozenset[Rank] = attrs.field(default=frozenset(), converter=as_ranks)
    attacks: bool = False
    answered_by: frozenset[Rank] = attrs.field(default=frozenset(), converter=as_ranks)
    leaves: bool = False
    chooses: Literal["nothing", "higher-or-lower", "next-player"] = "nothing"

    def __repr__(self) -> str:
        return f"Power({', '.join(power_arguments(self, NO_POWER))})"


NO_POWER = Power()
POWER_SETTINGS = settings_of(Power)


def power_arguments(power: Power, other: Power) -> list[str]:
    """The keyword arguments, as source text, that make `other` into `power`."""
    changed = [name for name in POWER_SETTINGS if getattr(power, name) != getattr(other, name)]
    return [f"{name}={as_argument(getattr(power, name))}" for name in changed]


class Powers(FrozenMapping[Rank, Power, Power]):
    """An immutable mapping of the ranks that have a power, lowest first. It is indexed by rank."""

    __slots__ = ()

    def __getitem__(self, rank: RankLike) -> Power:
        try:
            power = self._inner[as_rank(rank)]
        except (TypeError, ParseError):
            raise KeyError(rank) from None
        if power == NO_POWER:
            raise KeyError(rank)
        return power

    def __iter__(self) -> Iterator[Rank]:
        return (rank for rank in Rank if self._inner[rank] != NO_POWER)

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, Powers) else super().__eq__(other)

    __hash__ = FrozenMapping.__hash__


# The keys are `RankLike`, but a mapping's keys are invariant and a converter cannot be generic.
def as_powers(powers: "Mapping[Any, Power]") -> Powers:
    if isinstance(powers, Powers):
        return powers
    if not isinstance(powers, Mapping):
        raise wrong_type("powers", "a mapping of ranks to powers", powers)
    given: dict[int, Power] = {}
    for key, power in powers.items():
        rank = rule_rank(key)
        if rank in given:
            raise RuleSetError(f"powers names the rank {rank} twice.")
        if instance(power, Power, f"The power of {rank}") == NO_POWER:
            power = NO_POWER
        given[rank] = power
    return Powers(tuple(given.get(rank, NO_POWER) for rank in range(Rank.JOKER + 1)))
