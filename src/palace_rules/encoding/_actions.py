"""A number for each distinct move. The numbers are fixed, since trained models depend on them."""

from __future__ import annotations

import copyreg

from .._base.checks import MAX_PLAYERS, between, whole
from .._base.errors import PalaceError
from .._cards.card import Rank
from .._engine.listing import acting_seat
from .._engine.refusal_facts import why_illegal
from .._kernel.encoding.actions import LOWER, OFFERED, PASS, Key, Menu, numbered
from .._kernel.rules.asking import Asking
from .._kernel.rules.cards import JOKER, of_rank
from .._kernel.rules.equivalence import rank_key
from .._kernel.rules.listing import mover_of, moves_of
from .._kernel.rules.moves import CHANCE, CHOOSE, DECIDE, PLAY, STACK, SWAP, same
from .._kernel.rules.settings import has_exchange, has_jumping, has_stacking
from .._rules.kernel_rules import kernel_rules
from .._rules.plugin import acts, offers
from .._rules.rule_set import BASE, RulesLike, as_rules
from .._values.moves import Move, public_move
from .._values.phases import Phase
from .._values.plugin_values import MOST_OPTIONS
from .._values.state import State
from .._values.view import View
from ._names import NAMES, NUMBERS, OFFERED_PLAYS, key

LET_GO: int = NUMBERS[key(PASS)]
"""The action that declines to play out of turn.

It is part of the action space only under rules that allow playing out of turn, such as `jump-in`.
"""


def action_count(rules: RulesLike = BASE) -> int:
    """Return the size of the action space under `rules`. Actions are numbered from 0.

    The size does not depend on the number of players. It is 1,455 for every preset, and
    larger for rules that add kinds of move.

    Examples:
        >>> from palace_rules.encoding import action_count
        >>> action_count("classic"), action_count("classic+jump-in")
        (1455, 1456)
    """
    public = as_rules(rules)
    settings, plugins = kernel_rules(public), public.plugins
    choices = {power.chooses for power in settings.powers}
    shown = bytes(range(settings.deal_size, settings.deal_size + settings.table_size))
    reach = MAX_PLAYERS - 1 if settings.stack_face_up == "any" else 0
    last_needed: dict[Key, bool] = {
        key(PASS): has_jumping(settings),
        key(CHANCE): settings.chance_card != "never",
        key(CHOOSE, LOWER): "higher-or-lower" in choices,
        key(CHOOSE, MAX_PLAYERS - 1): "next-player" in choices,
        key(SWAP, 0, shown): settings.swap == "choose" and has_exchange(settings),
        key(STACK, reach, bytes([JOKER])): has_stacking(settings),
        key(PLAY, 0, bytes([Rank.KING, Rank.ACE])): settings.sequences != "none",
        key(DECIDE, MOST_OPTIONS - 1): any(map(acts, plugins)),
        key(OFFERED, OFFERED_PLAYS - 1): any(map(offers, plugins)),
    }
    if settings.joker_as and (jokers := of_rank(settings.decks[-1], JOKER)):
        row = bytes([Rank.ACE] * (8 - len(jokers)) + [JOKER] * len(jokers))
        is_mixed = settings.face_up_play in ("with-last-hand", "any-time")
        last_needed[key(PLAY, Rank.ACE, row[-1:], row[:-1])] = is_mixed
        last_needed[key(PLAY, Rank.ACE, b"", row)] = True
    # Every rule set has the actions that come before `LET_GO`.
    return max([LET_GO, *(NUMBERS[each] + 1 for each, holds in last_needed.items() if holds)])


def action_name(action: int) -> str:
    """Return a readable name for an action. An action has the same name under all rules.

    Names give ranks but not suits. Cards are numbered from the lowest, so `swap #0 for #2` swaps
    the lowest face-up card for the third-lowest hand card.

    Raises:
        PalaceError: No action has this number.

    Examples:
        >>> from palace_rules.encoding import action_name
        >>> [action_name(action) for action in (0, 4, 238, 636)]
        ['flip', 'pick up 4', 'play 7 7', 'swap #0 for #2']
    """
    return NAMES[between(action, 0, len(NAMES) - 1, "The action", PalaceError)]


