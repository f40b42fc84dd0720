"""The kinds of move, and resigning."""

from operator import attrgetter
from typing import Literal, TypeAlias, cast, final, get_args

import attrs

from .._base.backed import Backed, backed, lazy_fields
from .._base.checks import whole, wrong_type
from .._base.errors import ParseError
from .._base.fields import Value, choice, converted
from .._base.upward import Savable
from .._cards.card import CARD_AT, RANK_AT, Card, CardLike, Rank, RankLike, as_card, as_rank, row_of
from .._cards.card_set import NO_CARDS, CardSet, as_card_set, card_set
from .._kernel.rules import moves as kernel
from .._kernel.rules.cards import NO_RANK
from .plugin_values import as_option

# isort: split
# attrs copies the converters' annotations to the constructors, where they need these names.
from .._cards.card import CardsLike  # noqa: F401


class _Step(Value, Savable):
    __slots__ = ()

    def __repr__(self) -> str:
        """The shortest call of the constructor, with cards and ranks as text."""
        arguments: list[str] = []
        for index, field in enumerate(attrs.fields(cast(type[attrs.AttrsInstance], type(self)))):
            if (value := getattr(self, field.name)) != field.default:
                keyword = f"{field.name}=" if field.kw_only or index > len(arguments) else ""
                shown = str(value) if isinstance(value, CardSet | Card | Rank) else value
                arguments.append(f"{keyword}{shown!r}")
        return f"{type(self).__name__}({', '.join(arguments)})"


class _Move(Backed[kernel.Move], _Step):
    __slots__ = ()


def _cards(move: kernel.Move) -> CardSet:
    return card_set(move.cards)


def _card(move: kernel.Move) -> Card | None:
    return CARD_AT[move.cards[0]] if move.cards else None


@final
@lazy_fields(kernel.Move, face_up=lambda move: card_set(move.given), hand=_cards)
@attrs.frozen(repr=False)
class Swap(_Move):
    """A move that changes the player's face-up cards before play begins.

    Besides a hand, each player has face-up cards on the table, which are played after the hand.
    Each player makes one `Swap` in the swap phase. Its form depends on the `swap` setting:

    - With `swap="hand"`, `Swap("4c", "Kh")` swaps the face-up `4c` for the `Kh` in the hand.
    - With `swap="stock"`, `Swap("4c")` swaps the face-up `4c` for the top card of the stock.
    - With either setting, `Swap()` keeps all the cards where they are.
    - With `swap="choose"`, no cards are dealt face up. `Swap(hand="Kh As Ad")` chooses the hand
      cards to put face up.

    Under rules that allow `Stack` moves, a player also uses `Swap()` to finish stacking.

    Attributes:
        face_up: The face-up cards to give up.
        hand: The hand cards to put face up. This set is empty in a swap with the stock.
    """

    face_up: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set)
    hand: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set)

    def __attrs_post_init__(self) -> None:
        self._wrap(kernel.Move(kernel.SWAP, self.hand._cards, self.face_up._cards))

    def __str__(self) -> str:
        if not self.face_up:
            return f"show {self.hand}" if self.hand else "keep"
        return f"swap {self.face_up} for {self.hand}" if self.hand else f"swap {self.face_up}"


def _as_name(value: "RankLike | None") -> Rank | None:
    return None if value is None else as_rank(value)


@final
@lazy_fields(kernel.Move, cards=_cards, as_rank=lambda move: RANK_AT[move.as_rank])
@attrs.frozen(repr=False, eq=False)
class Play(_Move):
    """A move that puts one or more cards on the pile.

    The cards must have the same rank, unless the rules allow a sequence of consecutive ranks or let
    a joker stand in for another rank. Creating a `Play` does not check that the move is legal.

    Attributes:
        cards: The cards to play. The constructor also accepts text, such as `"7h 7s"`.
        as_rank: The rank that the jokers in `cards` stand in for, or `None`. `RuleSet.joker_as`
            lists the ranks that are allowed.
        rank (Rank | None): `as_rank` if it is set, and otherwise the rank of the cards. The value
            is `None` if there are no cards, or if the cards count as different ranks.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> move = palace.Play("Jh Js")
        >>> move.rank, str(move)
        (Rank.JACK, 'play Jh Js')
        >>> palace.apply(state, move).players[0].hand
        CardSet('5c')
    """

    cards: CardSet = attrs.field(converter=as_card_set)
    as_rank: Rank | None = attrs.field(default=None, kw_only=True, converter=_as_name)

    def __attrs_post_init__(self) -> None:
        name = int(self.as_rank or NO_RANK)
        self._wrap(kernel.Move(kernel.PLAY, self.cards._cards, as_rank=name))

    @property
    def rank(self) -> Rank | None:
        ranks = self._inner.ranks
        return RANK_AT[ranks[0]] if ranks and ranks[0] == ranks[-1] else None

    def __eq__(self, other: object) -> bool:
        return kernel.same(self._inner, other._inner) if type(other) is Play else NotImplemented

    def __hash__(self) -> int:
        return hash((int.from_bytes(self._inner.cards), self._inner.as_rank))

    def __str__(self) -> str:
        return f"play {self.cards}".rstrip() + (f" as {self.as_rank}" if self.as_rank else "")


