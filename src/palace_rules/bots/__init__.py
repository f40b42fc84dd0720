"""Bots, games between them, and tournaments."""

from ._play import BotError, play_game
from ._search import SearchBot
from ._simple import Bot, greedy_bot, random_bot
from ._standings import TournamentResult
from ._tournament import tournament

__all__ = [
    "Bot",
    "BotError",
    "SearchBot",
    "TournamentResult",
    "greedy_bot",
    "play_game",
    "random_bot",
    "tournament",
]
