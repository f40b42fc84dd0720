"""What the terminal shows of a game."""

from collections.abc import Iterator

from .._engine.apply import events, step
from .._engine.listing import decisions_in, distinct_moves
from .._engine.views import view
from .._records.match import Match
from .._values.moves import Move, Resign, bare
from .._values.state import State
from .._values.view import View
from ..bots import hint
from ..bots._search import key_of_move
from ..drawing._scene import scene_of
from ..drawing._text import WIDTH, scene_text
from ..wording._captions import outcome, ranking
from ..wording._hints import hint_text
from ..wording._moves import move_label, one_of_options
from ..wording._prompts import prompt
from ..wording._standings import blue_cap, standings
from ..wording._story import story
from ..wording._typed_words import spellings
from ..wording._voice import N_, Voice
from .streams import columns

_LONGEST_MENU = 40
_COMMANDS = {
    "hint": N_("a good move, and why"),
    "rules": N_("the rules at this table"),
    "table": N_("the table and your moves again"),
    "save": N_("keep the match there from now on; go on later with --resume FILE"),
    "resign": N_("give this game up"),
    "quit": N_("leave"),
}


def help_text(voice: Voice, known: View) -> str:
    others = "pick up, flip 0, keep, swap 4 for K, chance, stack 7, 7 X as 7"
    lines = [
        voice.say("Type ranks (7 7, K), cards (7h 7s), or a move's place in the list (#2)."),
        voice.say("Other moves: {moves}.", moves=others),
    ]
    if offered := one_of_options(voice, decisions_in(known)):
        lines.append(voice.say("You may also choose: {options}.", options=offered))
    lines += [
        voice.say("J, Q, K, A: jack, queen, king, ace. T or 10: ten. X: joker. ??: hidden."),
        voice.say("c, d, h, s: clubs, diamonds, hearts, spades. You can also type:"),
    ]
    for command, about in _COMMANDS.items():
        typed = spellings(voice.catalogue, command)[0] + (" FILE" if command == "save" else "")
        lines.append(f"  {typed:11} {voice.say(about)}")
    return "\n".join(lines)


def told(voice: Voice, state: State, move: Move | Resign) -> str:
    return story(voice, events(state, move, voice.you), view(step(state, move), voice.you))


def drawn(voice: Voice, shown: State | View) -> str:
    return scene_text(scene_of(shown, voice), min(columns(), WIDTH))


def table(voice: Voice, known: View, match: Match) -> str:
    lines = [drawn(voice, known), *blue_cap(voice, match), prompt(voice, known)]
    lines += _menu(voice, known)
    if known.seat != known.turn:
        lines.append(voice.say("Press Enter to pass."))
    return "\n".join(lines)


def _menu(voice: Voice, known: View) -> Iterator[str]:
    moves = distinct_moves(known)
    options = [
        f"{f'#{number}':>4} {move_label(voice, bare(move), known)}"
        for number, move in enumerate(moves[:_LONGEST_MENU], 1)
    ]
    width = max(map(len, options)) + 2
    across = max(min(columns(), WIDTH) // width, 1)
    for first in range(0, len(options), across):
        yield "".join(option.ljust(width) for option in options[first : first + across]).rstrip()
    if len(moves) > len(options):
        yield voice.say("For any other move, type its cards, as in '{move}'.", move=bare(moves[-1]))


def advice(voice: Voice, known: View) -> str:
    """The hint, with its move's place in the menu."""
    found = hint(known)
    text = hint_text(voice, found, known)
    if found.move is None:
        return voice.say("Hint: {text}", text=text)
    menu = [key_of_move(known._inner, move._inner) for move in distinct_moves(known)]
    number = menu.index(key_of_move(known._inner, found.move._inner)) + 1
    return voice.say("Hint: {text}", text=f"#{number} {text}")


def game_over(voice: Voice, match: Match) -> str:
    result = match.results[-1]
    return "\n".join([outcome(voice, result), ranking(voice, result), "", standings(voice, match)])
