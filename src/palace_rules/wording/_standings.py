"""A match's score, in words."""

from collections.abc import Iterator

import attrs

from .._records.match import Match, Standing
from ._voice import Voice, safe_names


def standings(voice: Voice, match: Match) -> str:
    voice = attrs.evolve(voice, names=safe_names(match.names) or voice.names)
    ranked = sorted(
        match.standings, key=lambda each: (-each.wins, each.losses, each.mean_place or 0)
    )
    return "\n".join([*(_line(voice, each) for each in ranked), *blue_cap(voice, match)])


def _line(voice: Voice, standing: Standing) -> str:
    counts = [
        voice.count("{count} win", "{count} wins", standing.wins),
        voice.count("{count} loss", "{count} losses", standing.losses),
    ]
    if standing.draws:
        counts.append(voice.count("{count} draw", "{count} draws", standing.draws))
    score = ", ".join(counts)
    if standing.seat is None:
        (name,) = safe_names([standing.name or ""])
        return voice.say("{name} (has left): {score}", name=name, score=score)
    return voice.say("{name}: {score}", name=voice.name(standing.seat), score=score)


def blue_cap(voice: Voice, match: Match) -> Iterator[str]:
    if seats := match.cap:
        yield voice.say("Blue cap: {names}", names=voice.all_of(map(voice.name, seats)))
