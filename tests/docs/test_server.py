import asyncio
import json
import runpy
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from random import Random
from threading import Event
from types import SimpleNamespace
from unittest.mock import ANY

import jsonschema
import pytest

from palace_rules import (
    CLASSIC,
    GameOver,
    Match,
    Play,
    Played,
    Record,
    Session,
    from_data,
    new_game,
    position,
    seats_to_act,
    to_json,
    view,
)
from palace_rules.bots import greedy_bot, hint, play_bots
from tests.docs.running_server import SCRIPT, heard, send
from tests.helpers import BUSY_RULES, ROOT, plugin
from tests.hosting.saved_plugins import PLUGINS
from tests.hosting.test_json import SAVED

websockets = pytest.importorskip("websockets")


def as_if_saved_earlier(db, created):
    """Give a game a new id, which the server has yet to load, and no moves."""
    old, new = created["game"], f"{created['game']}-saved"
    for table, column in [("games", "id"), ("seats", "game"), ("names", "game")]:
        db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (new, old))
    return new


def seated_at(server, state, **game):
    """Clients and their first updates, at a game that starts from `state`."""
    _, created = server.post(players=len(state.players), **game)
    with closing(sqlite3.connect(server.database)) as db, db:
        game = as_if_saved_earlier(db, created)
        db.execute("UPDATE games SET start = ? WHERE id = ?", (to_json(state), game))
    return server.seat_all(created | {"game": game})


def test_a_whole_game_survives_the_server_being_killed(server):
    _, created = server.post(players=3, rules=BUSY_RULES, names=["Ada", "Bo", "Cy"])
    clients, updates = server.seat_all(created)
    acknowledged, rng = 0, Random(1)
    while not (known := from_data(updates[0]["view"])).is_over:
        seat = rng.choice([seat for seat, update in enumerate(updates) if update["moves"]])
        send(clients[seat], updates[seat], greedy_bot(from_data(updates[seat]["view"]), rng))
        updates = list(map(heard, clients))
        acknowledged += 1
        assert [update["view"]["seat"] for update in updates] == [0, 1, 2]
        for event in updates[0]["events"]:
            if event["event"] == "drew":
                assert all((card is not None) == (event["seat"] == 0) for card in event["cards"])
        if acknowledged in (2, 15):
            server.kill()
            server.start()
            clients, again = server.seat_all(created)
            afresh = {"events": [], "story": [], "deadline": ANY, "now": ANY}
            assert again == [update | afresh for update in updates]
    assert acknowledged > 15
    assert from_data(updates[1]["events"][-1]) == GameOver(known.result)


def test_of_two_jumps_that_race_one_is_made_and_the_other_is_stale(server):
    state = position(["Ac", "7d 4c", "7h 7s"], pile="7c", rules=CLASSIC.evolve(jump_in="match"))
    clients, updates = seated_at(server, state)
    assert "seat 2: play 7h" in [move["move"] for move in updates[2]["moves"]]
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(send, clients[1:], updates[1:], ["7", "7"]))
    winner = heard(clients[0])["events"][0]["seat"]
    assert [heard(clients[3 - winner]).get("code") for _ in range(2)] == [None, "stale"]


def test_everyone_swaps_at_once_under_a_rule_file(server):
    clients, updates = server.seat_all(server.post(players=3, rule_file="swap_together = true")[1])
    for client, update in zip(clients, updates, strict=True):
        send(client, update, "keep")
    assert [heard(clients[0])["view"]["phase"] for _ in range(3)] == ["swap", "swap", "play"]


def test_each_reader_has_a_language_and_a_spectator_can_only_watch(server):
    _, created = server.post(names=["Ada", "Bo"])
    (ada, _), (update, _) = server.seat_all(created)
    watcher = server.join(created["game"], language="fr")
    assert [player["hand"] for player in heard(watcher)["view"]["players"]] == [[], []]
    send(watcher, update, "resign 0")
    assert heard(watcher)["code"] == "out-of-turn"
    send(ada, update, "resign")
    assert (heard(ada)["story"][0], heard(watcher)["story"][0]) == (
        "You resigned.",
        "Ada a abandonné.",
    )


