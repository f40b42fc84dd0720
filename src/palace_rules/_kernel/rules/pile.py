"""What goes on the pile, and what a play sets off."""

from typing import Literal

from .cards import NO_RANK, ONE
from .settings import Rules, is_transparent
from .table import Effect, Table

Misfit = Literal["not-on", "must-answer", "too-low", "too-high"]


def top_of(table: Table) -> int:
    return top_among(table.rules, table.ranks)


def top_among(rules: Rules, ranks: bytes) -> int:
    """The uppermost of a pile's `ranks` that is not transparent, or `NO_RANK`."""
    at = len(ranks)
    while at:
        at -= 1
        if not is_transparent(rules, ranks[at]):
            return ranks[at]
    return NO_RANK


def under_attack(table: Table) -> bool:
    return table.rules.powers[top_of(table)].attacks


def misfit(rules: Rules, rank: int, top: int, call: str) -> Misfit | None:
    """The reason why the settings forbid `rank` on `top`, or `None` if the rank fits."""
    if top == NO_RANK:
        return None
    mine, theirs = rules.powers[rank], rules.powers[top]
    if top in mine.not_on:
        return "not-on"
    if theirs.attacks:
        return None if rank in theirs.answered_by else "must-answer"
    if mine.wild or theirs.resets:
        return None
    if call == "lower" or (theirs.caps and call != "higher"):
        return None if rank <= top else "too-high"
    return None if rank >= top else "too-low"


def fits(table: Table, rank: int, top: int) -> bool:
    """Whether `rank` goes on this pile, whose top is `top`. Plugins have the last word."""
    if table.plugins is not None and table.plugins.judges_ranks:
        return each_fits(table, ONE[rank], top)[0]
    return misfit(table.rules, rank, top, table.call) is None


def each_fits(table: Table, ranks: bytes, top: int) -> list[bool]:
    """`fits` for several ranks, about which the plugins are asked at once."""
    answers = each_fits_by_the_settings(table, ranks, top)
    if table.plugins is not None and table.plugins.judges_ranks:
        return table.plugins.fits(table, ranks, answers)
    return answers


def each_fits_by_the_settings(table: Table, ranks: bytes, top: int) -> list[bool]:
    return [misfit(table.rules, rank, top, table.call) is None for rank in ranks]


def run_length(rules: Rules, ranks: bytes, skipping: bool) -> int:
    """How many cards of one rank lie together on top. `skipping` passes over transparent ones."""
    at, length = len(ranks), 0
    while at:
        at -= 1
        if ranks[at] == ranks[-1]:
            length += 1
        elif not (skipping and is_transparent(rules, ranks[at])):
            break
    return length


def run_on_top(rules: Rules, ranks: bytes) -> int:
    """The run that counts toward a burn."""
    return run_length(rules, ranks, rules.run_skips_transparent)


def burn_cause(rules: Rules, rank: int, run: int) -> Literal["rank", "run"] | None:
    """Why the settings burn a pile that has a run of `rank` on top, if they do."""
    if rules.powers[rank].burns:
        return "rank"
    return "run" if rules.burn_run is not None and run >= rules.burn_run else None


def effect_of(table: Table, count: int) -> Effect:
    """The effects of the last `count` cards of the pile, which have just been played."""
    rules = table.rules
    power = rules.powers[table.ranks[-1]]
    times = count if power.stacks else 1
    effect = Effect(
        burns=burn_cause(rules, table.ranks[-1], run_on_top(rules, table.ranks)) is not None,
        reverses=power.reverses and times % 2 == 1,
        again=power.again and not power.attacks,
        skips=times if power.skips else 0,
    )
    if table.plugins is not None and table.plugins.has_effect:
        return table.plugins.effect(table, count, effect)
    return effect


def add_to_pile(table: Table, cards: bytes, ranks: bytes) -> None:
    """Put `cards` on top, where they count as `ranks`. Any that is not transparent ends a call."""
    table.pile = table.pile + cards
    table.ranks = table.ranks + ranks
    for rank in ranks:
        if not is_transparent(table.rules, rank):
            end_call(table)


def with_on_top(table: Table, cards: bytes, ranks: bytes) -> Table:
    """Return a copy of the table with `cards` added to the pile."""
    ahead = table.copy()
    add_to_pile(ahead, cards, ranks)
    return ahead


def end_call(table: Table) -> None:
    if table.call != "":
        table.call = ""
        table.tell("call-ended", table.turn)
