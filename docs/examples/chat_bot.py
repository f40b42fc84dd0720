"""Palace in a group chat. Connect `hear` and `send` to your chat service."""

from collections.abc import Callable
from pathlib import Path
from random import Random

import palace_rules as palace
from palace_rules.bots import next_move
from palace_rules.drawing import to_text
from palace_rules.wording import Wording

# The arguments are a person's name (None for the whole chat), a text, and the buttons. Each button
# has the message that it sends back as its key, and its label as its value.
Send = Callable[[str | None, str, dict[str, str]], None]


class ChatTable:
    def __init__(self, file: Path, send: Send, rules: palace.RuleSet, language: str = "en") -> None:
        self.file, self.send, self.rules, self.language = file, send, rules, language
        self.session: palace.Session | None = None
        if file.exists():  # The program has been restarted.
            self.session = palace.from_json(file.read_bytes(), rules.plugins, kind=palace.Session)
            self.go_on(self.session)

    def hear(self, name: str, text: str) -> None:
        """Answer a person's message, or the data of a button that they pressed."""
        session = self.session
        names = session.match.names if session else ()
        seat = names.index(name) if name in names else None
        try:
            match text.split():
                case ["/deal", *people] if session is None:
                    self.go_on(palace.Session.deal(palace.Match(people, self.rules)))
                case _ if session is None:
                    self.send(name, "/deal NAME NAME ...", {})
                case ["/deal", *people]:
                    self.go_on(session.next_game(names=people or None, keep_games=False))
                case ["/leave"] if seat is not None:
                    self.go_on(session.with_bots({**session.bots, seat: "medium"}))
                case ["/back"]:
                    bots = {each: bot for each, bot in session.bots.items() if each != seat}
                    self.go_on(session.with_bots(bots))
                case ["/score"]:
                    self.send(None, self.words(session).standings(session.match), {})
                case ["/press", revision, *move]:
                    self.move(session, seat, " ".join(move), revision)
                case _:
                    self.move(session, seat, text, session.revision)
        except palace.IllegalMoveError as error:
            self.send(name, self.words(session, seat).refusal(error), {})
        except (palace.StateError, palace.RuleSetError) as error:  # These never name a card.
            self.send(name, str(error), {})

    def move(self, session: palace.Session, seat: int | None, text: str, revision: str) -> None:
        words = self.words(session, seat)
        self.go_on(session.receive(text, seat=seat, revision=revision, words=words))

    def go_on(self, session: palace.Session) -> None:
        """Let the bots move, save the session, and only then tell everybody."""
        events = session.events_since(self.session.revision) if self.session else None
        revision = session.revision
        while move := next_move(session.record, session.bots, Random()):
            session = session.after(move)
        draft = self.file.with_suffix(".draft")
        draft.write_text(palace.to_json(session), encoding="utf-8")
        draft.replace(self.file)  # A crash leaves the old file or the new one, never half of one.
        events = (events or ()) + (session.events_since(revision) or ())
        self.session, state, words = session, session.record.final, self.words(session)
        public = palace.view(state, None)
        lines = [words.story(events, public), words.prompt(public)]
        if state.is_over:
            lines.append(words.standings(session.match))
        self.send(None, "\n".join(filter(None, lines)), {})
        for seat in palace.seats_to_act(state):
            if seat not in session.bots:
                self.ask(session, seat)

    def ask(self, session: palace.Session, seat: int) -> None:
        """Send a player their hand and their buttons, in private."""
        view, words = palace.view(session.record.final, seat), self.words(session, seat)
        moves = palace.distinct_moves(view)
        # A chat allows 25 buttons. Picking up is near the end, and any other move can be typed.
        shown = moves[:20] + moves[20:][-5:]
        buttons = {f"/press {session.revision} {move}": words.move(move, view) for move in shown}
        text = f"{to_text(view, wording=words)}\n{words.prompt(view)}"
        self.send(session.match.names[seat], text, buttons)

    def words(self, session: palace.Session | None, seat: int | None = None) -> Wording:
        names = session.match.names if session else None
        return Wording(self.rules, self.language, names=names, you=seat)
