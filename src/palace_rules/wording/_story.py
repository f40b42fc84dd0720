"""Moves, as a person at the table would tell them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from .._rules.plugin import acts
from .._rules.rule_set import RuleSet
from .._values import events as ev
from .._values.phases import Phase
from .._values.view import View
from ._events import happened
from ._powers import why
from ._voice import N_, Voice

# Two events that are one deed, as its seat reads it and as the others do.
_PAIRS: dict[tuple[type, type], tuple[str, str]] = {
    (ev.Flipped, ev.Played): (
        N_("You flipped {cards} and played it."),
        N_("{name} flipped {cards} and played it."),
    ),
    (ev.Flipped, ev.Laid): (
        N_("You flipped {cards} and could not play it."),
        N_("{name} flipped {cards} and could not play it."),
    ),
    (ev.Chanced, ev.Played): (
        N_("You took a chance on {cards} and played it."),
        N_("{name} took a chance on {cards} and played it."),
    ),
    (ev.Chanced, ev.Laid): (
        N_("You took a chance on {cards} and could not play it."),
        N_("{name} took a chance on {cards} and could not play it."),
    ),
    (ev.JumpedIn, ev.Played): (
        N_("You jumped in with {cards}."),
        N_("{name} jumped in with {cards}."),
    ),
    (ev.FollowedUp, ev.Played): (
        N_("You followed up with {cards}."),
        N_("{name} followed up with {cards}."),
    ),
}
_IN_PLAY = (Phase.PLAY, Phase.OPEN)
_LEADS = {
    "lowest-showing": N_("The lowest card that is not wild has the lead, face up or in hand."),
    "lowest-in-hand": N_("The lowest hand card that is not wild has the lead."),
    "left-of-dealer": N_("The lead is on the dealer's left."),
}


def story(voice: Voice, events: Sequence[ev.Event], after: View) -> str:
    if not events and after.phase in _IN_PLAY and not after.is_over:
        return " ".join(_lead(voice, after.turn, after.rules))
    return " ".join(sentence for sentence, _ in groupby(_sentences(voice, events, after)))


def _sentences(voice: Voice, events: Sequence[ev.Event], after: View) -> Iterator[str]:
    plays, is_before_play = [each for each in events if isinstance(each, ev.Played)], False
    play: ev.Played | None = None
    for before, event, following in zip([None, *events], events, [*events[1:], None], strict=False):
        pair = _PAIRS.get((type(before), type(event)))
        if pair and isinstance(event, ev.Played | ev.Laid):
            cards = [event.card] if isinstance(event, ev.Laid) else event.cards
            yield voice.about(event.seat, *pair, cards=voice.cards(cards))
        elif (type(event), type(following)) not in _PAIRS and _is_news(voice, event):
            yield happened(voice, event)
        play = event if isinstance(event, ev.Played) else play
        is_last_play = plays and event is plays[-1]
        yield from why(voice, event, after.rules, after if is_last_play else None, play)
        if isinstance(event, ev.Swapped | ev.Stacked):
            is_before_play = True
        elif is_before_play and isinstance(event, ev.NextTurn) and event.phase in _IN_PLAY:
            is_before_play = False
            yield from _lead(voice, event.seat, after.rules)


def _is_news(voice: Voice, event: ev.Event) -> bool:
    """The prompt says who is to move or has won, and the table shows notes and refilled hands."""
    if isinstance(event, ev.Drew):
        return event.seat == voice.you or event.source == "face-down" or event.to == "face-up"
    return not isinstance(event, ev.NextTurn | ev.GameOver | ev.Noted)


def _lead(voice: Voice, seat: int, rules: RuleSet) -> Iterator[str]:
    """A plugin may have changed who leads, so with one that acts, no reason is given."""
    yield voice.about(seat, N_("You lead."), N_("{name} leads."))
    if not any(map(acts, rules.plugins)):
        yield voice.say(_LEADS[rules.lead])
