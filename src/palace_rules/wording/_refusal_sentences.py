"""Refusals as sentences, made from their codes and facts alone."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from .._base.text import quote
from .._cards.card import Card, Rank
from .._kernel.rules.moves import Cause, Code
from .._kernel.rules.sequences import must_be_last
from .._rules.kernel_rules import kernel_rules
from .._rules.rule_set import RuleSet
from .._values.illegal_move import Facts
from .._values.moves import cards_of
from ._moves import one_of_moves
from ._voice import N_, Voice

# The sentences that need no fact but the cause.
_PLAIN: dict[tuple[Code, Cause | None], str] = {
    ("stale", None): N_("The table has changed since that move was sent."),
    ("game-over", None): N_("The game is over."),
    ("out-of-turn", "own-turn"): N_("It is your turn, so make the move in the usual way."),
    ("out-of-turn", "no-seat"): N_("There is no such seat."),
    ("out-of-turn", "other-seat"): N_("You can act only for yourself."),
    ("out-of-turn", "plain"): N_("Out of turn, you may play only plain cards of one rank."),
    ("out-of-turn", "no-burn"): N_("You may jump in only with cards that burn the pile."),
    ("wrong-phase", "exchange"): N_("Play has not begun: swap your cards or keep them."),
    ("wrong-phase", "show"): N_("Play has not begun: choose your face-up cards."),
    ("wrong-phase", "stack"): N_("Play has not begun: stack a card or keep your cards."),
    ("wrong-phase", "play"): N_("Play has begun, so no cards can be swapped."),
    ("wrong-phase", "no-choice"): N_("There is no choice to make now."),
    ("no-cards", None): N_("A play needs at least one card."),
    ("wrong-zone", "sequence"): N_(
        "A sequence cannot take in face-up cards while you have a hand."
    ),
    ("wrong-zone", "stock"): N_(
        "Face-up cards are swapped with the stock here: your hand stays as it is."
    ),
    ("bad-swap", "uneven"): N_("A swap must be even: as many hand cards as face-up cards."),
    ("bad-stack", "own"): N_("You may stack only on your own face-up cards."),
    ("bad-stack", "no-seat"): N_("There is no such seat."),
    ("bad-name", "rules"): N_("Jokers do not stand in for other ranks at this table."),
    ("bad-name", "no-joker"): N_("Only a play with a joker can name a rank."),
    ("one-card", None): N_("Face-up cards are played one at a time."),
    ("no-chance", "rules"): N_("There is no chance card at this table."),
    ("no-chance", "stock"): N_("The stock is empty, so there is no card to take a chance on."),
    ("empty-pile", None): N_("There is no pile to pick up."),
    ("must-play", "play"): N_("You can play, so you must: the pile cannot be picked up by choice."),
    ("must-play", "flip"): N_("You must flip a card: the pile cannot be picked up by choice."),
    ("must-play", "chance"): N_("You can play, so you may not take a chance."),
    ("must-chance", None): N_(
        "You cannot play, so you must take a chance on the top card of the stock."
    ),
    ("cannot-lay", None): N_("No card is laid here: just pick up the pile."),
}
_WITH_A_COUNT: dict[Code, str] = {
    "bad-swap": N_("The stock holds only {so_many}, so you cannot swap more."),
    "bad-index": N_(
        "There is no such face-down card: you have {so_many} face down, and they count from 0."
    ),
    "too-many": N_("You may play only {so_many} at a time."),
}
# By the setting `sequences`.
_MIXED = {
    "none": N_("Play one rank at a time, not {cards}."),
    "any-suit": N_("Play one rank, or a sequence of {run} or more cards, not {cards}."),
    "one-suit": N_("Play one rank, or a sequence of {run} or more cards in one suit, not {cards}."),
}


def in_english(code: Code, facts: Facts, rules: RuleSet) -> str:
    return explain(Voice(plugins=rules.plugins), code, facts, rules)


def explain(voice: Voice, code: Code, facts: Facts, rules: RuleSet) -> str:
    """The sentence. It is empty if a fact is missing, as it may be in an error that an app made."""
    if plain := _PLAIN.get((code, facts.get("cause"))):
        return voice.say(plain)
    if code in ("out-of-turn", "bad-text", "wrong-phase", "bad-choice"):
        return _about_the_turn(voice, code, facts, rules)
    if code in ("not-on", "must-answer", "too-low", "too-high", "must-match", "must-open"):
        return _about_the_pile(voice, code, facts, rules)
    if code == "house-rule":
        return _about_a_plugin(voice, facts)
    if code == "not-held":
        return _not_held(voice, facts, rules)
    return _about_the_cards(voice, code, facts, rules)


def _about_the_turn(voice: Voice, code: Code, facts: Facts, rules: RuleSet) -> str:
    say, moves = voice.say, one_of_moves(voice, facts.get("moves", ()))
    match facts:
        case {"cause": "not-in", "seat": seat}:
            yours = N_("You are no longer in the game.")
            return voice.about(seat, yours, N_("{name} is no longer in the game."))
        case {"cause": "swapped", "seat": seat}:
            return say("You have had your swap. It is the turn of {name}.", name=voice.name(seat))
        case {"cause": "other-rank", "top": top}:
            rank = voice.a_rank(facts.get("as_rank") or top.rank, "object")
            return say("Out of turn, you may play only {top_rank}.", top_rank=rank)
        case {"seat": seat}:
            return say("It is the turn of {name}.", name=voice.name(seat))
        case {"cause": "no-stack"} if rules.stack_face_up == "never":
            return say("Cards are not stacked at this table.")
        case {"cause": "no-stack"}:
            return say("This is not the time to stack cards.")
        case {"cause": "choice", "moves": _}:
            return say("First make your choice: {moves}.", moves=moves)
        case {"moves": _} if code == "bad-text":
            message = N_("That could mean more than one move: {moves}. Say which cards you mean.")
            return say(message, moves=moves)
        case {"moves": offered} if any(map(cards_of, offered)):
            return say("That is not on offer. You can, for example, {moves}.", moves=moves)
        case {"moves": _}:
            return say("That is not on offer: {moves}.", moves=moves)
        case {"text": text}:
            return say("{text} cannot be read as a move.", text=quote(text))
    return ""


def _about_the_pile(voice: Voice, code: Code, facts: Facts, rules: RuleSet) -> str:
    card, cards = facts.get("top"), voice.cards(facts.get("cards", ()))
    rank = facts.get("as_rank") or (card.rank if card else None)
    ranks = voice.range_of_ranks(facts["ranks"], rank, rules) if "ranks" in facts else ""
    if code == "must-open" and ranks:
        message = N_("You must open with your lowest card that is not wild: play {ranks}.")
        return voice.say(message, ranks=ranks)
    if not (card and rank):
        return ""
    top, moves = voice.card(card), one_of_moves(voice, facts.get("moves", ()))
    if rank is not card.rank:
        top = voice.say("{card} as {rank}", card=top, rank=voice.a_rank(rank, "as"))
    words = {"cards": cards, "top": top, "the_top": voice.the_rank(rank, "object")}
    return voice.say(_misfit(code, facts), ranks=ranks, moves=moves, **words)


def _misfit(code: Code, facts: Facts) -> str:
    if code == "must-match":
        if "ranks" in facts:
            return N_("You can match {the_top}, so you must play {ranks}.")
        return N_("You can match {the_top}, so you may not play {cards}.")
    if "cards" not in facts:
        if "ranks" in facts:
            return N_("You are under attack: play {ranks}, or pick up the pile.")
        if "instead" in facts:
            return N_("You are under attack and have no answer: pick up the pile.")
        return N_("You are under attack.")
    if "moves" in facts:
        return N_("{cards} cannot go on {top}: {moves}.")
    if "ranks" in facts:
        return N_("{cards} cannot go on {top}: play {ranks}.")
    if facts.get("instead") == "chance":
        return N_("{cards} cannot go on {top}, and you have no play: take a chance.")
    if "instead" in facts:
        return N_("{cards} cannot go on {top}, and you have no play: pick up the pile.")
    return N_("{cards} cannot go on {top}.")


def _about_a_plugin(voice: Voice, facts: Facts) -> str:
    if "plugin" not in facts:
        return ""
    if own := voice.rule(facts["plugin"], "refusal"):
        return own
    say = partial(voice.say, plugin=voice.quoted_title(facts["plugin"]))
    match facts:
        case {"cards": cards, "ranks": ranks}:
            message = N_("The house rule {plugin} bars {cards} as {rank} here.")
            return say(message, cards=voice.cards(cards), rank=voice.any_of_ranks(ranks, "as"))
        case {"cards": cards}:
            return say("The house rule {plugin} bars {cards} here.", cards=voice.cards(cards))
        case {"moves": moves}:
            message = N_("The house rule {plugin} does not let you {moves} here.")
            return say(message, moves=one_of_moves(voice, moves))
    return say("The house rule {plugin} bars picking up here.")


def _not_held(voice: Voice, facts: Facts, rules: RuleSet) -> str:
    def say(with_table: str, without_table: str, **words: str) -> str:
        return voice.say(with_table if rules.table_size else without_table, **words)

    match facts:
        case {"count": 1, "ranks": ranks}:
            return say(
                N_("You do not have {ranks} in your hand or face up."),
                N_("You do not have {ranks}."),
                ranks=voice.range_of_ranks(ranks, None, rules),
            )
        case {"count": count}:
            return say(
                N_("You do not have {so_many} of that rank in your hand or face up."),
                N_("You do not have {so_many} of that rank."),
                so_many=voice.so_many_cards(count),
            )
        case {"cards": cards}:
            return say(
                N_("You do not have {any_card} in your hand or face up."),
                N_("You do not have {any_card}."),
                any_card=voice.one_of(map(voice.card, cards)),
            )
    return ""


def _about_the_cards(voice: Voice, code: Code, facts: Facts, rules: RuleSet) -> str:
    say, cards = voice.say, [*facts.get("cards", ())]
    each_card = voice.all_of(map(voice.card, cards))
    match facts:
        case {"cause": "face-down"} if not rules.table_size:
            return say("There are no face-down cards at this table.")
        case {"cause": "face-down"}:
            return say("Face-down cards stay put until your hand and face-up cards are gone.")
        case {"cause": "show"}:
            size = voice.so_many_cards(rules.table_size)
            return say("Choose {table_size} from your hand to lay face up.", table_size=size)
        case {"count": count} if code in _WITH_A_COUNT:
            return say(_WITH_A_COUNT[code], so_many=voice.so_many_cards(count))
        case {"ranks": ranks} if code == "bad-name":
            names = voice.any_of_ranks(ranks, "for")
            return say("A joker may stand in only for {each_rank}.", each_rank=names)
        case _ if not cards:
            return ""
        case {"cause": "face-up"}:
            return say(
                "{each_card} must stay face up until your hand is gone.", each_card=each_card
            )
        case {"cause": "sides"}:
            message = N_("Name face-up cards first and hand cards after 'for': move {each_card}.")
            return say(message, each_card=each_card)
        case {"cause": "stack"}:
            return say("{cards} is face up already: stack a card from your hand.", cards=each_card)
        case {"seat": seat} if code == "bad-stack":
            yours = N_("You do not have {rank} face up to stack it on.")
            theirs = N_("{name} does not have {rank} face up to stack it on.")
            return voice.about(seat, yours, theirs, rank=voice.a_rank(cards[0].rank, "object"))
        case _ if code == "no-finish":
            last = voice.any_of_ranks(facts.get("ranks", [cards[-1].rank]), "with")
            return say("You may not go out with {rank}.", rank=last)
        case _ if code == "must-lay":
            message = N_("Choose a card to lay on the pile before you pick it up: {any_card}.")
            return say(message, any_card=voice.one_of(map(voice.card, cards)))
        case _ if code == "mixed-ranks":
            return _why_no_sequence(voice, cards, rules) or say(
                _MIXED[rules.sequences], cards=voice.cards(cards), run=rules.sequence_length
            )
    return ""


def _why_no_sequence(voice: Voice, cards: Iterable[Card], rules: RuleSet) -> str | None:
    """The rule that bars these cards, if they look like a sequence."""
    ranks = sorted(card.rank for card in cards)
    if rules.sequences == "none" or len(ranks) < rules.sequence_length:
        return None
    if Rank.JOKER in ranks and len(set(ranks)) > 2:
        return voice.say("A joker cannot be part of a sequence.")
    early = [rank for rank in ranks[:-1] if must_be_last(kernel_rules(rules), rank.value)]
    if not early or any(above != below + 1 for below, above in pairwise(ranks)):
        return None
    burns = N_("{rank} burns the pile, so it can only be the last card of a sequence.")
    attacks = N_("{rank} attacks, so it can only be the last card of a sequence.")
    return voice.say(burns if rules.power(early[0]).burns else attacks, rank=voice.a_rank(early[0]))
