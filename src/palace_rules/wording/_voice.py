"""How sentences are put together: the catalogue, and the words for cards, ranks and seats."""

import functools
import gettext
import inspect
import re
from collections.abc import Iterable
from contextlib import suppress
from importlib.resources import files
from itertools import dropwhile, takewhile
from typing import Literal, TypeAlias

import attrs

from .._base.checks import instance, ordered_items, wrong_type
from .._base.errors import PalaceError, RuleSetError
from .._base.text import printable, quote, slug
from .._cards.card import Card, Rank
from .._rules.decks import promises_jokers, ranks_in_play
from .._rules.plugin import Plugin, RulePart
from .._rules.rule_set import RuleSet
from .._values.hook_calls import call_hook

LANGUAGES: tuple[str, ...] = ("en", "fr")
"""The languages that come with the library."""

Language: TypeAlias = str | gettext.NullTranslations
Names: TypeAlias = Iterable[str] | None
# A phrase's place in a sentence, which is its message context. The subject has none.
Role: TypeAlias = Literal["", "object", "on", "as", "with", "for", "from", "to"]


def N_(message: str) -> str:
    """gettext's no-op: mark a message for the catalogues, to be translated when it is used."""
    return message


# By rank: its bare name, one of it, and a particular one. Many languages inflect the article.
RANKS = {
    Rank.TWO: (N_("Two"), N_("a two"), N_("the two")),
    Rank.THREE: (N_("Three"), N_("a three"), N_("the three")),
    Rank.FOUR: (N_("Four"), N_("a four"), N_("the four")),
    Rank.FIVE: (N_("Five"), N_("a five"), N_("the five")),
    Rank.SIX: (N_("Six"), N_("a six"), N_("the six")),
    Rank.SEVEN: (N_("Seven"), N_("a seven"), N_("the seven")),
    Rank.EIGHT: (N_("Eight"), N_("an eight"), N_("the eight")),
    Rank.NINE: (N_("Nine"), N_("a nine"), N_("the nine")),
    Rank.TEN: (N_("Ten"), N_("a ten"), N_("the ten")),
    Rank.JACK: (N_("Jack"), N_("a jack"), N_("the jack")),
    Rank.QUEEN: (N_("Queen"), N_("a queen"), N_("the queen")),
    Rank.KING: (N_("King"), N_("a king"), N_("the king")),
    Rank.ACE: (N_("Ace"), N_("an ace"), N_("the ace")),
    Rank.JOKER: (N_("Joker"), N_("a joker"), N_("the joker")),
}
ANY_CARD = N_("any card")
_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


def catalogue_for(language: Language) -> gettext.NullTranslations:
    if isinstance(language, gettext.NullTranslations):
        return language
    if not isinstance(language, str):
        raise wrong_type("The language", 'a code such as "fr", or a gettext catalogue', language)
    code = _bare_code(language)
    if code not in LANGUAGES:
        raise PalaceError(
            f"Unknown language {quote(language)}. Choose {' or '.join(map(repr, LANGUAGES))}, "
            "or pass a gettext catalogue of your own."
        )
    return _shipped(code)


def _bare_code(language: str) -> str:
    """`fr` for `fr_CA.UTF-8`."""
    return re.split("[-.@]", slug(language))[0]


class _ShippedCatalogue(gettext.GNUTranslations):
    def __reduce__(self) -> tuple[object, ...]:
        # gettext compiles the plural rule into a function that cannot be pickled.
        return _shipped, (self.info()["language"],)


