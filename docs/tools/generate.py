"""Make the schema and the docs' tables and pictures from the code. A test says when to run it.

A page marks a place with `<!-- generated: NAME -->` and `<!-- end -->`.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlencode

from palace_rules import (
    BASE,
    CLASSIC,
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
from palace_rules._rules.power import NO_POWER, power_arguments
from palace_rules._rules.rule_set import SETTINGS
from palace_rules._rules.settings import as_argument
from palace_rules.drawing import to_svg
from palace_rules.wording import form

from schema import schema_text

DOCS = Path(__file__).resolve().parents[1]
FORM = form()
WIDTH = 340  # A picture then fits a phone at its full size.


def ending(hand: str, face_up: str, pile: str, stock: str = "") -> State:
    return position(
        [hand, "4s 8s Qs"],
        face_up=[face_up, "Kh Ah As"],
        face_down=["3d 6d Jd", "4d 5d Qd"],
        pile=pile,
        stock=stock,
        rules=CLASSIC,
    )


def early_on() -> State:
    state = new_game(3, "seven-eight", seed=7)
    for _ in range(6):
        state = apply(state, legal_moves(state)[0])
    return state


# Each picture's description and table. It is drawn as the player to move sees it.
PICTURES = {
    "table": ("A game of three, as the player to move sees it", early_on()),
    "deal": ("Two players, just dealt", new_game(2, CLASSIC, seed=4, dealer=1)),
    "play": ("A five and two jacks on a nine", ending("5c Jc Jh", "Tc Kc Ac", "6c 9h", "2d 7d")),
    "pick-up": ("Three low cards on a queen", ending("3c 5c 8h", "Tc Kc Ac", "6c 9h Qh", "7d")),
    "flip": ("Nothing left but face-down cards", ending("", "", "6c 9h")),
}


def table(*rows: Iterable[str]) -> str:
    head, *body = (list(row) for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *body])


def flags(power: Power, before: Power = NO_POWER) -> str:
    return ", ".join(text.removesuffix("=True") for text in power_arguments(power, before))


def presets() -> str:
    rows = ([f"`{PRESETS[e['name']]!r}`", f"`{e['name']}`", e["help"]] for e in FORM["presets"])
    return table(["In Python", "By name", "The game"], *rows)


def house_rules() -> str:
    def change(name: str) -> str:
        rules = BASE.plus(name)
        fields = [f for f in SETTINGS if getattr(rules, f) != getattr(BASE, f)]
        gains = {rank: flags(rules.power(rank), BASE.power(rank)) for rank in Rank}
        return "; ".join(
            [f"`{field}={as_argument(getattr(rules, field))}`" for field in fields]
            + [f"{rank.name.lower()}: `{text}`" for rank, text in gains.items() if text]
        )

    rows = ([f"`{e['name']}`", e["help"], change(e["name"])] for e in FORM["house_rules"])
    return table(["House rule", "Meaning", "What it changes"], *rows)


def values(entry: dict) -> str:
    if entry["type"] == "number":
        return f"{entry['min']} to {entry['max']:,}" + (", or `None`" if "choices" in entry else "")
    if entry["type"] == "choice":
        return ", ".join(f"`{choice['value']}`" for choice in entry["choices"])
    return {"flag": "`True`, `False`", "ranks": "Any ranks", "cards": "Cards, or `None`"}[
        entry["type"]
    ]


def settings() -> str:
    def row(entry: dict) -> list[str]:
        name = entry["name"]
        base, classic = getattr(BASE, name), getattr(CLASSIC, name)
        base, classic = ("" if value == frozenset() else value for value in (base, classic))
        default = f"`{base}`" if base != "" else "No rank"
        if base != classic:
            default += f", or `{classic}` in `CLASSIC`"
        return [f"`{name}`", entry["help"], values(entry), default]

    return table(["Setting", "Meaning", "Values", "Default"], *map(row, FORM["settings"]))


def powers() -> str:
    def row(entry: dict) -> list[str]:
        choices = f" One of {values(entry)}." if entry["type"] == "choice" else ""
        return [f"`{entry['name']}`", entry["help"] + choices]

    return table(["Power", "Meaning"], *map(row, FORM["powers"]))


def picture(name: str, *, with_moves: bool) -> str:
    description, state = PICTURES[name]
    moves = ", ".join(f"`{move}`" for move in legal_moves(state))
    caption = f"\n\nThe legal moves here: {moves}." if with_moves else ""
    return f"![{description}](pictures/{name}.svg){caption}"


def with_link(recipe: re.Match[str]) -> str:
    return f"{recipe[1]}(playground/index.md?{urlencode({'rules': recipe[2]})})"


def files() -> dict[Path, str]:
    """What each generated file, and each page with a generated part, should hold."""
    parts = {"presets": presets(), "house-rules": house_rules()}
    parts |= {"settings": settings(), "powers": powers()}
    parts |= {name: picture(name, with_moves=name not in ("table", "deal")) for name in PICTURES}
    made = {
        DOCS / f"pictures/{name}.svg": to_svg(view(state, state.turn), width=WIDTH)
        for name, (_, state) in PICTURES.items()
    }
    made[DOCS.parent / "src/palace_rules/schema.json"] = schema_text()
    for page in DOCS.glob("*.md"):
        made[page] = re.sub(
            r"^(<!-- generated: (\S+) -->)$.*?^(<!-- end -->)$",
            lambda found: f"{found[1]}\n\n{parts[found[2]]}\n\n{found[3]}",
            page.read_text(encoding="utf-8"),
            flags=re.MULTILINE | re.DOTALL,
        )
        made[page] = re.sub(r"(```toml\n([^`]*)```\n\n\[Play it\]).*", with_link, made[page])
    return made


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
