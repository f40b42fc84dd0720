"""A label and a sentence of help for each preset, house rule, setting and power."""

from typing import TypeAlias

from ._voice import N_

Labels: TypeAlias = dict[str, tuple[str, str]]

PRESETS: Labels = {
    "base": (N_("Base"), N_("A stricter game. You must match the pile's rank if you can.")),
    "joker-direction": (
        N_("Joker direction"),
        N_("The base game, with jokers that reverse the direction of play."),
    ),
    "seven-eight": (
        N_("Seven and eight"),
        N_("The base game, with seven-or-lower and eights that reverse play."),
    ),
    "first-out": (
        N_("First out"),
        N_("The base game, but the first player to get rid of all cards wins."),
    ),
    "classic": (
        N_("Classic"),
        N_("The best-known game. A pile that you pick up goes into your hand."),
    ),
    "pub": (
        N_("Pub"),
        N_("Classic, with transparent threes, seven-or-lower and eights that skip."),
    ),
}

HOUSE_RULES: Labels = {
    "two-again": (N_("Two plays again"), N_("Whoever plays a two gets another turn.")),
    "three-transparent": (
        N_("Transparent three"),
        N_("A three goes on any card. The next player plays on the card under the three."),
    ),
    "three-attacks": (
        N_("Three attacks"),
        N_("After a three, the next player must play a three or pick up the pile."),
    ),
    "seven-or-lower": (
        N_("Seven or lower"),
        N_("After a seven, the next card must be a seven or lower."),
    ),
    "seven-calls": (
        N_("Seven calls"),
        N_("Whoever plays a seven says whether the next card must be higher or lower."),
    ),
    "eight-skips": (
        N_("Eight skips"),
        N_("An eight skips the next player. Two eights skip two players."),
    ),
    "eight-reverses": (N_("Eight reverses"), N_("An eight reverses the direction of play.")),
    "eight-transparent": (
        N_("Transparent eight"),
        N_("An eight goes on any card. The next player plays on the card under the eight."),
    ),
    "nine-or-lower": (
        N_("Nine or lower"),
        N_("After a nine, the next card must be a nine or lower."),
    ),
    "no-ten-on-seven": (N_("No ten on a seven"), N_("A ten cannot be played on a seven.")),
    "no-ten-on-pictures": (
        N_("No ten on pictures"),
        N_("A ten cannot be played on a jack, queen or king."),
    ),
    "ace-names-next": (
        N_("Ace names the next"),
        N_("Whoever plays an ace chooses who plays next."),
    ),
    "jokers-reverse": (
        N_("Jokers reverse"),
        N_("Each pack gets two jokers. A joker reverses the direction of play."),
    ),
    "joker-attacks": (
        N_("Joker attacks"),
        N_("After a joker, the next player must pick up the pile."),
    ),
    "joker-stands-in": (
        N_("Joker stands in"),
        N_("Each pack gets two jokers. You can play a joker as any rank."),
    ),
    "choose-face-up": (
        N_("Choose face-up cards"),
        N_("You are dealt a larger hand, and choose which cards to put face up."),
    ),
    "swap-together": (
        N_("Swap together"),
        N_("Before play, everyone swaps cards at once, without waiting for a turn."),
    ),
    "stack-face-up": (
        N_("Stack face-up cards"),
        N_("Before play, you may put hand cards on your face-up cards of the same rank."),
    ),
    "start-card": (
        N_("Start card"),
        N_("The top card of the stock is turned over to start the pile."),
    ),
    "open-lowest": (
        N_("Open with the lowest"),
        N_("Whoever holds the lowest card plays first, and must play that card."),
    ),
    "sequences": (
        N_("Sequences"),
        N_("You may play three or more consecutive ranks at once, such as 4, 5 and 6."),
    ),
    "one-at-a-time": (N_("One at a time"), N_("You may play only one card at a time.")),
    "jump-in": (
        N_("Jump in"),
        N_("Anyone may play out of turn to complete four of a kind and burn the pile."),
    ),
    "follow-up": (
        N_("Follow up"),
        N_("Until someone else moves, you may add more cards of the rank you just played."),
    ),
    "chance-card": (
        N_("Chance card"),
        N_("If you cannot play, you may try to play the top card of the stock, unseen."),
    ),
    "last-player-leads": (
        N_("Last player leads"),
        N_("After someone picks up the pile, whoever played last starts the new pile."),
    ),
    "picker-leads": (N_("Picker leads"), N_("Whoever picks up the pile starts the new pile.")),
    "face-up-to-hand": (
        N_("Face-up cards to hand"),
        N_("When your hand is empty, you take your face-up cards into your hand."),
    ),
    "blind-to-hand": (
        N_("Blind cards to hand"),
        N_("You take face-down cards into your hand one at a time, instead of flipping them."),
    ),
    "no-special-finish": (
        N_("No special finish"),
        N_("Your very last card cannot be a two or a ten."),
    ),
    "first-out-wins": (
        N_("First out wins"),
        N_("The first player to get rid of all cards wins, and the game stops."),
    ),
}

