"""What ranks can do."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import attrs

from .cards import Rank, RankLike, as_rank
from .checks import flag, instance, wrong_type
from .errors import ParseError, RuleSetError, RuleTextError
from .words import plain

RanksLike: TypeAlias = RankLike | Iterable[RankLike]


def is_flag(_: object, field: "attrs.Attribute[Any]", value: object) -> None:
    flag(value, field.name)


def rule_rank(value: RankLike) -> Rank:
    """`as_rank` for a rank that is part of the rules."""
    try:
        return as_rank(value)
    except ParseError as error:
        raise RuleTextError(str(error)) from None


def _as_ranks(value: RanksLike) -> frozenset[Rank]:
    if isinstance(value, str):
        value = plain(value).replace(",", " ").split()
    elif isinstance(value, int):
        value = [value]
    elif isinstance(value, bytes | Mapping) or not isinstance(value, Iterable):
        raise wrong_type("not_on", "a collection of ranks", value)
    return frozenset(sorted(map(rule_rank, value)))


@attrs.frozen(kw_only=True, repr=False)
class Power:
    """What one rank does. The flags combine freely.

    Attributes:
        wild: It goes on any top.
        resets: Any rank goes on it.
        caps: What follows it must be equal or lower.
        transparent: It is never the top: the card under it still counts.
        burns: It burns the pile.
        reverses: It turns the direction round.
        skips: It passes over the next seat.
        stacks: `reverses` and `skips` count once a card, not once a play.
        again: Its player moves again.
        no_finish: Nobody may go out with it.
        not_on: Tops that it never goes on, wild or not.
    """

    wild: bool = attrs.field(default=False, validator=is_flag)
    resets: bool = attrs.field(default=False, validator=is_flag)
    caps: bool = attrs.field(default=False, validator=is_flag)
    transparent: bool = attrs.field(default=False, validator=is_flag)
    burns: bool = attrs.field(default=False, validator=is_flag)
    reverses: bool = attrs.field(default=False, validator=is_flag)
    skips: bool = attrs.field(default=False, validator=is_flag)
    stacks: bool = attrs.field(default=False, validator=is_flag)
    again: bool = attrs.field(default=False, validator=is_flag)
    no_finish: bool = attrs.field(default=False, validator=is_flag)
    not_on: frozenset[Rank] = attrs.field(default=frozenset(), converter=_as_ranks)

    def __repr__(self) -> str:
        return f"Power({', '.join(power_arguments(self, NO_POWER))})"


NO_POWER = Power()
POWER_FIELDS = tuple(attrs.fields_dict(Power))


def power_arguments(power: Power, other: Power) -> list[str]:
    """The keyword arguments, as source text, that make `other` into `power`."""
    arguments = []
    for name in POWER_FIELDS:
        value = getattr(power, name)
        if value != getattr(other, name):
            shown = " ".join(map(str, sorted(value))) if name == "not_on" else value
            arguments.append(f"{name}={shown!r}")
    return arguments


@attrs.frozen(eq=False, repr=False)
class Powers(Mapping[Rank, Power]):
    """An immutable mapping of the ranks that have a power, lowest first."""

    _by_rank: tuple[Power, ...]

    def __getitem__(self, rank: RankLike) -> Power:
        try:
            power = self._by_rank[as_rank(rank)]
        except (TypeError, ParseError):
            raise KeyError(rank) from None
        if power == NO_POWER:
            raise KeyError(rank)
        return power

    def __iter__(self) -> Iterator[Rank]:
        return (rank for rank in Rank if self._by_rank[rank] != NO_POWER)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Powers):
            return self._by_rank == other._by_rank
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self._by_rank)

    def __repr__(self) -> str:
        return repr(dict(self))


def as_powers(powers: Mapping[Any, Power]) -> Powers:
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
