"""A number for each distinct move. The numbers never change, since trained models rest on them."""

from collections.abc import Hashable, Mapping
from itertools import combinations

from .._base.checks import MAX_PLAYERS, between, whole
from .._base.errors import PalaceError
from .._cards.card import Rank
from .._cards.card_set import MOST_OF_A_RANK, CardSet
from .._engine.asking import Asking
from .._engine.distinct import distinct_moves, gist
from .._engine.exchange import has_exchange
from .._engine.listing import acting_seat, legal_moves
from .._engine.refusals import why_illegal
from .._rules.decks import dealt_to_hand
from .._rules.lookup import lookup_of
from .._rules.rule_set import BASE, RulesLike, as_rules
from .._table.moves import Chance, Choose, Move, OutOfTurn, Swap, bare
from .._table.state import Phase, State
from .._table.view import View

_LARGEST_TABLE, _LARGEST_HAND = 5, 7
_PLAY = Phase.PLAY


def _places_text(places: tuple[int, ...]) -> str:
    return " ".join(f"#{place}" for place in places)


def _actions_of_any_rules() -> dict[Hashable, str]:
    """Each action's name, in order, by its gist. A swap goes by the places of its cards."""
    names: dict[Hashable, str] = {"flip": "flip", 0: "pick up"}
    names |= {rank: f"pick up {rank}" for rank in Rank}
    for rank in Rank:
        for count in range(1, MOST_OF_A_RANK + 1):
            for face_up in range(count + 1):
                part = f" ({face_up} face up)" if face_up else ""
                names[rank, count, face_up] = f"play {' '.join(str(rank) * count)}{part}"
    names[(), ()] = "keep"
    for size in range(1, _LARGEST_TABLE + 1):
        for up in combinations(range(_LARGEST_TABLE), size):
            names[up, ()] = f"swap {_places_text(up)}"
            for down in combinations(range(_LARGEST_HAND), size):
                names[up, down] = f"swap {_places_text(up)} for {_places_text(down)}"
    return names


def _actions_of_some_rules() -> dict[Hashable, str]:
    names: dict[Hashable, str] = {None: "let go"}
    names |= {move: str(move) for move in (Chance(), Choose("higher"), Choose("lower"))}
    names |= {("seat", places): f"choose seat +{places}" for places in range(1, MAX_PLAYERS)}
    # By their last place, so that a small hand needs only the first few.
    for last in range(_LARGEST_TABLE + _LARGEST_HAND):
        for size in range(_LARGEST_TABLE):
            for others in combinations(range(last), size):
                names[(), (*others, last)] = f"show {_places_text((*others, last))}"
    return names


_KEYS = _actions_of_any_rules() | _actions_of_some_rules()
_NUMBERS = {key: number for number, key in enumerate(_KEYS)}
_NAMES = tuple(_KEYS.values())

ACTION_COUNT: int = _NUMBERS[None]
"""The size of the action space under every preset. See `action_count` for other rules."""

LET_GO: int = _NUMBERS[None]
"""The action of a seat that is asked out of turn, and chooses not to play."""


def action_count(rules: RulesLike = BASE) -> int:
    """The size of the action space under `rules`, whatever the number of players."""
    rules = as_rules(rules)
    lookup = lookup_of(rules)
    choices = {power.chooses for power in rules.powers.values()}
    hand = dealt_to_hand(rules) + rules.table_size
    needed: dict[Hashable, bool] = {
        None: lookup.has_jumping,
        Chance(): lookup.has_chance,
        Choose("lower"): "higher-or-lower" in choices,
        ("seat", MAX_PLAYERS - 1): "next-player" in choices,
        ((), tuple(range(hand - rules.table_size, hand))): (
            rules.swap == "choose" and has_exchange(rules)
        ),
    }
    return max([ACTION_COUNT, *(_NUMBERS[key] + 1 for key, holds in needed.items() if holds)])


def action_name(action: int) -> str:
    """What `action` means at any table: `play 7 7`, `pick up 4`, `swap #0 for #2`."""
    return _NAMES[between(action, 0, len(_NAMES) - 1, "The action", PalaceError)]


def legal_actions(view: View | State) -> dict[int, Move]:
    """One action for each of `distinct_moves(view)`, lowest first, with the move that it makes."""
    seat = acting_seat(view, None) or 0
    if view.phase is _PLAY:  # The commonest case, in which a move's gist is its key.
        moves = reversed(legal_moves(view))  # Of moves that are alike, the first keeps the number.
        return dict(sorted({_NUMBERS[gist(view, seat, move)]: move for move in moves}.items()))
    return dict(sorted((_number(view, seat, move), move) for move in distinct_moves(view)))


def action_of(view: View | State, move: Move | None) -> int:
    """The action of any legal move, whichever suits it names. `None` gives `LET_GO`.

    Raises:
        IllegalMoveError: The move is not legal for that seat.
    """
    if move is None and _may_let_go(view):
        return LET_GO
    seat = acting_seat(view, None) or 0
    if move is None:
        raise PalaceError("Only a seat that could play out of turn can let the moment go.")
    if error := why_illegal(view, move):
        raise error
    if isinstance(move, OutOfTurn):
        seat = move.seat
    alike = distinct_moves(view, seat)
    first = next(each for each in alike if gist(view, seat, each) == gist(view, seat, move))
    return _number(view, seat, first)


def _number(table: View | State, seat: int, move: Move) -> int:
    move = bare(move)
    if type(move) is Swap:
        player = table.players[seat]
        return _NUMBERS[_places(move.face_up, player.face_up), _places(move.hand, player.hand)]
    if type(move) is Choose and isinstance(move.option, int):
        return _NUMBERS["seat", (move.option - seat) % len(table.players)]
    return _NUMBERS[gist(table, seat, move)]


def _places(cards: CardSet, zone: CardSet) -> tuple[int, ...]:
    return tuple(map(zone.cards.index, cards))


def _may_let_go(view: View | State) -> bool:
    out_of_turn = acting_seat(view, None) != view.turn and view.phase is not Phase.SWAP
    return out_of_turn and bool(legal_moves(view))


def action_mask(view: View | State) -> list[int]:
    """`action_count(view.rules)` numbers: 1 for each legal action, else 0.

    For a seat that could play out of turn, `LET_GO` is legal too.
    """
    actions = [*legal_actions(view), *[LET_GO] * _may_let_go(view)]
    mask = [0] * action_count(view.rules)
    for action in actions:
        mask[action] = 1
    return mask


def answers(asking: Asking, known: View | State) -> Mapping[int, Move | None]:
    """What the seat that is being asked may answer, by action. `known` is that seat's view."""
    actions = legal_actions(known)
    return {**actions, LET_GO: None} if asking.waiting else actions


def answer_for(action: int, legal: Mapping[int, Move | None]) -> Move | None:
    number = whole(action, "The action")
    if number not in legal:
        name = action_name(number)
        some = ", ".join(f"{number} ({action_name(number)})" for number in list(legal)[:12])
        raise PalaceError(f"Action {action} ({name}) is not legal here. Legal: {some or 'none'}.")
    return legal[number]
