// Plays a whole game against the example server, one socket for each seat.
//
//   npm install && npm run build && node client.js http://127.0.0.1:8000

import WebSocket from "ws";
import type { Event, View } from "./palace.js"; // Generated from the library's schema.

type Update = {
  type: "update";
  revision: string;
  names: string[];
  view: View;
  events: Event[];
  moves: { move: string; label: string }[];
  story: string[];
  prompt: string;
  deadline: number | null; // When the turn ends, in seconds since 1970.
  now: number; // The server's clock, so `deadline - now` seconds are left.
};
type Refused = { type: "refused" | "error"; code: string; message: string };

const server = process.argv[2] ?? "http://127.0.0.1:8000";

function play(game: string, token: string): Promise<View> {
  const socket = new WebSocket(`${server.replace(/^http/, "ws")}/games/${game}`);
  let burned = 0;
  return new Promise((finish, fail) => {
    socket.on("error", fail);
    socket.on("open", () => socket.send(JSON.stringify({ token, language: "en" })));
    socket.on("message", (data) => {
      const message: Update | Refused = JSON.parse(data.toString());
      if (message.type !== "update") {
        // Somebody else was quicker, and their move is already on its way to us.
        if (message.code !== "stale") fail(new Error(message.message));
        return;
      }
      const { view, moves, revision } = message;
      for (const event of message.events) {
        if (event.event === "burned" && event.seat === view.seat) burned += event.cards.length;
      }
      if (view.seat === 0 && message.story.length) console.log(message.story.join(" "));
      if (view.result) {
        console.log(`Seat ${view.seat} burned ${burned} cards.`);
        socket.close();
        finish(view);
      } else if (moves[0]) {
        socket.send(JSON.stringify({ revision, move: moves[0].move }));
      }
    });
  });
}

const response = await fetch(`${server}/games`, {
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify({ players: 2, names: ["North", "South"], rules: "classic+jump-in" }),
});
const { game, tokens } = (await response.json()) as { game: string; tokens: string[] };
const [last] = await Promise.all(tokens.map((token) => play(game, token)));
console.log(`Places: ${JSON.stringify(last?.result?.places)}`);