def test_refusals_have_their_codes_and_reach_only_the_sender(server):
    (mover, other), (update, _) = seated_at(server, position(["4c", "Ac"]))
    for client, move, code in [
        (other, "Ac", "out-of-turn"),
        (mover, "keep", "wrong-phase"),
        (mover, "dance", "bad-text"),
    ]:
        send(client, update, move)
        assert heard(client)["code"] == code
    for message in ("[", b"\xff", '{"revision": 1, "move": "4c"}'):
        mover.send(message)
        assert heard(mover)["code"] == "bad-request"
    send(mover, update, "4c")
    assert [heard(client)["type"] for client in (mover, other)] == ["update"] * 2


def test_only_a_seats_own_token_gets_a_seat(server):
    one, other = (server.post()[1] for _ in range(2))
    for game, token in [(one["game"], "guess"), (one["game"], other["tokens"][0]), ("none", None)]:
        with pytest.raises(websockets.ConnectionClosed, match="1008"):
            heard(server.join(game, token))
    with pytest.raises(websockets.ConnectionClosed, match="Unknown language"):
        heard(server.join(one["game"], language="de"))
    stored = b"".join(path.read_bytes() for path in server.database.parent.iterdir())
    assert (one["game"].encode() in stored, one["tokens"][0].encode() in stored) == (True, False)


def test_a_bad_request_for_a_game_gets_422(server):
    for body in (
        {"players": 1},
        {"players": float("nan")},
        {"player": 4},
        {"names": ["Ada", "Ada"]},
        {"names": ["Ada", "Bo", "Cy"]},
        {"names": ["🤖 1"]},
        {"rules": "clasic"},
        {"rule_file": "stall_limit = 100000"},
        {"names": ["Ada", "\ud800"]},
        {"rule_file": "="},
    ):
        assert server.post(**body)[0] == 422, body


def test_play_goes_on_while_the_database_is_held_from_outside(server):
    (mover, _), (update, _) = seated_at(server, position(["4c 5c", "Ac"]))
    with closing(sqlite3.connect(server.database, isolation_level=None)) as outside:
        outside.execute("BEGIN IMMEDIATE")
        send(mover, update, "4c")
        assert heard(mover)["code"] == "not-saved"
        status, refusal = server.post()
        assert (status, refusal["code"]) == (503, "not-saved")
        for statement in ("ROLLBACK", "BEGIN", "SELECT * FROM games"):
            outside.execute(statement).fetchall()
        send(mover, update, "4c")
        assert heard(mover)["view"]["pile"] == ["4c"]


def test_a_client_that_sends_and_never_reads_is_cut_off(server):
    _, created = server.post()
    (player, _), (update, _) = server.seat_all(created)
    address = f"ws://127.0.0.1:{server.port}/games/{created['game']}"

    async def flood():
        narrow = socket.socket()  # With small buffers, it takes less to fill them.
        for buffer in (socket.SO_RCVBUF, socket.SO_SNDBUF):
            narrow.setsockopt(socket.SOL_SOCKET, buffer, 65536)
        narrow.connect(("127.0.0.1", server.port))
        async with websockets.connect(address, sock=narrow, max_queue=1, compression=None) as deaf:
            await deaf.send("{}")
            with suppress(TimeoutError):  # Once the server stops listening, nothing more fits.
                for _ in range(2_000_000):
                    await asyncio.wait_for(deaf.send("?" * 200), 3)
            while True:
                await asyncio.wait_for(deaf.recv(), 30)

    with pytest.raises(websockets.ConnectionClosed):
        asyncio.run(flood())
    send(player, update, "resign")
    assert heard(player)["view"]["resigned"] == [0]


def test_a_database_of_the_first_release_opens(own_server):
    server = own_server
    with closing(sqlite3.connect(server.database)) as db:
        db.executescript((ROOT / "tests/docs/server-1.sql").read_text())
    server.start()
    clients, updates = server.seat_all({"game": "old", "tokens": ["first", "second"]})
    turn = updates[0]["view"]["turn"]
    assert len(updates[0]["view"]["pile"]) == 1
    send(clients[turn], updates[turn], updates[turn]["moves"][0]["move"])
    assert heard(clients[turn])["type"] == "update"


