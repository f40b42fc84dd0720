"""The moves of a seat, found slowly: every candidate is tried against each sentence of the rules.

It reads the public fields of a state, and calls nothing in the engine.
"""

from itertools import combinations, pairwise

from palace_rules import Chance, Choose, Flip, OutOfTurn, Phase, PickUp, Play, Rank, Stack, Swap


def subsets(cards, sizes):
    return [set(some) for size in sizes for some in combinations(sorted(cards), size)]


def is_transparent(rules, rank):
    return rules.power(rank).transparent and not rules.power(rank).attacks


def top_of(rules, ranks):
    return next((rank for rank in reversed(ranks) if not is_transparent(rules, rank)), None)


def fits(rules, rank, top, call):
    if top is None or top in rules.power(rank).not_on:
        return top is None
    if rules.power(top).attacks:
        return rank in rules.power(top).answered_by
    caps = call == "lower" if call else rules.power(top).caps
    in_order = rank <= top if caps else rank >= top
    return in_order or rules.power(rank).wild or rules.power(top).resets


def burns(rules, ranks):
    rank = ranks[-1]
    if rules.run_skips_transparent:
        ranks = [each for each in ranks if each == rank or not is_transparent(rules, each)]
    run = rules.burn_run and ranks[-rules.burn_run :] == [rank] * rules.burn_run
    return rules.power(rank).burns or bool(run)


def pile_ranks(state):
    return [dict(state.named).get(card, card.rank) for card in state.pile]


def is_sequence(rules, cards):
    ranks = [card.rank for card in cards]
    return (
        rules.sequences != "none"
        and len(cards) >= rules.sequence_length
        and Rank.JOKER not in ranks
        and all(high == low + 1 for low, high in pairwise(ranks))
        and (rules.sequences == "any-suit" or len({card.suit for card in cards}) == 1)
        and not any(rules.power(rank).burns or rules.power(rank).attacks for rank in ranks[:-1])
    )


def sequences(state, zone):
    rules, found = state.rules, []
    for suits in ["cdhs"] if rules.sequences == "any-suit" else "cdhs":
        firsts = {card.rank: card for card in sorted(zone, reverse=True) if card.suit in suits}
        for low, high in combinations(range(2, 15), 2):
            cards = [firsts.get(rank) for rank in range(low, high + 1)]
            if all(cards) and is_sequence(rules, cards) and each_fits(state, cards):
                found.append(cards)
    return sorted(found)


def each_fits(state, cards):
    ranks, call = pile_ranks(state), state.call
    for card in cards:
        if not fits(state.rules, card.rank, top_of(state.rules, ranks), call):
            return False
        ranks.append(card.rank)
        call = call if is_transparent(state.rules, card.rank) else None
    return True


def plays(state, seat):
    rules, player = state.rules, state.players[seat]
    top = top_of(rules, pile_ranks(state))
    no_draw = not player.reserve and not state.stock
    hand, face_up = set(player.hand), set(player.face_up)

    def is_open(cards):
        if rules.face_up_play == "singly" and not hand:
            return len(cards) == 1
        joined = rules.face_up_play == "with-last-hand" and no_draw and hand <= cards
        return cards <= (hand or face_up) or joined or rules.face_up_play == "any-time"

    def may_end_on(rank, cards):
        return not (rules.power(rank).no_finish and no_draw and len(cards) == player.card_count)

    def sets(rank, *more):
        cards = [card for card in hand | face_up if card.rank in (rank, *more)]
        sizes = range(1, rules.play_limit + 1) if fits(rules, rank, top, state.call) else ()
        return [some for some in subsets(cards, sizes) if is_open(some) and may_end_on(rank, some)]

    plain = [(rank, Play(cards)) for rank in Rank for cards in sets(rank)]
    found = plain + [
        (rank, Play(cards, as_rank=rank))
        for rank in sorted(rules.joker_as)
        for cards in sets(rank, Rank.JOKER)
        if any(card.rank is Rank.JOKER for card in cards)
    ]
    if rules.sequences != "none" and (hand or rules.face_up_play != "singly"):
        runs = sequences(state, hand or face_up)
        found += [(run[0].rank, Play(run)) for run in runs if may_end_on(run[-1].rank, run)]
    if rules.match_first and top in dict(plain) and not rules.power(top).resets:
        found = [(rank, play) for rank, play in found if rank == top or rules.power(rank).wild]
    tame = [rank for rank, _ in found if rank in dict(plain) and not rules.power(rank).wild]
    if state.phase is Phase.OPEN and tame:
        found = [(rank, play) for rank, play in found if rank == min(tame)]
    return [play for _, play in found]


