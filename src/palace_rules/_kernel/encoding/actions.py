"""Moves as numbered actions."""

from typing import Final, final

from ..bots.features import Features
from ..rules.asking import Asking
from ..rules.cards import among, ranks_of, without
from ..rules.equivalence import rank_key
from ..rules.kinds import is_among
from ..rules.knowledge import known_by
from ..rules.listing import by_the_settings, moves_of
from ..rules.moves import CHOOSE, DECIDE, PLAY, STACK, SWAP, Move, bare
from ..rules.table import Table
from .observation import ObservationWriter, observe

# What an action stands for: a kind, a number, and two rows of ranks or places.
Key = tuple[int, int, bytes, bytes]
OFFERED: Final = 100
PASS: Final = 101
HIGHER: Final = -1
LOWER: Final = -2


def key_of(table: Table, seat: int, move: Move) -> Key:
    player = table.seats[seat]
    if move.type == PLAY and move.ranks[0] == move.ranks[-1]:
        face_up = among(move.cards, player.face_up)
        return PLAY, move.as_rank, ranks_of(without(move.cards, face_up)), ranks_of(face_up)
    if move.type == SWAP:
        return SWAP, 0, places_in(player.hand, move.cards), places_in(player.face_up, move.given)
    if move.type == CHOOSE and move.option != "":
        return CHOOSE, HIGHER if move.option == "higher" else LOWER, b"", b""
    if move.type == CHOOSE or move.type == STACK:
        return move.type, (move.number - seat) % len(table.seats), move.ranks, b""
    if move.type == DECIDE and table.question is not None:
        return DECIDE, table.question.options.index(move.option), b"", b""
    return move.type, 0, move.ranks, b""


def places_in(zone: bytes, cards: bytes) -> bytes:
    return bytes([place for place in range(len(zone)) if zone[place] in cards])


def numbered(table: Table, seat: int, numbers: dict[Key, int]) -> dict[int, Move]:
    """The legal moves by their actions. Of moves that differ only by suit, the first is kept."""
    usual = by_the_settings(table, seat) if table.plugins and table.plugins.offers else None
    found: dict[int, Move] = {}
    swaps: set[object] = set()
    offered = 0
    for move in moves_of(table, seat):
        key = key_of(table, seat, bare(move))
        if usual is not None and not is_among(move, usual):
            key, offered = (OFFERED, offered, b"", b""), offered + 1
        elif key[0] == SWAP:  # A swap goes by the places of its cards, so twins have two keys.
            if rank_key(table, seat, move) in swaps:
                continue
            swaps.add(rank_key(table, seat, move))
        number = numbers.get(key)
        if number is not None and number not in found:
            found[number] = move
    return found


@final
class Menu:
    """The actions of the seat that is asked, each with its move. A pass has `None`."""

    def __init__(self, asking: Asking, numbers: dict[Key, int]) -> None:
        self.asking = asking
        self.numbers = numbers
        self.answers: dict[int, Move | None] = {**numbered(asking.table, asking.seat, numbers)}
        if asking.waiting:
            self.answers[numbers[PASS, 0, b"", b""]] = None

    def after(self, action: int) -> "Menu":
        return Menu(self.asking.after(self.answers[action]), self.numbers)


def mark_answers(menus: list[Menu], masks: bytearray, width: int) -> None:
    for row in range(len(menus)):
        for action in menus[row].answers:
            masks[row * width + action] = 1


def observe_all(menus: list[Menu], writer: ObservationWriter, full: bool) -> None:
    for menu in menus:
        observe(writer, known_by(menu.asking.table, menu.asking.seat), full)


@final
class MoveRows:
    """A row for each action of each menu. The flags of all the rows lie end to end."""

    def __init__(self, menus: list[Menu]) -> None:
        self.tables: list[int] = []
        self.actions: list[int] = []
        self.lengths: list[int] = []
        self.flags: list[int] = []
        for index, menu in enumerate(menus):
            features = Features(menu.asking.table, menu.asking.seat)
            for action in sorted(menu.answers):
                flags = features.of(menu.answers[action])
                self.tables.append(index)
                self.actions.append(action)
                self.lengths.append(len(flags))
                self.flags.extend(flags)
