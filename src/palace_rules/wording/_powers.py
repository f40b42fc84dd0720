"""The rule behind an event, where that is known to have acted."""

from collections.abc import Iterator

from .._cards.card import Card, Rank
from .._engine.listing import fitting_ranks
from .._kernel.rules.advice import depends_on_cards, may_be_overruled
from .._rules.plugin import has_hook, offers
from .._rules.rule_set import RuleSet
from .._values.events import Burned, Event, Played
from .._values.phases import Phase
from .._values.view import View
from ._voice import Voice
from ._warnings import powers_in_force


def why(
    voice: Voice, event: Event, rules: RuleSet, after: View | None, play: Played | None = None
) -> Iterator[str]:
    """A reverse, a skip and an attack need no word here, since each has an event of its own.

    `play` is the latest one before `event`, if that is known.
    """
    if isinstance(event, Burned):
        yield from _why_it_burned(voice, event, rules, play)
    elif isinstance(event, Played) and after and after.phase is Phase.PLAY:
        is_on_top = after.pile and after.pile[-1] in event.cards
        if is_on_top and not after.is_over:
            yield from _what_stands(voice, event, after)


def _what_stands(voice: Voice, play: Played, after: View) -> Iterator[str]:
    rank, rules = play.as_rank or after.pile[-1].rank, after.rules
    powers, fitting = powers_in_force(rank, rules), fitting_ranks(after)
    the_rank = voice.the_rank(rank)
    if may_be_overruled(after._inner):
        powers = [power for power in powers if power not in ("resets", "transparent")]
    if "resets" in powers and len(fitting) == len(Rank):
        yield voice.say("{rank} resets the pile, so any card goes on it.", rank=the_rank)
    elif "resets" in powers:
        yield voice.say("{rank} resets the pile.", rank=the_rank)
    is_capped = all(each <= rank or rules.power(each).wild for each in fitting)
    if "caps" in powers and is_capped and not depends_on_cards(after._inner):
        yield voice.say("The next card must be {a_rank} or lower.", a_rank=voice.a_rank(rank))
    if "transparent" in powers and after.top:
        top = voice.the_rank(after.top)
        yield voice.say("{rank} is transparent, so {top} still counts.", rank=the_rank, top=top)
    elif "transparent" in powers:
        yield voice.say("{rank} is transparent, so there is nothing to beat.", rank=the_rank)
    if "again" in powers and after.turn == play.seat:
        yield voice.say("{rank} gives its player another turn.", rank=the_rank)


def _why_it_burned(
    voice: Voice, burn: Burned, rules: RuleSet, play: Played | None
) -> Iterator[str]:
    if burn.cause == "run":
        yield voice.say("A run of {run} of one rank burns the pile.", run=rules.burn_run)
    elif burn.cause == "rank":
        if rank := play.rank if play else _plain_rank(burn.cards[-1], rules):
            yield voice.say("{rank} burns the pile.", rank=voice.a_rank(rank))
    elif burn.cause == "plugin" or burn.plugin:
        effects = [plugin.name for plugin in rules.plugins if has_hook(plugin, "effect")]
        if name := burn.plugin or (len(effects) == 1 and effects[0]):
            title = voice.quoted_title(name)
            yield voice.say("The house rule {plugin} burns the pile.", plugin=title)
        else:
            yield voice.say("A house rule burns the pile.")


def _plain_rank(card: Card, rules: RuleSet) -> Rank | None:
    """The card's rank, unless it may have been played as another, which only its play can tell."""
    may_be_named = any(map(offers, rules.plugins)) or (rules.joker_as and card.rank is Rank.JOKER)
    return None if may_be_named else card.rank
