"""What goes on what, and from that, how good each rank is to hold."""

from typing import Final, final

from ..rules.cards import JOKER, ONE, TWO, card_of, of_rank, rank_of
from ..rules.pile import each_fits, misfit, top_of
from ..rules.settings import Rules, is_transparent
from ..rules.table import Table

_RANKS: Final = bytes(range(TWO, JOKER + 1))

# A role says what a rank is good for, whatever its face, so one model can serve many rule sets.
# The plain ranks come first, from the poorest to the best. Of more than eleven, the poorest share.
_BEST_PLAIN: Final = 10
_WILD: Final = 11
_TRANSPARENT: Final = 12
_ATTACKS: Final = 13
_BURNS: Final = 14
ROLES: Final = 15


@final
class RankValues:
    """How good each rank is to hold: 0 to 1 by the tops that it goes on, and more for powers."""

    def __init__(self, table: Table) -> None:
        rules = table.rules
        # By top and then by rank. Plugins are asked about a pile that has that top alone.
        self.fits = [fitting(pile_of_one(table, top)) for top in range(JOKER + 1)]
        tops = [top for top in _RANKS if not is_transparent(rules, top)]
        tops = [top for top in tops if not (rules.powers[top].burns or rules.powers[top].attacks)]
        self.worth = [0.0, 0.0]
        for rank in _RANKS:
            power = rules.powers[rank]
            reach = sum([self.fits[top][rank] for top in tops]) / max(len(tops), 1)
            # A rank that cannot be gone out with is better spent a little early.
            powers = int(power.wild) + int(power.burns) + int(power.attacks) - int(power.no_finish)
            self.worth.append(reach + 0.1 * powers + rank / 1000)
        self.poorest_first = bytes(sorted(range(TWO, JOKER + 1), key=self.worth.__getitem__))
        self.roles = roles_of(rules, self.poorest_first)


def roles_of(rules: Rules, poorest_first: bytes) -> bytes:
    """The role of each rank, as a list that is indexed by rank."""
    roles, plain = [0] * (JOKER + 1), _BEST_PLAIN
    for rank in poorest_first[::-1]:
        power = rules.powers[rank]
        if power.burns or power.attacks:
            roles[rank] = _BURNS if power.burns else _ATTACKS
        elif power.wild:
            roles[rank] = _TRANSPARENT if power.transparent else _WILD
        elif len(of_rank(rules.decks[-1], rank)):
            roles[rank], plain = plain, max(plain - 1, 0)
    return bytes(roles)


def pile_of_one(table: Table, top: int) -> Table:
    bare = Table(table.rules, table.plugins, [], b"", 0)
    if top >= TWO:
        bare.pile, bare.ranks = ONE[card_of(top, 0, 0)], ONE[top]
    return bare


def fitting(table: Table) -> list[bool]:
    """For each rank, whether it can be played on a pile that the bot has made up."""
    top = top_of(table)
    try:
        answers = each_fits(table, _RANKS, top)
    except ValueError:  # A plugin failed, perhaps because no real game has this pile.
        answers = [misfit(table.rules, rank, top, table.call) is None for rank in _RANKS]
    return [False] * TWO + answers


_CACHE: Final[dict[object, RankValues]] = {}


def values_of(table: Table) -> RankValues:
    plugins = table.plugins
    key: object = plugins if plugins is not None and plugins.judges_ranks else table.rules
    values = _CACHE.get(key)
    if values is None:
        if len(_CACHE) >= 16:
            _CACHE.clear()
        values = _CACHE[key] = RankValues(table)
    return values


def worths(table: Table) -> list[float]:
    return values_of(table).worth


def worth_of(worth: list[float], cards: bytes) -> float:
    total = 0.0
    for card in cards:
        total += worth[rank_of(card)]
    return total
