"""Events as sentences."""

from collections.abc import Iterator
from typing import assert_never

from .._base.text import quote
from .._cards.card import Card, Rank
from .._kernel.pile import run_length
from .._rules.lowering import lowered
from .._rules.plugin import Effect, Plugin, has_hook
from .._rules.rule_set import RuleSet
from .._table import events as ev
from .._table.hooks import call_hook
from .._table.phases import Direction, Phase
from .._table.view import View
from ._refereeing import tell_deed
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
            return voice.about(seat, *_drew(event), cards=voice.some_hidden(drawn))
        case ev.Moved() | ev.Shown() | ev.Asked() | ev.Decided() | ev.Noted():
            return tell_deed(voice, event)
        case ev.Stacked(seat, card, on):
            return voice.about(
                seat, *_stacked(event, voice), card=voice.card(card), other=voice.name(on)
            )
        case ev.Played(seat, played) if event.as_rank:
            yours = later("You played {cards} as {rank}.")
            theirs = later("{name} played {cards} as {rank}.")
            name = voice.a_rank(event.as_rank)
            return voice.about(seat, yours, theirs, cards=voice.cards(played), rank=name)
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
    Phase.DECIDE: (later("You have a choice to make."), later("{name} to choose.")),
    Phase.STACK: (later("It is your turn to stack or keep."), later("{name} to stack or keep.")),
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


def _why(voice: Voice, event: ev.Event, rules: RuleSet, after: View | None) -> Iterator[str]:
    if isinstance(event, ev.Burned) and event.cards:
        yield from _why_it_burned(voice, event.cards, rules)
    elif isinstance(event, ev.Played) and event.cards:
        rank = event.as_rank or max(event.cards).rank
        # Once the pile has burned, only a turn of direction is left of a rank's powers.
        burned = not after.pile if after else len(event.cards) >= (rules.burn_run or 9)
        for power in powers_in_force(rank, rules):
            if power in _ACTS and (power == "reverses" or not burned):
                yield _acts(voice, rank, power, after)


def _why_it_burned(voice: Voice, pile: tuple[Card, ...], rules: RuleSet) -> Iterator[str]:
    """The event does not tell what rank a named card counted as, so nothing is said of those."""
    ranks = bytes(card.rank for card in pile)
    may_be_named = (rules.joker_as and Rank.JOKER in ranks) or any(
        has_hook(plugin, "offer") for plugin in rules.plugins
    )
    run = run_length(lowered(rules), ranks, rules.run_skips_transparent)
    if rules.power(ranks[-1]).burns and not (may_be_named and ranks[-1] == Rank.JOKER):
        yield voice.say("{rank} burns the pile.", rank=voice.a_rank(pile[-1].rank))
    elif rules.burn_run and run >= rules.burn_run:
        yield voice.say("A run of {run} of one rank burns the pile.", run=rules.burn_run)
    elif not may_be_named:
        names = [quote(plugin.name) for plugin in rules.plugins if _burns(plugin, pile, run)]
        if names:
            yield voice.say("The house rule {plugin} burns the pile.", plugin=voice.one_of(names))


def _burns(plugin: Plugin, pile: tuple[Card, ...], run: int) -> bool:
    effects = (call_hook(plugin, "effect", count, pile, Effect()) for count in range(1, run + 1))
    return any(isinstance(effect, Effect) and effect.burns for effect in effects)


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
