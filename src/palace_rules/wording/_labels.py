"""A label and a sentence of help for each preset, house rule, setting and power."""

from typing import TypeAlias

from ._voice import N_ as _

Labels: TypeAlias = dict[str, tuple[str, str]]

PRESETS: Labels = {
    "base": (_("Base"), _("A stricter game. You must match the pile's rank if you can.")),
    "joker-direction": (
        _("Joker direction"),
        _("The base game, with jokers that reverse the direction of play."),
    ),
    "seven-eight": (
        _("Seven and eight"),
        _("The base game, with seven-or-lower and eights that reverse play."),
    ),
    "first-out": (
        _("First out"),
        _("The base game, but the first player to get rid of all cards wins."),
    ),
    "classic": (
        _("Classic"),
        _("The best-known game. A pile that you pick up goes into your hand."),
    ),
    "pub": (_("Pub"), _("Classic, with transparent threes, seven-or-lower and eights that skip.")),
}

HOUSE_RULES: Labels = {
    "two-again": (_("Two plays again"), _("Whoever plays a two gets another turn.")),
    "three-transparent": (
        _("Transparent three"),
        _("A three goes on any card. The next player plays on the card under the three."),
    ),
    "three-attacks": (
        _("Three attacks"),
        _("After a three, the next player must play a three or pick up the pile."),
    ),
    "seven-or-lower": (
        _("Seven or lower"),
        _("After a seven, the next card must be a seven or lower."),
    ),
    "seven-calls": (
        _("Seven calls"),
        _("Whoever plays a seven says whether the next card must be higher or lower."),
    ),
    "eight-skips": (
        _("Eight skips"),
        _("An eight skips the next player. Two eights skip two players."),
    ),
    "eight-reverses": (_("Eight reverses"), _("An eight reverses the direction of play.")),
    "eight-transparent": (
        _("Transparent eight"),
        _("An eight goes on any card. The next player plays on the card under the eight."),
    ),
    "nine-or-lower": (
        _("Nine or lower"),
        _("After a nine, the next card must be a nine or lower."),
    ),
    "no-ten-on-seven": (_("No ten on a seven"), _("A ten cannot be played on a seven.")),
    "no-ten-on-pictures": (
        _("No ten on pictures"),
        _("A ten cannot be played on a jack, queen or king."),
    ),
    "ace-names-next": (_("Ace names the next"), _("Whoever plays an ace chooses who plays next.")),
    "jokers-reverse": (
        _("Jokers reverse"),
        _("Each pack gets two jokers. A joker reverses the direction of play."),
    ),
    "joker-attacks": (
        _("Joker attacks"),
        _("After a joker, the next player must pick up the pile."),
    ),
    "joker-stands-in": (
        _("Joker stands in"),
        _("Each pack gets two jokers. You can play a joker as any rank."),
    ),
    "choose-face-up": (
        _("Choose face-up cards"),
        _("You are dealt a larger hand, and choose which cards to put face up."),
    ),
    "swap-together": (
        _("Swap together"),
        _("Before play, everyone swaps cards at once, without waiting for a turn."),
    ),
    "stack-face-up": (
        _("Stack face-up cards"),
        _("Before play, you may put hand cards on your face-up cards of the same rank."),
    ),
    "start-card": (
        _("Start card"),
        _("The top card of the stock is turned over to start the pile."),
    ),
    "open-lowest": (
        _("Open with the lowest"),
        _("Whoever holds the lowest card plays first, and must play that card."),
    ),
    "sequences": (
        _("Sequences"),
        _("You may play three or more consecutive ranks at once, such as 4, 5 and 6."),
    ),
    "one-at-a-time": (_("One at a time"), _("You may play only one card at a time.")),
    "jump-in": (
        _("Jump in"),
        _("Anyone may play out of turn to complete four of a kind and burn the pile."),
    ),
    "follow-up": (
        _("Follow up"),
        _("Until someone else moves, you may add more cards of the rank you just played."),
    ),
    "chance-card": (
        _("Chance card"),
        _("If you cannot play, you may try to play the top card of the stock, unseen."),
    ),
    "last-player-leads": (
        _("Last player leads"),
        _("After someone picks up the pile, whoever played last starts the new pile."),
    ),
    "picker-leads": (_("Picker leads"), _("Whoever picks up the pile starts the new pile.")),
    "face-up-to-hand": (
        _("Face-up cards to hand"),
        _("When your hand is empty, you take your face-up cards into your hand."),
    ),
    "blind-to-hand": (
        _("Blind cards to hand"),
        _("You take face-down cards into your hand one at a time, instead of flipping them."),
    ),
    "no-special-finish": (
        _("No special finish"),
        _("Your very last card cannot be a two or a ten."),
    ),
    "first-out-wins": (
        _("First out wins"),
        _("The first player to get rid of all cards wins, and the game stops."),
    ),
}