def legal_actions(view: View | State) -> dict[int, Move]:
    """Return a dict from each legal action to the move that it makes, in ascending order.

    There is normally one action for each of `distinct_moves(view)`. Actions ignore suits, even
    under rules in which suits matter. If plugins add moves, at most 128 of those get an action.
    Picking up comes before every play, so a policy that always takes the first action will stall
    the game. `LET_GO` is never included, because passing is not a move.

    Args:
        view: A player's view. If you pass a state, the actions are those of the player to move.

    Examples:
        >>> from palace_rules.encoding import legal_actions
        >>> state = palace.position(["7h 7s", "4c"], pile="5c", rules="classic")
        >>> legal_actions(palace.view(state, 0))
        {1: PickUp(), 236: Play('7h'), 238: Play('7h 7s')}
    """
    seat = acting_seat(view, None)
    actions = numbered(view._inner, seat, NUMBERS)
    return {number: public_move(actions[number]) for number in sorted(actions)}


def action_of(view: View | State, move: Move | None) -> int:
    """Return the action for a legal move. Moves that differ only in suit have the same action.

    Args:
        view: The view of the player who makes the move, or the state.
        move: A legal move. For a player who could play out of turn, `None` gives `LET_GO`.

    Raises:
        IllegalMoveError: The move is not legal for this player.
        PalaceError: `move` is `None` but the player cannot pass, or the move is beyond the 128
            plugin moves that get an action.

    Examples:
        >>> from palace_rules.encoding import action_of
        >>> known = palace.view(palace.position(["7h 7s", "4c"], pile="5c", rules="classic"), 0)
        >>> action_of(known, palace.Play("7h")), action_of(known, palace.Play("7s"))
        (236, 236)
    """
    if move is None and _may_pass(view):
        return LET_GO
    if move is None:
        raise PalaceError("Only a seat that could play out of turn can pass.")
    if error := why_illegal(view, move):
        raise error
    table, inner = view._inner, move._inner
    seat = mover_of(table, inner)
    actions = numbered(table, seat, NUMBERS)
    wanted = rank_key(table, seat, inner)
    found = [number for number, each in actions.items() if rank_key(table, seat, each) == wanted]
    if not found:
        raise PalaceError(f"'{move}' has no action: only {OFFERED_PLAYS} offered plays have one.")
    return next((number for number in found if same(actions[number], inner)), found[0])


def _may_pass(view: View | State) -> bool:
    seat = acting_seat(view, None)
    out_of_turn = seat != view.turn and view.phase is not Phase.SWAP
    return out_of_turn and bool(moves_of(view._inner, seat))


def action_mask(view: View | State) -> list[int]:
    """Return a list that has 1 at the index of each legal action, and 0 elsewhere.

    The list's length is `action_count(view.rules)`. For a player who could play out of turn,
    `LET_GO` is marked as legal too.

    Args:
        view: A player's view. If you pass a state, the mask is for the player to move.

    Examples:
        >>> from palace_rules.encoding import action_mask
        >>> state = palace.position(["7h 7s", "4c"], pile="5c", rules="classic")
        >>> mask = action_mask(palace.view(state, 0))
        >>> len(mask), [action for action, legal in enumerate(mask) if legal]
        (1455, [1, 236, 238])
    """
    actions = [*legal_actions(view), LET_GO] if _may_pass(view) else legal_actions(view)
    mask = [0] * action_count(view.rules)
    for action in actions:
        mask[action] = 1
    return mask


def menu_of(asking: Asking) -> Menu:
    return Menu(asking, NUMBERS)


# The environments hold menus, and a compiled class cannot be copied or pickled as it is.
copyreg.pickle(Menu, lambda menu: (menu_of, (menu.asking,)))


def checked(action: int, menu: Menu) -> int:
    """`action` as a plain number, if it is one of the menu's answers."""
    number = whole(action, "The action")
    if number not in menu.answers:
        name = action_name(number)
        some = ", ".join(f"{n} ({action_name(n)})" for n in sorted(menu.answers)[:12])
        raise PalaceError(f"Action {action} ({name}) is not legal here. Legal: {some or 'none'}.")
    return number


def answer_for(action: int, menu: Menu) -> Move | None:
    move = menu.answers[checked(action, menu)]
    return move and public_move(move)
