"""Computer players, and functions that play games, give hints and hold tournaments."""

from .._values.hints import Hint, Reason
from ._analysis import Analysis, solve
from ._bot import Bot, counting_bot, greedy_bot, random_bot
from ._game import BotError, next_move, play_bots, play_game
from ._hint import hint
from ._learned import learned_bot
from ._levels import LEVELS
from ._play_out import PlayOut, play_out
from ._review import Verdict, review
from ._search_bot import SearchBot
from ._standings import TournamentResult
from ._tournament import tournament

__all__ = [
    "LEVELS",
    "Analysis",
    "Bot",
    "BotError",
    "Hint",
    "PlayOut",
    "Reason",
    "SearchBot",
    "TournamentResult",
    "Verdict",
    "counting_bot",
    "greedy_bot",
    "hint",
    "learned_bot",
    "next_move",
    "play_bots",
    "play_game",
    "play_out",
    "random_bot",
    "review",
    "solve",
    "tournament",
]
