"""From what a player types or touches to a move, with the help of their view."""

from functools import partial

from .._base.checks import instance
from .._cards.card import Card, CardsLike, Rank
from .._cards.card_set import NO_CARDS, CardSet, as_card_set
from .._cards.card_text import read_cards
from .._table.move_text import Builder, CardMove, as_written, read_move
from .._table.moves import Move, Swap, TurnMove, bare
from .._table.refusal import Facts, UnclearMoveError, refused
from .._table.view import View
from .distinct import gist
from .listing import legal_moves
from .refusals import cards_of


def parse_move(text: str, known: View | None = None) -> Move:
    """Read a move, as `str(move)` writes it or as people type it.

    `play 7h 7s`, `7H, 7♠`, `ten of hearts`, `pick up`, `flip 0`, `keep`, `swap 4c for Kh`,
    `show Kh As Ad`, `chance`, `choose lower` and `seat 2: play 7h` can all be read.

    Args:
        text: What was typed.
        known: The player's view. With it, ranks alone can be read too (`7 7`, `K`, `pick up 4`),
            and `7c` stands for the `7c2` that the player holds.

    Raises:
        ParseError: The text is not a move, or could mean two different ones. Whether the move is
            legal is for `apply` to say.
    """
    return read_move(text, builder_for(known))


def builder_for(known: View | None) -> Builder:
    if known is None or instance(known, View, "known").seat is None:
        return as_written
    return partial(_meant, known)


def selectable(view: View, chosen: CardsLike = ()) -> CardSet:
    """The cards that can join `chosen` on the way to a legal move: what a screen lights up.

    It covers plays, swaps, the card that a pick-up lays, and moves out of turn.
    """
    picked, cards = as_card_set(chosen), NO_CARDS
    for move in legal_moves(instance(view, View, "The view")):
        if picked <= (named := cards_of(bare(move))):
            cards |= named
    return cards - picked


def _meant(known: View, kind: type[CardMove], texts: tuple[str, ...]) -> TurnMove:
    assert known.seat is not None
    sides = [read_cards(text, ranks_alone=True) for text in texts]
    legal = [move for move in map(bare, legal_moves(known)) if isinstance(move, kind)]
    # A card's own text wins over its twin from the other pack.
    for twins in (False, True):
        fitting = [move for move in legal if _fits(_sides_of(move), sides, twins)]
        meanings = {gist(known, known.seat, move): move for move in reversed(fitting)}
        if len(meanings) == 1:
            return fitting[0]
        if meanings:
            moves = tuple(move for move in fitting if move in meanings.values())
            raise refused("bad-text", {"moves": moves}, known.rules, UnclearMoveError)
    # The move is illegal. It is made of the player's own cards, so that its refusal says why.
    player = known.players[known.seat]
    held = [[*player.face_up, *player.hand]] * (kind is Swap) + [[*player.hand, *player.face_up]]
    return as_written(kind, tuple(map(partial(_own_cards, known), sides, held)))


def _sides_of(move: TurnMove) -> tuple[CardSet, ...]:
    return (move.face_up, move.hand) if isinstance(move, Swap) else (cards_of(move),)


def _fits(cards: tuple[CardSet, ...], sides: list[tuple[str, ...]], twins: bool) -> bool:
    return all(
        len(side) == len(words) and None not in _matched(words, list(side), twins)
        for side, words in zip(cards, sides, strict=True)
    )


def _matched(words: tuple[str, ...], cards: list[Card], twins: bool) -> list[Card | None]:
    """For each word, longest first, one of `cards` that it can stand for. None is used twice."""
    found: list[Card | None] = []
    for word in sorted(words, key=len, reverse=True):
        loose = twins or len(word) == 1
        options = [card for card in cards if str(card).startswith(word) and card not in found]
        exact = [card for card in options if str(card) == word]
        found.append(next(iter(exact or (options if loose else ())), None))
    return found


def _own_cards(known: View, words: tuple[str, ...], held: list[Card]) -> str:
    cards = []
    ordered = sorted(words, key=len, reverse=True)
    for word, card in zip(ordered, _matched(words, held, twins=True), strict=True):
        if card is None and len(word) == 1:
            facts = Facts(ranks=(Rank.parse(word),), count=sum(w[0] == word for w in words))
            raise refused("not-held", facts, known.rules, UnclearMoveError)
        cards.append(str(card or word))
    return " ".join(cards)
