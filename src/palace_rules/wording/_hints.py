"""A hint in two sentences: the move, and why."""

from .._values.hints import Hint, Reason, ReasonFacts
from .._values.moves import bare
from .._values.view import View
from ._moves import move_label
from ._voice import N_, Voice

_WITHOUT_FACTS = {
    "cannot-stop": N_("No move can stop the next player from going out."),
    "cannot-play": N_("You have no card to play on the pile."),
    "only-move": N_("You have no other choice."),
    "plays-again": N_("You then play again."),
    "best-face-up": N_("That leaves your best cards face up, for the end of the game."),
    "best-score": N_("It simply scored best of your options."),
}


def hint_text(voice: Voice, hint: Hint, view: View) -> str:
    facts = {reason.code: reason.facts for reason in hint.reasons}
    if waiting := facts.get("not-your-turn"):
        return voice.say("It is the turn of {name}.", name=voice.name(waiting["seat"]))
    move = voice.say("Pass") if hint.move is None else move_label(voice, bare(hint.move), view)
    if win := facts.get("wins-by-force"):
        message = N_("{move}, and you can force a win.")
        if view.finished:
            message = N_("{move}, and you can make sure of going out before {name}.")
        first = voice.say(message, move=move, name=voice.name(win["seat"]))
    elif loss := facts.get("longest-defence"):
        message = N_("{move}: {name} can go out first whatever you do, but this holds out longest.")
        first = voice.say(message, move=move, name=voice.name(loss["seat"]))
    else:
        first = voice.say("{move}.", move=move)
    if "sheds-worst" in facts and "keeps" in facts:
        shed, kept = _shed(voice, facts["sheds-worst"]), _some(voice, facts["keeps"])
        why = voice.say("It sheds {cards}, and keeps {ranks} for later.", cards=shed, ranks=kept)
    else:
        why = _sentence(voice, hint.reasons[-1]) if hint.reasons else ""
    return f"{first} {why}".rstrip()


def _sentence(voice: Voice, reason: Reason) -> str:
    facts = reason.facts
    match reason.code:
        case "goes-out" if facts["at_once"]:
            return voice.say("You go out with it.")
        case "goes-out" if facts["may_be_interrupted"]:
            return voice.say("You will go out on this turn, unless somebody plays out of turn.")
        case "goes-out":
            return voice.say("You are sure to go out before anybody else moves.")
        case "may-fit" if facts["odds"] == 1:
            return voice.say("Whichever card it is, it will fit.")
        case "may-fit" if facts["odds"] == 0:
            return voice.say("No card that it could be will fit, but you get to see it.")
        case "may-fit":
            return voice.say("The chance that it fits is {odds}.", odds=_percent(voice, facts))
        case "burns" if facts["leads"]:
            return voice.say("That burns the pile, and you lead again.")
        case "burns":
            return voice.say("That burns the pile.")
        case "leaves-stuck":
            return _stuck(voice, facts)
        case "takes-good-cards":
            return voice.say("You gain {ranks} to use later.", ranks=_some(voice, facts))
        case "sheds-worst":
            return voice.say("It sheds {cards}.", cards=_shed(voice, facts))
        case "only-rank":
            return voice.say("You can play no other rank.")
        case "keeps":
            return voice.say("That keeps {ranks} for later.", ranks=_some(voice, facts))
        case "breaks-circle":
            return voice.count(
                "After {count} move without progress, it is time to try something else.",
                "After {count} moves without progress, it is time to try something else.",
                facts["count"],
            )
    return voice.say(_WITHOUT_FACTS[reason.code]) if reason.code in _WITHOUT_FACTS else ""


def _stuck(voice: Voice, facts: ReasonFacts) -> str:
    name = voice.name(facts["seat"])
    if facts["odds"] < 1:
        message = N_("The chance that {name} cannot answer is {odds}.")
        return voice.say(message, odds=_percent(voice, facts), name=name)
    if "count" not in facts:
        return voice.say("{name} then has no card to play on the pile.", name=name)
    cards = voice.so_many_cards(facts["count"])
    if "ranks" in facts:
        message = N_("{name}'s last card is {rank}, so {name} must pick up {cards}.")
        return voice.say(message, name=name, rank=voice.a_rank(facts["ranks"][0]), cards=cards)
    return voice.say("{name} cannot answer, and must pick up {cards}.", name=name, cards=cards)


def _shed(voice: Voice, facts: ReasonFacts) -> str:
    if facts["is_worst_held"]:
        return voice.count("your worst card", "your worst cards", facts["count"])
    return voice.count(
        "the worst card that you can play", "the worst cards that you can play", facts["count"]
    )


def _some(voice: Voice, facts: ReasonFacts) -> str:
    return voice.all_of(voice.a_rank(rank, "object") for rank in facts["ranks"])


def _percent(voice: Voice, facts: ReasonFacts) -> str:
    """Round to a percentage, but to 0 or 100 only if that is exact."""
    return voice.say("{number}%", number=min(max(round(100 * facts["odds"]), 1), 99))
