"""What several test files need to set a table and look at it."""

import json
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from hypothesis import strategies as st

from palace_rules import (
    BASE,
    Card,
    CardSet,
    Chance,
    Choose,
    Decide,
    Flip,
    OutOfTurn,
    PickUp,
    Play,
    Plugin,
    Rank,
    Resign,
    Stack,
    Swap,
    apply,
    legal_moves,
    new_game,
    parse_move,
    resign,
    why_illegal,
)
from tests.engine.oracle import is_sequence

ROOT = Path(__file__).parent.parent
SCHEMA = json.loads(files("palace_rules").joinpath("schema.json").read_text())
ONE_PACK = [f"{rank}{suit}" for rank in "23456789TJQKA" for suit in "cdhs"]
EVERY_CARD = [Card.parse(text + pack) for text in [*ONE_PACK, "Xb", "Xr"] for pack in ("", "2")]
# Between them, these two have every kind of move, event and phase that needs no plugin.
BUSY_RULES = (
    "classic+choose-face-up+swap-together+start-card+open-lowest+chance-card+face-up-to-hand"
    "+last-player-leads+jump-in+follow-up+seven-calls+ace-names-next+three-attacks+joker-attacks"
)
MIXED_RULES = "classic+stack-face-up+sequences+joker-stands-in+blind-to-hand+picker-leads"

cards = st.sampled_from(EVERY_CARD)


def weight(state):
    """The sum of the rules that progress lowers."""
    on_table = sum(len(player.face_up) + len(player.face_down) for player in state.players)
    loose = sum(len(player.hand) + len(player.reserve) for player in state.players)
    still_in = len(state.players) - len(state.finished) - len(state.resigned)
    return 3 * len(state.stock) + 2 * on_table + loose + len(state.pile) + still_in


def every_move(state):
    return [move for seat in range(len(state.players)) for move in legal_moves(state, seat)]


def is_listed(move, moves, state):
    """Whether `move` is among `moves`, or is a sequence that one of them stands for."""
    if move in moves or not isinstance(move, Play) or move.rank or not move.cards:
        return move in moves
    rules, player = state.rules, state.players[state.turn]

    def shape(play):
        return [(card.rank, rules.sequences == "one-suit" and card.suit) for card in play.cards]

    return (
        is_sequence(rules, [*move.cards])
        and move.cards <= (player.hand or player.face_up)
        and any(
            isinstance(each, Play) and not each.as_rank and shape(each) == shape(move)
            for each in moves
        )
    )


def plugin(**hooks):
    """A plugin with these hooks. Its `name` is "mine", unless that is given too."""
    return type("Mine", (Plugin,), {"name": "mine", **hooks})()


def text(cards):
    return " ".join(map(str, cards))


def row(text):
    """Cards in their order, as events have them. `??` is a hidden card."""
    return tuple(None if word == "??" else Card.parse(word) for word in text.split())


def made(state, move):
    return resign(state, move.seat) if isinstance(move, Resign) else apply(state, move)


def after(state, *moves):
    for move in moves:
        state = apply(state, parse_move(move))
    return state


def moves(state, seat=None):
    return [str(move) for move in legal_moves(state, seat)]


def code(state, move):
    error = why_illegal(state, parse_move(move))
    return error and error.code


def steps(record):
    """Each (state before, move, state after)."""
    states = list(record.states())
    return zip(states, record.moves, states[1:], strict=False)


def dealt(*seats, rules=BASE, stock=""):
    """A new game, dealt by the last seat. Each seat is given as its face-up cards and its hand."""
    up, hands = ([seat[zone].split() for seat in seats] for zone in (0, 1))
    rules = rules.evolve(table_size=len(up[0]), hand_size=len(hands[0]))
    named = [card for zone in (up, hands) for round_ in zip(*zone, strict=True) for card in round_]
    named += stock.split()
    rest = [card for card in reversed(ONE_PACK) if card not in named]
    down = len(seats) * rules.table_size
    return new_game(
        len(seats), rules, dealer=len(seats) - 1, deck=rest[:down] + named + rest[down:]
    )


def owned(player):
    return [*player.hand, *player.face_up, *player.face_down, *player.reserve]


def near_misses(state, rng, count=25, seat=None):
    """Moves of every kind, mostly made of the mover's own cards, and mostly illegal."""
    seat = state.turn if seat is None else seat
    player = state.players[seat]
    own = [*player.hand, *player.face_up]
    pool = own * 4 + [*player.face_down, *rng.sample(EVERY_CARD, 3)]

    def some(most):
        return CardSet(rng.choices(pool, k=rng.randint(0, most)))

    def equals():
        rank = rng.choice(pool).rank if own else Rank.ACE
        return CardSet(card for card in own if card.rank == rank and rng.random() < 0.8)

    def run():
        first = rng.choice(pool).rank
        by_rank = {card.rank: card for card in rng.sample(own, len(own))}
        return CardSet(by_rank[rank] for rank in by_rank if first <= rank <= first + 2)

    jokers = [card for card in own if card.rank is Rank.JOKER]
    makers = [
        lambda: Play(some(3)),
        lambda: Play(equals()),
        lambda: Play(equals()),
        lambda: PickUp(rng.choice([None, rng.choice(pool)])),
        lambda: Flip(rng.randint(-1, 5)),
        lambda: Swap(some(2), some(2)),
        lambda: Swap(some(2) & player.face_up, some(2) & player.hand),
        lambda: Swap(hand=some(4) & player.hand),
        lambda: rng.choice([Chance(), Choose("lower"), Choose(rng.randint(0, 4))]),
        lambda: Play(equals() | jokers[: rng.randint(0, 2)], as_rank=rng.choice(pool).rank),
        lambda: Play(run()),
        lambda: rng.choice([Stack(rng.choice(pool), rng.randint(0, 3)), Decide("maybe-3")]),
        lambda: Decide("pass", cards=some(2)),
    ]
    tries = [rng.choice(makers)() for _ in range(count)]
    return tries if seat == state.turn else [OutOfTurn(seat, move) for move in tries]


def python(*arguments, **options):
    """Run this Python in a new process."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


def copy_of_project(folder):
    """The project's files in a new folder, without anything that was built from them."""
    built = shutil.ignore_patterns("__pycache__", "runtime", "node_modules")
    for name in ("src", "tests", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=built)
    for name in (
        "pyproject.toml",
        "README.md",
        "LICENSE",
        "CHANGELOG.md",
        "mkdocs.yml",
        "hatch_build.py",
    ):
        shutil.copy(ROOT / name, folder)
    return folder