def test_a_database_of_release_0_4_goes_on_with_its_score_and_its_bot(own_server):
    with closing(sqlite3.connect(own_server.database)) as db:
        db.executescript((ROOT / "tests/docs/server-4.sql").read_text(encoding="utf-8"))
    created = {
        "game": "1d0619d12c655098",
        "tokens": [
            "NJwlA7oUDOfDtmd7suXsXBXbT0A_PIf4UMls5nwvP_Q",
            "jbvi7P_G3_R6trjMDls-T7Bi-DUkOZvtdXOExj6nCXY",
        ],
    }
    own_server.start()
    (ada, bo), (update, _) = own_server.seat_all(created)
    assert update["view"]["pile"] == ["3h", "4s", "5s", "5c", "5h"]
    send(bo, update, "resign")
    send(ada, heard(ada), "resign")
    send(ada, heard(ada), "next")
    score = [(each["name"], each["wins"], each["losses"]) for each in heard(ada)["standings"]]
    assert score == [("Ada", 0, 0), ("Bo", 0, 2), ("🤖 2", 2, 0)]
    own_server.kill()
    own_server.start()
    assert own_server.seat_all(created)[1][0]["standings"][1]["losses"] == 2


def test_a_game_of_release_0_4_in_a_database_replays_under_its_plugin(tmp_path):
    names, text = runpy.run_path(str(SCRIPT)), (SAVED / "state-4-order.json").read_text()
    moves = json.loads((SAVED / "record-4-order.json").read_text())["moves"]
    rows = [json.dumps({"kind": "move", "version": 4, "move": move}) for move in moves]
    database = names["Database"](str(tmp_path / "old.sqlite3"))
    with closing(database.db) as db:
        db.execute("INSERT INTO games VALUES ('old', ?)", [text])
        db.executemany("INSERT INTO moves VALUES ('old', ?, ?)", enumerate(rows))
        table = names["Table"](database, "old", names["Pace"](60, 0), PLUGINS)
        table.load()
    assert table.session.record.final.result.places == ((2,), (0,), (1,))


def test_a_database_with_two_people_of_one_name_opens(server):
    _, created = server.post(names=["Ada", "Bo"])
    with closing(sqlite3.connect(server.database)) as db, db:
        game = as_if_saved_earlier(db, created)
        db.execute("UPDATE names SET name = 'Ada' WHERE game = ?", [game])
        db.execute("UPDATE games SET start = ? WHERE id = ?", (to_json(new_game(2)), game))
    assert server.seat_all(created | {"game": game})[1][1]["names"] == ["Ada", "#1"]


def test_a_large_request_is_refused_before_it_is_read(server):
    for header in [("Content-Length", "200000000"), ("Transfer-Encoding", "chunked")]:
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as http:
            http.putrequest("POST", "/games")
            http.putheader(*header)
            http.endheaders()
            assert http.getresponse().status == 413


def test_a_returning_client_is_told_what_it_missed(server):
    _, created = server.post(names=["Ada", "Bo"], rule_file="swap_together = true")
    (ada, _), (update, _) = server.seat_all(created)
    send(ada, update, "Keep your cards")
    heard(ada)
    back = heard(server.join(created["game"], created["tokens"][1], revision=update["revision"]))
    assert (back["names"], back["story"]) == (["Ada", "Bo"], ["Ada kept their cards."])


def test_bots_fill_seats_and_a_newcomer_takes_one_in_the_next_game(server):
    _, created = server.post(players=3, names=["Ada"], rules="classic")
    (ada,), (first,) = server.seat_all(created)
    assert (first["names"], first["view"]["turn"]) == (["Ada", "🤖 1", "🤖 2"], 0)
    bo = server.join(created["game"], name="Bo", language="fr")
    token = heard(bo)["token"]
    assert heard(bo)["view"]["seat"] is None
    send(ada, first, "resign")
    over = heard(ada)
    assert [each["losses"] for each in over["standings"]] == [1, 0, 0]
    send(ada, over, "next")
    assert heard(ada)["names"] == ["Ada", "Bo", "🤖 2"]
    server.kill()
    server.start()
    bo = server.join(created["game"], token, "fr")
    update = heard(bo)
    assert [each["name"] for each in update["standings"]] == ["Ada", "Bo", "🤖 2", "🤖 1"]
    send(bo, first, "resign")
    assert heard(bo)["code"] == "stale"
    send(bo, update, "j'abandonne")
    assert heard(bo)["view"]["resigned"] == [1]
    with pytest.raises(websockets.ConnectionClosed, match="name is taken"):
        heard(server.join(created["game"], name="Ada"))


def test_a_bot_moves_for_a_player_whose_time_is_up(own_server):
    server = own_server
    server.start("--turn-seconds", "0.01")
    (ada,), (update,) = server.seat_all(server.post(names=["Ada"], rules="classic")[1])
    while not update["view"]["result"]:
        update = heard(ada)
    assert update["view"]["result"]["reason"] != "resigned"


