"""A table as the data that the page draws."""

import json
import re
from itertools import count, takewhile

import palace_rules as palace
from palace_rules import Card, Chance, Move, OutOfTurn, Phase, PickUp, Play, Rank, Resign, Swap

from table import YOU, Table

Screen = dict[str, object]
TIPS = ("stack_face_up", "sequences", "joker_as")  # The page explains how to play these.
# An idle button has the label of this move. The page has its own words for the other buttons.
IDLE = {"play": Play(()), "pick up": PickUp(), "chance": Chance(), "keep": Swap()}


def imports_for(code: str) -> str:
    used = sorted(set(re.findall(r"\w+", code)) & set(palace.__all__))
    return f"from palace_rules import {', '.join(used)}"


def as_python(table: Table) -> str:
    start = table.record.start
    deal = f"state = new_game({len(start.players)}, {start.rules!r}, seed={table.seed})"
    moves = (
        f"state = resign(state, {YOU})"
        if isinstance(move, Resign)
        else f"state = apply(state, {move!r})"
        for move in table.record.moves
    )
    code = "\n".join([deal, *moves, "print(state)\n"])
    return f"{imports_for(code)}\n\n{code}"


def as_saved(table: Table) -> str:
    start = table.record.start
    game = {"rules": start.rules.to_toml(), "players": len(start.players), "seed": table.seed}
    return json.dumps(game | {"moves": list(map(str, table.record.moves))})


def index_of(rank: Rank) -> str:
    """What a card of this rank has in its corner."""
    return {Rank.TEN: "10", Rank.JOKER: "★"}.get(rank, str(rank))


def face(table: Table, card: Card) -> Screen:
    name, is_joker = table.words.card(card), card.rank is Rank.JOKER
    rank, suit = index_of(card.rank), "" if is_joker else name[-1]
    if named := dict(table.view.named).get(card):
        name, rank, suit = f"{name} = {index_of(named)}", index_of(named), rank
    return {"id": str(card), "name": name, "rank": rank, "suit": suit, "red": card.suit in "dhr"}


def spots_of(table: Table, seat: int) -> list[Screen]:
    """`flip` is the index of the spot's face-down card, if it has one."""
    indexes = count()
    return [
        {
            "faceUp": [face(table, card) for card in spot.face_up],
            "flip": next(indexes) if spot.has_face_down else None,
            "depth": spot.depth,
        }
        for spot in table.spots[seat]
    ]


def seat_of(table: Table, seat: int) -> Screen:
    view, player = table.view, table.view.players[seat]
    return {
        "seat": seat,
        "left": "out" if seat in view.finished else "resigned" if seat in view.resigned else "",
        "hand": [face(table, card) for card in player.hand],
        "held": len(player.hand) + player.hidden,
        "spots": spots_of(table, seat),
        "reserve": [face(table, card) for card in player.reserve],
    }


def flight(table: Table, transfer: palace.Transfer) -> Screen:
    source, to = (
        place if isinstance(place, str) else f"{place[0]}-{place[1]}"
        for place in (transfer.source, transfer.to)
    )
    return {"source": source, "to": to, "cards": [c and face(table, c) for c in transfer.cards]}


def nudge(table: Table) -> str:
    """The key of the page's words for what is still to be chosen."""
    view, chosen = table.view, table.chosen
    if table.refused and table.flips():
        return "chooseFaceDown"
    if chosen and table.choices():
        return "chooseTwin" if view.phase is Phase.STACK else "chooseRank"
    if view.phase is not Phase.SWAP or view.rules.swap != "hand":
        return ""
    short = len(chosen - view.hand) - len(chosen & view.hand)
    return "" if not short else "chooseHand" if short > 0 else "chooseFaceUp"


def button(table: Table, key: str, move: Move | None) -> Screen:
    labelled = move or IDLE.get(key)
    label = labelled and table.words.move(labelled, table.view)
    return {"key": key, "label": label, "live": move is not None}


def in_short(table: Table, move: Move) -> str | None:
    """The rank or the player that sets a move apart from the other choices."""
    match move:
        case Play(as_rank=Rank() as rank):
            return index_of(rank)
        case palace.Stack(seat=seat) | palace.Choose(int() as seat):
            return table.names[seat]
    return None


def choice_buttons(table: Table) -> list[Screen]:
    if table.moment() == "out-of-turn":
        return [{"key": "pass", "live": True}]
    return [button(table, str(m), m) | {"short": in_short(table, m)} for m in table.choices()]


def controls(table: Table) -> Screen:
    view, may_act = table.view, table.may_act()
    cards = palace.selectable(view, table.chosen) if may_act else ()
    buttons = [button(table, *each) for each in table.buttons().items()]
    buttons.append({"key": "hint", "live": may_act})
    return {
        "buttons": buttons if table.is_in() else [{"key": "hurry", "live": not table.is_hurried}],
        "choices": choice_buttons(table),
        "chosen": list(map(str, table.chosen)),
        "lit": list(map(str, [*cards, *table.chosen, *table.stack_targets(), *table.flips()])),
        "focus": table.focus,
    }


def verdict(table: Table) -> Screen | None:
    """How the game went for the visitor. That is known as soon as they are out."""
    view, result = table.view, table.view.result
    if table.is_in():
        return None
    if not result and YOU in view.resigned:
        return {"word": "youResigned"}
    if result and YOU in result.losers:
        return {"word": "lost"}
    if result and not result.winners:
        return {"word": "draw"}
    places = result.places if result else [(seat,) for seat in view.finished]
    ahead = sum(map(len, takewhile(lambda seats: YOU not in seats, places)))
    return {"word": "placed" if ahead else "won", "place": ahead + 1}


def screen_of(table: Table) -> Screen:
    view, moment, moves = table.view, table.moment(), table.record.moves
    transfers, table.transfers = table.transfers, ()
    is_jumping = moment == "bots" and isinstance(table.bots_move, OutOfTurn)
    return controls(table) | {
        "moment": moment,
        "mover": None if view.is_over else table.bots_move.seat if is_jumping else view.turn,
        "prompt": table.words.prompt(view),
        "message": table.message,
        "nudge": nudge(table),
        "refused": table.refused,
        "verdict": verdict(table),
        "places": view.result and view.result.places,
        "isIn": table.is_in(),
        "isHurried": table.is_hurried,
        "isStacking": view.phase is Phase.STACK,
        "hasMoved": any(True for _ in table.own_moves()),
        "hasReserves": view.rules.pick_up_to == "reserve",
        "tips": [name for name in TIPS if getattr(view.rules, name) != getattr(palace.BASE, name)],
        "pile": {"count": len(view.pile), "top": [face(table, card) for card in view.pile[-4:]]},
        "stock": len(view.stock),
        "burned": len(view.burned),
        "direction": view.direction.name.lower(),
        "seats": [seat_of(table, seat) for seat in range(len(view.players))],
        "flights": [flight(table, transfer) for transfer in transfers],
        "lastMove": str(moves[-1]) if moves else "",
        "puzzle": table.puzzle(),
        "story": table.story,
        "names": table.names,
        "seed": table.seed,
        "code": as_python(table),
        "saved": as_saved(table),
    }
