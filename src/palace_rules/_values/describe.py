"""A rule set in plain English."""

import inspect
import re
from collections.abc import Iterator

from .cards import Rank, a_rank, rank_name
from .plugin import Plugin
from .power import Power
from .rules import RuleSet
from .words import counted, listed, printable


def describe(rules: RuleSet) -> str:
    sections = {
        "The deal": _deal(rules),
        "Before play": _before_play(rules),
        "Your turn": _turn(rules),
        "Picking up": _picking_up(rules),
        "Special cards": (_special(rank, power) for rank, power in rules.powers.items()),
        "Burning the pile": _burning(rules),
        "House rules": map(_house_rule, rules.plugins),
        "The end": _end(rules),
    }
    aim = "Be the first to" if rules.ending == "first-wins" else "Do not be the last to"
    blocks = ["# Palace", f"{aim} get rid of all your cards."]
    for title, sentences in sections.items():
        if points := "\n".join(f"- {sentence}" for sentence in sentences):
            blocks += [f"## {title}", points]
    return "\n\n".join(blocks) + "\n"


def _deal(rules: RuleSet) -> Iterator[str]:
    packs = {None: "one pack, or two if the deal needs them", 1: "one pack", 2: "two packs"}
    jokers = {
        None: "When cards run short, first try adding two jokers to each pack.",
        0: "Leave the jokers out.",
        1: "Each pack has one joker.",
        2: "Each pack has two jokers.",
    }
    yield f"Use {packs[rules.packs]}. {jokers[rules.jokers]}"
    yield (
        "From low to high, the ranks are 2 to 10, jack, queen, king, ace"
        f"{'' if rules.jokers == 0 else ' and joker'}. Suits do not matter."
    )
    hand = f"a hand of {counted(rules.hand_size, 'card')}"
    if size := rules.table_size:
        yield f"Each player gets {counted(size, 'card')} face down, {size} face up, and {hand}."
        yield "Nobody may look at a face-down card, not even its owner."
    else:
        yield f"Each player gets {hand}, and no cards face up or face down."
    yield "The cards left over are the stock."


def _before_play(rules: RuleSet) -> Iterator[str]:
    swap = {
        "hand": "may swap any face-up cards for as many cards from their hand",
        "stock": "may swap any face-up cards for the top cards of the stock, as far as it goes; "
        "the cards given up go under the stock, lowest first",
    }.get(rules.swap)
    if swap is None:
        yield "There is no exchange: everyone keeps the cards that they were dealt."
    else:
        moot = "" if rules.table_size else " With no face-up cards dealt, this step is skipped."
        yield f"Starting at the dealer's left, each player in turn {swap}.{moot}"
    ties = "Wild cards do not count, and a tie goes to the first player from the dealer's left."
    yield {
        "left-of-dealer": "The player at the dealer's left leads.",
        "lowest-in-hand": f"Whoever has the lowest card in hand leads. {ties}",
        "lowest-showing": "Whoever has the lowest card leads, face up or in hand; between equal "
        f"cards, a face-up one comes first. {ties}",
    }[rules.lead]
    yield "The leader may play any rank, and the turn goes clockwise."


def _turn(rules: RuleSet) -> Iterator[str]:
    yield (
        "Play one or more cards of one rank, equal to or higher than the top of the pile. "
        "Anything goes on an empty pile."
    )
    if rules.match_first:
        yield (
            "If you can play the same rank as the top, you must play that rank or a wild card, "
            "unless the top resets the pile."
        )
    sources = "from your reserve first, then " if rules.pick_up_to == "reserve" else ""
    yield (
        f"After each play or pick-up, draw until you hold {counted(rules.hand_size, 'card')}, "
        f"{sources}from the stock while it lasts."
    )
    yield {
        "last": "Play your face-up cards only once your hand is gone.",
        "with-last-hand": "Play your face-up cards once your hand is gone. When you play your "
        "whole hand with nothing left to draw, face-up cards of that rank may go with it.",
        "any-time": "Play face-up cards whenever you like, alone or with hand cards. After filling "
        f"your hand, fill your face-up cards to {rules.table_size} from the stock.",
    }[rules.face_up_play]
    if rules.table_size:
        yield (
            "With neither hand nor face-up cards, flip one face-down card, blind. If it can be "
            "played, it is; if not, you pick it up with the pile."
        )


