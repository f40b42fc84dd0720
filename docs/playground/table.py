"""The playground's game: what a touch on a card or a press on a button does."""

from collections.abc import Iterable
from random import Random

import palace_rules as palace
from palace_rules import (
    Card,
    CardSet,
    Chance,
    Choose,
    Move,
    OutOfTurn,
    Phase,
    PickUp,
    Play,
    Resign,
    Stack,
    Swap,
)
from palace_rules.bots import hint, next_move
from palace_rules.wording import Wording

from spots import dealt_spots, follow

YOU = 0


def first(moves: Iterable[Move]) -> Move | None:
    return next(iter(moves), None)


def unwrapped(move: Move) -> Move:
    """The table needs no `OutOfTurn`, since `Record.receive` knows who is out of turn."""
    return move.move if isinstance(move, OutOfTurn) else move


def needs_a_second_choice(move: Move) -> bool:
    """Whether the move also names a joker's rank, or another player's cards to stack on."""
    return bool(getattr(move, "as_rank", None)) or (isinstance(move, Stack) and move.seat != YOU)


class Table:
    def __init__(
        self, record: palace.Record, seed: int, level: str, language: str, names: list[str]
    ) -> None:
        self.seed, self.level, self.names = seed, level, names[: len(record.start.players)]
        self.words = Wording(record.start.rules, language, names=self.names, you=YOU)
        self.go_to(record)

    def go_to(self, record: palace.Record) -> None:
        self.story: list[str] = []
        self.spots = dealt_spots(palace.view(record.start, YOU))
        self.is_hurried = False  # Whether the visitor is out, and wants to see the end.
        happenings = [(), *(events for _, _, events in record.history(YOU))]
        for events, state in zip(happenings, record.states(), strict=True):
            self.note(events, state)
        self.arrive_at(record)

    def note(self, events: tuple[palace.Event, ...], state: palace.State) -> None:
        view = palace.view(state, YOU)
        told = [event for event in events if not isinstance(event, palace.GameOver)]
        self.story += filter(None, [self.words.story(told, view)])  # The end has its own screen.
        follow(self.spots, events, view)

    def arrive_at(self, record: palace.Record) -> None:
        self.record, self.view = record, palace.view(record.final, YOU)
        self.has_passed = False  # Whether the visitor has let this chance to jump in go.
        self.chosen = CardSet()
        self.transfers: tuple[palace.Transfer, ...] = ()  # Those that the page has yet to show.
        self.set_level(self.level)
        self.tell()

    def set_level(self, level: str) -> None:
        # A hard bot thinks about its own turn in a worker. Here, a move must be quick.
        quick = "medium" if level == "hard" else level
        bots = dict.fromkeys(range(1, len(self.view.players)), quick)
        rng = Random(f"{self.seed} {self.record.move_count}")
        self.level, self.bots_move = level, next_move(self.record, bots, rng)

    def tell(self, message: str = "", *, focus: str = "", refused: bool = False) -> None:
        self.message, self.focus, self.refused = message, focus, refused

    def make(self, move: Move | Resign) -> None:
        before = self.record.final
        self.arrive_at(self.record.after(move))
        self.note(palace.events(before, move, YOU), self.record.final)
        self.transfers = palace.transfers(before, move, YOU)

    def moment(self) -> str:
        """The bots wait while the visitor can play out of turn."""
        view = self.view
        if view.is_over:
            return "over"
        is_offered = YOU in palace.seats_to_act(self.record.final)[1:] and not self.has_passed
        if is_offered and view.phase is not Phase.SWAP:
            return "out-of-turn"
        return "bots" if self.bots_move and not is_offered else "yours"

    def may_act(self) -> bool:
        return self.moment() in ("yours", "out-of-turn")

    def is_in(self) -> bool:
        return not self.view.is_over and YOU not in self.view.finished + self.view.resigned

    def own_moves(self) -> Iterable[int]:
        """The numbers of the visitor's moves."""
        history = enumerate(self.record.history())
        return (number for number, (seat, _, _) in history if seat == YOU)

    def moves_with(self, cards: palace.CardSet) -> list[Move]:
        return [*map(unwrapped, palace.moves_with(self.view, cards))] if self.may_act() else []

    def ways(self) -> list[Move]:
        """The plays, swaps or stacks that the chosen cards can make."""
        moves = self.moves_with(self.chosen) if self.chosen else []
        return [move for move in moves if not isinstance(move, PickUp)]

    def buttons(self) -> dict[str, Move | None]:
        """Each button's legal move, if it has one. The buttons are the same all through a phase."""
        view, ways = self.view, self.ways()
        main = first(move for move in ways if len(ways) == 1 or not needs_a_second_choice(move))
        others = self.moves_with(self.chosen) + self.moves_with(CardSet())
        keep = Swap() if Swap() in others else None
        if view.phase is Phase.SWAP:
            return {"show": main} if view.rules.swap == "choose" else {"swap": main, "keep": keep}
        if view.phase is Phase.STACK:
            return {"stack": main, "keep": keep}
        buttons = {"play": main, "pick up": first(m for m in others if isinstance(m, PickUp))}
        if view.rules.chance_card != "never":
            buttons["chance"] = Chance() if Chance() in others else None
        return buttons

    def choices(self) -> list[Move]:
        """The legal moves that have no button of their own."""
        calls = [move for move in self.moves_with(CardSet()) if isinstance(move, Choose)]
        on_buttons = self.buttons().values()
        return [move for move in calls + self.ways() if move not in on_buttons]

    def flips(self) -> list[Move]:
        return [move for move in self.moves_with(CardSet()) if isinstance(move, palace.Flip)]

    def stack_targets(self) -> dict[Card, Move]:
        """The face-up cards on which the chosen card can be stacked."""
        return {
            card: move
            for move in self.ways()
            if isinstance(move, Stack)
            for card in self.view.players[move.seat].face_up
            if card.rank is move.card.rank
        }

    def touch(self, text: str) -> None:
        card, view = Card.parse(text), self.view
        if card in palace.selectable(view):
            self.has_passed = False  # It is not too late until a bot has moved.
        self.tell(focus=text)
        if not self.may_act():
            self.tell(refused=True)
        elif card in self.chosen:
            self.chosen -= card
        elif stack := self.stack_targets().get(card):
            self.attempt(stack)
        elif card in palace.selectable(view, self.chosen):
            self.chosen |= card
        elif card in palace.selectable(view):
            self.chosen = CardSet(card)
        elif view.phase is Phase.STACK and card in view.hand:
            self.attempt(Stack(card, YOU))
        elif view.phase not in (Phase.SWAP, Phase.STACK):
            self.attempt(Play(card))

    def press(self, key: str) -> None:
        self.tell()
        # A button that has no legal move tries one all the same, so that the refusal explains.
        tries = {"play": Play(self.chosen), "pick up": PickUp(), "chance": Chance()}
        buttons = self.buttons()
        if key == "hurry":
            self.is_hurried = True
        elif not self.may_act():
            self.tell(refused=True)
        elif key == "hint":
            self.hint()
        elif key == "pass":
            self.has_passed, self.chosen = True, CardSet()
        elif key == "play" and self.flips():
            self.tell(refused=True)  # The page says to touch a face-down card.
        elif key not in buttons:
            self.attempt(palace.parse_move(key))
        elif move := buttons[key] or (None if self.choices() else tries.get(key)):
            self.attempt(move)
        else:
            self.tell(refused=True)  # Something has yet to be chosen, so the prompt asks again.

    def attempt(self, move: Move | Resign) -> None:
        try:
            after = self.record.receive(move, seat=YOU, revision=self.record.revision)
        except palace.IllegalMoveError as error:
            self.chosen = CardSet()
            self.tell(self.words.refusal(error), refused=True)
        else:
            self.make(after.moves[-1])

    def hint(self) -> None:
        """Choose the hint's cards, and focus the button that makes its move."""
        advice = hint(self.view)
        move = advice.move and unwrapped(advice.move)
        own = self.view.hand | self.view.players[YOU].face_up
        self.chosen = CardSet(card for card in own if str(card) in str(move).split())
        keys = [key for key, meant in self.buttons().items() if meant == move]
        focus = "pass" if move is None else keys[0] if keys else str(move)
        self.tell(f"💡 {self.words.hint(advice, self.view)}", focus=focus)

    def bot(self, searched: str | None = None) -> None:
        """Make the next bot's move, or the one that a search has found in its place."""
        if self.bots_move:
            self.make(palace.parse_move(searched) if searched else self.bots_move)

    def puzzle(self) -> str | None:
        """The view of the bot that moves now, if it is to search."""
        state = self.record.final
        is_searching = self.level == "hard" and self.moment() == "bots" and not self.is_hurried
        if is_searching and not isinstance(self.bots_move, OutOfTurn):
            return palace.to_json(palace.view(state, state.turn))
        return None

    def resign(self) -> None:
        self.attempt(Resign(YOU))

    def undo(self) -> None:
        """Take back the visitor's last move, and all that the bots have done since."""
        if own := [*self.own_moves()]:
            self.go_to(self.record.until(own[-1]))
