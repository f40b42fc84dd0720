"""What a seed gives must never change. These values are not to be regenerated."""

import hashlib
from random import Random
from typing import get_args

import attrs
import pytest

from palace_rules import (
    Decide,
    Match,
    Move,
    Play,
    Power,
    RuleSet,
    apply,
    legal_moves,
    new_game,
    resign,
)
from tests.engine.pinned_settings import FIRST_SEED, POWERS, SETTINGS, TABLES, changes, digest, game
from tests.helpers import ROOT, owned, text


@pytest.mark.parametrize(
    ("players", "rules", "seed", "dealer", "first_seat", "stock"),
    [
        (2, "base", 0, 0, "9s Qc Qh 6c 6d Ac Jd Td 2d", "Ks 3d 6h 4h"),
        (3, "seven-eight", 7, 0, "8s Qc Ah 3d 3h Qh 2c 5s 7d", "Jd Jc Ks Qs"),
        (6, "base", 1180591620717411303424, 0, "2d 5c As 9h Kh Ac Qs Kd 9c", ""),
        (7, "pub", -1, 1, "7c 8h Qc2 4d 5s Ks 5h Jd2 As", "8h2 Qd2 7h2 Qc"),
    ],
)
def test_pinned_deals(players, rules, seed, dealer, first_seat, stock):
    state = new_game(players, rules, seed=seed)
    assert (state.dealer, text(owned(state.players[0])), text(state.stock[:4])) == (
        dealer,
        first_seat,
        stock,
    )


@pytest.mark.parametrize(
    ("preset", "pinned"),
    [
        ("base", "fc6cab4c05225bf3"),
        ("joker-direction", "1df2c8740ca5fd29"),
        ("seven-eight", "d0968241981d14e4"),
        ("first-out", "bc3f61ce824da99d"),
        ("classic", "85bfe9020ef19ab8"),
        ("pub", "922d25cd26269af3"),
    ],
)
def test_pinned_playthroughs(preset, pinned):
    story, rng = hashlib.sha256(), Random(1)
    lines = []
    for players in (2, 4, 7):
        state = new_game(players, preset, seed=players)
        lines.append(f"{players} players")
        while not state.is_over:
            moves = legal_moves(state)
            story.update(f"{state.turn} {text(moves)}\n".encode())
            move = moves[int(rng.random() * len(moves))]
            lines.append(f"{state.turn}: {move} (of {len(moves)})")
            state = apply(state, move)
        story.update(str(state.result.places).encode())
        lines.append(f"places {state.result.places}")
    # The record shows where a game went another way. The hash also covers the moves not made.
    assert lines == (ROOT / f"tests/engine/pinned/{preset}.txt").read_text().splitlines()
    assert story.hexdigest()[:16] == pinned


def test_pinned_deals_of_a_match():
    match = Match(2, seed=5)
    deals = [match.deal(), match.after(resign(match.deal(), 0)).deal()]
    assert [(deal.dealer, text(deal.players[0].hand), text(deal.stock[:3])) for deal in deals] == [
        (1, "2h 9d Kc", "Ad Tc Qs"),
        (0, "3c 4d Jd", "8h Ks 9h"),
    ]


DIGESTS = (ROOT / "tests/engine/pinned/settings.txt").read_text().splitlines()


@pytest.mark.parametrize("name", changes())
def test_pinned_games_under_each_setting(name):
    assert f"{digest(changes()[name])} {name}" in DIGESTS


def test_every_setting_and_power_has_pinned_games():
    assert {*SETTINGS, "powers", "plugins"} == {*attrs.fields_dict(RuleSet)}
    assert {name for power in POWERS for name in power} == {*attrs.fields_dict(Power)}


def test_the_pinned_games_have_every_kind_of_move_that_needs_no_plugin():
    games = (game(*table, seed) for seed, table in enumerate(TABLES, FIRST_SEED))
    moves = [move for each in games for _, _, move in each]
    plays = [move for move in moves if isinstance(move, Play)]
    assert {*map(type, moves)} >= {*get_args(Move)} - {Decide}
    assert any(play.as_rank for play in plays)
    assert any(not play.rank for play in plays)
