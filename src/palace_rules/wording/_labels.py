"""A label and a sentence of help for each preset, house rule, setting and power."""

from typing import TypeAlias

from ._voice import later as _

Labels: TypeAlias = dict[str, tuple[str, str]]

PRESETS: Labels = {
    "base": (_("Base"), _("Match the top if you can. A taken pile becomes your reserve.")),
    "joker-direction": (_("Joker direction"), _("Base, with jokers that turn play round.")),
    "seven-eight": (_("Seven and eight"), _("Base, with low sevens and reversing eights.")),
    "first-out": (_("First out"), _("Base, but the first player out wins.")),
    "classic": (_("Classic"), _("The usual game. A taken pile joins your hand.")),
    "pub": (_("Pub"), _("Classic, with transparent threes, low sevens and skipping eights.")),
}

HOUSE_RULES: Labels = {
    "jokers-reverse": (_("Jokers reverse"), _("Two jokers join each pack. They turn play round.")),
    "seven-or-lower": (_("Seven or lower"), _("After a seven, play a seven or lower.")),
    "eight-reverses": (_("Eight reverses"), _("An eight turns play round.")),
    "first-out-wins": (_("First out wins"), _("The first player out wins, and the game stops.")),
    "three-transparent": (
        _("Transparent three"),
        _("A three goes on anything. The card under it counts."),
    ),
    "eight-transparent": (
        _("Transparent eight"),
        _("An eight goes on anything. The card under it counts."),
    ),
    "eight-skips": (_("Eight skips"), _("Each eight skips a player.")),
    "nine-or-lower": (_("Nine or lower"), _("After a nine, play a nine or lower.")),
    "two-again": (_("Two plays again"), _("Whoever plays a two moves again.")),
    "no-ten-on-seven": (_("No ten on a seven"), _("A ten does not go on a seven.")),
    "no-ten-on-pictures": (
        _("No ten on pictures"),
        _("A ten does not go on a jack, queen or king."),
    ),
    "no-special-finish": (_("No special finish"), _("Nobody may go out with a two or a ten.")),
    "choose-face-up": (
        _("Choose face-up cards"),
        _("You choose your face-up cards from a larger hand."),
    ),
    "swap-together": (_("Swap together"), _("Everyone swaps at once, without waiting for a turn.")),
    "start-card": (_("Start card"), _("The top card of the stock begins the pile.")),
    "open-lowest": (
        _("Open with the lowest"),
        _("Whoever holds the lowest card leads, and must play it."),
    ),
    "chance-card": (
        _("Chance card"),
        _("If you cannot play, you may try the top card of the stock."),
    ),
    "face-up-to-hand": (
        _("Face-up cards to hand"),
        _("When your hand is gone, your face-up cards become your hand."),
    ),
    "last-player-leads": (_("Last player leads"), _("After a pick-up, whoever played last leads.")),
    "jump-in": (_("Jump in"), _("Anyone may play out of turn to complete a run that burns.")),
    "follow-up": (_("Follow up"), _("You may add cards of the same rank to your own last play.")),
    "seven-calls": (_("Seven calls"), _("Whoever plays a seven calls higher or lower.")),
    "ace-names-next": (_("Ace names the next"), _("Whoever plays an ace chooses who plays next.")),
    "three-attacks": (
        _("Three attacks"),
        _("After a three, answer with a three or pick up the pile."),
    ),
    "joker-attacks": (_("Joker attacks"), _("After a joker, the next player picks up the pile.")),
    "picker-leads": (_("Picker leads"), _("Whoever picks up the pile starts the next one.")),
    "stack-face-up": (
        _("Stack face-up cards"),
        _("Before play, you may add hand cards to your face-up cards of the same rank."),
    ),
    "sequences": (
        _("Sequences"),
        _("Three or more cards of consecutive ranks may be played together, as a run."),
    ),
    "blind-to-hand": (
        _("Blind cards to hand"),
        _("Face-down cards go into your hand one at a time, and are not flipped."),
    ),
    "joker-stands-in": (
        _("Joker stands in"),
        _("Two jokers join each pack. They can be played as any rank."),
    ),
    "one-at-a-time": (_("One at a time"), _("A play is a single card.")),
}

