-- A database of the example server of 0.4.0. Never regenerate it.
BEGIN TRANSACTION;
CREATE TABLE games (id TEXT PRIMARY KEY, start TEXT);
INSERT INTO "games" VALUES('1d0619d12c655098','{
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
    {"hand": ["4c", "5c", "Th"], "face_up": ["6s", "Qh", "Qs"], "face_down": ["Jd", "Tc", "3s"], "reserve": []},
    {"hand": ["3d", "4d", "Ad"], "face_up": ["Jh", "Kh", "As"], "face_down": ["8h", "8s", "2s"], "reserve": []},
    {"hand": ["6c", "9s", "Ah"], "face_up": ["4s", "7h", "Ks"], "face_down": ["5h", "Js", "8d"], "reserve": []}
  ],
  "stock": ["Td", "2d", "9d", "Kc", "2c", "5s", "Ac", "Jc", "7c", "Ts", "6h", "5d", "4h", "7d", "9h", "Kd", "6d", "Qc", "3h", "2h", "7s", "9c", "Qd", "8c", "3c"],
  "pile": [],
  "burned": [],
  "seen": ["4s", "6s", "7h", "Jh", "Qh", "Qs", "Kh", "Ks", "As"],
  "turn": 2,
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
INSERT INTO "moves" VALUES('1d0619d12c655098',0,'{
  "kind": "match",
  "version": 3,
  "players": 3,
  "rules": {
    "powers": {
      "2": {"wild": true, "resets": true},
      "T": {"wild": true, "burns": true},
      "X": {"wild": true, "transparent": true, "reverses": true}
    },
    "hand_size": 3,
    "deal_size": null,
    "table_size": 3,
    "packs": null,
    "jokers": null,
    "cards": null,
    "swap": "hand",
    "swap_together": false,
    "stack_face_up": "never",
    "lead": "lowest-showing",
    "start_card": "none",
    "open_lowest": false,
    "match_first": false,
    "play_limit": 8,
    "joker_as": [],
    "sequences": "none",
    "sequence_length": 3,
    "chance_card": "never",
    "pick_up_to": "hand",
    "lay_on_pick_up": "face-up",
    "voluntary_pick_up": true,
    "after_pick_up": "next",
    "face_up_play": "last",
    "face_down_play": "flip",
    "jump_in": "never",
    "follow_up": false,
    "burn_run": 4,
    "run_skips_transparent": false,
    "burner_leads": true,
    "ending": "last-loses",
    "stall_limit": 1000,
    "plugins": []
  },
  "seed": null,
  "dealers": "lot",
  "results": [],
  "last_dealer": null,
  "names": ["Ada", "Bo", "\ud83e\udd16 2"],
  "seatings": []
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',1,'{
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
    {"hand": ["4c", "5c", "Th"], "face_up": ["6s", "Qh", "Qs"], "face_down": ["Jd", "Tc", "3s"], "reserve": []},
    {"hand": ["3d", "4d", "Ad"], "face_up": ["Jh", "Kh", "As"], "face_down": ["8h", "8s", "2s"], "reserve": []},
    {"hand": ["6c", "9s", "Ah"], "face_up": ["4s", "7h", "Ks"], "face_down": ["5h", "Js", "8d"], "reserve": []}
  ],
  "stock": ["Td", "2d", "9d", "Kc", "2c", "5s", "Ac", "Jc", "7c", "Ts", "6h", "5d", "4h", "7d", "9h", "Kd", "6d", "Qc", "3h", "2h", "7s", "9c", "Qd", "8c", "3c"],
  "pile": [],
  "burned": [],
  "seen": ["4s", "6s", "7h", "Jh", "Qh", "Qs", "Kh", "Ks", "As"],
  "turn": 2,
  "dealer": 1,
  "direction": 1,
  "phase": "swap",
  "finished": [],
  "resigned": [],
  "stall": 0,
  "result": null
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',2,'{
  "kind": "move",
  "version": 1,
  "move": "swap 4s 7h for 9s Ah"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',3,'{
  "kind": "move",
  "version": 1,
  "move": "resign 1"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',4,'{
  "kind": "move",
  "version": 1,
  "move": "resign 0"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',5,'{
  "kind": "match",
  "version": 3,
  "players": 3,
  "rules": {
    "powers": {
      "2": {"wild": true, "resets": true},
      "T": {"wild": true, "burns": true},
      "X": {"wild": true, "transparent": true, "reverses": true}
    },
    "hand_size": 3,
    "deal_size": null,
    "table_size": 3,
    "packs": null,
    "jokers": null,
    "cards": null,
    "swap": "hand",
    "swap_together": false,
    "stack_face_up": "never",
    "lead": "lowest-showing",
    "start_card": "none",
    "open_lowest": false,
    "match_first": false,
    "play_limit": 8,
    "joker_as": [],
    "sequences": "none",
    "sequence_length": 3,
    "chance_card": "never",
    "pick_up_to": "hand",
    "lay_on_pick_up": "face-up",
    "voluntary_pick_up": true,
    "after_pick_up": "next",
    "face_up_play": "last",
    "face_down_play": "flip",
    "jump_in": "never",
    "follow_up": false,
    "burn_run": 4,
    "run_skips_transparent": false,
    "burner_leads": true,
    "ending": "last-loses",
    "stall_limit": 1000,
    "plugins": []
  },
  "seed": null,
  "dealers": "lot",
  "results": [
    {"places": [[2], [0], [1]], "reason": "resigned"}
  ],
  "last_dealer": 1,
  "names": ["Ada", "Bo", "\ud83e\udd16 2"],
  "seatings": [
    ["Ada", "Bo", "\ud83e\udd16 2"]
  ]
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',6,'{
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
    {"hand": ["5s", "Kh", "As"], "face_up": ["4d", "6d", "Jd"], "face_down": ["5d", "Th", "8h"], "reserve": []},
    {"hand": ["3h", "4h", "8c"], "face_up": ["3d", "6c", "Tc"], "face_down": ["6h", "Qs", "7c"], "reserve": []},
    {"hand": ["4s", "7h", "Qd"], "face_up": ["2h", "5h", "8d"], "face_down": ["Qh", "Kd", "Ac"], "reserve": []}
  ],
  "stock": ["5c", "Ks", "9h", "Td", "Ts", "2c", "7d", "8s", "9s", "Js", "Jh", "6s", "9c", "Ah", "9d", "2d", "Jc", "7s", "4c", "Qc", "Kc", "Ad", "3s", "2s", "3c"],
  "pile": [],
  "burned": [],
  "seen": ["2h", "3d", "4d", "5h", "6c", "6d", "8d", "Tc", "Jd"],
  "turn": 1,
  "dealer": 0,
  "direction": 1,
  "phase": "swap",
  "finished": [],
  "resigned": [],
  "stall": 0,
  "result": null
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',7,'{
  "kind": "move",
  "version": 1,
  "move": "keep"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',8,'{
  "kind": "move",
  "version": 1,
  "move": "swap 5h for Qd"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',9,'{
  "kind": "move",
  "version": 1,
  "move": "keep"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',10,'{
  "kind": "move",
  "version": 1,
  "move": "play 3h"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',11,'{
  "kind": "move",
  "version": 1,
  "move": "play 4s"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',12,'{
  "kind": "move",
  "version": 1,
  "move": "play 5s"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',13,'{
  "kind": "move",
  "version": 1,
  "move": "play 5c"
}
');
INSERT INTO "moves" VALUES('1d0619d12c655098',14,'{
  "kind": "move",
  "version": 1,
  "move": "play 5h"
}
');
CREATE TABLE names (game TEXT, seat INTEGER, name TEXT, PRIMARY KEY (game, seat));
INSERT INTO "names" VALUES('1d0619d12c655098',0,'Ada');
INSERT INTO "names" VALUES('1d0619d12c655098',1,'Bo');
CREATE TABLE seats (token_hash TEXT PRIMARY KEY, game TEXT, seat INTEGER);
INSERT INTO "seats" VALUES('03ef429b5e7280dd06ffb0bfea17b30bf161eca7c5908813e806f2f5dc1027ea','1d0619d12c655098',0);
INSERT INTO "seats" VALUES('a1dd6e86250407104cde61cbdea64b470ca5b10f2e1bd96b164e90de6f95fd7e','1d0619d12c655098',1);
COMMIT;
