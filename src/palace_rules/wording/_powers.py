"""The rule behind an event, where that is known to have acted."""

from collections.abc import Iterator

from .._cards.card import Card, Rank
from .._engine.listing import fitting_ranks
from .._kernel.rules.advice import depends_on_cards
from .._kernel.rules.pile import burn_cause, run_on_top
from .._rules.kernel_rules import kernel_rules
from .._rules.plugin import Effect, Plugin, offers
from .._rules.rule_set import RuleSet
from .._values.events import Burned, Event, Played
from .._values.hooks import call_hook
from .._values.phases import Phase
from .._values.pile import Pile
from .._values.view import View
from ._voice import Voice
from ._warnings import powers_in_force


def why(
    voice: Voice, event: Event, rules: RuleSet, after: View | None, play: Played | None = None
) -> Iterator[str]:
    """A reverse, a skip and an attack need no word here, since each has an event of its own.

    `play` is the latest one before `event`, if that is known.
    """
    if isinstance(event, Burned) and event.plugin is not None:
        yield _burned_by(voice, [event.plugin])
    elif isinstance(event, Burned) and event.cards:
        yield from _why_it_burned(voice, event.cards, rules, play)
    elif isinstance(event, Played) and after and after.phase is Phase.PLAY:
        is_on_top = after.pile and after.pile[-1] in event.cards
        if is_on_top and not after.is_over:
            yield from _what_stands(voice, event, after)


def _what_stands(voice: Voice, play: Played, after: View) -> Iterator[str]:
    rank, rules = play.as_rank or after.pile[-1].rank, after.rules
    powers, fitting = powers_in_force(rank, rules), fitting_ranks(after)
    goes_by_rank = not depends_on_cards(after._inner)
    the_rank = voice.the_rank(rank)
    if "resets" in powers and goes_by_rank and len(fitting) == len(Rank):
        yield voice.say("{rank} resets the pile, so any card goes on it.", rank=the_rank)
    elif "resets" in powers:
        yield voice.say("{rank} resets the pile.", rank=the_rank)
    is_capped = all(each <= rank or rules.power(each).wild for each in fitting)
    if "caps" in powers and goes_by_rank and is_capped:
        yield voice.say("The next card must be {a_rank} or lower.", a_rank=voice.a_rank(rank))
    if "transparent" in powers and after.top:
        top = voice.the_rank(after.top)
        yield voice.say("{rank} is transparent, so {top} still counts.", rank=the_rank, top=top)
    elif "transparent" in powers:
        yield voice.say("{rank} is transparent, so there is nothing to beat.", rank=the_rank)
    if "again" in powers and after.turn == play.seat:
        yield voice.say("{rank} gives its player another turn.", rank=the_rank)


def _why_it_burned(
    voice: Voice, cards: tuple[Card, ...], rules: RuleSet, play: Played | None
) -> Iterator[str]:
    """Only the play tells what rank its cards counted as. Where that matters, it is not guessed."""
    if play is None or cards[-1] not in play.cards:
        if any(map(offers, rules.plugins)) or (rules.joker_as and cards[-1].rank is Rank.JOKER):
            return
        named = []
    else:
        named = [(card, play.as_rank) for card in play.cards if play.as_rank and card in cards]
    pile, settings = Pile(cards, rules, named=named), kernel_rules(rules)
    cause = burn_cause(settings, pile._ranks[-1], run := run_on_top(settings, pile._ranks))
    if cause == "rank":
        yield voice.say("{rank} burns the pile.", rank=voice.a_rank(pile.ranks[-1]))
    elif cause == "run":
        yield voice.say("A run of {run} of one rank burns the pile.", run=rules.burn_run)
    elif names := [plugin.name for plugin in rules.plugins if _burns(plugin, pile, run)]:
        yield _burned_by(voice, names)


def _burned_by(voice: Voice, plugins: list[str]) -> str:
    titles = voice.one_of(map(voice.quoted_title, plugins))
    return voice.say("The house rule {plugin} burns the pile.", plugin=titles)


def _burns(plugin: Plugin, pile: Pile, run: int) -> bool:
    effects = (call_hook(plugin, "effect", count, pile, Effect()) for count in range(1, run + 1))
    return any(isinstance(effect, Effect) and effect.burns for effect in effects)
