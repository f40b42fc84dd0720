"""The playground's game. The page sends what was pressed, and draws the screen that comes back."""

import json
import re
from collections.abc import Iterable
from random import Random

import palace_rules as palace
from palace_rules import (
    Card,
    CardSet,
    Chance,
    Choose,
    Flip,
    OutOfTurn,
    Phase,
    PickUp,
    Play,
    Resign,
    Stack,
    Swap,
)
from palace_rules.bots import counting_bot, greedy_bot
from palace_rules.wording import Wording

YOU = 0
TIPS = ("stack_face_up", "sequences", "joker_as")  # The page explains how to play these.
# A searching bot thinks in a worker. It is this one only if the worker fails.
BOTS = {"easy": greedy_bot, "counting": counting_bot, "searching": counting_bot}
Screen = dict[str, object]


def imports_for(code: str) -> str:
    used = sorted(set(re.findall(r"\w+", code)) & set(palace.__all__))
    return f"from palace_rules import {', '.join(used)}"


def bare(move: palace.Move) -> palace.Move:
    return move.move if isinstance(move, OutOfTurn) else move


def cards_of(move: palace.Move) -> CardSet:
    match move:
        case Play(cards):
            return cards
        case Swap(face_up, hand):
            return face_up | hand
        case PickUp(card) | Stack(card) if card:
            return CardSet(card)
    return CardSet()


