"""Moves, as a person at the table would tell them."""

from collections.abc import Iterator, Sequence

import attrs

from .._rules.plugin import acts, has_hook
from .._rules.rule_set import RuleSet
from .._values import events as ev
from .._values.phases import BEFORE_PLAY, Phase
from .._values.view import View
from ._events import happened
from ._plugin_words import own_sentence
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
    sentences = _sentences(voice, events, after) if events else _deal(voice, after)
    return " ".join(filter(None, sentences))


def _deal(voice: Voice, known: View) -> Iterator[str]:
    """Describe the deal. An empty list of events can also mean that a client is up to date."""
    has_begun = bool(known.pile) and known.rules.start_card == "none"
    is_uneven = len({player.card_count for player in known.players}) > 1
    if known.phase in BEFORE_PLAY and not known.is_over:
        yield voice.about(known.dealer, N_("You dealt the cards."), N_("{name} dealt the cards."))
    elif known.phase in _IN_PLAY and not (has_begun or is_uneven or known.burned):
        yield from _lead(voice, known.turn, known.rules)


def _sentences(voice: Voice, events: Sequence[ev.Event], after: View) -> Iterator[str]:
    plays, is_before_play = [each for each in events if isinstance(each, ev.Played)], False
    play: ev.Played | None = None
    parts = _parts(voice, events, after.rules)
    # Only events that are left to the library are told in pairs.
    kinds = [object, *(type(event) if own is None else object for event, own in parts), object]
    for at, (event, own) in enumerate(parts):
        before, following = kinds[at], kinds[at + 2]
        play = event if isinstance(event, ev.Played) else play
        is_lead = is_before_play and isinstance(event, ev.NextTurn) and event.phase in _IN_PLAY
        if is_lead or isinstance(event, ev.Swapped | ev.Stacked):
            is_before_play = not is_lead
        if own is not None:
            yield own
            continue
        pair = _PAIRS.get((before, type(event)))
        if pair and isinstance(event, ev.Played | ev.Laid):
            cards = [event.card] if isinstance(event, ev.Laid) else event.cards
            yield voice.about(event.seat, *pair, cards=voice.cards(cards))
        elif is_lead and isinstance(event, ev.NextTurn):
            yield from _lead(voice, event.seat, after.rules)
        elif (type(event), following) not in _PAIRS and _is_news(voice, event):
            yield happened(voice, event)
        is_last_play = plays and event is plays[-1]
        yield from why(voice, event, after.rules, after if is_last_play else None, play)


def _parts(
    voice: Voice, events: Sequence[ev.Event], rules: RuleSet
) -> list[tuple[ev.Event, str | None]]:
    """Each event with a plugin's sentence, if it has one. Repeated moves of cards are added up."""
    parts: list[tuple[ev.Event, str | None]] = []
    for event in events:
        own = own_sentence(voice, event, rules)
        match parts[-1:], event, own:
            case [(ev.Moved() as last, None)], ev.Moved() as more, None if _way(last) == _way(more):
                parts[-1] = attrs.evolve(last, cards=last.cards + more.cards), None
            case _:
                parts.append((event, own))
    return parts


def _way(moved: ev.Moved) -> object:
    return moved.plugin, moved.source, moved.to


def _is_news(voice: Voice, event: ev.Event) -> bool:
    """Whether to tell this event. The prompt or the table already shows some events."""
    if isinstance(event, ev.Drew):
        return event.seat == voice.you or event.source == "face-down" or event.to == "face-up"
    if isinstance(event, ev.NextTurn):
        return event.plugin is not None
    return not isinstance(event, ev.GameOver | ev.Noted)


def _lead(voice: Voice, seat: int, rules: RuleSet) -> Iterator[str]:
    """Say who leads and why. The reason is left out if a plugin could have chosen the leader."""
    yield voice.about(seat, N_("You lead."), N_("{name} leads."))
    if not any(acts(plugin) or has_hook(plugin, "lead_key") for plugin in rules.plugins):
        yield voice.say(_LEADS[rules.lead])