def _picking_up(rules: RuleSet) -> Iterator[str]:
    choice = "may also" if rules.voluntary_pick_up else "may not"
    yield f"If you cannot play, you must pick up the pile. You {choice} pick it up by choice."
    yield {
        "always": "First lay any one card on it: from your hand, or a face-up card if you have "
        "no hand. That card has no power.",
        "face-up": "If you are down to face-up cards, first lay one of them on it. That card has "
        "no power.",
        "never": "You lay no card of your own on it first.",
    }[rules.lay_on_pick_up]
    yield {
        "reserve": "Turn the pile over and put it under your reserve, a face-down stack of your "
        "own, so that its bottom card comes up first.",
        "hand": "The pile joins your hand.",
    }[rules.pick_up_to]
    yield "The next player then leads."


def _special(rank: Rank, power: Power) -> str:
    barred = listed(map(a_rank, sorted(power.not_on)), "or") if power.not_on else ""
    each = "for each one played" if power.stacks else "once, however many are played"
    points = {
        "It is wild: it goes on any card.": power.wild,
        f"It never goes on {barred}.": bool(barred),
        "It resets the pile: any card goes on it.": power.resets,
        f"The next card must be {a_rank(rank)} or lower"
        f"{', except that resetting overrules this' if power.resets else ''}.": power.caps,
        "It is transparent: it is never the top, so the card under it counts.": power.transparent,
        "It burns the pile.": power.burns,
        f"It turns the direction of play round, {each}.": power.reverses,
        f"The next player misses a turn, {each}, unless the pile burns.": power.skips,
        "It stacks, but has no reverse or skip to repeat.": (
            power.stacks and not power.reverses and not power.skips
        ),
        "Whoever plays it moves again.": power.again,
        "You may not go out with it.": power.no_finish,
    }
    text = " ".join(point for point, holds in points.items() if holds)
    return f"**{rank_name(rank).capitalize()}.** {text}"


def _burning(rules: RuleSet) -> Iterator[str]:
    if rules.burn_run is None:
        yield "Cards of one rank never burn the pile just by lying together."
    else:
        yield (
            f"When {rules.burn_run} or more cards of one rank lie together on top, the pile "
            "burns, whoever played them."
        )
    if rules.run_skips_transparent:
        yield "Transparent cards between cards of one rank do not break their run."
    elif rules.burn_run is not None:
        yield "Any other card between them breaks the run, even a transparent one."
    who = "Whoever burned it" if rules.burner_leads else "The next player"
    yield f"A burned pile leaves the game, with the cards that burned it. {who} then leads."


def _house_rule(plugin: Plugin) -> str:
    doc = inspect.cleandoc(type(plugin).__doc__ or "").partition("\n\n")[0]
    text = " ".join(doc.split()) or "This table has a rule of its own by this name."
    return f"**{_as_text(plugin.name)}.** {_as_text(text)}"


def _as_text(words: str) -> str:
    """`words` with nothing left in them that Markdown, HTML or a terminal would act on."""
    words = re.sub(r"([\\`*_\[\]])", r"\\\1", printable(words))
    return words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _end(rules: RuleSet) -> Iterator[str]:
    if rules.ending == "first-wins":
        yield "The first player with no cards left wins, and everyone still in shares a place."
        ranked = "whoever owns the fewest cards wins"
    else:
        yield "A player with no cards left goes out. The last player with cards loses."
        ranked = "those still in are placed by how few cards they own"
    yield (
        f"After {counted(rules.stall_limit, 'move')} in a row without progress, the game stops and "
        f"{ranked}. Progress is a card leaving the stock, a face-up or face-down card leaving its "
        "place, a burn, or a player leaving the game."
    )
    yield "If everybody shares one place, the game is a draw."
    yield (
        "You may resign at any time. Your cards are shown and burned, and you are placed below "
        "everyone who is still in."
    )
