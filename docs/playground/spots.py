"""Where each face-up and face-down card lies, so that playing one card moves no other."""

from collections.abc import Iterable

import attrs

import palace_rules as palace


@attrs.define
class Spot:
    has_face_down: bool = False
    face_up: list[palace.Card] = attrs.Factory(list)
    depth: int = 1  # The most face-up cards that have lain here. The spot stays that wide.


def dealt_spots(view: palace.View) -> list[list[Spot]]:
    """The spots of each seat."""
    spots = [[Spot(True) for _ in range(player.face_down)] for player in view.players]
    follow(spots, (), view)
    return spots


def follow(spots: list[list[Spot]], events: Iterable[palace.Event], view: palace.View) -> None:
    """Update the spots for one move. `view` is the table after that move."""
    for event in events:
        match event:
            case palace.Flipped(seat, index):
                [spot for spot in spots[seat] if spot.has_face_down][index].has_face_down = False
            case palace.Stacked(_, card, seat):
                *_, spot = (s for s in spots[seat] if s.face_up and s.face_up[0].rank is card.rank)
                spot.face_up.append(card)
                spot.depth = len(spot.face_up)
    for own, player in zip(spots, view.players, strict=True):
        covered = [spot for spot in own if spot.has_face_down]
        for spot in covered[: len(covered) - player.face_down]:  # These went into the hand.
            spot.has_face_down = False
        for spot in own:
            spot.face_up = [card for card in spot.face_up if card in player.face_up]
        for card in player.face_up - [card for spot in own for card in spot.face_up]:
            if all(spot.face_up for spot in own):
                own.append(Spot())
            next(spot for spot in own if not spot.face_up).face_up.append(card)
