"""Refusals as sentences, made from their codes and facts alone."""

from collections.abc import Iterable
from itertools import pairwise
from string import Formatter

from .._base.text import quote
from .._cards.card import Card, Rank
from .._kernel.rules.moves import Cause, Code
from .._kernel.rules.sequences import must_be_last
from .._rules.kernel_rules import kernel_rules
from .._rules.rule_set import RuleSet
from .._values.illegal_move import Facts
from .._values.moves import cards_of
from ._moves import one_of_moves, one_of_options
from ._voice import N_, Role, Voice

# A cause that has no sentence of its own gets the one under `None`.
_SENTENCES: dict[tuple[Code, Cause | None], str] = {
    ("stale", None): N_("The table has changed since that move was sent."),
    ("game-over", None): N_("The game is over."),
    ("out-of-turn", None): N_("It is the turn of {name}."),
    ("out-of-turn", "own-turn"): N_("It is your turn, so make the move in the usual way."),
    ("out-of-turn", "other-seat"): N_("You can act only for yourself."),
    ("out-of-turn", "not-in"): N_("{name} is no longer in the game."),
    ("out-of-turn", "swapped"): N_("You have had your swap. It is the turn of {name}."),
    ("out-of-turn", "other-rank"): N_("Out of turn, you may play only {top_rank}."),
    ("out-of-turn", "no-burn"): N_("You may jump in only with cards that burn the pile."),
    ("out-of-turn", "no-seat"): N_("There is no such seat."),
    ("out-of-turn", "plain"): N_("Out of turn, you may play only plain cards of one rank."),
    ("bad-text", None): N_("{text} cannot be read as a move."),
    ("bad-text", "no-choice"): N_("{text} is not one of your moves now."),
    ("wrong-phase", "stack"): N_("Play has not begun: stack a card or keep your cards."),
    ("wrong-phase", "no-stack"): N_("This is not the time to stack cards."),
    ("wrong-phase", "exchange"): N_("Play has not begun: swap your cards or keep them."),
    ("wrong-phase", "show"): N_("Play has not begun: choose your face-up cards."),
    ("wrong-phase", "play"): N_("Play has begun, so no cards can be swapped."),
    ("wrong-phase", "choice"): N_("First make your choice: {moves}."),
    ("wrong-phase", "no-choice"): N_("There is no choice to make now."),
    ("no-cards", None): N_("A play needs at least one card."),
    ("not-held", None): N_("You do not have {any_card} in your hand or face up."),
    ("wrong-zone", "stack"): N_("{cards} is face up already: stack a card from your hand."),
    ("wrong-zone", "sequence"): N_(
        "A sequence cannot take in face-up cards while you have a hand."
    ),
    ("wrong-zone", "face-up"): N_("{each_card} must stay face up until your hand is gone."),
    ("wrong-zone", "face-down"): N_(
        "Face-down cards stay put until your hand and face-up cards are gone."
    ),
    ("wrong-zone", "stock"): N_(
        "Face-up cards are swapped with the stock here: your hand stays as it is."
    ),
    ("wrong-zone", "sides"): N_(
        "Name face-up cards first and hand cards after 'for': move {each_card}."
    ),
    ("wrong-zone", "show"): N_("Choose {table_size} from your hand to lay face up."),
    ("bad-swap", "show"): N_("Choose {table_size} from your hand to lay face up."),
    ("bad-swap", "stock"): N_("The stock holds only {so_many}, so you cannot swap more."),
    ("bad-swap", "uneven"): N_("A swap must be even: as many hand cards as face-up cards."),
    ("bad-stack", None): N_("{name} does not have {rank} face up to stack it on."),
    ("bad-stack", "own"): N_("You may stack only on your own face-up cards."),
    ("bad-stack", "no-seat"): N_("There is no such seat."),
    ("bad-index", None): N_(
        "There is no such face-down card: you have {so_many} face down, and they count from 0."
    ),
    ("bad-choice", None): N_("That is not on offer: {moves}."),
    ("bad-name", None): N_("A joker may stand in only for {each_rank}."),
    ("bad-name", "rules"): N_("Jokers do not stand in for other ranks at this table."),
    ("bad-name", "no-joker"): N_("Only a play with a joker can name a rank."),
    ("mixed-ranks", None): N_("Play one rank at a time, not {cards}."),
    ("one-card", None): N_("Face-up cards are played one at a time."),
    ("too-many", None): N_("You may play only {so_many} at a time."),
    ("house-rule", None): N_("The house rule {plugin} bars {cards} here."),
    ("house-rule", "move"): N_("The house rule {plugin} does not let you {moves} here."),
    ("no-finish", None): N_("You may not go out with {rank}."),
    ("must-match", None): N_("You can match {the_top}, so you must play {ranks}."),
    ("must-open", None): N_("You must open with your lowest card that is not wild: play {ranks}."),
    ("no-chance", "rules"): N_("There is no chance card at this table."),
    ("no-chance", "stock"): N_("The stock is empty, so there is no card to take a chance on."),
    ("empty-pile", None): N_("There is no pile to pick up."),
    ("must-play", "play"): N_("You can play, so you must: the pile cannot be picked up by choice."),
    ("must-play", "flip"): N_("You must flip a card: the pile cannot be picked up by choice."),
    ("must-play", "chance"): N_("You can play, so you may not take a chance."),
    ("must-chance", None): N_(
        "You cannot play, so you must take a chance on the top card of the stock."
    ),
    ("must-lay", None): N_("Choose a card to lay on the pile before you pick it up: {any_card}."),
    ("cannot-lay", None): N_("No card is laid here: just pick up the pile."),
}
_NOT_HELD_RANK = N_("You do not have {ranks} in your hand or face up.")
_NOT_HELD_COUNT = N_("You do not have {so_many} of that rank in your hand or face up.")
# What takes a sentence's place if no cards are dealt to the table.
_WITHOUT_TABLE = {
    _SENTENCES["not-held", None]: N_("You do not have {any_card}."),
    _NOT_HELD_RANK: N_("You do not have {ranks}."),
    _NOT_HELD_COUNT: N_("You do not have {so_many} of that rank."),
    _SENTENCES["wrong-zone", "face-down"]: N_("There are no face-down cards at this table."),
}
_MISFITS = ("not-on", "must-answer", "too-low", "too-high")
_ROLES: dict[Code, Role] = {"no-finish": "with", "bad-name": "for", "house-rule": "as"}


