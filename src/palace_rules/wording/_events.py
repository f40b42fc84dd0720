"""Events as sentences."""

from collections.abc import Iterator
from typing import assert_never

from .._cards.card import Rank
from .._rules.rule_set import RuleSet
from .._table import events as ev
from .._table.state import Direction, Phase
from .._table.view import View
from ._results import outcome
from ._voice import Voice, later
from ._warnings import powers_in_force


def tell(voice: Voice, event: ev.Event, rules: RuleSet | None, after: View | None = None) -> str:
    """What happened. Given the rules, it also names the rule that acted."""
    return " ".join([_happened(voice, event), *(_why(voice, event, rules, after) if rules else ())])


def _happened(voice: Voice, event: ev.Event) -> str:
    match event:
        case ev.GameOver(result):
            return outcome(voice, result)
        case ev.Reversed(Direction.CLOCKWISE):
            return voice.say("Play now goes clockwise.")
        case ev.Reversed():
            return voice.say("Play now goes anticlockwise.")
        case ev.Started(cards):
            return voice.say("The pile starts with {cards}.", cards=voice.cards(cards))
        case ev.CallEnded():
            return voice.say("The call has ended.")
        case ev.Named(seat, named) if named == voice.you:
            return voice.say("{name} chose you to play next.", name=voice.name(seat))
        case ev.Named(seat, named):
            yours = later("You chose {other} to play next.")
            theirs = later("{name} chose {other} to play next.")
            return voice.about(seat, yours, theirs, other=voice.name(named))
        case ev.Swapped(seat, gave, took):
            return voice.about(
                seat, *_swapped(event), gave=voice.cards(gave), took=voice.cards(took)
            )
        case ev.Drew(seat, drawn):
            cards_drawn = voice.cards(drawn) if any(drawn) else voice.so_many_cards(len(drawn))
            return voice.about(seat, *_drew(event), cards=cards_drawn)
        case ev.NextTurn(seat, phase):
            return voice.about(seat, *_TURNS.get(phase, _TURNS[Phase.PLAY]))
        case ev.Called(seat, call):
            return voice.about(seat, *_CALLS[call])
        case ev.Flipped() | ev.Chanced() | ev.Laid():
            return voice.about(event.seat, *_DEEDS[type(event)], cards=voice.card(event.card))
        case ev.Played() | ev.TookFaceUp() | ev.Removed():
            return voice.about(event.seat, *_DEEDS[type(event)], cards=voice.cards(event.cards))
        case ev.PickedUp() | ev.Burned():
            count = voice.so_many_cards(len(event.cards))
            return voice.about(event.seat, *_DEEDS[type(event)], cards=count)
        case ev.WentOut() | ev.Skipped() | ev.Resigned() | ev.Attacked():
            return voice.about(event.seat, *_DEEDS[type(event)])
        case ev.JumpedIn() | ev.FollowedUp():
            return voice.about(event.seat, *_DEEDS[type(event)])
        case _:
            assert_never(event)


