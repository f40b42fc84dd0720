"""From a name to its plugin: one that a program passes in, or one that a package has installed."""

import functools
import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from .._base.checks import ordered_items
from .._base.errors import RuleSetError, RuleTextError
from .._base.text import plain, printable, quote, slug, unknown, word_list
from .plugin import Plugin, as_plugins
from .presets import HOUSE_RULE_CHANGES, PRESET_RECIPES

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "palace_rules.plugins"


class KnownPlugins:
    """The plugins that text or a file may name."""

    def __init__(self, plugins: Iterable[Plugin] = ()) -> None:
        self._given = {plugin.name: plugin for plugin in as_plugins(plugins)}

    def __iter__(self) -> Iterator[Plugin]:
        return map(self.named, self.names())

    def names(self) -> list[str]:
        return [*self._given]

    def named(self, name: str) -> Plugin:
        """The plugin with exactly this name."""
        if name not in self._given:
            raise RuleTextError(f"These rules need the plugin {quote(name)}, {self._why_missing()}")
        return self._given[name]

    def names_in(self, text: str) -> list[str | Plugin]:
        """The parts of a rules string such as `classic+jump-in`."""
        first, *rest = plain(text).split("+")
        return [self.house_rule(first, may_be_preset=True), *map(self.house_rule, rest)]

    def check_none_is_built_in(self, parts: list[str | Plugin]) -> None:
        """Refuse a rules string in which one name could mean a built-in rule or a plugin."""
        for name in self.names():
            if (built_in := slug(name)) in parts:
                what = "preset" if built_in in PRESET_RECIPES else "house rule"
                raise RuleTextError(
                    f"{built_in!r} is both a built-in {what} and the plugin {quote(name)}. Rename "
                    "the plugin, or use a rule file, which has a separate key for plugins."
                )

    def house_rule(self, text: str, *, may_be_preset: bool = False) -> str | Plugin:
        """The built-in name that `text` spells, or else the plugin."""
        wanted = slug(text)
        if wanted in HOUSE_RULE_CHANGES or wanted in PRESET_RECIPES:
            return wanted
        names = self.names()
        if spelled := [name for name in names if slug(name) == wanted]:
            return self.named(text if text in spelled else spelled[0])
        presets, what = (PRESET_RECIPES, "preset or ") if may_be_preset else ((), "")
        message = unknown(text, [*presets, *HOUSE_RULE_CHANGES, *names], f"{what}house rule")
        raise RuleTextError(message + self._if_it_is_a_plugin())

    def _why_missing(self) -> str:
        others = f" It has enabled {word_list(map(quote, self._given))}." if self._given else ""
        return f"which this program has not enabled with plugins=[...].{others}"

    def _if_it_is_a_plugin(self) -> str:
        return ""


def known_plugins(plugins: Iterable[Plugin]) -> KnownPlugins:
    return plugins if isinstance(plugins, KnownPlugins) else KnownPlugins(plugins)


class WithInstalled(KnownPlugins):
    """The given plugins, and then the installed ones. Only one that is asked for is imported."""

    _ADVICE = "install the package that offers it, or load it with --plugin module:Class."

    @functools.cached_property
    def _entry_points(self) -> "list[EntryPoint]":
        from importlib.metadata import entry_points  # It is slow to import.

        return sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name)

    def names(self) -> list[str]:
        return [*dict.fromkeys([*self._given, *(point.name for point in self._entry_points)])]

    def named(self, name: str) -> Plugin:
        if name in self._given or name not in self.names():
            return super().named(name)
        points = [point for point in self._entry_points if point.name == name]
        if len(points) > 1:
            packages = word_list(sorted(map(_package_of, points)))
            raise RuleSetError(
                f"The packages {packages} each offer a plugin named {quote(name)}: "
                "uninstall all but one of them."
            )
        # It is kept, so that every part of one file gets the same instance.
        return self._given.setdefault(name, _loaded(points[0]))

    def _why_missing(self) -> str:
        others = f" You have {word_list(map(quote, self.names()))}." if self.names() else ""
        return f"which is not installed: {self._ADVICE}{others}"

    def _if_it_is_a_plugin(self) -> str:
        return f" If it is a plugin, {self._ADVICE}"


def installed_plugins(names: Iterable[str] | None = None) -> "tuple[Plugin, ...]":
    """Import and return the plugins that installed packages provide.

    A package provides a plugin by declaring an entry point in the group `palace_rules.plugins`. The
    name of the entry point must equal the plugin's `name`. The entry point must refer to a plugin
    instance, or to a plugin class that takes no arguments.

    Args:
        names: The plugins to import. By default, you get all of them, sorted by name. A plugin that
            cannot be loaded is then left out, with a `RuntimeWarning` that says why.

    Raises:
        RuleSetError: One of `names` is not installed, cannot be loaded, or is provided by two
            packages.

    Examples:
        Let a user name any installed plugin, as well as the built-in house rules:

        >>> plugins = palace.installed_plugins()
        >>> palace.RuleSet.parse("classic+follow-up", plugins=plugins)
        CLASSIC.evolve(follow_up=True)
    """
    if names is not None:
        wanted = dict.fromkeys(ordered_items(names, "names", "a list of plugins' names"))
        installed = WithInstalled()
        for name in wanted:
            if name not in installed.names():
                raise RuleSetError(
                    f"No installed package offers the plugin {quote(name)}: install one that does."
                )
        return tuple(map(installed.named, wanted))
    plugins, faults = working_and_broken()
    for fault in faults:
        warnings.warn(fault, RuntimeWarning, stacklevel=2)
    return plugins


def working_and_broken() -> tuple[tuple[Plugin, ...], list[str]]:
    """The installed plugins that can be loaded, and what is wrong with each of the others."""
    installed, plugins, faults = WithInstalled(), [], []
    for name in installed.names():
        try:
            plugins.append(installed.named(name))
        except RuleSetError as error:
            faults.append(str(error))
    return tuple(plugins), faults


def _package_of(point: "EntryPoint") -> str:
    return quote(point.dist and point.dist.name)


def _loaded(point: "EntryPoint") -> Plugin:
    try:
        found = point.load()
        (plugin,) = as_plugins([found() if isinstance(found, type) else found])
        if plugin.name != point.name:
            raise RuleSetError(f"Its name is {quote(plugin.name)}, not that of its entry point.")
    except (Exception, SystemExit) as error:
        raise RuleSetError(
            f"Cannot load the plugin {quote(point.name)} from {quote(point.value)}: fix, upgrade "
            f"or uninstall the package {_package_of(point)}. "
            f"{type(error).__name__}: {printable(str(error))}"
        ) from error
    return plugin
