"""What the traits of a move weigh, for the counting bot. tests/benchmarks/tuning.py finds them."""

from typing import Final, final

from ..rules.table import Seat, Table, next_seat

# With two players in, while the stock lasts and afterwards. Then the same, with more players.
WEIGHTS: Final = {
    "cards": (4.6, 2.7, 7.3, 5.2),  # The cards that a play sheds.
    "cards-their-hand": (0.3, 2.0, -0.9, -2.0),  # Times the size of the next player's hand.
    "worth": (-1.3, 3.2, -4.4, -0.5),  # Their worth.
    "worth-big-hand": (1.3, -5.5, -4.0, -5.0),  # Times the size of the mover's hand.
    "worth-lead": (1.6, -0.8, -0.7, 2.6),  # Times the mover's lead over the next player.
    "good-rank": (-3.5, -8.9, -1.0, -10.9),  # The square of the worth of their rank.
    "good-cards": (-9.8, -9.1, -6.9, -6.5),  # The same, for each card.
    "wild": (6.7, 9.5, 5.0, 11.3),  # Those of them that are wild.
    "burners": (-8.2, -11.5, -7.0, -7.3),  # Those that burn the pile.
    "highest": (-3.9, -5.2, -2.9, -0.7),  # It spends the best rank that is not wild.
    "split": (-5.1, -5.7, -3.3, -3.9),  # It keeps back a card of its rank.
    "split-good": (7.6, 6.7, 6.5, 4.5),
    "split-big-hand": (-0.3, 0.1, -0.3, 0.2),
    "best-kept": (0.7, 7.3, 1.2, 8.7),  # The worth of the best card that it keeps.
    "worst-kept": (1.9, 5.0, 0.0, 2.1),
    "unknown": (1.2, 7.2, 0.5, 5.3),  # Unknown cards that the mover must then rely on.
    "again": (0.7, 8.9, -0.2, 5.9),  # The mover keeps the turn.
    "again-big-hand": (5.9, 10.2, 3.2, 9.0),
    "lets-burn": (-3.9, -6.8, -5.5, -3.7),  # The odds that the next player can complete the run.
    "stuck": (-9.3, 3.3, -8.1, -1.1),  # The odds that they cannot answer.
    "stuck-burden": (10.7, 11.9, 5.7, 10.2),  # Times the burden that they would pick up.
    "stuck-their-hand": (0.4, -11.1, -0.2, -5.4),  # Times that, and the size of their hand.
    "stuck-gifts": (-4.7, -4.1, -1.7, -3.8),  # Times the precious cards that they would pick up.
    "stuck-late": (-0.7, 14.3, -0.6, 4.8),  # Times how near they are to going out.
    "outlasts-burden": (3.1, 8.8, 3.4, 7.9),  # They run out of answers later, on this pile.
    "outlasts-gifts": (1.3, -2.8, -2.0, -5.0),
    "exposed-burden": (-8.0, -10.3, -2.5, -3.8),  # The mover runs out first.
    "exposed-gifts": (4.2, 1.0, 2.4, -2.2),
    "exposed-big-hand": (2.7, -3.4, 1.1, -0.7),
    "exposed-soon": (2.4, 0.9, 0.4, 2.6),
    "we-shed": (0.2, -0.8, -1.3, -1.2),  # The burden that each side sheds on this pile.
    "they-shed": (0.1, 3.0, 0.2, 0.3),
    "they-shed-now": (-3.1, -6.3, 0.3, -2.8),
    "we-spend": (-1.0, -0.7, -0.2, 3.9),  # The precious cards that each side must spend on it.
    "they-spend-now": (0.8, 5.8, 1.7, 0.3),
    "they-spend-big-hand": (0.7, 5.4, -0.7, 3.6),
    "they-burn": (-5.0, -7.3, -2.4, -3.5),
    "race": (0.0, 8.4, 0.0, 3.9),  # The odds that the mover goes out on it, less that they do.
    "pick-up": (-9.8, -9.0, -7.3, -8.2),
    "pick-up-burden": (-1.1, -9.5, -2.4, -6.0),
    "pick-up-gifts": (2.3, 0.4, 3.3, -1.2),
    "pick-up-ranks": (-8.2, -3.2, -7.8, -3.5),  # Poor ranks that are new to the hand.
    "pick-up-stock": (9.0, 0.0, 6.5, 0.0),  # It is safer while there is much to draw.
    "pick-up-big-hand": (0.1, 0.7, 0.3, 0.3),
}
STAGES: Final = [{name: list(WEIGHTS[name])[stage] for name in WEIGHTS} for stage in range(4)]


def stage_of(table: Table) -> int:
    """Which of each trait's weights applies."""
    is_crowd = len(table.seats) - len(table.finished) - len(table.resigned) > 2
    return (2 if is_crowd else 0) + (0 if len(table.stock) else 1)


def hand_scale(player: Seat) -> float:
    """From -0.5 to 1, by the cards in its hand and its reserve."""
    return float(min(len(player.hand) + player.hidden + len(player.reserve), 12) - 4) / 8.0


@final
class MoveScore:
    """Adds up the traits of a move."""

    def __init__(self, table: Table) -> None:
        mover, other = table.seats[table.turn], table.seats[next_seat(table, table.turn)]
        self.weights = STAGES[stage_of(table)]
        self.big_hand = hand_scale(mover)
        self.their_hand = hand_scale(other)
        self.lead = float(min(max(other.count() - mover.count(), -8), 8)) / 8.0
        self.total = 0.0
        self.traits: dict[str, float] | None = None  # If it is a dict, it gets each trait.

    def add(self, trait: str, amount: float) -> None:
        self.total += self.weights[trait] * amount
        if self.traits is not None:
            self.traits[trait] = self.traits.get(trait, 0.0) + amount
