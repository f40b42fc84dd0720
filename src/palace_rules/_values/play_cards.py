"""The cards of a play, as a plugin sees them."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from .._base.errors import StateError
from .._base.fields import from_slots
from .._cards.card import CardsLike, Rank, RankLike, as_rank
from .._cards.card_set import CardSet, as_card_set
from .._kernel.rules.cards import rank_of


class PlayCards(CardSet):
    """The cards of a play, as `Plugin.may_play` receives them: a `CardSet` that also has a `rank`.

    It compares equal to a plain `CardSet` of the same cards. You only need to create one yourself
    to test a hook.

    Args:
        cards: The cards of the play.
        rank: The rank that a joker stands in for, if one does.

    Raises:
        StateError: There are no cards.

    Attributes:
        rank: The rank that the play counts as. A joker played as a king counts as `Rank.KING`. A
            sequence counts as its last and highest card.

    Examples:
        >>> cards = palace.PlayCards("Xb", rank="K")
        >>> cards.rank, cards == palace.CardSet("Xb")
        (Rank.KING, True)
    """

    __slots__ = ("rank",)

    rank: Rank

    def __init__(self, cards: CardsLike, *, rank: RankLike | None = None) -> None:
        super().__init__(as_card_set(cards))
        if not self:
            raise StateError("A play needs at least one card.")
        object.__setattr__(self, "rank", self.cards[-1].rank if rank is None else as_rank(rank))

    def __reduce__(self) -> tuple[Callable[[], PlayCards], tuple[()]]:
        return partial(PlayCards, str(self), rank=self.rank), ()


@lru_cache(maxsize=4096)  # Hooks are asked about the same few plays again and again.
def play_cards(row: bytes) -> PlayCards:
    """The cards of the kernel's `named_row`."""
    cards, rank = (row[1:], row[0]) if row[0] <= Rank.JOKER else (row, rank_of(row[-1]))
    return from_slots(PlayCards, _cards=cards, rank=Rank(rank))
