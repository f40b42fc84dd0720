"""An app to freeze. It uses what is compiled, loaded late, or kept in data files."""

import json
import sys
from importlib.resources import files

import palace_rules as palace
from palace_rules.bots import SearchBot, counting_bot, learned_bot, play_game
from palace_rules.wording import Wording

sys.stdout.reconfigure(encoding="utf-8")
record = play_game([counting_bot, learned_bot, SearchBot(2)], "pub", seed=1)
words = Wording("pub", "fr", names=["Anne", "Bruno", "Chloé"])
saved = palace.from_json(palace.to_json(record))
for state, move in zip(saved.states(), saved.moves, strict=False):
    print(words.story(palace.events(state, move), palace.view(palace.apply(state, move), None)))
print(words.result(record.final.result), record.final)
print(json.loads(files("palace_rules").joinpath("schema.json").read_bytes())["title"])
print([plugin.name for plugin in palace.installed_plugins()])
