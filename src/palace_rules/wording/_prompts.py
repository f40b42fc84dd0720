"""What a seat may do now, and why. All of it is read off the legal moves."""

from collections.abc import Iterator

from .._engine.listing import decisions_in, fitting_ranks, move_kinds
from .._engine.player_input import selectable
from .._engine.refusal_facts import plays_that_would_do, ranks_that_would_do
from .._kernel.rules.advice import depends_on_cards, has_to_match, unplayable_alone
from .._kernel.rules.listing import is_following_up
from .._kernel.rules.pile import under_attack
from .._values.moves import Chance, Choose, Decide, Flip, PickUp, Play, TurnMove, bare
from .._values.phases import Phase
from .._values.view import View
from ._captions import CALL_STANDS
from ._moves import one_of_moves, one_of_options
from ._voice import N_, Voice

_EXCHANGES = {
    "hand": N_("Swap any of your face-up cards for cards from your hand, or keep them."),
    "stock": N_("Swap any of your face-up cards for cards from the stock, or keep them."),
}


def prompt(voice: Voice, view: View) -> str:
    moves = [bare(move) for move in move_kinds(view)]
    if view.seat != view.turn:
        return " ".join(_out_of_turn(voice, view, moves))
    if view.phase is Phase.SWAP:
        return f"{voice.say('It is your turn.')} {_exchange(voice, view)}"
    if view.phase is Phase.STACK:
        return _stacking(voice, view, len(moves) > 1)
    if asked := view.question:
        return voice.rule(asked.plugin, "question") or " ".join(_asking(voice, view, asked.plugin))
    if isinstance(first := moves[0], Choose):
        if isinstance(first.option, int) and under_attack(view._inner):
            return voice.say("Your turn: choose whom to attack.")
        if isinstance(first.option, int):
            return voice.say("Your turn: choose who plays next.")
        return voice.say("Your turn: call whether the next card must be higher or lower.")
    return " ".join(_in_turn(voice, view, moves))


def _asking(voice: Voice, view: View, plugin: str) -> Iterator[str]:
    yield voice.say("The house rule {plugin} has a question.", plugin=voice.quoted_title(plugin))
    yield voice.say("Your turn to choose: {options}.", options=_options(voice, view))


def _options(voice: Voice, view: View) -> str:
    return one_of_options(voice, decisions_in(view))


def _stacking(voice: Voice, view: View, can_stack: bool) -> str:
    if not can_stack:
        return voice.say("Your turn: you have nothing to stack, so keep your cards.")
    if view.rules.stack_face_up == "any":
        return voice.say(
            "Your turn: stack a hand card on anybody's face-up card of its rank, or keep your "
            "cards."
        )
    return voice.say(
        "Your turn: stack a hand card on your face-up card of its rank, or keep your cards."
    )


def _exchange(voice: Voice, view: View) -> str:
    if view.rules.swap != "choose":
        once = voice.say("You can swap only once, so choose all the cards first.")
        return f"{voice.say(_EXCHANGES[view.rules.swap])} {once}"
    cards = voice.so_many_cards(view.rules.table_size)
    return voice.say("Choose {cards} from your hand to lay face up.", cards=cards)


def _out_of_turn(voice: Voice, view: View, moves: list[TurnMove]) -> Iterator[str]:
    if view.seat in view.finished:
        yield voice.say("You went out.")
    yield voice.say("It is the turn of {name}.", name=voice.name(view.turn))
    if moves and view.phase is Phase.SWAP:
        yield voice.say("You need not wait.")
        yield _exchange(voice, view)
    elif moves and view.seat is not None:
        cards = voice.cards(selectable(view))
        if is_following_up(view._inner, view.seat):
            yield voice.say("You may follow up with {cards}.", cards=cards)
        else:
            yield voice.say("You may jump in with {cards}.", cards=cards)


def _in_turn(voice: Voice, view: View, moves: list[TurnMove]) -> Iterator[str]:
    kinds = [*dict.fromkeys(map(type, moves))]
    if kinds[0] is Play:
        yield from _to_play(voice, view)
        plays = [move for move in moves if isinstance(move, Play)]
        if view.rules.joker_as and any(play.as_rank for play in plays):
            yield voice.say("A joker may stand in for another rank.")
        if view.rules.sequences != "none" and any(not play.rank for play in plays):
            yield voice.say("You can play a sequence.")
    elif kinds[0] is Flip:
        yield voice.say("Your turn: turn over one of your face-down cards, and hope that it fits.")
    elif kinds[0] is Decide:
        yield voice.say("Your turn to choose: {options}.", options=_options(voice, view))
    elif under_attack(view._inner):
        yield voice.say("Your turn: you cannot answer the attack, so pick up the pile.")
    elif kinds[0] is Chance:
        yield voice.say(
            "Your turn: you cannot play, so take a chance on the top card of the stock."
        )
    elif not view.pile:
        yield voice.say("Your turn: you cannot play, and there is no pile to pick up.")
    elif Decide in kinds:
        yield voice.say("Your turn: you cannot play, but you may pick up the pile.")
    else:
        yield voice.say("Your turn: you cannot play, so pick up the pile.")
    if Chance in kinds[1:]:
        yield voice.say("You may take a chance on the top card of the stock instead.")
    if PickUp in kinds[1:] and view.pile:
        yield voice.say("You may pick up the pile instead.")
    if Decide in kinds[1:]:
        yield voice.say("You may also choose: {options}.", options=_options(voice, view))
    if kinds[0] is not Play and any(isinstance(move, PickUp) and move.card for move in moves):
        yield voice.say("To pick up, first choose a card to lay on the pile.")


def _to_play(voice: Voice, view: View) -> Iterator[str]:
    ranks, top = ranks_that_would_do(view), view.top
    if depends_on_cards(view._inner) and not unplayable_alone(view._inner):
        yield voice.say("Your turn: any of your cards.")
    elif plays := plays_that_would_do(view):
        examples = one_of_moves(voice, plays)
        yield voice.say("Your turn. You can, for example, {moves}.", moves=examples)
    else:
        yield voice.say("Your turn: {ranks}.", ranks=voice.range_of_ranks(ranks, top, view.rules))
    if under_attack(view._inner):
        yield voice.say("You are under attack, and nothing else answers it.")
    elif view.phase is Phase.OPEN:
        yield voice.say("The game opens with your lowest card that is not wild.")
    elif top and has_to_match(view._inner):
        barred = {card.rank for card in view.hand} & set(fitting_ranks(view)) - set(ranks)
        if barred:
            yield voice.say("You can match {top}, so you must.", top=voice.the_rank(top, "object"))
    elif view.call:
        yield voice.say(CALL_STANDS[view.call])
