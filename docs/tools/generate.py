"""Make the docs' tables and pictures from the code. Run it after a change; a test says when.

A page marks a place with `<!-- generated: NAME -->` and `<!-- end -->`.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from palace_rules._values.power import NO_POWER, power_arguments
from palace_rules._values.presets import SUMMARIES
from palace_rules._values.rules import RULE_FIELDS

from palace_rules import (
    HOUSE_RULES,
    PRESETS,
    Power,
    Rank,
    State,
    apply,
    legal_moves,
    new_game,
    position,
    view,
)
from palace_rules.drawing import to_svg

DOCS = Path(__file__).resolve().parents[1]
SETTINGS = [name for name in RULE_FIELDS if name not in ("powers", "plugins")]


def ending(hand: str, face_up: str, pile: str, stock: str = "") -> State:
    return position(
        [hand, "4s 8s Qs"],
        face_up=[face_up, "Kh Ah As"],
        face_down=["3d 6d Jd", "4d 5d Qd"],
        pile=pile,
        stock=stock,
    )


def early_on() -> State:
    state = new_game(3, "seven-eight", seed=7)
    for _ in range(6):
        state = apply(state, legal_moves(state)[0])
    return state


# Each picture's description and table. It is drawn as the player to move sees it.
PICTURES = {
    "table": ("A game of three, as the player to move sees it", early_on()),
    "deal": ("Two players, just dealt", new_game(2, seed=4, dealer=1)),
    "play": ("A five and two jacks on a nine", ending("5c Jc Jh", "Tc Kc Ac", "6c 9h", "2d 7d")),
    "match": ("A two, a nine and a king on a nine", ending("2c 9c Ks", "Tc Kc Ac", "6c 9h", "7d")),
    "pick-up": ("Three low cards on a queen", ending("3c 5c 8h", "Tc Kc Ac", "6c 9h Qh", "7d")),
    "flip": ("Nothing left but face-down cards", ending("", "", "6c 9h")),
}


def table(*rows: Iterable[str]) -> str:
    head, *body = (list(row) for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *body])


def flags(power: Power, before: Power = NO_POWER) -> str:
    return ", ".join(text.removesuffix("=True") for text in power_arguments(power, before))


def presets() -> str:
    def row(title: str, cells: list[str]) -> list[str]:
        return [title, cells[0], *("" if cell == cells[0] else cell for cell in cells[1:])]

    ranks = [rank for rank in Rank if any(rank in rules.powers for rules in PRESETS.values())]
    return table(
        ["", *PRESETS],
        *(row(f"`{name}`", [str(getattr(r, name)) for r in PRESETS.values()]) for name in SETTINGS),
        *(
            row(rank.name.lower(), [flags(r.power(rank)) or "no power" for r in PRESETS.values()])
            for rank in ranks
        ),
    )


def house_rules() -> str:
    base = PRESETS["base"]

    def change(name: str) -> str:
        rules = base.plus(name)
        fields = [f for f in SETTINGS if getattr(rules, f) != getattr(base, f)]
        powers = {rank: flags(rules.power(rank), base.power(rank)) for rank in Rank}
        return "; ".join(
            [f"`{field}={getattr(rules, field)!r}`" for field in fields]
            + [f"{rank.name.lower()}: `{text}`" for rank, text in powers.items() if text]
        )

    rows = ([f"`{name}`", SUMMARIES[name], change(name)] for name in HOUSE_RULES)
    return table(["House rule", "At the table", "It sets"], *rows)


def preset_names() -> str:
    rows = ([f"`{rules!r}`", f"`{name}`", SUMMARIES[name]] for name, rules in PRESETS.items())
    return table(["Preset", "In text", "It is"], *rows)


def picture(name: str, *, with_moves: bool) -> str:
    description, state = PICTURES[name]
    moves = ", ".join(f"`{move}`" for move in legal_moves(state))
    return f"![{description}](pictures/{name}.svg)" + with_moves * f"\n\nLegal here: {moves}."


def files() -> dict[Path, str]:
    """What each generated file, and each page with a generated part, should hold."""
    parts = {"presets": presets(), "preset-names": preset_names(), "house-rules": house_rules()}
    parts |= {name: picture(name, with_moves=name not in ("table", "deal")) for name in PICTURES}
    made = {
        DOCS / f"pictures/{name}.svg": to_svg(view(state, state.turn))
        for name, (_, state) in PICTURES.items()
    }
    for page in DOCS.glob("*.md"):
        made[page] = re.sub(
            r"^(<!-- generated: (\S+) -->)$.*?^(<!-- end -->)$",
            lambda found: f"{found[1]}\n\n{parts[found[2]]}\n\n{found[3]}",
            page.read_text(encoding="utf-8"),
            flags=re.MULTILINE | re.DOTALL,
        )
    return made


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