class Table:
    def __init__(self, start: palace.State, seed: int, words: Wording, names: list[str]) -> None:
        self.record, self.seed, self.words, self.names = palace.Record(start), seed, words, names
        self.aim = words.rules().split("\n\n")[1]
        self.story = [*filter(None, [words.story([], self.view)])]
        self.title = ""  # The names of the rules in play.
        self.has_passed = False  # Whether the visitor has passed up this chance to jump in.
        self.chosen = CardSet()
        self.tell()

    @property
    def view(self) -> palace.View:
        return palace.view(self.record.final, YOU)

    def tell(self, message: str = "", *, focus: str = "", refused: bool = False) -> None:
        self.message, self.focus, self.refused = message, focus, refused

    def make(self, move: palace.Move | Resign) -> None:
        happened = palace.events(self.record.final, move, YOU)
        self.record = self.record.after(move)
        self.story.append(self.words.story(happened, self.view))
        self.has_passed, self.chosen = False, CardSet()
        self.tell()

    def next_bot(self) -> int | None:
        """The bot that moves now. The visitor comes first if they can play out of turn."""
        state = self.record.final
        able = set(palace.seats_to_act(state))
        if state.turn != YOU and YOU in able and not self.has_passed:
            return None
        return min(sorted(able - {YOU}), key=lambda seat: seat == state.turn, default=None)

    def bot(self, kind: str) -> None:
        if (seat := self.next_bot()) is not None:
            rng = Random(f"{self.seed} {self.record.move_count}")
            self.make(BOTS[kind](palace.view(self.record.final, seat), rng))

    def puzzle(self) -> str | None:
        """The view of the bot that moves now, if it has its turn to think about."""
        state = self.record.final
        return (
            palace.to_json(palace.view(state, state.turn))
            if self.next_bot() == state.turn
            else None
        )

    def answer(self, move: str) -> None:
        self.make(palace.parse_move(move))

    def resign(self) -> None:
        self.attempt(Resign(YOU))

    def moment(self) -> str:
        view = self.view
        if view.is_over:
            return "over"
        if self.next_bot() is not None:
            return "bots"
        return "yours" if view.turn == YOU or view.phase is Phase.SWAP else "out-of-turn"

    def moves(self) -> list[palace.Move]:
        moves = () if self.moment() == "bots" else palace.distinct_moves(self.view)
        return [*map(bare, moves)]

    def allows(self, move: palace.Move | None) -> bool:
        if move is None or not self.moves():
            return False
        view = self.view
        return not palace.why_illegal(view, move if view.turn == YOU else OutOfTurn(YOU, move))

    def buttons(self) -> dict[str, palace.Move | None]:
        """The move that each button would make with the chosen cards, legal or not."""
        view, cards, moves = self.view, self.chosen, self.moves()
        if view.phase is Phase.SWAP:
            swap = Swap(cards - view.hand, cards & view.hand) if cards else None
            return {"show": swap} if view.rules.swap == "choose" else {"swap": swap, "keep": Swap()}
        if view.phase is Phase.STACK:
            return {"stack": next(iter(self.ways()), None), "keep": Swap()}
        if choices := [move for move in moves if isinstance(move, Choose)]:
            return {str(move): move for move in choices}
        if self.moment() == "out-of-turn":
            return {"play": Play(cards), "pass": None}
        lays = len(cards) == 1 and any(isinstance(move, PickUp) and move.card for move in moves)
        chance = {} if view.rules.chance_card == "never" else {"chance": Chance()}
        play = Play(cards) if self.allows(Play(cards)) else next(iter(self.ways()), Play(cards))
        return {"play": play, "pick up": PickUp(*cards) if lays else PickUp(), **chance}

    def ways(self) -> list[palace.Move]:
        """The moves with the chosen cards that also name a seat or a rank."""
        view, cards = self.view, self.chosen
        if view.phase is Phase.STACK:
            seats = range(len(view.players)) if len(cards) == 1 else ()
            return [*filter(self.allows, (Stack(*cards, seat) for seat in seats))]
        ranks = sorted(view.rules.joker_as) if cards else ()
        return [*filter(self.allows, (Play(cards, as_rank=rank) for rank in ranks))]

    def more_buttons(self) -> dict[str, palace.Move]:
        first = self.buttons().values()
        return {str(move): move for move in self.ways() if move not in first}

    def nudge(self) -> str:
        """The key of the page's words for the half of a swap that is still to be chosen."""
        view = self.view
        if view.phase is not Phase.SWAP or view.rules.swap != "hand":
            return ""
        short = len(self.chosen - view.hand) - len(self.chosen & view.hand)
        return "" if not short else "chooseHand" if short > 0 else "chooseFaceUp"

    def touch(self, card: str) -> None:
        view = self.view
        self.tell(focus=card)
        if card in self.chosen:
            self.chosen -= card
        elif not self.moves():
            return
        elif card in palace.selectable(view, self.chosen):
            self.chosen |= card
        elif card in palace.selectable(view):
            self.chosen = CardSet(card)
        elif view.phase is Phase.STACK:
            self.attempt(Stack(card, YOU))
        elif view.phase is not Phase.SWAP:
            self.attempt(Play(card))

    def press(self, key: str) -> None:
        self.tell()
        if not self.moves():
            return
        if key == "hint":
            self.hint()
        elif key == "pass":
            self.has_passed, self.chosen = True, CardSet()
        elif move := self.buttons()[key] if key in self.buttons() else palace.parse_move(key):
            self.attempt(move)
        else:
            self.tell(refused=True)  # No card is chosen, so the prompt asks again.

    def attempt(self, move: palace.Move | Resign) -> None:
        try:
            after = self.record.receive(move, seat=YOU, revision=self.record.revision)
        except palace.IllegalMoveError as error:
            self.chosen = CardSet()
            self.tell(self.words.refusal(error), refused=True)
        else:
            self.make(after.moves[-1])

    def hint(self) -> None:
        move = bare(counting_bot(self.view, Random(0)))
        self.chosen = cards_of(move)
        keys = [key for key, meant in self.buttons().items() if meant == move]
        self.tell(f"💡 {self.words.move(move, self.view)}", focus=keys[0] if keys else str(move))

    def saved(self) -> str:
        start = self.record.start
        game = {"rules": start.rules.to_toml(), "players": len(start.players), "seed": self.seed}
        return json.dumps(game | {"moves": list(map(str, self.record.moves))})

    def code(self) -> str:
        start = self.record.start
        deal = f"state = new_game({len(start.players)}, {start.rules!r}, seed={self.seed})"
        moves = (
            f"state = resign(state, {YOU})"
            if isinstance(move, Resign)
            else f"state = apply(state, {move!r})"
            for move in self.record.moves
        )
        code = "\n".join([deal, *moves, "print(state)\n"])
        return f"{imports_for(code)}\n\n{code}"

    def shown(self, cards: Iterable[Card]) -> list[Screen]:
        def face(card: Card) -> Screen:
            name = self.words.card(card)
            rank, suit = ("★", "") if card.rank is palace.Rank.JOKER else (name[:-1], name[-1])
            return {"id": str(card), "name": name, "rank": rank, "suit": suit}

        return [face(card) | {"red": card.suit in "dhr"} for card in cards]

    def screen(self) -> Screen:
        view, moment, moves, words = self.view, self.moment(), self.moves(), self.words
        nudge = self.nudge()

        def button(key: str, move: palace.Move | None) -> Screen:
            label = None if move is None or (nudge and key == "swap") else words.move(move, view)
            return {"key": key, "label": label, "live": key == "pass" or self.allows(move)}

        buttons = [button(*each) for each in self.buttons().items()]
        # A bot that jumps in goes first, so the visitor is not yet told to play.
        waits = moment == "bots" and YOU in palace.seats_to_act(self.record.final)
        prompt = "…" if waits else words.prompt(view)
        return {
            "moment": moment,
            "aim": self.aim,
            "title": self.title,
            "seed": self.seed,
            "message": self.message or prompt,
            "nudge": "" if self.message else nudge,
            "tips": [
                name for name in TIPS if getattr(view.rules, name) != getattr(palace.BASE, name)
            ],
            "isIn": not view.is_over and YOU not in view.finished + view.resigned,
            "hasBegun": bool(self.record.moves) and not view.is_over,
            "more": [button(*each) for each in self.more_buttons().items()],
            "refused": self.refused,
            "focus": self.focus,
            "buttons": [*buttons, {"key": "hint", "label": None, "live": bool(moves)}],
            "chosen": list(map(str, self.chosen)),
            "lit": list(map(str, palace.selectable(view, self.chosen))) if moves else [],
            "flips": Flip(0) in moves,
            "pile": self.shown(view.pile),
            "stock": len(view.stock),
            "burned": len(view.burned),
            "direction": view.direction.name.lower(),
            "seats": [
                {
                    "name": self.names[seat],
                    "out": seat in view.finished,
                    "moving": seat == view.turn and not view.is_over,
                    "hand": self.shown(player.hand),
                    "hidden": player.hidden,
                    "faceUp": self.shown(player.face_up),
                    "faceDown": player.face_down,
                    "reserve": self.shown(player.reserve),
                }
                for seat, player in enumerate(view.players)
            ],
            "story": self.story,
            "code": self.code(),
            "saved": self.saved(),
        }
