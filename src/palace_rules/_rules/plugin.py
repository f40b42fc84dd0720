"""Rules that no `Power` expresses."""

from collections.abc import Iterable
from typing import ClassVar

import attrs

import palace_rules  # Only for annotations: a `View` holds rules, so it is defined above them.

from .._base.checks import in_order, whole, wrong_type
from .._base.errors import RuleSetError
from .._base.fields import converted
from .._base.text import quote
from .._cards.card import Card, Rank
from .._cards.card_set import CardSet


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

    Override any of the four hooks. They run in the order of the plugins, and each is given the
    answer so far. They must give the same answer to the same question, since the engine may ask
    many times. The first paragraph of the subclass's docstring is what `RuleSet.describe` tells
    players. Two plugins are equal when they have the same class and attributes.

    Attributes:
        name: What saved games and messages call the plugin.
    """

    name: ClassVar[str]

    def fits(self, rank: Rank, pile: tuple[Card, ...], fits: bool) -> bool:
        """Whether `rank` may go on `pile` (bottom first), given the answer so far."""
        return fits

    def effect(self, count: int, pile: tuple[Card, ...], effect: Effect) -> Effect:
        """What the last `count` cards of `pile`, just played, set off."""
        return effect

    def may_play(self, cards: CardSet, known: "palace_rules.View", allowed: bool) -> bool:
        """Whether the seat that has the view `known` may play `cards`, given the answer so far.

        It is asked after `fits`, for each set of one rank that the player could reach, and for a
        flipped or chance card. `no_finish`, `match_first` and `open_lowest` still apply afterwards.
        """
        return allowed

    def may_pick_up(self, known: "palace_rules.View", allowed: bool) -> bool:
        """Whether a player who could play or flip may pick up the pile, given the answer so far.

        It is not asked about an empty pile, nor under attack, where a pick-up is always allowed.
        """
        return allowed

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        settings = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({settings})"


def as_plugins(value: Iterable[Plugin]) -> tuple[Plugin, ...]:
    plugins = in_order(value, "plugins", "a list of plugins")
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
