import pytest

from palace_rules import CLASSIC, Flip, PalaceError, position, view
from palace_rules.bots import counting_bot, greedy_bot, learned_bot, random_bot
from palace_rules.encoding import (
    LET_GO,
    action_mask,
    action_of,
    move_features,
    observation,
    observation_size,
)
from tests.helpers import BUSY_RULES, MIXED_RULES
from tests.odd_plugins import Busybody

np = pytest.importorskip("numpy")

from palace_rules.batch import Tables  # noqa: E402


def any_legal(tables, rng):
    return (tables.masks * rng.uniform(1, 2, tables.masks.shape)).argmax(axis=1)


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(
    "rules", ["base", BUSY_RULES, MIXED_RULES, CLASSIC.evolve(plugins=[Busybody(1)])], ids=str
)
def test_each_row_has_the_numbers_of_the_encoding(rules, full):
    tables, rng = Tables(3, 3, rules, seed=1, full=full), np.random.default_rng(1)
    assert tables.observations.shape == (3, observation_size(3, rules, full=full))
    for _ in range(60):
        for index, seat in enumerate(tables.seats.tolist()):
            known = view(tables.state(index), seat)
            assert (
                tables.observations[index].tolist()
                == np.float32(observation(known, full=full)).tolist()
            )
            assert tables.masks[index].tolist() == [*map(bool, action_mask(known))]
        tables.step(any_legal(tables, rng))


def test_a_finished_table_pays_out_and_is_dealt_anew_the_same_way_for_a_seed():
    def run():
        tables, rng = Tables(4, 2, CLASSIC.evolve(stall_limit=3), seed=1), np.random.default_rng(1)
        for _ in range(60):
            rewards, over = tables.step(any_legal(tables, rng))
            assert (rewards.sum(), rewards[~over].any()) == (0, False)
            assert all(tables.state(index).phase == "swap" for index in over.nonzero()[0].tolist())
            yield rewards.tolist()

    assert [*run()] == [*run()]
    assert any([1, -1] in rewards for rewards in run())


def test_a_wrong_action_names_its_table_and_changes_none():
    tables = Tables(3, 2, seed=1)
    before, actions = [*map(tables.state, range(3))], tables.masks.argmax(axis=1)
    actions[2] = 0
    with pytest.raises(PalaceError, match=r"Table 2.*flip"):
        tables.step(actions)
    assert [*map(tables.state, range(3))] == before


def test_the_full_observation_tells_apart_what_the_usual_one_does_not():
    def numbers(full, **cards):
        table = {"reserves": ["4c 5c 6c", ""], "pile": "3c 8c 9c Kc"} | cards
        return observation(view(position(["7c 7d Ac", "Ad"], **table), 0), full=full)

    for change in ({"reserves": ["4c 6c 5c", ""]}, {"pile": "3c 9c 8c Kc"}, {"seen": "7c"}):
        assert numbers(False, **change) == numbers(False)
        assert numbers(True, **change) != numbers(True)


def test_arrays_that_are_kept_do_not_change():
    tables, rng, kept = Tables(4, 3, seed=1), np.random.default_rng(1), []
    for _ in range(5):
        arrays = tables.observations, tables.masks, tables.seats
        kept += [(array, array.copy()) for array in arrays]
        tables.step(any_legal(tables, rng))
    assert all(np.array_equal(array, was) for array, was in kept)
    assert [array.dtype for array in arrays] == [np.float32, np.bool_, np.int64]


@pytest.mark.parametrize(
    "rules", ["base", BUSY_RULES, MIXED_RULES, CLASSIC.evolve(plugins=[Busybody(1)])], ids=str
)
def test_the_moves_are_those_of_the_masks_with_the_features_of_the_encoding(rules):
    tables, rng, passes = Tables(3, 3, rules, seed=1), np.random.default_rng(1), 0
    for _ in range(60):
        indexes, actions, features = tables.moves()
        assert np.array_equal([indexes, actions], tables.masks.nonzero())
        for index, seat in enumerate(tables.seats.tolist()):
            rows = (indexes == index) & (actions != LET_GO)
            found = zip(actions[rows].tolist(), map(tuple, features[rows].tolist()), strict=True)
            assert dict(found) == move_features(view(tables.state(index), seat))
        passes += np.count_nonzero(features[actions == LET_GO].any(axis=1))
        tables.step(any_legal(tables, rng))
    assert passes or rules != BUSY_RULES


def test_reading_only_the_moves_builds_no_mask_or_observation(monkeypatch):
    for name in ("mask", "observations"):
        monkeypatch.delattr(f"palace_rules.encoding._environments.Arrays.{name}")
    tables = Tables(1, 2, seed=1)
    tables.step(tables.moves()[1][:1])
    with pytest.raises(AttributeError, match="mask"):
        _ = tables.masks


@pytest.mark.parametrize("bot", [counting_bot, learned_bot])
@pytest.mark.parametrize("rules", [BUSY_RULES, MIXED_RULES], ids=str)
def test_a_bots_actions_are_its_moves(bot, rules):
    tables = Tables(3, 3, rules, seed=1)
    for _ in range(40):
        views = [
            view(tables.state(index), seat) for index, seat in enumerate(tables.seats.tolist())
        ]
        actions = tables.bot_actions(bot)
        assert actions.tolist() == [action_of(known, bot(known, None)) for known in views]
        tables.step(actions)


def test_a_bot_may_pass_or_play_a_bare_move_out_of_turn():
    def bare(known, rng):
        move = greedy_bot(known, rng)
        return move if known.seat == known.turn else move.move

    def patient(known, rng):
        return greedy_bot(known, rng) if known.seat == known.turn else None

    tables, passes = Tables(8, 3, CLASSIC.evolve(jump_in="match"), seed=1), 0
    for _ in range(20):
        assert tables.bot_actions(bare).tolist() == tables.bot_actions(greedy_bot).tolist()
        assert np.array_equal(tables.bot_actions(patient) == LET_GO, tables.masks[:, LET_GO])
        passes += tables.masks[:, LET_GO].sum()
        tables.step(tables.bot_actions(patient))
    assert passes


def test_a_random_bots_actions_follow_from_the_seed():
    def actions(seed):
        return Tables(8, 2, seed=seed).bot_actions(random_bot).tolist()

    assert actions(1) == actions(1) != actions(2)


def test_a_bot_that_cheats_or_needs_the_history_is_refused():
    def watchful(known, rng):
        return greedy_bot(known, rng)

    watchful.observe = print
    with pytest.raises(PalaceError, match="'watchful' has begin or observe"):
        Tables(2, 2).bot_actions(watchful)
    for answer in (Flip(0), None):
        with pytest.raises(PalaceError, match="Table 0"):
            Tables(2, 2).bot_actions(lambda known, rng, answer=answer: answer)