SETTINGS: Labels = {
    "hand_size": (N_("Hand size"), N_("After each move, you draw until you hold this many cards.")),
    "deal_size": (
        N_("Cards dealt to a hand"),
        N_("How many cards are dealt to each hand. Automatic uses the hand size."),
    ),
    "table_size": (
        N_("Cards on the table"),
        N_("How many face-up cards each player gets. Each also gets this many face-down cards."),
    ),
    "packs": (
        N_("Packs"),
        N_("How many packs are used. Automatic uses one pack, or two if one is too few."),
    ),
    "jokers": (
        N_("Jokers"),
        N_("How many jokers each pack has. Automatic adds two only if the deal needs more cards."),
    ),
    "cards": (
        N_("Own deck"),
        N_(
            'A custom deck, such as "2c 3c 4c …". If you set it, the packs and jokers settings '
            "are ignored."
        ),
    ),
    "swap": (
        N_("The exchange"),
        N_("How players can change their face-up cards before play begins."),
    ),
    "swap_together": (N_("Everyone swaps at once"), HOUSE_RULES["swap-together"][1]),
    "stack_face_up": (
        N_("Where you may stack"),
        N_("Before play, you may add hand cards to face-up cards of the same rank."),
    ),
    "lead": (N_("Who leads"), N_("Who plays the first card of the game.")),
    "start_card": (
        N_("The pile begins with"),
        N_("Whether a card from the stock is turned over to start the pile."),
    ),
    "open_lowest": (
        N_("The leader plays low"),
        N_("The first player must play their lowest card, not counting wild cards."),
    ),
    "match_first": (
        N_("Match first"),
        N_(
            "If you can play the same rank as the top of the pile, you must play that rank or a "
            "wild card."
        ),
    ),
    "play_limit": (
        N_("Most cards in a play"),
        N_("How many cards of one rank you may play at once."),
    ),
    "joker_as": (
        N_("A joker stands in for"),
        N_("The ranks that a joker may be played as. The joker then counts as that rank."),
    ),
    "sequences": (
        N_("Sequences allowed"),
        N_("Whether you may play consecutive ranks at once, such as 4, 5 and 6."),
    ),
    "sequence_length": (N_("Shortest sequence"), N_("The minimum number of cards in a sequence.")),
    "chance_card": (
        N_("When to take a chance"),
        N_("Lets you turn over the top card of the stock and try to play it."),
    ),
    "pick_up_to": (
        N_("A taken pile goes"),
        N_("A picked-up pile goes to your hand, or to a reserve: your own pile to draw from."),
    ),
    "lay_on_pick_up": (
        N_("Lay a card when picking up"),
        N_("Whether you must add a card of your choice to the pile before you pick it up."),
    ),
    "voluntary_pick_up": (
        N_("Pick up by choice"),
        N_("You may pick up the pile even though you could play."),
    ),
    "after_pick_up": (N_("After a pick-up"), N_("Who starts the new pile after someone picks up.")),
    "face_up_play": (
        N_("Face-up cards are played"),
        N_(
            "Face-up cards usually wait until your hand is empty. The choices are variations on "
            "that."
        ),
    ),
    "face_down_play": (
        N_("Face-down cards are"),
        N_("Whether you flip a face-down card onto the pile, or take the card into your hand."),
    ),
    "jump_in": (
        N_("When to jump in"),
        N_(
            "When you may play out of turn. Your cards must have the same rank as the last card "
            "played."
        ),
    ),
    "follow_up": (N_("Add to your last play"), HOUSE_RULES["follow-up"][1]),
    "burn_run": (
        N_("Run that burns"),
        N_("The pile burns when this many cards of one rank lie together on top."),
    ),
    "run_skips_transparent": (
        N_("Runs pass transparent cards"),
        N_("Transparent cards are ignored when counting the cards of one rank that burn the pile."),
    ),
    "burner_leads": (N_("Burner leads"), N_("Whoever burns the pile gets another turn.")),
    "ending": (
        N_("The end"),
        N_(
            "Whether the game goes on until one loser is left, or stops when the first player "
            "has no cards."
        ),
    ),
    "stall_limit": (
        N_("Stall limit"),
        N_(
            "The game stops if this many moves pass with no progress. A draw or a burn is progress."
        ),
    ),
}

