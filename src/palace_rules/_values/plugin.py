"""Rules that no `Power` expresses."""

from collections.abc import Iterable
from typing import ClassVar

import attrs

from .cards import Card, Rank
from .checks import in_order, whole, wrong_type
from .errors import RuleSetError
from .power import is_flag
from .words import quote


def _as_skips(value: int) -> int:
    skips = whole(value, "skips")
    if skips < 0:
        raise RuleSetError(f"skips must be 0 or more, not {quote(skips)}.")
    return skips


@attrs.frozen
class Effect:
    """What a play sets off. Change one with `attrs.evolve(effect, burns=True)`.

    Attributes:
        burns: The pile burns. `burner_leads` then applies, and nobody is skipped.
        reverses: The direction turns round.
        again: The same player moves again, if still in.
        skips: How many seats are passed over.
    """

    burns: bool = attrs.field(default=False, validator=is_flag)
    reverses: bool = attrs.field(default=False, validator=is_flag)
    again: bool = attrs.field(default=False, validator=is_flag)
    skips: int = attrs.field(default=0, converter=_as_skips)


class Plugin:
    """Subclass this for a rule of your own, and pass an instance in `RuleSet.plugins`.

    Hooks run in the order of the plugins, each on the answer so far. They must be pure: the
    engine may ask the same question many times. The first paragraph of the subclass's docstring
    is what `RuleSet.describe` tells players. Two plugins are equal when they have the same class
    and attributes.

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
