"""The keywords of `RuleSet.evolve` and `with_power`, for type checkers and editors.

A test keeps them equal to what the constructors of `RuleSet` and `Power` take.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict

from .._cards.card import CardsLike
from .plugin import Plugin
from .power import Power, RanksLike


class RuleSetFields(TypedDict, total=False):
    powers: Mapping[Any, Power]  # As `as_powers` has it.
    hand_size: int
    deal_size: int | None
    table_size: int
    packs: int | None
    jokers: int | None
    cards: CardsLike | None
    swap: Literal["hand", "stock", "none", "choose"]
    swap_together: bool
    stack_face_up: Literal["never", "own", "any"]
    lead: Literal["left-of-dealer", "lowest-in-hand", "lowest-showing"]
    start_card: Literal["none", "any", "plain"]
    open_lowest: bool
    match_first: bool
    play_limit: int
    joker_as: RanksLike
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
    plugins: Iterable[Plugin]


class PowerFields(TypedDict, total=False):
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
    not_on: RanksLike
    attacks: bool
    answered_by: RanksLike
    leaves: bool
    chooses: Literal["nothing", "higher-or-lower", "next-player"]
