"""The playground's game. The page sends clicks here, and draws the screen that comes back."""

import json
from collections.abc import Iterable
from random import Random
from typing import Any

import palace_rules as palace
from palace_rules import Card, CardSet, Flip, PickUp, Play, Swap
from palace_rules.bots import greedy_bot
from palace_rules.drawing import to_text

YOU = 0
BUTTONS = {Play: "play", PickUp: "pick-up", Swap: "swap"}


def cards_of(move: palace.Move) -> CardSet:
    match move:
        case Play(cards):
            return cards
        case Swap(face_up, hand):
            return face_up | hand
        case PickUp(card):
            return CardSet(card or ())
        case Flip():
            return CardSet()


def texts(cards: Iterable[Card | None]) -> list[str | None]:
    return [card and str(card) for card in cards]


class Table:
    def __init__(self, players: int, rules: str, seed: int) -> None:
        self.state = palace.new_game(players, rules, seed=seed)
        self.rng = Random(seed)
        self.names = ["You", *(f"Bot {seat}" for seat in range(1, players))]
        self.story: list[str] = []
        self.code = [
            "from palace_rules import Flip, PickUp, Play, Swap, apply, new_game",
            "",
            f"state = new_game({players}, {rules!r}, seed={seed})",
        ]

    @property
    def view(self) -> palace.View:
        return palace.view(self.state, YOU)

    def make(self, move: palace.Move) -> None:
        happened = palace.events(self.state, move, YOU)
        self.code.append(f"state = apply(state, {move!r})  # {self.names[self.state.turn]}")
        self.state = palace.apply(self.state, move)
        told = (
            event
            for event in happened
            if not isinstance(event, palace.NextTurn)
            and not (isinstance(event, palace.Drew) and event.seat != YOU)
        )
        self.story.append(" ".join(to_text(event, self.names) for event in told))

    def press(self, button: str, chosen: list[str]) -> None:
        """Make the move that `button` means with the chosen cards, or raise the refusal."""
        view, cards = self.view, CardSet(chosen)
        move: palace.Move
        if button == "play":
            move = Play(cards)
        elif button == "swap":
            move = Swap(cards - view.hand, cards & view.hand)
        elif button == "pick-up":
            lays = PickUp() not in palace.legal_moves(view) and len(cards) == 1
            move = PickUp(*cards) if lays else PickUp()
        else:
            move = palace.parse_move(button)
        if error := palace.why_illegal(view, move):
            raise error
        self.make(move)

    def bot(self) -> None:
        self.make(greedy_bot(palace.view(self.state, self.state.turn), self.rng))

    def hint(self) -> dict[str, Any]:
        move = greedy_bot(self.view, self.rng)
        button = str(move) if move == Swap() else BUTTONS.get(type(move), str(move))
        return {"text": f"Hint: {move}.", "button": button, "cards": texts(cards_of(move))}

    def prompt(self, moves: tuple[palace.Move, ...]) -> str:
        if self.state.result is not None:
            return to_text(palace.GameOver(self.state.result), self.names)
        match moves[:1]:
            case [Swap()]:
                return "Choose cards to swap, or keep them all."
            case [Play()]:
                return "Your turn: choose cards and play them."
            case [Flip()]:
                return "Your turn: flip a face-down card."
            case [PickUp(None)]:
                return "You cannot play: pick up the pile."
            case [PickUp()]:
                return "You cannot play: choose one card to lay, then pick up the pile."
        return f"{self.names[self.state.turn]} is to move."

    def screen(self) -> dict[str, Any]:
        view = self.view
        moves = palace.legal_moves(view)
        best = [move for move in moves if type(move) is type(moves[0])]
        return {
            "prompt": self.prompt(moves),
            "waiting": not moves and not view.is_over,
            "over": view.is_over,
            "buttons": ["swap", "keep"] if view.phase is palace.Phase.SWAP else ["play", "pick-up"],
            "usable": [str(card) for move in best for card in cards_of(move)]
            + [str(move) for move in best if isinstance(move, Flip)],
            "pile": texts(view.pile),
            "facts": f"Stock {len(view.stock)}, burned {len(view.burned)}, "
            f"play goes {view.direction.name.lower()}",
            "seats": [
                {
                    "name": name + (" (out)" if seat in view.finished else ""),
                    "moving": seat == view.turn and not view.is_over,
                    "hand": texts([*player.hand, *[None] * player.hidden]),
                    "face up": texts(player.face_up),
                    "face down": [None] * player.face_down,
                    "reserve": texts(player.reserve),
                }
                for seat, (name, player) in enumerate(zip(self.names, view.players, strict=True))
            ],
            "story": self.story,
            "code": "\n".join(self.code),
        }


class Page:
    """What the page calls. A request is a method's name and arguments, and the answer is JSON."""

    table: Table

    def __call__(self, request: str) -> str:
        name, *arguments = json.loads(request)
        try:
            return json.dumps(self.answer(name, arguments))
        except palace.PalaceError as error:
            return json.dumps({"refusal": str(error)})

    def answer(self, name: str, arguments: list[Any]) -> dict[str, Any]:
        if name == "choices":
            return {"presets": list(palace.PRESETS), "houseRules": palace.HOUSE_RULES}
        if name == "deal":
            self.table = Table(*arguments)
            return self.table.screen()
        return getattr(self.table, name)(*arguments) or self.table.screen()