POWERS: Labels = {
    "wild": (N_("Wild"), N_("This card is wild: you can play it on any card.")),
    "resets": (N_("Resets"), N_("This card resets the pile: any card can be played next.")),
    "caps": (N_("Caps"), N_("The next card must be of the same rank or lower.")),
    "transparent": (
        N_("Transparent"),
        N_("This card is transparent: the next player plays on the card underneath."),
    ),
    "burns": (N_("Burns"), N_("This card burns the pile.")),
    "reverses": (N_("Reverses"), N_("This card reverses the direction of play.")),
    "skips": (N_("Skips"), N_("The next player misses a turn, unless the pile burns.")),
    "stacks": (
        N_("Stacks"),
        N_(
            "Playing two of these cards skips two players, or reverses twice. The card must also "
            "skip or reverse."
        ),
    ),
    "again": (N_("Again"), N_("Whoever plays this card gets another turn.")),
    "no_finish": (N_("No finish"), N_("This card cannot be your very last card.")),
    "not_on": (
        N_("Never goes on"),
        N_("The ranks that this card cannot be played on, even if this card is wild."),
    ),
    "attacks": (
        N_("Attacks"),
        N_("This card attacks: the next player must answer the attack or pick up the pile."),
    ),
    "answered_by": (
        N_("Answered by"),
        N_("The ranks that the next player may play to answer this card's attack."),
    ),
    "leaves": (
        N_("Leaves"),
        N_("When someone picks up the pile, this card leaves the game and is not picked up."),
    ),
    "chooses": (N_("Asks a choice"), N_("What the player chooses after playing this card.")),
}

CHOICES = {
    "swap": {
        "hand": N_("Swap with the hand"),
        "stock": N_("Swap with the stock"),
        "none": N_("No exchange"),
        "choose": N_("Choose from a larger hand"),
    },
    "lead": {
        "left-of-dealer": N_("Left of the dealer"),
        "lowest-in-hand": N_("Lowest card in hand"),
        "lowest-showing": N_("Lowest card, face up or in hand"),
    },
    "start_card": {
        "none": N_("None"),
        "any": N_("Any card"),
        "plain": N_("A card that is not wild"),
    },
    "chance_card": {
        "never": N_("Never"),
        "stuck": N_("If you cannot play"),
        "forced": N_("Forced if you cannot play"),
        "any-time": N_("At any time"),
    },
    "pick_up_to": {"reserve": N_("To a reserve"), "hand": N_("To the hand")},
    "lay_on_pick_up": {
        "always": N_("Always"),
        "face-up": N_("From the face-up cards"),
        "never": N_("Never"),
    },
    "after_pick_up": {
        "next": N_("The next player"),
        "last-player": N_("Whoever played last"),
        "picker": N_("Whoever picked up"),
    },
    "stack_face_up": {"never": N_("Never"), "own": N_("On your own"), "any": N_("On anybody's")},
    "sequences": {
        "none": N_("None"),
        "any-suit": N_("In any suits"),
        "one-suit": N_("In one suit"),
    },
    "face_down_play": {"flip": N_("Flipped onto the pile"), "to-hand": N_("Taken into the hand")},
    "face_up_play": {
        "last": N_("Once the hand is gone"),
        "with-last-hand": N_("With the last of the hand"),
        "any-time": N_("At any time"),
        "singly": N_("One at a time"),
        "to-hand": N_("After joining the hand"),
    },
    "jump_in": {
        "never": N_("Never"),
        "burn": N_("To burn the pile"),
        "match": N_("With any match"),
    },
    "ending": {"last-loses": N_("The last player loses"), "first-wins": N_("First out wins")},
    "chooses": {
        "nothing": N_("Nothing"),
        "higher-or-lower": N_("Higher or lower"),
        "next-player": N_("The next player"),
    },
}

NONE = {"auto": N_("Automatic"), "never": N_("Never")}
