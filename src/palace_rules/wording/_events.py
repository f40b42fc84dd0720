"""Events as sentences."""

from typing import assert_never

from .._rules.rule_set import RuleSet
from .._values import events as ev
from .._values.phases import Direction, Phase
from .._values.plugin_values import Place
from .._values.view import View
from ._captions import note_of, outcome
from ._powers import why
from ._voice import Role, Voice, later


def tell(voice: Voice, event: ev.Event, rules: RuleSet | None, after: View | None = None) -> str:
    """What happened. Given the rules, it also names the rule that acted."""
    return " ".join([happened(voice, event), *(why(voice, event, rules, after) if rules else ())])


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
            yours = later("You chose {other} to play next.")
            theirs = later("{name} chose {other} to play next.")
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
            yours = later("You played {cards} as {rank}.")
            theirs = later("{name} played {cards} as {rank}.")
            name = voice.a_rank(event.as_rank, "as")
            return voice.about(seat, yours, theirs, cards=voice.cards(played), rank=name)
        case ev.NextTurn(seat, phase):
            return voice.about(seat, *_TURNS.get(phase, _TURNS[Phase.PLAY]))
        case ev.Called(seat, call):
            return voice.about(seat, *_CALLS[call])
        case ev.Flipped() | ev.Chanced() | ev.Laid():
            return voice.about(event.seat, *_DEEDS[type(event)], cards=voice.card(event.card))
        case ev.Played() | ev.TookFaceUp() | ev.Removed():
            return voice.about(event.seat, *_DEEDS[type(event)], cards=voice.cards(event.cards))
        case ev.PickedUp(seat, ()):
            yours, theirs = later("You picked up nothing."), later("{name} picked up nothing.")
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
    Phase.DECIDE: (later("You have a choice to make."), later("{name} to choose.")),
    Phase.STACK: (later("It is your turn to stack or keep."), later("{name} to stack or keep.")),
}
_CALLS = {
    "higher": (later("You called higher."), later("{name} called higher.")),
    "lower": (later("You called lower."), later("{name} called lower.")),
}


def _swapped(event: ev.Swapped) -> tuple[str, str]:
    if not (event.gave or event.took):
        return later("You kept your cards."), later("{name} kept their cards.")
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


def _stacked(event: ev.Stacked, voice: Voice) -> tuple[str, str]:
    if event.on == event.seat:
        return later("You stacked {card} face up."), later("{name} stacked {card} face up.")
    yours = later("You stacked {card} on the face-up cards of {other}.")
    if event.on == voice.you:
        return yours, later("{name} stacked {card} on your face-up cards.")
    return yours, later("{name} stacked {card} on the face-up cards of {other}.")


def _drew(event: ev.Drew) -> tuple[str, str]:
    if event.source == "face-down":
        return (
            later("You took a face-down card into your hand: {cards}."),
            later("{name} took a face-down card into the hand."),
        )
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


MIDDLE = {
    "pile": later("the pile"),
    "stock": later("the stock"),
    "burned": later("the burned cards"),
}
ZONES = {
    "hand": (later("your hand"), later("the hand of {name}")),
    "face-up": (later("your face-up cards"), later("the face-up cards of {name}")),
    "face-down": (later("your face-down cards"), later("the face-down cards of {name}")),
    "reserve": (later("your reserve"), later("the reserve of {name}")),
}


def tell_deed(voice: Voice, event: ev.Moved | ev.Shown | ev.Asked | ev.Decided | ev.Noted) -> str:
    plugin = voice.quoted_title(event.plugin)
    match event:
        case ev.Moved(_, source, to, cards):
            return voice.say(
                "The house rule {plugin} moved {cards} from {source} to {to}.",
                plugin=plugin,
                cards=voice.some_hidden(cards),
                source=_place(voice, source, "from"),
                to=_place(voice, to, "to"),
            )
        case ev.Shown(_, source, seat, cards):
            words = {"plugin": plugin, "cards": voice.some_hidden(cards)}
            words["source"] = _place(voice, source, "from")
            if seat is None:
                return voice.say(
                    "The house rule {plugin} showed everybody {cards} from {source}.", **words
                )
            yours = later("The house rule {plugin} showed you {cards} from {source}.")
            theirs = later("The house rule {plugin} showed {name} {cards} from {source}.")
            return voice.about(seat, yours, theirs, **words)
        case ev.Asked(_, seat, options):
            yours = later("The house rule {plugin} asked you to choose: {options}.")
            theirs = later("The house rule {plugin} asked {name} to choose: {options}.")
            worded = voice.one_of(voice.option(option, event.plugin) for option in options)
            return voice.about(seat, yours, theirs, plugin=plugin, options=worded)
        case ev.Decided(seat, _, option) if event.cards:
            yours = later("You chose: {option}, with {cards}.")
            theirs = later("{name} chose: {option}, with {cards}.")
            worded = voice.option(option, event.plugin)
            return voice.about(seat, yours, theirs, option=worded, cards=voice.cards(event.cards))
        case ev.Decided(seat, _, option):
            yours, theirs = later("You chose: {option}."), later("{name} chose: {option}.")
            return voice.about(seat, yours, theirs, option=voice.option(option, event.plugin))
    return note_of(voice, event.plugin, event.note)


def _place(voice: Voice, place: Place, role: Role) -> str:
    if isinstance(place, str):
        return voice.phrase(MIDDLE[place], role)
    zone, seat = place
    yours, theirs = ZONES[zone]
    return voice.phrase(yours if seat == voice.you else theirs, role, name=voice.name(seat))