def in_english(code: Code, facts: Facts, rules: RuleSet) -> str:
    return explain(Voice(plugins=rules.plugins), code, facts, rules)


def explain(voice: Voice, code: Code, facts: Facts, rules: RuleSet) -> str:
    """The sentence. It is empty if a fact is missing, as it may be in an error that an app made."""
    if code == "house-rule" and (own := voice.rule(facts.get("plugin", ""), "refusal")):
        return own
    if code == "mixed-ranks" and (own := _why_no_sequence(voice, facts.get("cards", ()), rules)):
        return own
    words = _words(voice, facts, rules, _ROLES.get(code, "object"))
    message = _message(voice, code, facts, rules)
    if not rules.table_size:
        message = _WITHOUT_TABLE.get(message, message)
    needed = {name for _, name, _, _ in Formatter().parse(message) if name}
    if not message or not needed <= words.keys():
        return ""
    sentence = voice.say(message, **words)
    if "instead" in facts and "moves" in facts:
        options = one_of_options(voice, [move._inner for move in facts["moves"]])
        return f"{sentence} {voice.say('You may also choose: {options}.', options=options)}"
    return sentence


def _why_no_sequence(voice: Voice, cards: Iterable[Card], rules: RuleSet) -> str:
    """The rule that bars these cards, if they look like a sequence."""
    ranks = sorted(card.rank for card in cards)
    if rules.sequences == "none" or len(ranks) < rules.sequence_length:
        return ""
    if Rank.JOKER in ranks and len(set(ranks)) > 2:
        return voice.say("A joker cannot be part of a sequence.")
    early = [rank for rank in ranks[:-1] if must_be_last(kernel_rules(rules), rank.value)]
    if not early or any(above != below + 1 for below, above in pairwise(ranks)):
        return ""
    burns = N_("{rank} burns the pile, so it can only be the last card of a sequence.")
    attacks = N_("{rank} attacks, so it can only be the last card of a sequence.")
    return voice.say(burns if rules.power(early[0]).burns else attacks, rank=voice.a_rank(early[0]))