@final
@lazy_fields(kernel.Move, index=attrgetter("number"))
@attrs.frozen(repr=False, field_transformer=converted)
class Flip(_Move):
    """A move that turns over one of the player's face-down cards, chosen without looking.

    If the card can go on the pile, it is played. Otherwise the player picks up the card and the
    pile.

    Attributes:
        index: The card's position among the player's remaining face-down cards, counted from 0.
    """

    index: int

    def __attrs_post_init__(self) -> None:
        self._wrap(kernel.Move(kernel.FLIP, number=self.index))

    def __str__(self) -> str:
        return f"flip {self.index}"


@final
@attrs.frozen
class Chance(_Move):
    """A move that turns over the top card of the stock and tries to play it.

    If the card cannot go on the pile, the player picks up the card and the pile.
    `RuleSet.chance_card` sets when this move is legal.
    """

    def __attrs_post_init__(self) -> None:
        self._wrap(kernel.TAKE_A_CHANCE)

    def __str__(self) -> str:
        return "chance"


def _as_laid(value: "CardLike | None") -> Card | None:
    return None if value is None else as_card(value)


@final
@lazy_fields(kernel.Move, card=_card)
@attrs.frozen(repr=False)
class PickUp(_Move):
    """A move that picks up the whole pile.

    Some rules make the player add one of their own cards to the pile first, as in `PickUp("4c")`.
    `RuleSet.lay_on_pick_up` sets when that card is required.

    Attributes:
        card: The card to add to the pile before picking the pile up, or `None`.
    """

    card: Card | None = attrs.field(default=None, converter=_as_laid)

    def __attrs_post_init__(self) -> None:
        self._wrap(kernel.LAYS[self.card._code] if self.card else kernel.TAKE_THE_PILE)

    def __str__(self) -> str:
        return "pick up" if self.card is None else f"pick up {self.card}"


def _as_option(value: Literal["higher", "lower"] | int) -> str | int:
    if isinstance(value, str):
        return choice(value, ("higher", "lower"), "option", ParseError)
    return whole(value, "The option")


@final
@lazy_fields(kernel.Move, option=lambda move: move.option or move.number)
@attrs.frozen(repr=False)
class Choose(_Move):
    """A move that makes the choice required by the card that the player has just played.

    `Power.chooses` sets which ranks require a choice. The player either says whether the next card
    must be higher or lower, or names the next player.

    Attributes:
        option: `"higher"`, `"lower"`, or the number of the seat that will move next.
    """

    option: Literal["higher", "lower"] | int = attrs.field(converter=_as_option)

    def __attrs_post_init__(self) -> None:
        number, call = (0, self.option) if isinstance(self.option, str) else (self.option, "")
        self._wrap(kernel.Move(kernel.CHOOSE, number=number, option=call))

    def __str__(self) -> str:
        return f"choose {'' if isinstance(self.option, str) else 'seat '}{self.option}"


@final
@lazy_fields(kernel.Move, card=_card, seat=attrgetter("number"))
@attrs.frozen(repr=False, field_transformer=converted)
class Stack(_Move):
    """A move that adds a hand card to face-up cards of the same rank, before play begins.

    The player then draws a card from the stock, unless the stock is empty. `RuleSet.stack_face_up`
    sets whether this move is legal, and whose face-up cards the player may add to. The player ends
    their turn with `Swap()`.

    Attributes:
        card: The hand card to put face up.
        seat: The seat whose face-up cards receive the card.
    """

    card: Card = attrs.field(converter=as_card)
    seat: int

    def __attrs_post_init__(self) -> None:
        self._wrap(kernel.Move(kernel.STACK, row_of([self.card]), number=self.seat))

    def __str__(self) -> str:
        return f"stack {self.card} on seat {self.seat}"


