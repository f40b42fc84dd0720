"""A rule set as the kernel reads it. The fields are those of `Power` and `RuleSet`."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, final


@final
@dataclass
class Power:
    wild: bool
    resets: bool
    caps: bool
    transparent: bool
    burns: bool
    reverses: bool
    skips: bool
    stacks: bool
    again: bool
    no_finish: bool
    not_on: bytes  # A set of ranks is a row of them.
    attacks: bool
    answered_by: bytes
    leaves: bool
    chooses: Literal["nothing", "higher-or-lower", "next-player"]


@final
@dataclass(eq=False)
class Rules:
    public: Hashable  # The `RuleSet` that these were made from.
    powers: list[Power]  # By rank. `NO_RANK` has none.
    decks: list[bytes]  # Those that the settings allow, smallest first.
    hand_size: int
    deal_size: int
    table_size: int
    swap: Literal["hand", "stock", "none", "choose"]
    swap_together: bool
    stack_face_up: Literal["never", "own", "any"]
    lead: Literal["left-of-dealer", "lowest-in-hand", "lowest-showing"]
    start_card: Literal["none", "any", "plain"]
    open_lowest: bool
    match_first: bool
    play_limit: int
    joker_as: bytes
    sequences: Literal["none", "any-suit", "one-suit"]
    sequence_length: int
    chance_card: Literal["never", "stuck", "forced", "any-time"]
    pick_up_to: Literal["reserve", "hand"]
    lay_on_pick_up: Literal["always", "face-up", "never"]
    voluntary_pick_up: bool
    after_pick_up: Literal["next", "last-player", "picker"]
    face_up_play: Literal["last", "with-last-hand", "any-time", "singly", "to-hand"]
    face_down_play: Literal["flip", "to-hand"]
    jump_in: Literal["never", "burn", "match"]
    follow_up: bool
    burn_run: int | None
    run_skips_transparent: bool
    burner_leads: bool
    ending: Literal["last-loses", "first-wins"]
    stall_limit: int
    # A state shows the last play only under rules that read it, so that equal games are equal.
    keeps_last_player: bool = False
    keeps_last_count: bool = False

    def __post_init__(self) -> None:
        returns = any(returns_the_lead(self, rank) for rank in range(len(self.powers)))
        chooses = any(choice_of(self, rank) != "nothing" for rank in range(len(self.powers)))
        self.keeps_last_player = has_jumping(self) or returns
        self.keeps_last_count = self.follow_up or chooses


def has_exchange(rules: Rules) -> bool:
    return rules.swap != "none" and rules.table_size > 0


def has_stacking(rules: Rules) -> bool:
    return rules.stack_face_up != "never" and rules.table_size > 0


def has_jumping(rules: Rules) -> bool:
    """Whether anybody can ever play out of turn."""
    return rules.follow_up or rules.jump_in != "never"


def is_transparent(rules: Rules, rank: int) -> bool:
    power = rules.powers[rank]
    return power.transparent and not power.attacks


def choice_of(rules: Rules, rank: int) -> Literal["nothing", "higher-or-lower", "next-player"]:
    """What the player of `rank` may have to choose. A transparent rank makes no call."""
    chooses = rules.powers[rank].chooses
    return "nothing" if chooses == "higher-or-lower" and is_transparent(rules, rank) else chooses


def returns_the_lead(rules: Rules, top: int) -> bool:
    """Whether the last player leads when a pile with this top is picked up."""
    power = rules.powers[top]
    return rules.after_pick_up == "last-player" or (power.attacks and power.again)
