"""Computer players, and functions that play games, analyse moves and hold tournaments."""

from ._analysis import Analysis, solve
from ._bot import Bot, counting_bot, greedy_bot, random_bot
from ._game import BotError, next_move, play_bots, play_game
from ._learned import learned_bot
from ._play_out import PlayOut, play_out
from ._search import SearchBot
from ._standings import TournamentResult
from ._tournament import tournament

__all__ = [
    "Analysis",
    "Bot",
    "BotError",
    "PlayOut",
    "SearchBot",
    "TournamentResult",
    "counting_bot",
    "greedy_bot",
    "learned_bot",
    "next_move",
    "play_bots",
    "play_game",
    "play_out",
    "random_bot",
    "solve",
    "tournament",
]
