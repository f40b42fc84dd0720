"""Facts as numbered flags, of which only a few are set."""

from typing import Final, final

from ..rules.cards import NO_RANK, rank_of
from .ranks import ROLES

# The bucket for each number of cards. Larger numbers share a bucket.
_SIZES: Final = bytes([0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8] + [9] * 4 + [10] * 6 + [11] * 8 + [12])
SIZES: Final = 13
ODDS: Final = 8


@final
class FlagWriter:
    """Collects the flags of one position. Each fact uses the next block of flag numbers."""

    def __init__(self, roles: bytes, at: int) -> None:
        self.roles = roles
        self.flags: list[int] = []  # The numbers of those that are set.
        self.at = at  # Where the next block starts.
        self.most = 0  # How many flags the blocks so far can set at once.

    def one_of(self, value: int, choices: int) -> None:
        """A number from 0 to `choices`. A higher one counts as `choices`, and 0 sets no flag."""
        if value > 0:
            self.flags.append(self.at + min(value, choices) - 1)
        self.at += choices
        self.most += 1

    def crossed(self, value: int, choices: int, context: int, contexts: int) -> None:
        """`one_of`, with separate flags for each `context` from 0 to `contexts` - 1."""
        self.one_of((value - 1) * contexts + context + 1, choices * contexts)

    def flag(self, value: bool) -> None:
        self.one_of(int(value), 1)

    def size(self, cards: int) -> None:
        self.one_of(size_class(cards) + 1, SIZES)

    def rank(self, rank: int) -> None:
        self.one_of(self.role_number(rank), ROLES)

    def role_number(self, rank: int) -> int:
        return 0 if rank == NO_RANK else self.roles[rank] + 1

    def counts(self, cards: bytes, most: int) -> None:
        """For each role, a flag for the first of `cards` that has it, and so on up to `most`."""
        tally = 0  # Three bits for each role, which is much quicker than a list.
        for card in cards:
            role = self.roles[rank_of(card)]
            earlier = tally >> 3 * role & 7
            if earlier < most:
                self.flags.append(self.at + role * most + earlier)
                tally += 1 << 3 * role
        self.at += ROLES * most
        self.most += ROLES * most

    def copy(self) -> "FlagWriter":
        new = FlagWriter(self.roles, self.at)
        new.flags, new.most = self.flags.copy(), self.most
        return new


def size_class(cards: int) -> int:
    return _SIZES[min(cards, len(_SIZES) - 1)]


def odds_class(odds: float) -> int:
    """Put a probability in a bucket from 0 to `ODDS` - 1. Only 0 and 1 get the outer buckets."""
    if odds <= 0.0:
        return 0
    return ODDS - 1 if odds >= 1.0 else 1 + int(odds * float(ODDS - 2))
