"""A rule set in plain sentences."""

import re
from collections.abc import Iterator

from .._cards.card import Rank
from .._kernel.rules.settings import has_exchange
from .._rules.decks import dealt_to_hand, may_have_jokers, ranks_in_play
from .._rules.kernel_rules import kernel_rules
from .._rules.rule_set import BASE, RuleSet
from ._labels import POWERS, SETTINGS
from ._voice import N_, Voice
from ._warnings import idle_powers, powers_in_force

_AIMS = {
    "first-wins": N_("Be the first to get rid of all your cards."),
    "last-loses": N_("Do not be the last to get rid of all your cards."),
}

# What each value of a setting means. A value that is not here needs no sentence.
_MEANINGS: dict[str, dict[object, str]] = {
    "packs": {
        None: N_("Use one pack, or two if the deal needs them."),
        1: N_("Use one pack."),
        2: N_("Use two packs."),
        3: N_("Use three packs."),
        4: N_("Use four packs."),
    },
    "jokers": {
        None: N_("If you are just a few cards short for the deal, add two jokers to each pack."),
        0: N_("Each pack has 52 cards."),
        1: N_("Each pack has one joker."),
        2: N_("Each pack has two jokers."),
    },
    "swap": {
        "hand": N_("Each player may swap any face-up cards for as many cards from their hand."),
        "stock": N_(
            "Each player may swap any face-up cards for the top cards of the stock, as far as it "
            "goes. The cards given up go under the stock, lowest first."
        ),
        "none": N_("There is no exchange: everyone keeps the cards that they were dealt."),
        "choose": N_(
            "The face-up cards are first dealt into the hand. Each player then chooses which "
            "cards to lay face up."
        ),
    },
    "swap_together": {True: SETTINGS["swap_together"][1]},
    "stack_face_up": {
        "own": N_(
            "Each player in turn may then stack hand cards on their own face-up cards of the same "
            "rank, and draws a card for each."
        ),
        "any": N_(
            "Each player in turn may then stack hand cards on anybody's face-up cards of the same "
            "rank, and draws a card for each."
        ),
    },
    "sequences": {
        "any-suit": N_(
            "You may instead play a sequence: {length} or more cards of consecutive ranks."
        ),
        "one-suit": N_(
            "You may instead play a sequence: {length} or more cards of consecutive ranks, all in "
            "one suit."
        ),
    },
    "face_down_play": {
        "flip": N_(
            "With neither hand nor face-up cards, flip one face-down card, blind. If it can be "
            "played, it is. If not, you pick it up with the pile."
        ),
        "to-hand": N_(
            "With neither hand nor face-up cards, take your first face-down card into your hand."
        ),
    },
    "lead": {
        "left-of-dealer": N_("The player at the dealer's left leads."),
        "lowest-in-hand": N_(
            "Whoever has the lowest card in hand leads. Wild cards do not count, and a tie goes "
            "to the first player from the dealer's left."
        ),
        "lowest-showing": N_(
            "Whoever has the lowest card leads, face up or in hand. Wild cards do not count, and a "
            "tie goes to a face-up card, then to the first player from the dealer's left."
        ),
    },
    "start_card": {
        "any": N_(
            "The top card of the stock begins the pile. It must be beaten like any other, but it "
            "does not burn, reverse or skip."
        ),
        "plain": N_(
            "Cards from the stock begin the pile, until one is not wild. It must be beaten like "
            "any other, but it does not burn, reverse or skip."
        ),
    },
    "open_lowest": {True: SETTINGS["open_lowest"][1]},
    "match_first": {
        True: N_(
            "If you can play the same rank as the top, you must play that rank or a wild card, "
            "unless the top resets the pile."
        )
    },
    "face_up_play": {
        "last": N_("Play your face-up cards only once your hand is gone."),
        "with-last-hand": N_(
            "Play your face-up cards once your hand is gone. When you play your whole hand with "
            "nothing left to draw, face-up cards of that rank may go with it."
        ),
        "any-time": N_(
            "Play face-up cards whenever you like, alone or with hand cards. After filling your "
            "hand, replace them from the stock."
        ),
        "singly": N_("Once your hand is gone, play your face-up cards one at a time."),
        "to-hand": N_(
            "When your hand is gone and there is nothing to draw, take all your face-up cards "
            "into your hand."
        ),
    },
    "chance_card": {
        "stuck": N_("If you cannot play, you may take a chance instead of picking up."),
        "forced": N_("If you cannot play, you must take a chance while the stock lasts."),
        "any-time": N_("You may take a chance instead of any play or pick-up."),
    },
    "voluntary_pick_up": {
        True: N_("If you cannot play, you pick up the pile. You may also pick it up by choice."),
        False: N_("If you cannot play, you pick up the pile. You may not pick it up by choice."),
    },
    "lay_on_pick_up": {
        "always": N_(
            "Before you pick up, put one of your hand cards on the pile, or a face-up card if "
            "your hand is empty. That card is not played, so it has no effect."
        ),
        "face-up": N_(
            "If your hand is empty, put one of your face-up cards on the pile before you pick up. "
            "That card is not played, so it has no effect."
        ),
        "never": N_("You add no card to the pile before you pick up."),
    },
    "pick_up_to": {
        "reserve": N_(
            "Turn the pile over and put it under your reserve, a face-down stack of your own. You "
            "draw from your reserve before the stock."
        ),
        "hand": N_("The pile joins your hand."),
    },
    "after_pick_up": {
        "next": N_("The next player then leads."),
        "last-player": N_(
            "Whoever played last on that pile then leads. If they are out, or it was you, the "
            "next player does."
        ),
        "picker": N_("You then lead."),
    },
    "jump_in": {
        "burn": N_(
            "Anyone may jump in with cards of the same rank as the last card played, if that "
            "burns the pile. Play goes on from them."
        ),
        "match": N_(
            "Anyone may jump in with cards of the same rank as the last card played. Play goes on "
            "from them."
        ),
    },
    "follow_up": {
        True: N_(
            "Until somebody else plays, you may follow up your play with more cards of its rank, "
            "such as one that you have just drawn. They count as part of that play."
        )
    },
    "run_skips_transparent": {True: SETTINGS["run_skips_transparent"][1]},
    "burner_leads": {
        True: N_("A burned pile leaves the game. Whoever burned it then leads."),
        False: N_("A burned pile leaves the game. The next player then leads."),
    },
    "ending": {
        "first-wins": N_(
            "The first player with no cards left wins, and everyone still in shares a place."
        ),
        "last-loses": N_("A player with no cards left goes out. The last one with cards loses."),
    },
}
# What takes their place if no cards are dealt to the table.
_WITHOUT_TABLE: dict[str, dict[object, str]] = {
    **{name: {} for name in ("swap", "stack_face_up", "face_up_play", "face_down_play")},
    "lead": _MEANINGS["lead"] | {"lowest-showing": _MEANINGS["lead"]["lowest-in-hand"]},
    "lay_on_pick_up": {
        "always": N_(
            "Before you pick up, put one of your hand cards on the pile. That card is not played, "
            "so it has no effect."
        ),
        "face-up": _MEANINGS["lay_on_pick_up"]["never"],
        "never": _MEANINGS["lay_on_pick_up"]["never"],
    },
}
_CHOICES = {
    "higher-or-lower": N_(
        "Whoever plays it calls whether the next card must be higher or lower. An equal card "
        "will do either way."
    ),
    "next-player": N_("Whoever plays it chooses who plays next."),
}


