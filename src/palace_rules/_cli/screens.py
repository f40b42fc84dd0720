"""What the terminal shows of a game."""

from .._engine.listing import distinct_moves
from .._engine.reporting import as_seen_by, step_with_log
from .._engine.views import view
from .._records.match import Match
from .._table.events import Drew, GameOver, NextTurn, Noted
from .._table.moves import Move, Resign, bare
from .._table.state import State
from .._table.view import View
from ..bots import Analysis
from ..bots._review import errors_apart
from ..bots._search import essence_of
from ..drawing._scene import scene_of
from ..drawing._text import scene_text
from ..wording._events import tell
from ..wording._moves import move_label
from ..wording._prompts import prompt
from ..wording._results import outcome, ranking
from ..wording._voice import Voice, later

_WIDTH = 79
_COMMANDS = {
    "hint": later("what a bot would do here"),
    "rules": later("the rules at this table"),
    "table": later("the table and your moves again"),
    "save FILE": later("keep the match there from now on; go on later with --resume FILE"),
    "resign": later("give this game up"),
    "quit": later("leave"),
}


def help_text(voice: Voice) -> str:
    return "\n".join(
        [
            voice.say("Type ranks (7 7, K), cards (7h 7s), or a move's place in the list (#2)."),
            voice.say(
                "Other moves: {moves}.",
                moves="pick up, flip 0, keep, swap 4 for K, chance, stack 7, 7 X as 7",
            ),
            voice.say("J, Q, K, A: jack, queen, king, ace. T or 10: ten. X: joker. ??: hidden."),
            voice.say("c, d, h, s: clubs, diamonds, hearts, spades. You can also type:"),
            *(f"  {word:12}{voice.say(about)}" for word, about in _COMMANDS.items()),
        ]
    )


def told(voice: Voice, state: State, move: Move | Resign, *, with_reasons: bool = False) -> str:
    """A move in a line or so. Draws are told only to the player who made them."""
    after, log = step_with_log(state, move)
    rules, known = state.rules if with_reasons else None, view(after, voice.you)
    return " ".join(
        tell(voice, event, rules, known)
        for event in as_seen_by(voice.you, log, after)
        if not isinstance(event, NextTurn | GameOver | Noted)
        and not (isinstance(event, Drew) and event.seat != voice.you)
    )


def table(voice: Voice, known: View, match: Match) -> str:
    lines = [scene_text(scene_of(known, voice))]
    if match.cap:
        lines.append(voice.say("Blue cap: {names}", names=voice.all_of(map(voice.name, match.cap))))
    lines += [prompt(voice, known), *_menu(voice, known)]
    if known.seat != known.turn:
        lines.append(voice.say("Press Enter to let it go."))
    return "\n".join(lines)


def _menu(voice: Voice, known: View) -> list[str]:
    options = [
        f"{f'#{number}':>4} {move_label(voice, bare(move))}"
        for number, move in enumerate(distinct_moves(known), 1)
    ]
    width = max(map(len, options)) + 2
    across = max(_WIDTH // width, 1)
    return [
        "".join(option.ljust(width) for option in options[first : first + across]).rstrip()
        for first in range(0, len(options), across)
    ]


def hint(voice: Voice, known: View, found: tuple[Analysis, ...]) -> str:
    def label(move: Move | None) -> str:
        if move is None:
            return voice.say("Let it go")
        menu = [essence_of(known, each) for each in distinct_moves(known)]
        return f"#{menu.index(essence_of(known, move)) + 1} {move_label(voice, bare(move))}"

    if len(found) == 1:
        return voice.say("Hint: {move}. You have no other choice.", move=label(found[0].move))
    lead = errors_apart(found[0], found[1])
    if found[0].is_proved and found[0].score > 0:
        message = later("Hint: {move}. It wins by force.")
    elif lead > 3:
        message = later("Hint: {move}. It is clearly the best.")
    elif lead > 1.5:
        message = later("Hint: {move}. It is probably the best.")
    else:
        message = later("Hint: {move}. It is a close choice: {other} may be as good.")
    return voice.say(message, move=label(found[0].move), other=label(found[1].move))


def standings(voice: Voice, match: Match) -> str:
    result = match.results[-1]
    lines = [outcome(voice, result), ranking(voice, result), ""]
    lines.append(f"{'':8}{voice.say('won'):>8}{voice.say('lost'):>8}")
    for each in match.standings:
        cap = f"  {voice.say('blue cap')}" if each.seat in match.cap else ""
        lines.append(f"{voice.name(each.seat):8}{each.wins:8}{each.losses:8}{cap}")
    return "\n".join(lines)
