import json

import attrs
import pytest

import palace_rules as palace
from palace_rules import CLASSIC, Decide, Decided, Played, Plugin, Record, from_json, to_data
from palace_rules._cli.session import read_session, session_text
from tests.helpers import after
from tests.hosting.test_json import SAVED, VALIDATOR

KINDS = ("state", "view", "record", "move", "refusal")


class Council(Plugin):
    """The saved files of format 4 were played under this plugin, so it must never change."""

    name = "council"

    def offer(self, moves, known):
        if known.seat != known.turn or known.phase != "play":
            return moves
        return [*moves, Decide("pass"), *(Decide("boast", cards=card) for card in known.hand)]

    def on_move(self, events, referee):
        seats = [seat for seat, player in enumerate(referee.view.players) if player.card_count]
        for event in events:
            if isinstance(event, Played) and max(event.cards).rank == 13:
                for seat in seats:
                    referee.ask(seat, ["burn", "trade", "leave"], wait=True)
            elif isinstance(event, Decided) and event.option == "burn":
                referee.burn(event.seat)
            elif isinstance(event, Decided) and event.option == "trade":
                referee.trade(*(("hand", seat) for seat in seats))


def saved(kind):
    return from_json((SAVED / f"{kind}-4.json").read_text(), [Council()])


def test_the_files_of_format_4_still_open_whole():
    texts = [(SAVED / f"{kind}-4.json").read_text() for kind in KINDS]
    for text in texts + (SAVED / "events-4.jsonl").read_text().splitlines():
        VALIDATOR.validate(json.loads(text))
        assert to_data(from_json(text, [Council()])) == json.loads(text)
        assert json.loads(text)["version"] == 4
    assert saved("record").final.is_over
    assert saved("state").queued == saved("view").queued != ()
    assert saved("move").cards


def test_a_session_is_format_4_if_only_an_earlier_game_needs_that():
    text = (SAVED / "session-4.json").read_text()
    assert (json.loads(text)["version"], json.loads(text)["record"]["version"]) == (4, 3)
    assert session_text(read_session(text.encode(), [Council()])) == text


def test_only_what_needs_format_4_is_written_in_it():
    start = palace.position(["Kc 4c", "5c"], rules=CLASSIC.plus(Council()))
    asked, answers = after(start, "Kc"), [palace.Play("Kc"), Decide("leave"), Decide("leave")]
    older = [start, after(asked, "decide leave"), Record(start, answers), Decide("pass")]
    older += [Decided(0, "council", "pass"), start.rules]
    assert {to_data(value)["version"] for value in older} == {3}
    assert "queued" not in to_data(start)
    newer = [asked, Record(start, [*answers, Decide("pass")]), Decide("boast", cards="4c")]
    newer += [palace.Burned(0, "4c", plugin="council"), Decided(0, "council", "a", cards="4c")]
    assert {to_data(value)["version"] for value in newer} == {4}
    assert to_data(attrs.evolve(newer[3], plugin=None)).keys() == to_data(newer[3]).keys() - {
        "plugin"
    }


@pytest.mark.parametrize(
    ("queued", "message"),
    [
        ([["council", 0]], r"queued\[0\]: A queued question must be"),
        ([["council", True, ["a"]]], r"queued\[0\]: The seat must be a whole number"),
        ([["council", 0, ["A!"]]], r"queued\[0\]: An option is"),
        ([["council", 0, "burn"]], r"queued\[0\]: options must be a list"),
        ([["council", 0, ["a"]]] * 65, "queued: Expected 64 entries at most"),
        ([["council", 11, ["a"]]], "queued for a seat that is not in"),
    ],
)
def test_a_bad_queue_is_refused_by_its_place(queued, message):
    with pytest.raises(palace.PalaceError, match=message):
        palace.from_data(to_data(saved("state")) | {"queued": queued}, [Council()])