SETTINGS: Labels = {
    "hand_size": (_("Hand size"), _("After each move, you draw until you hold this many cards.")),
    "deal_size": (
        _("Cards dealt to a hand"),
        _("How many cards are dealt to each hand. Automatic uses the hand size."),
    ),
    "table_size": (
        _("Cards on the table"),
        _("How many face-up cards each player gets. Each also gets this many face-down cards."),
    ),
    "packs": (
        _("Packs"),
        _("How many packs are used. Automatic uses one pack, or two if one is too few."),
    ),
    "jokers": (
        _("Jokers"),
        _("How many jokers each pack has. Automatic adds two only if the deal needs more cards."),
    ),
    "cards": (
        _("Own deck"),
        _(
            'A custom deck, such as "2c 3c 4c …". If you set it, the packs and jokers settings '
            "are ignored."
        ),
    ),
    "swap": (
        _("The exchange"),
        _("How players can change their face-up cards before play begins."),
    ),
    "swap_together": (_("Everyone swaps at once"), HOUSE_RULES["swap-together"][1]),
    "stack_face_up": (
        _("Where you may stack"),
        _("Before play, you may add hand cards to face-up cards of the same rank."),
    ),
    "lead": (_("Who leads"), _("Who plays the first card of the game.")),
    "start_card": (
        _("The pile begins with"),
        _("Whether a card from the stock is turned over to start the pile."),
    ),
    "open_lowest": (
        _("The leader plays low"),
        _("The first player must play their lowest card, not counting wild cards."),
    ),
    "match_first": (
        _("Match first"),
        _(
            "If you can play the same rank as the top of the pile, you must play that rank or a "
            "wild card."
        ),
    ),
    "play_limit": (
        _("Most cards in a play"),
        _("How many cards of one rank you may play at once."),
    ),
    "joker_as": (
        _("A joker stands in for"),
        _("The ranks that a joker may be played as. The joker then counts as that rank."),
    ),
    "sequences": (
        _("Sequences allowed"),
        _("Whether you may play consecutive ranks at once, such as 4, 5 and 6."),
    ),
    "sequence_length": (_("Shortest sequence"), _("The minimum number of cards in a sequence.")),
    "chance_card": (
        _("When to take a chance"),
        _("Lets you turn over the top card of the stock and try to play it."),
    ),
    "pick_up_to": (
        _("A taken pile goes"),
        _("A picked-up pile goes to your hand, or to a reserve: your own pile to draw from."),
    ),
    "lay_on_pick_up": (
        _("Lay a card when picking up"),
        _("Whether you must add a card of your choice to the pile before you pick it up."),
    ),
    "voluntary_pick_up": (
        _("Pick up by choice"),
        _("You may pick up the pile even though you could play."),
    ),
    "after_pick_up": (_("After a pick-up"), _("Who starts the new pile after someone picks up.")),
    "face_up_play": (
        _("Face-up cards are played"),
        _(
            "Face-up cards usually wait until your hand is empty. The choices are variations on "
            "that."
        ),
    ),
    "face_down_play": (
        _("Face-down cards are"),
        _("Whether you flip a face-down card onto the pile, or take the card into your hand."),
    ),
    "jump_in": (
        _("When to jump in"),
        _(
            "When you may play out of turn. Your cards must have the same rank as the last card "
            "played."
        ),
    ),
    "follow_up": (_("Add to your last play"), HOUSE_RULES["follow-up"][1]),
    "burn_run": (
        _("Run that burns"),
        _("The pile burns when this many cards of one rank lie together on top."),
    ),
    "run_skips_transparent": (
        _("Runs pass transparent cards"),
        _("Transparent cards are ignored when counting the cards of one rank that burn the pile."),
    ),
    "burner_leads": (_("Burner leads"), _("Whoever burns the pile gets another turn.")),
    "ending": (
        _("The end"),
        _(
            "Whether the game goes on until one loser is left, or stops when the first player "
            "has no cards."
        ),
    ),
    "stall_limit": (
        _("Stall limit"),
        _(
            "The game stops after this many moves in a row without progress, such as a card "
            "leaving the stock or the pile burning."
        ),
    ),
}

POWERS: Labels = {
    "wild": (_("Wild"), _("This card is wild: you can play it on any card.")),
    "resets": (_("Resets"), _("This card resets the pile: any card can be played next.")),
    "caps": (_("Caps"), _("The next card must be of the same rank or lower.")),
    "transparent": (
        _("Transparent"),
        _("This card is transparent: the next player plays on the card underneath."),
    ),
    "burns": (_("Burns"), _("This card burns the pile.")),
    "reverses": (_("Reverses"), _("This card reverses the direction of play.")),
    "skips": (_("Skips"), _("The next player misses a turn, unless the pile burns.")),
    "stacks": (
        _("Stacks"),
        _(
            "Playing two of these cards skips two players, or reverses twice. The card must also "
            "skip or reverse."
        ),
    ),
    "again": (_("Again"), _("Whoever plays this card gets another turn.")),
    "no_finish": (_("No finish"), _("This card cannot be your very last card.")),
    "not_on": (
        _("Never goes on"),
        _("The ranks that this card cannot be played on, even if this card is wild."),
    ),
    "attacks": (
        _("Attacks"),
        _("This card attacks: the next player must answer the attack or pick up the pile."),
    ),
    "answered_by": (
        _("Answered by"),
        _("The ranks that the next player may play to answer this card's attack."),
    ),
    "leaves": (
        _("Leaves"),
        _("When someone picks up the pile, this card leaves the game and is not picked up."),
    ),
    "chooses": (_("Asks a choice"), _("What the player chooses after playing this card.")),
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