def describe(voice: Voice, rules: RuleSet) -> str:
    picking_up = ("voluntary_pick_up", "lay_on_pick_up", "pick_up_to", "after_pick_up")
    special = sorted(ranks_in_play(rules) & rules.powers.keys())
    sections = {
        N_("The deal"): _deal(voice, rules),
        N_("Before play"): _before_play(voice, rules),
        N_("Your turn"): _turn(voice, rules),
        N_("Picking up"): _meanings(voice, rules, *picking_up),
        N_("Out of turn"): _meanings(voice, rules, "jump_in", "follow_up"),
        N_("Special cards"): (_special(voice, rank, rules) for rank in special),
        N_("Burning the pile"): _burning(voice, rules),
        N_("House rules"): _house_rules(voice, rules),
        N_("The end"): _end(voice, rules),
    }
    blocks = ["# Palace", voice.say(_AIMS[rules.ending])]
    for title, sentences in sections.items():
        if points := "\n".join(f"- {sentence}" for sentence in sentences):
            blocks += [f"## {voice.say(title)}", points]
    return "\n\n".join(blocks) + "\n"


def _meanings(voice: Voice, rules: RuleSet, *names: str) -> Iterator[str]:
    meanings = _MEANINGS if rules.table_size else _MEANINGS | _WITHOUT_TABLE
    for name in names:
        if message := meanings[name].get(getattr(rules, name)):
            yield voice.say(message, length=rules.sequence_length)


