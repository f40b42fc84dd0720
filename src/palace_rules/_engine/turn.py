"""Making a move."""

from .._values.card_set import mask_of
from .._values.checks import instance
from .._values.moves import Flip, Move, PickUp, Play
from .._values.state import Direction, Player, PlayerDraft, State, StateDraft, build_state
from .endings import ended, is_decided
from .exchange import exchange
from .legal import flip_is_played, is_legal, may_pick_up, playable_on
from .pile import effect_of, top_of
from .powers import NO_EFFECT
from .refusals import refusal
from .seats import after_play, next_seats
from .tables import NO_TOP

_REVERSED = {direction: Direction(-direction) for direction in Direction}


def apply(state: State, move: Move) -> State:
    """The state after `move`. It is accepted exactly when `legal_moves` lists it.

    Raises:
        IllegalMoveError: With a sentence for the player and a stable `code`.
    """
    # This is one function, in the order of the rules, because bots run it millions of times and
    # each call out of it costs a few percent.
    if type(state) is not State:
        instance(state, State, "The state")
    rules = state.rules
    seat = state.turn
    player = state.players[seat]
    face_down = player.face_down
    pile = state.pile

    # The move puts cards on the pile: played, or laid before the pile is taken.
    if type(move) is Play:
        shown = move._needs
        if shown & (state._playable or 0) != shown and not is_legal(state, move):
            raise refusal(state, move)
        pile += move._in_order
        played = move._count
        top = move._rank
    elif type(move) is PickUp and may_pick_up(state, player, move.card):
        shown = played = 0
        if move.card is not None:
            shown = move.card._bit
            pile += (move.card,)
    elif not is_legal(state, move):
        raise refusal(state, move)
    elif type(move) is Flip:
        card = face_down[move.index]
        face_down = face_down[: move.index] + face_down[move.index + 1 :]
        played = int(flip_is_played(state, player, card))
        shown = card._bit
        top = card._rank
        pile += (card,)
    else:
        return exchange(state, move)  # type: ignore[arg-type]

    tables = rules._tables
    hand = player._hand
    face_up = player._face_up
    if shown & hand == shown:
        hand ^= shown
        stall = state.stall + 1
    else:
        hand &= ~shown
        face_up &= ~shown
        stall = 0
    seen = state._seen | shown

    # A play has its effect; otherwise the pile is taken.
    reserve = player.reserve
    burned = state._burned
    direction = state.direction
    following = state._following
    if played:
        depth = tables.depth
        if len(pile) >= depth and (pile[-depth]._rank == top or rules.run_skips_transparent):
            effect = effect_of(played, pile, rules)
        else:
            effect = tables.effects[top][played]
        if effect is not NO_EFFECT:
            if effect.burns:
                burned |= mask_of(pile)
                pile = ()
                top = NO_TOP
                stall = 0
            if effect.reverses:
                direction = _REVERSED[direction]
                following = None
        if tables.transparent[top]:
            top = top_of(pile, tables)
    else:
        if rules.pick_up_to == "hand":
            for card in pile:
                hand |= card._bit
        else:
            reserve += pile
        effect = NO_EFFECT
        pile = ()
        top = NO_TOP

    # The player draws.
    stock = state.stock
    while reserve and hand.bit_count() < rules.hand_size:
        hand |= reserve[0]._bit
        reserve = reserve[1:]
    if stock:
        while stock and hand.bit_count() < rules.hand_size:
            hand |= stock[0]._bit
            stock = stock[1:]
            stall = 0
        while tables.any_time and stock and face_up.bit_count() < rules.table_size:
            face_up |= stock[0]._bit
            seen |= face_up
            stock = stock[1:]
            stall = 0

    # The other players are shared with the old state. The two drafts from here on are
    # `build_player` and `build_state`, written out.
    mover = PlayerDraft()
    mover._hand = hand
    mover._face_up = face_up
    mover.face_down = face_down
    mover.reserve = reserve
    mover.__class__ = Player
    players = [*state.players]
    players[seat] = mover

    # A player with no cards goes out. Then the game ends, or the turn passes.
    finished = state.finished
    if hand or face_down or face_up:
        over = stall >= rules.stall_limit
    else:
        finished += (seat,)
        following = None
        stall = 0
        over = is_decided(rules, len(players), finished, state.resigned)
    if over:
        last = build_state(
            rules, tuple(players), stock, pile, burned, seen, seat,
            state.dealer, direction, state.phase, finished, state.resigned, stall, None,
        )  # fmt: skip
        return ended(last, "stalled" if stall else "played-out")
    if following is None:
        following = next_seats(len(players), direction, finished + state.resigned)
    if effect is NO_EFFECT:
        seat = following[seat]
    else:
        seat = after_play(seat, following, effect, rules)[-1]

    after = StateDraft()
    after.rules = rules
    after.players = tuple(players)
    after.stock = stock
    after.pile = pile
    after._burned = burned
    after._seen = seen
    after.turn = seat
    after.dealer = state.dealer
    after.direction = direction
    after.phase = state.phase
    after.finished = finished
    after.resigned = state.resigned
    after.stall = stall
    after.result = None
    after.is_over = False
    after._playable = playable_on(top, players[seat], tables) if tables.simple else None
    after._following = following
    after.__class__ = State
    return after  # type: ignore[no-any-return]
