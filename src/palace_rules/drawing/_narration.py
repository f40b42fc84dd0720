"""Events as sentences."""

from .._hosting import event_types as happened
from .._values.cards import spell
from .._values.state import Phase
from .._values.words import counted
from ._scene import direction_name, name_at, outcome


def narrate(event: happened.Event, names: list[str]) -> str:
    # The past tense fits any name, `you` included.
    match event:
        case happened.GameOver(result):
            return outcome(result, names)
        case happened.Reversed(direction):
            return f"Play now goes {direction_name(direction)}."
        case happened.NextTurn(_, phase):
            did = "to swap or keep" if phase is Phase.SWAP else "to move"
        case happened.Swapped(_, gave, took, source):
            did = f"swapped {gave} for {took} from the {source}" if gave else "swapped nothing"
        case happened.Flipped(_, _, card):
            did = f"flipped {card}"
        case happened.Played(_, cards):
            did = f"played {cards}"
        case happened.Laid(_, card):
            did = f"laid {card}"
        case happened.PickedUp(_, pile):
            did = f"picked up {counted(len(pile), 'card')}"
        case happened.Burned(_, pile):
            did = f"burned {counted(len(pile), 'card')}"
        case happened.Drew(_, drawn, source, to):
            what = spell(drawn) if any(drawn) else counted(len(drawn), "card")
            did = f"drew {what} from the {source}{', face up' if to == 'face-up' else ''}"
        case happened.WentOut():
            did = "went out"
        case happened.Skipped():
            did = "missed a turn"
        case happened.Resigned():
            did = "resigned"
    name = name_at(names, event.seat)
    return f"{name if names else name.capitalize()} {did}."