@functools.cache
def _shipped(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    path = files(__package__) / "locale" / code / "LC_MESSAGES" / "palace_rules.mo"
    with path.open("rb") as file:
        return _ShippedCatalogue(file)


_ENGLISH = _shipped("en")


def safe_names(names: Names) -> tuple[str, ...]:
    given = () if names is None else ordered_items(names, "names", "a list of names")
    return tuple(printable(instance(name, str, "A name")) for name in given)


def one_line(text: str) -> str:
    """A plugin's text, made safe to show."""
    return printable(re.sub(r"\s*\n\s*", " ", text.strip()))


def _elided(template: str, values: dict[str, object]) -> str:
    """French drops the `e` of `de` or `que` before a name that begins with a vowel."""
    for field in ("name", "names", "other"):
        if re.match("[aeiouàâéèêëîïôœæ]", str(values.get(field, "")), re.IGNORECASE):
            template = re.sub(rf"\b([dD]|[qQ]u)e (?={{{field}}})", r"\1’", template)
    return template


@attrs.frozen
class Voice:
    """The language, the names and the reader. The default is the English of error messages."""

    catalogue: gettext.NullTranslations = _ENGLISH
    names: tuple[str, ...] = ()
    you: int | None = None
    symbols: bool = False  # Whether cards are written 10♦, and not Td.
    plugins: tuple[Plugin, ...] = ()  # They have words of their own.
    is_for_a_plugin: bool = False  # A plugin that is writing a sentence must not be asked again.

    @property
    def language(self) -> str:
        return _bare_code(self.catalogue.info().get("language") or "en")

    def say(self, message: str, /, **values: object) -> str:
        return self._filled(self.catalogue.gettext(message), values)

    def phrase(self, message: str, role: Role, /, **values: object) -> str:
        """`message` in the form that `role` asks for, if the language has one."""
        form = self.catalogue.pgettext(role, message)
        return self.say(message, **values) if form == message else self._filled(form, values)

    def count(self, one: str, many: str, count: int, /, **values: object) -> str:
        # Translators: only the mark between the digits is used, to group large numbers.
        mark = self.say("1,000")[1:-3]
        values["count"] = f"{count:,}".replace(",", mark)
        return self._filled(self.catalogue.ngettext(one, many, count), values)

    def _filled(self, template: str, values: dict[str, object]) -> str:
        if values and self.catalogue is not _ENGLISH and self.language == "fr":
            template = _elided(template, values)
        try:
            text = template.format(**values)
        except (LookupError, ValueError, AttributeError) as error:
            message = f"The message {quote(template)} has a bad placeholder: {error}."
            raise PalaceError(message) from None
        # A sentence may begin with "the two" or "seat 1". A player's name stays as it was typed.
        named = self.names and template.startswith("{name}")
        if template.startswith("{") and template.endswith(".") and not named:
            return text[:1].upper() + text[1:]
        return text

    def about(self, seat: int, to_you: str, of_another: str, /, **values: object) -> str:
        return self.say(to_you if seat == self.you else of_another, name=self.name(seat), **values)

    def name(self, seat: int) -> str:
        if 0 <= seat < len(self.names):
            return self.names[seat]
        return self.say("seat {number}", number=seat)

    def option(self, option: str, asker: str) -> str:
        """A plugin's words for `option`. With no `asker`, it is whichever plugin alone has any."""
        if asker or len(self.plugins) == 1:
            return self._own(asker or self.plugins[0].name, "word_option", option) or option
        found = set()
        for plugin in self.plugins:
            with suppress(RuleSetError):  # A plugin need not know the options of another.
                found.add(self._own(plugin.name, "word_option", option))
        words, *others = found - {""} or [option]
        return option if others else words

    def rule(self, plugin: str, part: RulePart) -> str:
        """What the plugin of this name says for `part`, or "" if it leaves that to the library."""
        return self._own(plugin, "word_rule", part)

    def title(self, plugin: str) -> str:
        return self.rule(plugin, "title") or printable(plugin.replace("-", " "))

    def quoted_title(self, plugin: str) -> str:
        # Translators: the title of a house rule, as it is quoted in a sentence.
        return self.say("'{title}'", title=self.title(plugin))

    def paragraph(self, plugin: Plugin) -> str:
        """The plugin's rule, for players."""
        doc = " ".join(inspect.cleandoc(type(plugin).__doc__ or "").partition("\n\n")[0].split())
        # A user's own catalogue may hold the docstring.
        usual = doc and printable(self.catalogue.gettext(doc))
        own = self.rule(plugin.name, "rule")
        return own or usual or self.say("This table has a rule of its own by this name.")

    def _own(self, name: str, hook: str, key: str) -> str:
        for plugin in self.plugins:
            if plugin.name == name and (words := call_hook(plugin, hook, key, self.language)):
                return one_line(str(words))
        return ""

    def all_of(self, items: Iterable[str]) -> str:
        return self._listed(N_("{most} and {last}"), items)

    def one_of(self, items: Iterable[str]) -> str:
        return self._listed(N_("{most} or {last}"), items)

    def _listed(self, joiner: str, items: Iterable[str]) -> str:
        *most, last = [*items] or [""]
        return self.say(joiner, most=", ".join(most), last=last) if most else last

    def card(self, card: Card | None) -> str:
        """A card's name. J, Q and K are the same in every language, since players type them."""
        if card is None:
            return "??"
        if not self.symbols:
            return str(card)
        if card.rank is Rank.JOKER:
            return self.rank(card.rank)
        return f"{'10' if card.rank is Rank.TEN else card.rank}{_SUITS[card.suit]}"

    def cards(self, cards: Iterable[Card | None]) -> str:
        return " ".join(map(self.card, cards))

    def some_hidden(self, cards: tuple[Card | None, ...]) -> str:
        known, hidden = self.cards(filter(None, cards)), cards.count(None)
        if not (known and hidden):
            return known or self.so_many_cards(hidden)
        return self.all_of([known, self.count("{count} other card", "{count} other cards", hidden)])

    def so_many_cards(self, count: int) -> str:
        return self.count("{count} card", "{count} cards", count)

    def rank(self, rank: Rank) -> str:
        return self.say(RANKS[rank][0])

    def a_rank(self, rank: Rank, role: Role = "") -> str:
        return self.phrase(RANKS[rank][1], role)

    def the_rank(self, rank: Rank, role: Role = "") -> str:
        return self.phrase(RANKS[rank][2], role)

    def any_of_ranks(self, ranks: Iterable[Rank], role: Role = "") -> str:
        return self.one_of(self.a_rank(rank, role) for rank in sorted(ranks))

    def range_of_ranks(
        self, ranks: tuple[Rank, ...], top: Rank | None, rules: RuleSet, role: Role = "object"
    ) -> str:
        """`ranks` as a player would say them: `a nine or higher, a two or a ten`."""
        has_jokers = promises_jokers(rules) or Rank.JOKER in ranks
        in_use = [r for r in sorted(ranks_in_play(rules)) if r is not Rank.JOKER or has_jokers]
        ranks = tuple(rank for rank in ranks if rank in in_use)
        if set(in_use) <= set(ranks):
            return self.phrase(ANY_CARD, role)
        ways = {N_("{rank} or higher"): in_use[::-1], N_("{rank} or lower"): in_use}
        for message, from_the_end in ways.items():
            run = [*takewhile(ranks.__contains__, from_the_end)][::-1]
            span = [*dropwhile(lambda rank: rules.power(rank).wild and rank is not top, run)]
            from_top = top is not None and span[:1] == [top] and len(span) > 2 - (top > Rank.TEN)
            if from_top or len(span) > 4:
                first = self.say(message, rank=self.a_rank(span[0], role))
                wild = [rank for rank in span if rules.power(rank).wild and from_top]
                rest = [
                    self.a_rank(rank, role) for rank in ranks if rank not in span or rank in wild
                ]
                if len(rest) == 1:
                    return self.say("{range}, or {rank}", range=first, rank=rest[0])
                return self.one_of([first, *rest])
        return self.any_of_ranks(ranks, role)