def _deal(voice: Voice, rules: RuleSet) -> Iterator[str]:
    if rules.cards:
        yield voice.say("Play with just these cards: {cards}.", cards=Voice().cards(rules.cards))
    else:
        yield " ".join(_meanings(voice, rules, "packs", "jokers"))
    if len((ranks := ranks_in_play(rules)) | {Rank.JOKER}) < len(Rank):
        order = voice.all_of(voice.rank(rank).lower() for rank in sorted(ranks))
        yield voice.say("From low to high, the ranks are {ranks}.", ranks=order)
    elif not may_have_jokers(rules):
        yield voice.say("From low to high, the ranks are 2 to 10, jack, queen, king and ace.")
    else:
        yield voice.say(
            "From low to high, the ranks are 2 to 10, jack, queen, king, ace and joker."
        )
    hand, table = map(voice.so_many_cards, (dealt_to_hand(rules), rules.table_size))
    if rules.table_size:
        yield voice.say(
            "Each player gets {table} face down, as many face up, and a hand of {hand}.",
            table=table,
            hand=hand,
        )
        yield voice.say("Nobody may look at a face-down card, not even its owner.")
    else:
        yield voice.say("Each player gets a hand of {hand}, and no other cards.", hand=hand)
    if rules.sequences == "one-suit" or any(plugin.reads_suits for plugin in rules.plugins):
        yield voice.say("The cards left over are the stock.")
    else:
        yield voice.say("The cards left over are the stock. Suits do not matter.")


def _before_play(voice: Voice, rules: RuleSet) -> Iterator[str]:
    yield from _meanings(voice, rules, "swap")
    if may_swap := has_exchange(kernel_rules(rules)):
        yield from _meanings(voice, rules, "swap_together")
    yield from _meanings(voice, rules, "stack_face_up", "lead", "start_card", "open_lowest")
    if may_swap:
        yield voice.say("Turns go clockwise, in the exchange and in play.")
    else:
        yield voice.say("Turns go clockwise.")


def _turn(voice: Voice, rules: RuleSet) -> Iterator[str]:
    yield voice.say(
        "Play one or more cards of one rank, equal to or higher than the top of the pile. "
        "Anything goes on an empty pile."
    )
    if rules.play_limit < BASE.play_limit:
        most = voice.so_many_cards(rules.play_limit)
        yield voice.say("You may play only {so_many} at a time.", so_many=most)
    if rules.joker_as and may_have_jokers(rules):
        ranks = voice.range_of_ranks((*sorted(rules.joker_as),), None, BASE, "for")
        yield voice.say(
            "You may play jokers as {ranks}, alone or with cards of the rank that you name. They "
            "then have that rank's powers, and not their own.",
            ranks=ranks,
        )
    for what in _meanings(voice, rules, "sequences"):
        how = voice.say(
            "Each must go on the one before it, and only the last has its power. A card that "
            "burns or attacks can only be the last."
        )
        if may_have_jokers(rules):
            how += " " + voice.say("A joker cannot be part of a sequence.")
        yield f"{what} {how}"
    yield from _meanings(voice, rules, "match_first")
    yield voice.say(
        "After each play or pick-up, draw until you hold {hand}, while there are cards to draw.",
        hand=voice.so_many_cards(rules.hand_size),
    )
    yield from _meanings(voice, rules, "face_up_play", "face_down_play")
    for when in _meanings(voice, rules, "chance_card"):
        how = voice.say(
            "To take a chance, turn over the top card of the stock. If it can be played, it is. "
            "If not, you pick it up with the pile."
        )
        yield f"{when} {how}"


