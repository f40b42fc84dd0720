"""The flags that describe the position after a move."""

import hashlib
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import (
    BASE,
    CLASSIC,
    Played,
    apply,
    determinize,
    new_game,
    position,
    view,
)
from palace_rules._kernel.bots.features import Features
from palace_rules._kernel.bots.preview import Previews
from palace_rules._kernel.rules.listing import moves_of
from palace_rules.encoding import (
    FEATURE_COUNT,
    FEATURE_VERSION,
    action_name,
    legal_actions,
    move_features,
)
from tests.games import any_states, wild_states
from tests.helpers import BUSY_RULES, MIXED_RULES, plugin

LENGTH = 404


def by_name(state):
    return {action_name(action): flags for action, flags in move_features(state).items()}


def asked_views(state):
    views = [view(state, seat) for seat in range(len(state.players))]
    return [known for known in views if legal_actions(known)][:2]


@given(wild_states, st.integers(0, 99))
def test_the_features_never_depend_on_a_hidden_card(state, seed):
    for known in asked_views(state):
        other, moves = determinize(known, Random(seed)), moves_of(known._inner, known.seat)[:20]
        # `Tables` and the learned bot hand the kernel a whole table, with its hidden cards.
        rows = [
            [*map(Features(each._inner, known.seat).of, moves)] for each in (state, other, known)
        ]
        assert rows[0] == rows[1] == rows[2]
        if known.seat == state.turn:
            assert move_features(other) == move_features(state) == move_features(known)


@given(wild_states)
def test_every_action_has_a_padded_row_of_different_flags(state):
    assert move_features(view(state, None)) == {}
    for known in asked_views(state):
        features = move_features(known)
        assert list(features) == list(legal_actions(known))
        for row in features.values():
            flags = row[: LENGTH - row.count(0)]
            assert (len(row), len(set(flags))) == (LENGTH, len(flags))
            assert 0 < min(flags) <= max(flags) < FEATURE_COUNT


def test_the_blocks_fill_the_count_and_the_length_exactly():
    table = position(["4c 5c", "6c"])._inner
    writer = Features(table, 0).described(table, 0)
    assert (writer.at, writer.most) == (FEATURE_COUNT, LENGTH)


@given(wild_states)
def test_a_preview_shows_no_card_that_the_mover_did_not_know(state):
    for known in asked_views(state):
        previews, cards = Previews(known._inner), {*known._inner.seen, *known.hand._cards}
        for table in filter(None, map(previews.after, moves_of(known._inner, known.seat)[:20])):
            rows = [seat.hand + seat.face_up + seat.reserve for seat in table.seats]
            assert set(b"".join(rows) + table.pile) <= cards


@given(any_states)
def test_a_preview_agrees_with_the_move_itself(state):
    def facts(table):
        return [seat.count() for seat in table.seats], table.ranks, table.turn, table.phase

    previews = Previews(view(state, state.turn)._inner)
    for move in [*legal_actions(state).values()][:20] if state.phase == "play" else []:
        preview = previews.after(move._inner)
        assert (preview is None) == str(move).startswith(("flip", "chance"))
        assert preview is None or facts(preview) == facts(apply(state, move)._inner)


IDLE = plugin(on_move=lambda self, events, referee: None)


@given(any_states)
def test_the_guess_that_a_plugin_needs_does_not_show(state):
    under_plugin = attrs.evolve(state, rules=state.rules.plus(IDLE), shuffle_key="00" * 16)
    assert move_features(under_plugin) == move_features(state)


def test_a_plugins_deeds_show_in_the_features():
    def on_move(self, events, referee):
        if type(events[0]) is Played and "Kc" in events[0].cards:
            referee.move("pile", ("hand", 1))

    def features(rules):
        return by_name(position(["9c Kc Ac", "5c"], pile="4c", rules=rules))

    usual, changed = features(CLASSIC), features(CLASSIC.plus(plugin(on_move=on_move)))
    assert [name for name in usual if usual[name] != changed[name]] == ["play K"]


@pytest.mark.parametrize("rules", [BASE, CLASSIC.plus("chance-card")])
def test_a_flip_and_a_chance_differ_from_every_other_move(rules):
    stuck = position(["4c 5c 6c", "Ac"], pile="Kc", stock="Ad", rules=rules)
    blind = position(["", "Ac"], face_down=["3c 4c", ""], pile="Kc", rules=rules)
    for features in map(by_name, (stuck, blind)):
        assert len(set(features.values())) == len(features)


def test_a_reserve_is_described_in_order():
    def features(reserve):
        return by_name(position(["7c 8c 9c", "Ac"], reserves=[reserve, ""]))

    assert features("3c 4c Kc") != features("3c Kc 4c")


def test_a_rank_is_described_by_its_role_and_not_its_face():
    def features(burner, other):
        rules = CLASSIC.evolve(
            powers={burner: CLASSIC.power("T")}, cards=f"3c 4c {burner}c {other}"
        )
        return [*move_features(position([f"3c {burner}c", "4c"], rules=rules)).values()]

    assert features("T", "Kc") == features("5", "Qc")


def test_the_flags_change_only_with_their_version():
    rows, rng = [], Random(1)
    for players, rules in enumerate(["base", "pub", BUSY_RULES, MIXED_RULES], start=2):
        state = new_game(players, rules, seed=1)
        for _ in range(150):
            if not state.is_over:
                rows += move_features(state).values()
                moves = [*legal_actions(state).values()]
                state = apply(state, moves[-1 - int(rng.random() ** 3 * len(moves))])
    digest = hashlib.sha256(repr(rows).encode()).hexdigest()[:12]
    assert (FEATURE_VERSION, digest) == (1, "6c02cbe07620")
