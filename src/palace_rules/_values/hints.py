"""A recommended move, and the reasons from which `wording` makes a sentence."""

from __future__ import annotations

from typing import Literal, TypedDict

import attrs

from .._cards.card import Rank
from .moves import Move

ReasonCode = Literal[
    "goes-out", "wins-by-force", "longest-defence", "cannot-stop", "not-your-turn",
    "cannot-play", "may-fit", "only-move", "burns", "plays-again", "leaves-stuck",
    "best-face-up", "takes-good-cards", "sheds-worst", "only-rank", "keeps", "breaks-circle",
    "best-score",
]  # fmt: skip


class ReasonFacts(TypedDict, total=False):
    """What the sentence of a reason is made of. Only the keys that apply are there."""

    seat: int
    count: int
    odds: float
    ranks: tuple[Rank, ...]
    at_once: bool
    may_be_interrupted: bool
    leads: bool
    is_worst_held: bool


@attrs.resolve_types
@attrs.frozen
class Reason:
    """One reason for a hint, which the player could check from their own view.

    Attributes:
        code: What kind of reason it is, such as `"burns"`. The guide "Opponents and hints" lists
            every code with its facts.
        facts: A read-only mapping of the details, such as `{"count": 4, "leads": True}`.
    """

    code: ReasonCode
    facts: ReasonFacts


@attrs.resolve_types
@attrs.frozen
class Hint:
    """A recommended move, as returned by `hint`. `Wording.hint` puts it into words.

    Attributes:
        move: The move. Out of turn, `None` means that the player should pass or wait.
        reasons: At least one `Reason`, with the most important first.
    """

    move: Move | None
    reasons: tuple[Reason, ...]
