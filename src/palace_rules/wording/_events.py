"""Events as sentences."""

from typing import assert_never

from .._values import events as ev
from .._values.phases import Direction, Phase
from ._captions import outcome
from ._plugin_events import tell_deed, tell_given_turn
from ._voice import N_, Voice


def happened(voice: Voice, event: ev.Event) -> str:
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
            yours = N_("You chose {other} to play next.")
            theirs = N_("{name} chose {other} to play next.")
            return voice.about(seat, yours, theirs, other=voice.name(named))
        case ev.Swapped(seat, gave, took):
            words = {"gave": voice.cards(gave), "took": voice.cards(took)}
            return voice.about(seat, *_swapped(event), **words)
        case ev.Drew(seat, drawn):
            return voice.about(seat, *_drew(event), cards=voice.some_hidden(drawn))
        case ev.Moved() | ev.Shown() | ev.Asked() | ev.Decided() | ev.Noted():
            return tell_deed(voice, event)
        case ev.Stacked(seat, card, on):
            words = {"card": voice.card(card), "other": voice.name(on)}
            return voice.about(seat, *_stacked(event, voice), **words)
        case ev.Played(seat, played) if event.as_rank:
            yours = N_("You played {cards} as {rank}.")
            theirs = N_("{name} played {cards} as {rank}.")
            name = voice.a_rank(event.as_rank, "as")
            return voice.about(seat, yours, theirs, cards=voice.cards(played), rank=name)
        case ev.NextTurn(plugin=str() as giver):
            missed = (happened(voice, ev.Skipped(seat)) for seat in event.skipped)
            return " ".join([tell_given_turn(voice, event, giver), *missed])
        case ev.NextTurn(seat, phase):
            return voice.about(seat, *_TURNS.get(phase, _TURNS[Phase.PLAY]))
        case ev.Called(seat, call):
            return voice.about(seat, *_CALLS[call])
        case ev.Flipped() | ev.Chanced() | ev.Laid():
            return voice.about(event.seat, *_DEEDS[type(event)], cards=voice.card(event.card))
        case ev.Removed(_, removed):
            return voice.count(
                "{cards} leaves the game instead of being picked up.",
                "{cards} leave the game instead of being picked up.",
                len(removed),
                cards=voice.cards(removed),
            )
        case ev.Played() | ev.TookFaceUp():
            return voice.about(event.seat, *_DEEDS[type(event)], cards=voice.cards(event.cards))
        case ev.PickedUp(seat, ()):
            yours, theirs = N_("You picked up nothing."), N_("{name} picked up nothing.")
            return voice.about(seat, yours, theirs)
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
    ev.Flipped: (N_("You flipped {cards}."), N_("{name} flipped {cards}.")),
    ev.Chanced: (
        N_("You took a chance and turned {cards}."),
        N_("{name} took a chance and turned {cards}."),
    ),
    ev.Laid: (N_("You laid {cards}."), N_("{name} laid {cards}.")),
    ev.Played: (N_("You played {cards}."), N_("{name} played {cards}.")),
    ev.TookFaceUp: (
        N_("You took your face-up cards into your hand: {cards}."),
        N_("{name} took the face-up cards into the hand: {cards}."),
    ),
    ev.PickedUp: (N_("You picked up {cards}."), N_("{name} picked up {cards}.")),
    ev.Burned: (N_("You burned {cards}."), N_("{name} burned {cards}.")),
    ev.WentOut: (N_("You went out."), N_("{name} went out.")),
    ev.Skipped: (N_("You missed a turn."), N_("{name} missed a turn.")),
    ev.Resigned: (N_("You resigned."), N_("{name} resigned.")),
    ev.Attacked: (N_("You came under attack."), N_("{name} came under attack.")),
    ev.JumpedIn: (N_("You jumped in."), N_("{name} jumped in.")),
    ev.FollowedUp: (N_("You followed up."), N_("{name} followed up.")),
}
_TURNS = {
    Phase.PLAY: (N_("It is your turn."), N_("{name} to move.")),
    Phase.SWAP: (N_("It is your turn to swap or keep."), N_("{name} to swap or keep.")),
    Phase.CHOOSE: (N_("You have a choice to make."), N_("{name} to choose.")),
    Phase.DECIDE: (N_("You have a choice to make."), N_("{name} to choose.")),
    Phase.STACK: (N_("It is your turn to stack or keep."), N_("{name} to stack or keep.")),
}
_CALLS = {
    "higher": (N_("You called higher."), N_("{name} called higher.")),
    "lower": (N_("You called lower."), N_("{name} called lower.")),
}


def _swapped(event: ev.Swapped) -> tuple[str, str]:
    if not (event.gave or event.took):
        return N_("You kept your cards."), N_("{name} kept their cards.")
    if not event.gave:
        return N_("You laid {took} face up."), N_("{name} laid {took} face up.")
    if event.source == "stock":
        return (
            N_("You swapped {gave} for {took} from the stock."),
            N_("{name} swapped {gave} for {took} from the stock."),
        )
    return (
        N_("You swapped {gave} for {took} from your hand."),
        N_("{name} swapped {gave} for {took} from the hand."),
    )


def _stacked(event: ev.Stacked, voice: Voice) -> tuple[str, str]:
    if event.on == event.seat:
        return N_("You stacked {card} face up."), N_("{name} stacked {card} face up.")
    yours = N_("You stacked {card} on the face-up cards of {other}.")
    if event.on == voice.you:
        return yours, N_("{name} stacked {card} on your face-up cards.")
    return yours, N_("{name} stacked {card} on the face-up cards of {other}.")


def _drew(event: ev.Drew) -> tuple[str, str]:
    if event.source == "face-down":
        return (
            N_("You took a face-down card into your hand: {cards}."),
            N_("{name} took a face-down card into the hand."),
        )
    if event.source == "reserve":
        return (
            N_("You drew {cards} from your reserve."),
            N_("{name} drew {cards} from the reserve."),
        )
    if event.to == "face-up":
        return (
            N_("You drew {cards} from the stock, face up."),
            N_("{name} drew {cards} from the stock, face up."),
        )
    return N_("You drew {cards} from the stock."), N_("{name} drew {cards} from the stock.")