SETTINGS: Labels = {
    "hand_size": (_("Hand size"), _("After each move you draw until you hold this many cards.")),
    "deal_size": (
        _("Cards dealt to a hand"),
        _("How many cards your hand starts with, if not the hand size."),
    ),
    "table_size": (
        _("Cards on the table"),
        _("How many cards you get face up, and as many face down."),
    ),
    "packs": (
        _("Packs"),
        _("How many packs are used. Automatic takes one, or two if the deal needs them."),
    ),
    "jokers": (
        _("Jokers"),
        _("How many jokers each pack has. Automatic adds two when cards run short."),
    ),
    "cards": (_("Own deck"), _("The very cards to play with, in place of packs and jokers.")),
    "swap": (_("The exchange"), _("How you can improve your face-up cards before play.")),
    "swap_together": (_("Everyone swaps at once"), HOUSE_RULES["swap-together"][1]),
    "stack_face_up": (
        _("Where you may stack"),
        _("Whose face-up cards you may add hand cards of the same rank to, before play."),
    ),
    "lead": (_("Who leads"), _("Who makes the first play.")),
    "start_card": (_("The pile begins with"), _("Whether a card from the stock begins the pile.")),
    "open_lowest": (
        _("The leader plays low"),
        _("The leader must play their lowest card that is not wild."),
    ),
    "match_first": (
        _("Match first"),
        _("If you can play the rank of the top, you must play it or a wild card."),
    ),
    "play_limit": (
        _("Most cards in a play"),
        _("How many cards of one rank you may play at once."),
    ),
    "joker_as": (_("A joker stands in for"), _("The ranks that a joker may be played as.")),
    "sequences": (
        _("Sequences allowed"),
        _("Whether cards of consecutive ranks may be played together."),
    ),
    "sequence_length": (_("Shortest sequence"), _("The fewest cards that make a sequence.")),
    "chance_card": (
        _("When to take a chance"),
        _("When you may turn over the top card of the stock and try to play it."),
    ),
    "pick_up_to": (_("A taken pile goes"), _("Where the pile goes when you pick it up.")),
    "lay_on_pick_up": (
        _("Lay a card when picking up"),
        _("When you must add one of your own cards to the pile before you take it."),
    ),
    "voluntary_pick_up": (
        _("Pick up by choice"),
        _("You may pick up the pile even though you could play."),
    ),
    "after_pick_up": (_("After a pick-up"), _("Who leads once the pile has been picked up.")),
    "face_up_play": (
        _("Face-up cards are played"),
        _("When and how you may play your face-up cards."),
    ),
    "face_down_play": (_("Face-down cards are"), _("How you get to your face-down cards.")),
    "jump_in": (
        _("When to jump in"),
        _("When you may play out of turn, with the same rank as the last card played."),
    ),
    "follow_up": (_("Add to your last play"), HOUSE_RULES["follow-up"][1]),
    "burn_run": (_("Run that burns"), _("How many cards of one rank in a row burn the pile.")),
    "run_skips_transparent": (
        _("Runs pass transparent cards"),
        _("Transparent cards between cards of one rank do not break their run."),
    ),
    "burner_leads": (_("Burner leads"), _("Whoever burns the pile moves again.")),
    "ending": (
        _("The end"),
        _("Whether play goes on to find a loser, or stops at the first player out."),
    ),
    "stall_limit": (
        _("Stall limit"),
        _("The game stops after this many moves in a row without progress."),
    ),
}

POWERS: Labels = {
    "wild": (_("Wild"), _("It is wild: it goes on any card.")),
    "resets": (_("Resets"), _("It resets the pile: any card goes on it.")),
    "caps": (_("Caps"), _("The next card must be equal or lower.")),
    "transparent": (
        _("Transparent"),
        _("It is transparent: it is never the top, so the card under it counts."),
    ),
    "burns": (_("Burns"), _("It burns the pile.")),
    "reverses": (_("Reverses"), _("It turns the direction of play round.")),
    "skips": (_("Skips"), _("The next player misses a turn, unless the pile burns.")),
    "stacks": (_("Stacks"), _("Its reverse or skip counts once for each card played.")),
    "again": (_("Again"), _("Whoever plays it moves again.")),
    "no_finish": (_("No finish"), _("You may not go out with it.")),
    "not_on": (_("Never goes on"), _("The ranks that it cannot be played on, even if it is wild.")),
    "attacks": (_("Attacks"), _("It attacks: the next player must answer it or pick up the pile.")),
    "answered_by": (_("Answered by"), _("The ranks that can be played on its attack.")),
    "leaves": (_("Leaves"), _("When the pile is picked up, it leaves the game instead.")),
    "chooses": (_("Asks a choice"), _("What its player decides after playing it.")),
}

CHOICES = {
    "swap": {
        "hand": _("Swap with the hand"),
        "stock": _("Swap with the stock"),
        "none": _("No exchange"),
        "choose": _("Choose from a larger hand"),
    },
    "lead": {
        "left-of-dealer": _("Left of the dealer"),
        "lowest-in-hand": _("Lowest card in hand"),
        "lowest-showing": _("Lowest card, face up or in hand"),
    },
    "start_card": {"none": _("None"), "any": _("Any card"), "plain": _("A card that is not wild")},
    "chance_card": {
        "never": _("Never"),
        "stuck": _("If you cannot play"),
        "forced": _("Forced if you cannot play"),
        "any-time": _("At any time"),
    },
    "pick_up_to": {"reserve": _("To a reserve"), "hand": _("To the hand")},
    "lay_on_pick_up": {
        "always": _("Always"),
        "face-up": _("From the face-up cards"),
        "never": _("Never"),
    },
    "after_pick_up": {
        "next": _("The next player"),
        "last-player": _("Whoever played last"),
        "picker": _("Whoever picked up"),
    },
    "stack_face_up": {"never": _("Never"), "own": _("On your own"), "any": _("On anybody's")},
    "sequences": {"none": _("None"), "any-suit": _("In any suits"), "one-suit": _("In one suit")},
    "face_down_play": {"flip": _("Flipped onto the pile"), "to-hand": _("Taken into the hand")},
    "face_up_play": {
        "last": _("Once the hand is gone"),
        "with-last-hand": _("With the last of the hand"),
        "any-time": _("At any time"),
        "singly": _("One at a time"),
        "to-hand": _("After joining the hand"),
    },
    "jump_in": {"never": _("Never"), "burn": _("To burn the pile"), "match": _("With any match")},
    "ending": {"last-loses": _("The last player loses"), "first-wins": _("First out wins")},
    "chooses": {
        "nothing": _("Nothing"),
        "higher-or-lower": _("Higher or lower"),
        "next-player": _("The next player"),
    },
}

NONE = {"auto": _("Automatic"), "never": _("Never")}