def against_two_bots(own_cards):
    hands = [own_cards, "5c Kc Ac", "6c Kd Ad"]
    return position(hands, pile="4c", turn=1, rules=CLASSIC.evolve(jump_in="match"))


def test_a_person_jumps_in_between_the_moves_of_two_bots(own_server):
    own_server.start("--bot-seconds", "1.5")
    (ada,), (first,) = seated_at(own_server, against_two_bots("5d 9d"), names=["Ada"])
    offer = heard(ada)
    assert (first["moves"], offer["view"]["turn"], offer["deadline"]) == ([], 2, None)
    send(ada, offer, offer["moves"][0]["move"])
    assert heard(ada)["story"][0].startswith("You jumped in")


def test_the_bots_pause_does_not_depend_on_who_can_jump_in(tmp_path):
    script = runpy.run_path(str(SCRIPT))
    database, pace = script["Database"](tmp_path / "games"), script["Pace"](60, 1000)
    seen = []
    for own_cards in ("5d 6d", "8d 9d"):
        start = against_two_bots(own_cards)
        table = script["Table"](database, own_cards, pace, ())
        match = Match(["Ada", "🤖 1", "🤖 2"], start.rules)
        table.create(Session(match, Record(start), bots={1: "counting", 2: "counting"}), ["Ada"])
        table.clients, table.update = [SimpleNamespace(name="Ada")], lambda client: None
        table.start_clock()
        for _ in range(3):
            state = table.session.record.final
            seen.append((state.turn, 0 in seats_to_act(state), table.timer.interval))
            table.wake(table.session)
        table.timer.cancel()
    database.db.close()
    assert [(turn, pause) for turn, _, pause in seen] == [(1, 1000), (2, 1000), (0, 1000)] * 2
    assert (seen[1][1], seen[4][1]) == (True, False)


def test_clients_are_told_the_deadline_and_coming_back_does_not_move_it(server):
    _, created = server.post()
    (ada, _), (first, other) = server.seat_all(created)
    assert 0 < first["deadline"] - first["now"] <= 60
    back = heard(server.join(created["game"], created["tokens"][0]))
    assert first["deadline"] == other["deadline"] == back["deadline"]
    send(ada, first, "resign")
    assert heard(ada)["deadline"] is None


def test_only_a_new_turn_has_a_new_deadline(server):
    clients, updates = server.seat_all(server.post(players=4, rules="classic+swap-together")[1])
    turn, deadlines = updates[0]["view"]["turn"], [updates[0]["deadline"]]
    for seat, move in [(turn - 1, "keep"), (turn - 2, "resign"), (turn, "keep")]:
        send(clients[seat], updates[seat], move)
        updates = [*map(heard, clients)]
        deadlines.append(updates[0]["deadline"])
    assert deadlines[0] == deadlines[1] == deadlines[2] < deadlines[3]


def test_a_four_pack_game_against_a_hoarder_ends_while_another_table_plays(server):
    rules = CLASSIC.plus("sequences", "joker-stands-in").evolve(packs=4)
    tables = [seated_at(server, new_game(2, each, seed=1)) for each in (rules, CLASSIC)]
    rng, largest_hand, longest_menu = Random(1), 0, 0
    while not tables[0][1][0]["view"]["result"]:
        for number, (clients, updates) in enumerate(tables):
            seat = updates[0]["view"]["turn"]
            known, menu = from_data(updates[seat]["view"]), updates[seat]["moves"]
            hoards = number == seat == 0 and "pick up" in [each["move"] for each in menu]
            move = "next" if known.is_over else "pick up" if hoards else greedy_bot(known, rng)
            send(clients[seat], updates[seat], move)
            updates[:] = map(heard, clients)
            assert [update["type"] for update in updates] == ["update"] * 2
            largest_hand = max(largest_hand, len(known.hand))
            longest_menu = max(longest_menu, len(menu))
    assert tables[0][1][0]["view"]["result"]["reason"] == "played-out"
    assert largest_hand > 120
    assert longest_menu < 1000