# Each pair is what the seat itself reads, and what the others do.
_DEEDS: dict[type, tuple[str, str]] = {
    ev.Flipped: (later("You flipped {cards}."), later("{name} flipped {cards}.")),
    ev.Chanced: (
        later("You took a chance and turned {cards}."),
        later("{name} took a chance and turned {cards}."),
    ),
    ev.Laid: (later("You laid {cards}."), later("{name} laid {cards}.")),
    ev.Played: (later("You played {cards}."), later("{name} played {cards}.")),
    ev.TookFaceUp: (
        later("You took your face-up cards into your hand: {cards}."),
        later("{name} took the face-up cards into the hand: {cards}."),
    ),
    ev.Removed: (
        later("The game loses {cards}, which you do not pick up."),
        later("The game loses {cards}, which {name} does not pick up."),
    ),
    ev.PickedUp: (later("You picked up {cards}."), later("{name} picked up {cards}.")),
    ev.Burned: (later("You burned {cards}."), later("{name} burned {cards}.")),
    ev.WentOut: (later("You went out."), later("{name} went out.")),
    ev.Skipped: (later("You missed a turn."), later("{name} missed a turn.")),
    ev.Resigned: (later("You resigned."), later("{name} resigned.")),
    ev.Attacked: (later("You came under attack."), later("{name} came under attack.")),
    ev.JumpedIn: (later("You jumped in."), later("{name} jumped in.")),
    ev.FollowedUp: (later("You followed up."), later("{name} followed up.")),
}
_TURNS = {
    Phase.PLAY: (later("It is your turn."), later("{name} to move.")),
    Phase.SWAP: (later("It is your turn to swap or keep."), later("{name} to swap or keep.")),
    Phase.CHOOSE: (later("You have a choice to make."), later("{name} to choose.")),
}
_CALLS = {
    "higher": (later("You called higher."), later("{name} called higher.")),
    "lower": (later("You called lower."), later("{name} called lower.")),
}


def _swapped(event: ev.Swapped) -> tuple[str, str]:
    if not event.took:
        return later("You swapped nothing."), later("{name} swapped nothing.")
    if not event.gave:
        return later("You laid {took} face up."), later("{name} laid {took} face up.")
    if event.source == "stock":
        return (
            later("You swapped {gave} for {took} from the stock."),
            later("{name} swapped {gave} for {took} from the stock."),
        )
    return (
        later("You swapped {gave} for {took} from your hand."),
        later("{name} swapped {gave} for {took} from the hand."),
    )


def _drew(event: ev.Drew) -> tuple[str, str]:
    if event.source == "reserve":
        return (
            later("You drew {cards} from your reserve."),
            later("{name} drew {cards} from the reserve."),
        )
    if event.to == "face-up":
        return (
            later("You drew {cards} from the stock, face up."),
            later("{name} drew {cards} from the stock, face up."),
        )
    return later("You drew {cards} from the stock."), later("{name} drew {cards} from the stock.")


def _why(voice: Voice, event: ev.Event, rules: RuleSet, after: View | None) -> Iterator[str]:
    if isinstance(event, ev.Burned) and event.cards:
        rank = event.cards[-1].rank
        if rules.power(rank).burns:
            yield voice.say("{rank} burns the pile.", rank=voice.a_rank(rank))
        elif rules.burn_run and sum(card.rank is rank for card in event.cards) >= rules.burn_run:
            yield voice.say("A run of {run} of one rank burns the pile.", run=rules.burn_run)
    elif isinstance(event, ev.Played) and event.cards:
        rank = min(event.cards).rank
        # Once the pile has burned, only a turn of direction is left of a rank's powers.
        burned = not after.pile if after else len(event.cards) >= (rules.burn_run or 9)
        for power in powers_in_force(rank, rules):
            if power in _ACTS and (power == "reverses" or not burned):
                yield _acts(voice, rank, power, after)


_ACTS = {
    "resets": later("{rank} resets the pile, so any card goes on it."),
    "caps": later("The next card must be {a_rank} or lower."),
    "transparent": later("{rank} is transparent, so the card under it still counts."),
    "reverses": later("{rank} turns play round."),
    "skips": later("{rank} skips a player."),
    "again": later("{rank} gives its player another turn."),
    "attacks": later("{rank} attacks the next player."),
}


def _acts(voice: Voice, rank: Rank, power: str, after: View | None) -> str:
    words = {"rank": voice.the_rank(rank), "a_rank": voice.a_rank(rank)}
    if power == "transparent" and after and after.top:
        top = voice.the_rank(after.top)
        return voice.say("{rank} is transparent, so {top} still counts.", top=top, **words)
    if power == "transparent" and after:
        return voice.say("{rank} is transparent, so there is nothing to beat.", **words)
    return voice.say(_ACTS[power], **words)
