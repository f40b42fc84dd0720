"""The exchange before play, and who leads after it."""

from collections.abc import Sequence

from .._values.card_set import cards_in, mask_of
from .._values.moves import Swap
from .._values.rules import RuleSet
from .._values.state import Phase, Player, State, build_player, build_state
from .seats import from_dealers_left
from .tables import tables_of


def has_exchange(rules: RuleSet) -> bool:
    return rules.swap != "none" and rules.table_size > 0


def exchange(state: State, swap: Swap) -> State:
    """The state after the legal `swap`."""
    players = list(state.players)
    player, stock = players[state.turn], state.stock
    given = swap.face_up._mask
    if state.rules.swap == "stock":
        count = given.bit_count()
        taken, hand = mask_of(stock[:count]), player._hand
        stock = (*stock[count:], *swap.face_up)
    else:
        taken = swap.hand._mask
        hand = player._hand ^ taken | given
    face_up = player._face_up ^ given | taken
    players[state.turn] = build_player(hand, face_up, player.face_down, player.reserve)
    turn, phase = after_swapping(state, players, state.resigned)
    return build_state(
        state.rules, tuple(players), stock, state.pile, state._burned, state._seen | taken, turn,
        state.dealer, state.direction, phase, state.finished, state.resigned, 0, None,
    )  # fmt: skip


def after_swapping(
    state: State, players: Sequence[Player], resigned: tuple[int, ...]
) -> tuple[int, Phase]:
    """Who moves, and in which phase, once the seat to move is done with the exchange."""
    order = from_dealers_left(state.dealer, len(players))
    for seat in order[order.index(state.turn) + 1 :]:
        if seat not in resigned:
            return seat, Phase.SWAP
    return leader(state.rules, players, [s for s in order if s not in resigned]), Phase.PLAY


def leader(rules: RuleSet, players: Sequence[Player], seats: list[int]) -> int:
    """Who makes the first move, of `seats` clockwise from the dealer's left."""
    if rules.lead == "left-of-dealer":
        return seats[0]
    # In the order that settles a tie between equal ranks, since `min` keeps the first.
    held = [(seat, players[seat]._hand) for seat in seats]
    if rules.lead == "lowest-showing":
        held = [(seat, players[seat]._face_up) for seat in seats] + held
    not_wild = ~tables_of(rules).wild
    claims = [(seat, card.rank) for seat, cards in held for card in cards_in(cards & not_wild)]
    return min(claims, key=lambda claim: claim[1])[0] if claims else seats[0]
