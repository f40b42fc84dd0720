"""The rule behind an event, where that is known to have acted."""

from collections.abc import Iterator

from .._base.text import quote
from .._cards.card import Card, Rank
from .._engine.listing import fitting_ranks
from .._kernel.rules.pile import burn_cause, run_on_top
from .._rules.kernel_rules import kernel_rules
from .._rules.plugin import Effect, Plugin, offers
from .._rules.rule_set import RuleSet
from .._values.events import Burned, Event, Played
from .._values.hooks import call_hook
from .._values.phases import Phase
from .._values.view import View
from ._voice import Voice
from ._warnings import powers_in_force


def why(voice: Voice, event: Event, rules: RuleSet, after: View | None) -> Iterator[str]:
    """A reverse, a skip and an attack need no word here, since each has an event of its own."""
    if isinstance(event, Burned) and event.cards:
        yield from _why_it_burned(voice, event.cards, rules)
    elif isinstance(event, Played) and after and after.phase is Phase.PLAY:
        is_on_top = after.pile and after.pile[-1] in event.cards
        if is_on_top and not after.is_over:
            yield from _what_stands(voice, event, after)


def _what_stands(voice: Voice, play: Played, after: View) -> Iterator[str]:
    rank, rules = play.as_rank or after.pile[-1].rank, after.rules
    powers, fitting = powers_in_force(rank, rules), fitting_ranks(after)
    the_rank = voice.the_rank(rank)
    if "resets" in powers and len(fitting) == len(Rank):
        yield voice.say("{rank} resets the pile, so any card goes on it.", rank=the_rank)
    elif "resets" in powers:
        yield voice.say("{rank} resets the pile.", rank=the_rank)
    if "caps" in powers and all(each <= rank or rules.power(each).wild for each in fitting):
        yield voice.say("The next card must be {a_rank} or lower.", a_rank=voice.a_rank(rank))
    if "transparent" in powers and after.top:
        top = voice.the_rank(after.top)
        yield voice.say("{rank} is transparent, so {top} still counts.", rank=the_rank, top=top)
    elif "transparent" in powers:
        yield voice.say("{rank} is transparent, so there is nothing to beat.", rank=the_rank)
    if "again" in powers and after.turn == play.seat:
        yield voice.say("{rank} gives its player another turn.", rank=the_rank)


def _why_it_burned(voice: Voice, pile: tuple[Card, ...], rules: RuleSet) -> Iterator[str]:
    """The event does not tell what rank a named card counted as, so nothing is said of those."""
    ranks = bytes(card.rank for card in pile)
    may_be_named = (rules.joker_as and Rank.JOKER in ranks) or any(map(offers, rules.plugins))
    settings = kernel_rules(rules)
    cause = burn_cause(settings, ranks[-1], run := run_on_top(settings, ranks))
    if cause == "rank" and not (may_be_named and ranks[-1] == Rank.JOKER):
        yield voice.say("{rank} burns the pile.", rank=voice.a_rank(pile[-1].rank))
    elif cause == "run":
        yield voice.say("A run of {run} of one rank burns the pile.", run=rules.burn_run)
    elif not may_be_named:
        names = [quote(plugin.name) for plugin in rules.plugins if _burns(plugin, pile, run)]
        if names:
            yield voice.say("The house rule {plugin} burns the pile.", plugin=voice.one_of(names))


def _burns(plugin: Plugin, pile: tuple[Card, ...], run: int) -> bool:
    effects = (call_hook(plugin, "effect", count, pile, Effect()) for count in range(1, run + 1))
    return any(isinstance(effect, Effect) and effect.burns for effect in effects)
