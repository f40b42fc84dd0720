"""Whatever is passed, a public call answers, or raises one of the errors that the docs name."""

import inspect
import random
import re
from importlib.util import find_spec
from random import Random

import attrs
import pytest

import palace_rules as palace
from palace_rules import PalaceError, bots, drawing, encoding, testing, wording
from tests.release.surface import installed_names

RULES = palace.CLASSIC.evolve(stall_limit=3, table_size=0, hand_size=1, cards="4c 5c 6c 7c")
STATE = palace.position(["4c 5c", "6c"], rules=RULES)
VIEW, MOVE, RECORD = palace.view(STATE, 0), palace.Play("4c"), palace.Record(STATE)
OVER = palace.resign(STATE, 0)
MATCH, WORDS = palace.Match(["Ann", "Bo"], RULES), wording.Wording(RULES)
SESSION = palace.Session(MATCH, RECORD)
EVENTS, BOT, RNG = palace.events(STATE, MOVE), bots.greedy_bot, Random(1)
JUNK = [None, object(), -1, 1.5, 10**30, "x", b"x", [], [None], [[0], [0, 0]], {"x": 1}]

CALLS = [
    (palace.new_game, 2, RULES),
    (palace.position, ["4c", "5c"]),
    *[(call, STATE, MOVE) for call in (palace.apply, palace.why_illegal, palace.events)],
    *[(call, STATE, 0) for call in (palace.resign, palace.view)],
    *[(call, STATE) for call in (palace.legal_moves, palace.distinct_moves, palace.fitting_ranks)],
    *[(call, STATE) for call in (palace.position_key, palace.seats_to_act, bots.solve)],
    *[(call, STATE) for call in (palace.to_data, palace.to_json, testing.check_invariants)],
    *[(call, VIEW) for call in (drawing.to_svg, drawing.to_text, palace.selectable)],
    *[(call, VIEW) for call in (encoding.observation, encoding.action_mask, WORDS.prompt)],
    *[(call, VIEW, RNG) for call in (bots.random_bot, bots.greedy_bot, bots.counting_bot)],
    *[(call, VIEW, RNG) for call in (palace.determinize, bots.SearchBot(2).analyse)],
    *[(call, "4c", VIEW) for call in (palace.parse_move, WORDS.parse)],
    (palace.from_data, palace.to_data(MOVE)),
    (palace.from_json, palace.to_json(MOVE)),
    (bots.play_bots, RECORD, {0: BOT}, RNG),
    (bots.play_game, [BOT, BOT], RULES),
    (bots.play_out, STATE, RNG),
    (bots.tournament, {"a": BOT, "b": BOT}, 1, RULES),
    (encoding.action_count, RULES),
    (encoding.action_name, 0),
    (encoding.action_of, VIEW, MOVE),
    (encoding.legal_actions, VIEW),
    (encoding.move_features, VIEW),
    (encoding.observation_layout, 2, RULES),
    (encoding.observation_size, 2),
    (bots.learned_bot, VIEW, RNG),
    (bots.hint, VIEW),
    (bots.review, RECORD),
    (WORDS.hint, bots.hint(VIEW), VIEW),
    (testing.check_bot, BOT, RULES),
    (testing.check_rules, RULES),
    (wording.form,),
    (wording.Wording, RULES),
    (WORDS.card, "4c"),
    (WORDS.move, MOVE),
    (WORDS.story, EVENTS, VIEW),
    (WORDS.event, EVENTS[0]),
    (WORDS.refusal, palace.why_illegal(STATE, palace.Flip(0))),
    (WORDS.result, OVER.result),
    (palace.Record, STATE),
    (RECORD.after, MOVE),
    (RECORD.until, 0),
    (RECORD.events_since, RECORD.revision, 0),
    (palace.Match, 2),
    (palace.Session, MATCH, RECORD),
    (palace.Session.deal, MATCH),
    (SESSION.after, MOVE),
    (SESSION.events_since, SESSION.revision),
    (SESSION.with_bots, {0: "greedy"}),
    (SESSION.after(palace.Resign(0)).next_game,),
    (
        lambda text, seat, revision, words: SESSION.receive(
            text, seat=seat, revision=revision, words=words
        ),
        "4",
        0,
        SESSION.revision,
        WORDS,
    ),
    (WORDS.standings, MATCH),
    (MATCH.deal,),
    (MATCH.after, OVER),
    (MATCH.seated, ["Bo", "Cy"]),
    *[(call, 2) for call in (RULES.can_seat, RULES.deck, RULES.power, RULES.with_power)],
    (RULES.fits, 2, 3),
    (palace.RuleSet.parse, "pub"),
    (palace.RuleSet.from_toml, ""),
    *[(call,) for call in (palace.RuleSet, palace.Power, palace.Effect, bots.SearchBot)],
    *[(call, "4c") for call in (palace.Play, palace.Swap, palace.PickUp, palace.CardSet)],
    *[(call, 0) for call in (palace.Flip, palace.Choose, palace.Resign)],
    (palace.Card, 4, "c"),
    (palace.Stack, "4c", 0),
    (palace.Decide, "yes"),
    (palace.OutOfTurn, 1, MOVE),
]
if find_spec("numpy"):
    from palace_rules.batch import Tables

    CALLS += [(Tables, 2, 2, RULES), (Tables(2, 2, RULES).state, 0)]
    CALLS += [(Tables(2, 2, RULES).bot_actions, bots.greedy_bot)]
    CALLS += [(lambda actions: Tables(2, 2, RULES).step(actions), None)]
for name in ("pettingzoo", "gymnasium"):
    if env := installed_names().get(f"palace_rules.{name}.env"):
        CALLS += [(env, 2 if name == "pettingzoo" else [BOT])]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0].__qualname__)
def test_a_wrong_argument_is_a_type_error_or_a_palace_error(call):
    function, *given = call
    signature = inspect.signature(function)
    usual = signature.bind(*given).arguments
    usual |= {"games": 1} if "games" in signature.parameters else {}
    faults = []
    for name in signature.parameters:
        for junk in JUNK:
            if junk == 10**30 and name in ("games", "count"):
                continue  # That only takes long.
            try:
                function(**usual | {name: junk})
            except (PalaceError, TypeError) as error:
                # This is how compiled code words a wrong type, which it should never be handed.
                if re.search("object expected; got|_kernel", str(error)):
                    faults.append((name, junk, error))
            except Exception as error:
                faults.append((name, junk, error))
    assert faults == []


@pytest.mark.parametrize(
    "bot", [bots.random_bot, bots.greedy_bot, bots.counting_bot, bots.learned_bot]
)
def test_a_bot_that_needs_its_rng_says_so(bot):
    stalling = palace.position(["4c 5c", "6c"], rules="classic")
    known = attrs.evolve(palace.view(stalling, 0), stall=900)
    with pytest.raises(TypeError, match="rng must be a Random, not None"):
        bot(known, None)
    assert bot(known, random) in palace.legal_moves(known)