_REPEATED: dict[tuple[str, ...], str] = {
    ("reverses",): N_("Playing two of these cards reverses twice."),
    ("skips",): N_("Playing two of these cards skips two players."),
    ("reverses", "skips"): N_("Playing two of these cards reverses twice and skips two players."),
}


def _special(voice: Voice, rank: Rank, rules: RuleSet) -> str:
    power, in_force = rules.power(rank), powers_in_force(rank, rules)
    points = []
    for name in in_force:
        if name == "caps":
            a_rank = voice.a_rank(rank)
            points.append(voice.say("The next card must be {a_rank} or lower.", a_rank=a_rank))
        elif name == "stacks":
            if repeated := tuple(each for each in ("reverses", "skips") if each in in_force):
                points.append(voice.say(_REPEATED[repeated]))
        else:
            points.append(voice.say(_CHOICES.get(name) or POWERS[name][1]))
    if tops := power.not_on & ranks_in_play(rules):
        points.append(voice.say("It never goes on {ranks}.", ranks=voice.any_of_ranks(tops, "on")))
    if power.attacks and (answering := power.answered_by & ranks_in_play(rules)):
        answers = voice.any_of_ranks(answering)
        points.append(voice.say("Only {ranks} answers it.", ranks=answers))
    elif power.attacks:
        points.append(voice.say("No card answers it."))
    if power.attacks and power.again:
        points.append(voice.say("If the pile is picked up, the attacker leads."))
    return " ".join([f"**{voice.rank(rank)}.**", *points, *idle_powers(voice, rank, rules)])


def _burning(voice: Voice, rules: RuleSet) -> Iterator[str]:
    if rules.burn_run is None:
        yield voice.say("Cards of one rank never burn the pile just by lying together.")
    else:
        yield voice.say(
            "When {run} or more cards of one rank lie together on top, the pile burns, whoever "
            "played them.",
            run=rules.burn_run,
        )
        if not rules.run_skips_transparent:
            yield voice.say("Any other card between them breaks the run, even a transparent one.")
    yield from _meanings(voice, rules, "run_skips_transparent", "burner_leads")


def _house_rules(voice: Voice, rules: RuleSet) -> Iterator[str]:
    if rules.plugins:
        yield voice.say("Where these house rules differ from the rules above, they override them.")
    for plugin in rules.plugins:
        yield f"**{_as_text(voice.title(plugin.name))}.** {_as_text(voice.paragraph(plugin))}"


def _as_text(words: str) -> str:
    """`words` with nothing left in them that Markdown or HTML would act on."""
    words = re.sub(r"([\\`*_\[\]])", r"\\\1", words)
    return words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _end(voice: Voice, rules: RuleSet) -> Iterator[str]:
    yield from _meanings(voice, rules, "ending")
    stall = voice.count(
        "After {count} move without progress, the game stops, and it is best to own the fewest "
        "cards.",
        "After {count} moves in a row without progress, the game stops, and it is best to own the "
        "fewest cards.",
        rules.stall_limit,
    )
    progress = N_("Progress is a card leaving the stock, a burn, or a player leaving the game.")
    if rules.table_size:
        progress = N_(
            "Progress is a card leaving the stock, a face-up or face-down card leaving its place, "
            "a burn, or a player leaving the game."
        )
    yield f"{stall} {voice.say(progress)}"
    yield voice.say("If everybody shares one place, the game is a draw.")
    yield voice.say(
        "You may resign at any time. Your cards are shown and burned, and you are placed below "
        "everyone who is still in."
    )