@final
@lazy_fields(kernel.Move, option=attrgetter("option"), cards=_cards)
@attrs.frozen(repr=False)
class Decide(_Move):
    """A move that answers a plugin's question, or takes an action that a plugin offers.

    A plugin asks a question with `Referee.ask`. A plugin offers an extra move, such as a pass, with
    `Plugin.offer`.

    Attributes:
        option: One of the question's options, or the name of the offered move.
        cards: The hand and face-up cards that the offered move names. This set is empty in an
            answer to a question.
    """

    option: str = attrs.field(converter=as_option)
    cards: CardSet = attrs.field(default=NO_CARDS, kw_only=True, converter=as_card_set)

    def __attrs_post_init__(self) -> None:
        self._wrap(kernel.decision("", self.option, self.cards._cards))

    def __str__(self) -> str:
        return f"decide {self.option}" + (f": {self.cards}" if self.cards else "")


TurnMove: TypeAlias = Swap | Stack | Play | Flip | Chance | PickUp | Choose | Decide


def _as_turn_move(move: "TurnMove") -> TurnMove:
    if type(move) not in get_args(TurnMove):
        raise wrong_type("The move", "a Play or a Swap", move)
    return move


@final
@lazy_fields(
    kernel.Move, seat=attrgetter("number"), move=lambda move: public_move(kernel.bare(move))
)
@attrs.frozen(repr=False, field_transformer=converted)
class OutOfTurn(_Move):
    """A move that a player makes during another player's turn, such as `OutOfTurn(2, Play("7h"))`.

    Three settings allow such a move:

    - `RuleSet.jump_in` lets a player play cards of the same rank as the last card played.
    - `RuleSet.follow_up` lets a player add cards of the same rank to their own last play.
    - `RuleSet.swap_together` lets a player swap without waiting for their turn.

    A plugin can also offer plays out of turn.

    Attributes:
        seat: The seat that makes the move.
        move: The `Play` or `Swap` to make.
    """

    seat: int
    move: TurnMove = attrs.field(converter=_as_turn_move)

    def __attrs_post_init__(self) -> None:
        self._wrap(kernel.from_seat(self.seat, self.move._inner))

    def __str__(self) -> str:
        return f"seat {self.seat}: {self.move}"


Move: TypeAlias = TurnMove | OutOfTurn
"""The union of all the move classes, for type annotations and `isinstance` checks.

`Swap`, `Play`, `Flip` and `PickUp` are the moves of an ordinary game. `Chance`, `Choose`, `Stack`,
`Decide` and `OutOfTurn` are legal only if a house rule or a plugin enables them.

Moves are immutable and hashable. `str(move)` returns text that `parse_move` can parse.
"""

_CLASSES: dict[int, type[Move]] = {
    kernel.PLAY: Play,
    kernel.FLIP: Flip,
    kernel.CHANCE: Chance,
    kernel.PICK_UP: PickUp,
    kernel.SWAP: Swap,
    kernel.STACK: Stack,
    kernel.CHOOSE: Choose,
    kernel.DECIDE: Decide,
    kernel.OUT_OF_TURN: OutOfTurn,
}
MOVE_CLASSES = frozenset(_CLASSES.values())


def wrapped_move(move: kernel.Move) -> Move:
    return backed(_CLASSES[move.type], move)


def public_moves(moves: list[kernel.Move]) -> tuple[Move, ...]:
    return kernel.public_values(moves, wrapped_move)


def public_move(move: kernel.Move) -> Move:
    return public_moves([move])[0]


@final
@attrs.frozen(repr=False, field_transformer=converted)
class Resign(_Step):
    """A player's resignation, as stored in a `Record` or passed to `events` and `transfers`.

    `Resign` is not a `Move`. A player can resign during anybody's turn, and `legal_moves` never
    lists a resignation. To get the state after a resignation, call `resign(state, seat)`.

    Attributes:
        seat: The seat that resigns.
    """

    seat: int

    def __str__(self) -> str:
        return f"resign {self.seat}"


def bare(move: Move) -> TurnMove:
    """Return `move` without its `OutOfTurn` wrapper, if it has one."""
    return move.move if type(move) is OutOfTurn else move


def mover_of(move: Move | Resign, turn: int) -> int:
    """The seat that makes `move` when `turn` is to move."""
    return move.seat if isinstance(move, OutOfTurn | Resign) else turn


def check_is_move(move: object) -> None:
    if type(move) not in MOVE_CLASSES:
        error = wrong_type("The move", "a Play, a PickUp or another kind of Move", move)
        if isinstance(move, str):
            error = TypeError(f"{error} Read text with parse_move().")
        elif isinstance(move, Move):
            error = TypeError(f"{error} A subclass of a move is not one.")
        elif isinstance(move, Resign):
            error = TypeError(f"{error} Call resign(state, seat).")
        raise error


def cards_of(move: Move) -> CardSet:
    """The cards that `move` names."""
    inner = kernel.bare(move._inner)
    return card_set(inner.cards) | card_set(inner.given)
