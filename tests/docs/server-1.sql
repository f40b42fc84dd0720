-- A database of the example server of 0.1.0. Never regenerate it.
BEGIN TRANSACTION;
CREATE TABLE games (id TEXT PRIMARY KEY, start TEXT);
INSERT INTO "games" VALUES('old','{
  "kind": "state",
  "version": 1,
  "rules": {
    "powers": {
      "2": {"wild": true, "resets": true},
      "T": {"wild": true, "burns": true},
      "X": {"wild": true, "transparent": true, "reverses": true}
    },
    "hand_size": 3,
    "table_size": 3,
    "packs": null,
    "jokers": null,
    "swap": "hand",
    "lead": "lowest-showing",
    "match_first": false,
    "pick_up_to": "hand",
    "lay_on_pick_up": "face-up",
    "voluntary_pick_up": true,
    "face_up_play": "last",
    "burn_run": 4,
    "run_skips_transparent": false,
    "burner_leads": true,
    "ending": "last-loses",
    "stall_limit": 1000,
    "plugins": []
  },
  "players": [
    {"hand": ["2h", "Th", "Jh"], "face_up": ["3c", "7s", "As"], "face_down": ["8h", "Kh", "Jc"], "reserve": []},
    {"hand": ["5h", "6c", "Ah"], "face_up": ["3h", "Tc", "Qh"], "face_down": ["5d", "8d", "4d"], "reserve": []}
  ],
  "stock": ["9s", "3s", "Qc", "5s", "7c", "9c", "Qs", "Ac", "Kd", "4c", "Js", "Ts", "2d", "7d", "Kc", "6d", "Ks", "7h", "3d", "8c", "Ad", "Td", "6s", "Qd", "4h", "4s", "Jd", "2c", "2s", "9h", "9d", "6h", "8s", "5c"],
  "pile": [],
  "burned": [],
  "seen": ["3c", "3h", "7s", "Tc", "Qh", "As"],
  "turn": 0,
  "dealer": 1,
  "direction": 1,
  "phase": "swap",
  "finished": [],
  "resigned": [],
  "stall": 0,
  "result": null
}
');
CREATE TABLE moves (game TEXT, number INTEGER, move TEXT, PRIMARY KEY (game, number));
INSERT INTO "moves" VALUES('old',0,'{
  "kind": "move",
  "version": 1,
  "move": "keep"
}
');
INSERT INTO "moves" VALUES('old',1,'{
  "kind": "move",
  "version": 1,
  "move": "keep"
}
');
INSERT INTO "moves" VALUES('old',2,'{
  "kind": "move",
  "version": 1,
  "move": "play 2h"
}
');
CREATE TABLE seats (token_hash TEXT PRIMARY KEY, game TEXT, seat INTEGER);
INSERT INTO "seats" VALUES('a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e','old',0);
INSERT INTO "seats" VALUES('16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4','old',1);
COMMIT;