def test_a_table_whose_bots_are_busy_holds_up_no_other(tmp_path):
    testing = pytest.importorskip("fastapi.testclient")
    create_app = runpy.run_path(str(SCRIPT))["create_app"]
    is_busy, may_go_on, was_released = Event(), Event(), []

    def slow_bots(record, bots, rng):
        if record.final.resigned and not record.final.is_over and not was_released:
            is_busy.set()
            was_released.append(may_go_on.wait(30))
        return play_bots(record, bots, rng)

    def resign(http, **game):
        created = http.post("/games", json=game).json()
        with http.websocket_connect(f"/games/{created['game']}") as player:
            player.send_json({"token": created["tokens"][0]})
            player.send_json({"revision": player.receive_json()["revision"], "move": "resign"})
            return player.receive_json()["view"]["resigned"]

    create_app.__globals__["play_bots"] = slow_bots
    # In a `with`, every request shares one event loop, as on a real server.
    with testing.TestClient(create_app(tmp_path / "games")) as http, ThreadPoolExecutor() as pool:
        slow = pool.submit(resign, http, players=3, names=["Ada"])
        assert is_busy.wait(30)
        assert resign(http) == [0]
        may_go_on.set()
        assert (slow.result(), was_released) == ([0], [True])


def test_it_runs_under_fastapis_test_client(tmp_path):
    testing = pytest.importorskip("fastapi.testclient")
    http = testing.TestClient(runpy.run_path(str(SCRIPT))["create_app"](tmp_path / "games"))
    created = http.post("/games", json={}).json()
    path = f"/games/{created['game']}"
    with http.websocket_connect(path) as watcher, http.websocket_connect(path) as player:
        watcher.send_json({})
        revision = watcher.receive_json()["revision"]
        player.send_json({"token": created["tokens"][0]})
        player.send_json({"revision": revision, "move": "resign"})
        assert watcher.receive_json()["view"]["resigned"] == [0]
    assert "pioche" in http.get(f"{path}/picture?language=fr").text


def test_the_openapi_page_is_valid_and_true(tmp_path):
    testing = pytest.importorskip("fastapi.testclient")
    http = testing.TestClient(runpy.run_path(str(SCRIPT))["create_app"](tmp_path / "games"))
    page = http.get("/openapi.json").json()
    pytest.importorskip("openapi_spec_validator").validate(page)
    default = page["components"]["schemas"]["NewGame"]["properties"]["rules"]["default"]
    created = http.post("/games", json={"rules": default})
    new, picture = page["paths"]["/games"]["post"], page["paths"]["/games/{game}/picture"]["get"]
    for route, status, answer in [
        (new, 200, created),
        (new, 422, http.post("/games", json={"players": 1})),
        (new, 413, http.post("/games", json={"rule_file": "#" * 10_000})),
        (picture, 200, http.get(f"/games/{created.json()['game']}/picture")),
        (picture, 422, http.get("/games/none/picture")),
    ]:
        ((media_type, declared),) = route["responses"][str(status)]["content"].items()
        assert (answer.status_code, answer.headers["content-type"]) == (status, media_type)
        body = answer.json() if "json" in media_type else answer.text
        jsonschema.validate(body, page | declared["schema"])


def test_a_late_swap_in_french_stands(server):
    _, created = server.post(players=3, rules="classic+swap-together")
    clients = [server.join(created["game"], token, "fr") for token in created["tokens"]]
    updates = [*map(heard, clients)]
    first = updates[0]["view"]["turn"]
    for seat, text in [(first, "garder"), (first - 1, updates[first - 1]["moves"][0]["label"])]:
        send(clients[seat], updates[seat], text)
        assert [heard(client)["type"] for client in clients] == ["update"] * 3


def test_a_repeated_next_deals_only_one_game(server):
    (ada, _), (update, _) = server.seat_all(server.post()[1])
    send(ada, update, "resign")
    send(ada, over := heard(ada), "next")
    send(ada, heard(ada), "resign")
    heard(ada)
    send(ada, over, "next")
    assert heard(ada)["code"] == "stale"


@pytest.mark.parametrize("hello", [b"{}", "hello"])
def test_a_first_message_that_is_not_json_text_gets_a_reason(server, hello):
    address = f"ws://127.0.0.1:{server.port}/games/{server.post()[1]['game']}"
    with server.connect(address, proxy=None) as client:
        client.send(hello)
        with pytest.raises(websockets.ConnectionClosed, match="First send JSON as text"):
            client.recv(timeout=30)


@pytest.fixture
def table_with(tmp_path):
    """Makes a table with no sockets, whose timers the test fires, and a way to connect to it."""
    script = runpy.run_path(str(SCRIPT))
    database, tables = script["Database"](tmp_path / "games"), []

    def make(state, bots, bot_seconds=1000):
        pace, names = script["Pace"](0, bot_seconds), ["Ada", "Bo"]
        tables.append(table := script["Table"](database, "game", pace, state.rules.plugins))
        table.wake_after, wake_after = (lambda _: wake_after(1000)), table.wake_after
        session = Session(Match(names, state.rules), Record(state), bots=bots)
        tokens = [*table.create(session, names), None]

        def connect(seat):
            client = SimpleNamespace(language="en", revision="", got=[])
            client.post = lambda **message: client.got.append(message)
            table.admit(client, script["Message"](token=tokens[seat]))
            return client

        return table, connect

    yield make
    tables[0].stop_timer()
    database.db.close()


