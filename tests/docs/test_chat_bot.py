"""The chat bot of the hosting guide, as a process that can be killed."""

import json
import re
import runpy
import subprocess
import sys
from collections import Counter
from random import Random

import palace_rules as palace
from tests.helpers import ROOT

SCRIPT = ROOT / "docs/examples/chat_bot.py"
HOST = """
import json, runpy, sys
from functools import partial
from pathlib import Path
from random import Random
import palace_rules as palace

examples, file = map(Path, sys.argv[1:])
plugin = runpy.run_path(str(examples / "queens_toll/queens_toll.py"))["QueensToll"]()
sent = []
ChatTable = runpy.run_path(str(examples / "chat_bot.py"))["ChatTable"]
# The example shuffles at random, but the test needs games that do not end in a tie.
palace.Match = partial(palace.Match, seed=1)
ChatTable.go_on.__globals__["Random"] = partial(Random, 1)
table = ChatTable(file, lambda *message: sent.append(message), palace.CLASSIC.plus(plugin), "fr")
while True:
    print(json.dumps(sent), flush=True)
    sent.clear()
    table.hear(*json.loads(input()))
"""


class Chat:
    def __init__(self, file):
        self.file, self.public = file, []
        self.start()

    def start(self):
        command = [sys.executable, "-c", HOST, SCRIPT.parent, self.file]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(command, **pipes)
        return self.read()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def say(self, name, text):
        print(json.dumps([name, text]), file=self.process.stdin, flush=True)
        return self.read()

    def read(self):
        """The private messages. The chat's own are kept in `public`."""
        sent = json.loads(self.process.stdout.readline())
        self.public += [text for to, text, _ in sent if to is None]
        return [message for message in sent if message[0]]


def test_a_french_series_under_a_plugin_is_killed_and_carries_on_with_the_right_score(tmp_path):
    chat, rng, wins, losses, pressed = (
        Chat(tmp_path / "t.json"),
        Random(1),
        Counter(),
        Counter(),
        [],
    )
    try:
        for game, people in enumerate(["Ann Bo Zoé", "", "Zoé Ann Émile"]):
            asked, turns = chat.say("Ann", f"/deal {people}"), 0
            while asked:
                ((name, _, buttons),) = asked
                assert 0 < len(buttons) <= 25
                if (turns := turns + 1) == 10:
                    chat.kill()
                    assert chat.start() == asked
                    assert "changé" in chat.say(*pressed[0])[0][1]  # The first button is stale.
                if (game, turns) == (1, 15):
                    asked = chat.say("Bo", "/leave")
                    continue
                assert name != "Bo" or game == 0 or turns < 15
                data, label = next(iter(buttons.items()))
                pressed.append((name, data))
                asked = chat.say(name, rng.choice([data, label, label.upper()]))
            won, lost = re.search(r"(\w+) a gagné, (\w+) a perdu", chat.public[-1]).groups()
            wins[won] += 1
            losses[lost] += 1
        chat.kill()
        chat.start()
        chat.say("Bo", "/score")
    finally:
        chat.kill()
    score = re.findall(r"^(\w+).*?(\d) victoires?, (\d) défaite", chat.public[-1], re.MULTILINE)
    assert sorted(score) == [
        (n, str(wins[n]), str(losses[n])) for n in ("Ann", "Bo", "Zoé", "Émile")
    ]
    assert "Bo (a quitté la table)" in chat.public[-1]
    assert any("péage" in text for text in chat.public)


def test_a_hand_is_private_and_a_long_menu_keeps_the_pick_up(tmp_path):
    rules, sent = palace.CLASSIC.plus("sequences"), []
    hand = [card for card in rules.deck(2) if 3 < card.rank < 14]
    state = palace.position([hand, "Ac As"], pile="2c", stock="3c 3d", rules=rules)
    session = palace.Session(palace.Match(["Ann", "Bo"], rules), palace.Record(state))
    (tmp_path / "t.json").write_text(palace.to_json(session))
    chat_table = runpy.run_path(str(SCRIPT))["ChatTable"]
    table = chat_table(tmp_path / "t.json", lambda *message: sent.append(message), rules)
    assert (len(sent[-1][2]), [*sent[-1][2].values()][-1]) == (25, "Pick up the pile")
    for name, text in [
        ("Cy", "4"),
        ("Bo", "A"),
        ("Ann", "/deal"),
        ("Ann", "2 kings"),
        ("Bo", "Ac"),
    ]:
        table.hear(name, text)
    assert [to for to, _, _ in sent[2:5]] == ["Cy", "Bo", "Ann"]
    assert table.session.record.moves == (palace.Play("Kc Kd"), palace.Play("Ac"))
    for card, owner in [("A♠", "Bo"), ("3♣", "Bo"), ("9♥", "Ann")]:
        assert {to for to, text, _ in sent if card in text} <= {owner}
