"""The exact odds that a player can play, over all the places of the unknown cards."""

from ..rules.advice import depends_on_cards
from ..rules.cards import ONE, among, merged, without
from ..rules.listing import moves_of
from ..rules.moves import FLIP, PICK_UP, PLAY, Move
from ..rules.steps import take_pile
from ..rules.table import Table
from ..rules.turn import may_play_turned
from .guess import Guess
from .odds import odds_of_none


def odds_of_fitting(guess: Guess, move: Move) -> float:
    """The odds that the card which a flip or a chance turns over can be played."""
    turned = guess.turned_by(move)
    if not turned:  # Everybody saw it go under the stock.
        return float(may_play_turned(guess.table, guess.table.stock[0]))
    fits = [may_play_turned(guess.revealing(turned, card).table, card) for card in guess.unknown]
    return sum(fits) / len(fits)


def odds_of_no_play(guess: Guess) -> float | None:
    """The odds that the seat to move can put no card on the pile, or `None` if a plugin hides them.

    By the settings, a hand has a play exactly if one of its cards can be played by itself.
    """
    table = guess.table
    player = table.seats[table.turn]
    hidden = among(player.hand + player.face_up, guess.unknown)
    if not len(hidden):
        flips = [move for move in moves_of(table, table.turn) if move.type == FLIP]
        return 0.0 if has_a_play(table) else 1 - odds_of_fitting(guess, flips[0]) if flips else 1.0
    if len(among(hidden, player.face_up)) or (len(hidden) > 1 and depends_on_cards(table)):
        return None
    answers = 0
    for card in guess.unknown:
        case = table.copy()
        holder = case.own(table.turn)
        holder.hand = merged(without(holder.hand, hidden), ONE[card])
        holder.hidden = len(hidden) - 1
        answers += has_a_play(case)
    return odds_of_none(len(guess.unknown), answers, len(hidden))


def has_a_play(table: Table) -> bool:
    return any(move.type == PLAY for move in moves_of(table, table.turn))


def cards_to_pick_up(table: Table) -> int:
    """How many cards of the pile a stuck seat to move must take, or 0 if it has another move."""
    if table.plugins is not None and table.plugins.offers:
        return 0
    if any(move.type != PICK_UP and move.type != FLIP for move in moves_of(table, table.turn)):
        return 0
    after = table.copy()
    take_pile(after, after.own(table.turn))
    return after.seats[table.turn].count() - table.seats[table.turn].count()