def take(table, client, move):
    table.take(client, json.dumps({"revision": client.revision, "move": move}))


def test_the_game_waits_while_only_a_spectator_is_connected(table_with):
    table, connect = table_with(position(["4c 5c", "6c"]), {})
    spectator = connect(-1)
    table.wake(table.session)
    assert (table.timer, len(spectator.got), spectator.got[0]["deadline"]) == (None, 1, None)
    connect(1)
    table.wake(table.session)
    assert table.session.record.moves == (Play("4c"),)


def test_a_hint_goes_only_to_the_one_who_asked_and_can_be_sent_back(table_with):
    state = position(["4c Tc", "Ah"], pile="3d", rules=CLASSIC)
    table, connect = table_with(state, {})
    ada, bo, spectator = clients = connect(0), connect(1), connect(-1)
    table.take(ada, '{"hint": true}')
    assert [len(client.got) for client in clients] == [2, 1, 1]
    answer = ada.got[-1]
    assert (answer["type"], answer["move"]) == ("hint", str(hint(view(state, 0)).move))
    assert answer["text"].startswith("Play 10♣. You are sure to go out")
    for client in (bo, spectator):
        table.take(client, '{"hint": true}')
        assert (client.got[-1]["move"], client.got[-1]["text"]) == (None, "It is the turn of Ada.")
    table.take(ada, json.dumps({key: answer[key] for key in ("revision", "move")}))
    assert table.session.record.moves == (Play("Tc"),)


def test_bots_that_join_a_later_game_have_the_tables_level_after_a_restart(tmp_path):
    testing = pytest.importorskip("fastapi.testclient")
    script = runpy.run_path(str(SCRIPT))
    http = testing.TestClient(script["create_app"](tmp_path / "games"))
    assert http.post("/games", json={"level": "os:system"}).status_code == 422
    created = http.post("/games", json={"names": ["Ada", "Bo"], "level": "easy"}).json()
    database = script["Database"](tmp_path / "games")
    table = script["Table"](database, created["game"], script["Pace"](1000, 1000), ())
    ada = SimpleNamespace(language="en", revision="", post=lambda **message: None)
    table.admit(ada, script["Message"](token=created["tokens"][0]))
    take(table, ada, "resign")
    take(table, ada, "next")
    table.stop_timer()
    database.db.close()
    assert table.session.bots == {1: "easy"}


@pytest.mark.parametrize("bot_seconds", [0, 2])
def test_a_hook_that_fails_on_a_bots_move_is_logged_and_told_once(table_with, caplog, bot_seconds):
    def on_move(self, events, referee):
        if isinstance(events[0], Played) and events[0].seat == 1:
            raise KeyError(events[0].cards)

    state = position(["4c 5c", "6c 6d 9c"], rules=CLASSIC.plus(plugin(on_move=on_move)))
    table, connect = table_with(state, {1: "counting"}, bot_seconds)
    ada, spectator = connect(0), connect(-1)
    take(table, ada, "4")
    table.wake(table.session)
    for client in (ada, spectator):
        assert [message["type"] for message in client.got] == ["update", "update", "error"]
        assert "on_move(): KeyError" in client.got[-1]["message"]
        assert "6c" not in client.got[-1]["message"]
    assert (table.timer, len(caplog.records), table.session.record.move_count) == (None, 1, 1)


def test_a_hook_that_fails_for_the_next_player_leaves_nobody_without_an_answer(table_with):
    def may_play(self, cards, known, allowed):
        return allowed if known.seat == 0 else {}[cards]

    state = position(["4c 5c", "6c"], rules=CLASSIC.plus(plugin(may_play=may_play)))
    table, connect = table_with(state, {})
    bo, ada = connect(1), connect(0)
    take(table, ada, "4")
    assert [message["type"] for message in ada.got] == ["update"] * 2
    for client in (bo, connect(1)):
        update, error = client.got[-2:]
        assert (update["view"]["pile"], error["type"]) == (["4c"], "error")
    take(table, bo, "resign")
    assert ada.got[-1]["view"]["resigned"] == [1]