def _message(voice: Voice, code: Code, facts: Facts, rules: RuleSet) -> str:
    cause, is_about_you = facts.get("cause"), "seat" in facts and facts["seat"] == voice.you
    if code in _MISFITS:
        return _misfit(facts)
    if code == "must-match" and "ranks" not in facts:
        return N_("You can match {the_top}, so you may not play {cards}.")
    if code == "house-rule" and "cards" not in facts and not cause:
        return N_("The house rule {plugin} bars picking up here.")
    if code == "house-rule" and "ranks" in facts:
        return N_("The house rule {plugin} bars {cards} as {rank} here.")
    if code == "bad-choice" and any(map(cards_of, facts.get("moves", ()))):
        return N_("That is not on offer. You can, for example, {moves}.")
    if code == "not-held" and "count" in facts:
        return _NOT_HELD_RANK if facts["count"] == 1 else _NOT_HELD_COUNT
    if cause == "no-stack" and rules.stack_face_up == "never":
        return N_("Cards are not stacked at this table.")
    if code == "bad-text" and "moves" in facts and cause == "no-choice":
        return N_("{text} is not one of the answers: {moves}.")
    if code == "bad-text" and "moves" in facts and not any(map(cards_of, facts["moves"])):
        return N_("That could mean more than one move: {moves}.")
    if code == "bad-text" and "moves" in facts:
        return N_("That could mean more than one move: {moves}. Say which cards you mean.")
    if code == "mixed-ranks" and rules.sequences == "one-suit":
        return N_(
            "Play one rank, or a sequence of {length} or more cards in one suit, not {cards}."
        )
    if code == "mixed-ranks" and rules.sequences == "any-suit":
        return N_("Play one rank, or a sequence of {length} or more cards, not {cards}.")
    if code == "bad-stack" and not cause and is_about_you:
        return N_("You do not have {rank} face up to stack it on.")
    if cause == "not-in" and is_about_you:
        return N_("You are no longer in the game.")
    return _SENTENCES.get((code, cause)) or _SENTENCES.get((code, None), "")


def _misfit(facts: Facts) -> str:
    if "cards" not in facts:
        if "ranks" in facts:
            return N_("You are under attack: play {ranks}, or pick up the pile.")
        if "instead" in facts:
            return N_("You are under attack and have no answer: pick up the pile.")
        return N_("You are under attack.")
    if "moves" in facts and "instead" not in facts:
        return N_("{cards} cannot go on {top}: {moves}.")
    if "ranks" in facts:
        return N_("{cards} cannot go on {top}: play {ranks}.")
    if facts.get("instead") == "chance":
        return N_("{cards} cannot go on {top}, and you have no play: take a chance.")
    if "instead" in facts:
        return N_("{cards} cannot go on {top}, and you have no play: pick up the pile.")
    return N_("{cards} cannot go on {top}.")


def _words(voice: Voice, facts: Facts, rules: RuleSet, role: Role) -> dict[str, str]:
    """What can fill the placeholders."""
    words = {
        "table_size": voice.so_many_cards(rules.table_size),
        "length": str(rules.sequence_length),
    }
    top = facts.get("top")
    top_rank = facts.get("as_rank") or (top.rank if top else None)
    if cards := facts.get("cards"):
        words["cards"] = voice.cards(cards)
        words["any_card"] = voice.one_of(map(voice.card, cards))
        words["each_card"] = voice.all_of(map(voice.card, cards))
        words["rank"] = voice.a_rank(max(cards).rank, role)
    if top and top_rank:
        words["top"] = voice.card(top)
        if top_rank is not top.rank:
            words["top"] = voice.say(
                "{card} as {rank}", card=words["top"], rank=voice.a_rank(top_rank, "as")
            )
        words["top_rank"] = voice.a_rank(top_rank, role)
        words["the_top"] = voice.the_rank(top_rank, role)
    if "ranks" in facts:
        words["ranks"] = voice.range_of_ranks(facts["ranks"], top_rank, rules)
        words["rank"] = words["each_rank"] = voice.any_of_ranks(facts["ranks"], role)
    if "moves" in facts:
        words["moves"] = one_of_moves(voice, facts["moves"])
    if "seat" in facts:
        words["name"] = voice.name(facts["seat"])
    if "count" in facts:
        words["so_many"] = voice.so_many_cards(facts["count"])
    if "plugin" in facts:
        words["plugin"] = voice.quoted_title(facts["plugin"])
    if "text" in facts:
        words["text"] = quote(facts["text"])
    return words