def swaps(state, seat):
    rules, player = state.rules, state.players[seat]
    if rules.swap == "choose":
        return [Swap(hand=cards) for cards in subsets(player.hand, [rules.table_size])]
    given = subsets(player.face_up, range(6))
    if rules.swap == "stock":
        return [Swap(up) for up in given if len(up) <= len(state.stock)]
    return [Swap(up, cards) for up in given for cards in subsets(player.hand, [len(up)])]


def seats_in(state):
    gone = state.finished + state.resigned
    return [seat for seat in range(len(state.players)) if seat not in gone]


def in_turn(state):
    rules, player = state.rules, state.players[state.turn]
    if state.phase is Phase.SWAP:
        return swaps(state, state.turn)
    if state.phase is Phase.STACK:
        seats = seats_in(state) if rules.stack_face_up == "any" else [state.turn]
        showing = {seat: [card.rank for card in state.players[seat].face_up] for seat in seats}
        stacks = [
            Stack(card, seat)
            for card in player.hand
            for seat in seats
            if card.rank in showing[seat]
        ]
        return [Swap(), *stacks]
    if state.phase is Phase.CHOOSE:
        if rules.power(pile_ranks(state)[-1]).chooses == "higher-or-lower":
            return [Choose("higher"), Choose("lower")]
        return [Choose(seat) for seat in seats_in(state) if seat != state.turn]
    moves, zone = plays(state, state.turn), player.hand or player.face_up
    top = top_of(rules, pile_ranks(state))
    if top and rules.power(top).attacks:
        return [*moves, PickUp()]
    if not zone:
        moves = [Flip(index) for index in range(len(player.face_down))]
    stuck = not moves
    chance = bool(state.stock) and rules.chance_card != "never"
    if chance and (stuck or rules.chance_card == "any-time"):
        moves.append(Chance())
    if stuck:
        picks_up = not (chance and rules.chance_card == "forced")
    else:
        picks_up = rules.voluntary_pick_up and state.pile
    lays = rules.lay_on_pick_up in (["always"] if player.hand else ["always", "face-up"])
    pick_ups = [PickUp(card) for card in zone if lays] or [PickUp()]
    return moves + pick_ups if picks_up else moves


def out_of_turn(state, seat):
    rules, count = state.rules, len(state.players)
    if state.phase is Phase.SWAP and rules.swap_together and seat not in state.swapped:
        waits = (seat - state.dealer - 1) % count > (state.turn - state.dealer - 1) % count
        return swaps(state, seat) if waits else []
    is_possible = rules.jump_in != "never" or rules.follow_up
    if state.phase is not Phase.PLAY or not state.pile or not is_possible:
        return []
    ranks = pile_ranks(state)
    freely = rules.jump_in == "match" or (rules.follow_up and seat == state.last_player)
    return [
        play
        for play in plays(state, seat)
        if {card.rank for card in play.cards} == {ranks[-1]} and not play.as_rank
        if freely
        or (rules.jump_in == "burn" and burns(rules, ranks + ranks[-1:] * len(play.cards)))
    ]


def moves_by_the_book(state, seat):
    if state.result or seat not in seats_in(state):
        return []
    if seat == state.turn:
        return in_turn(state)
    return [OutOfTurn(seat, move) for move in out_of_turn(state, seat)]
