import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given

from palace_rules import PalaceError, from_json, position, resign, view
from palace_rules.drawing import to_svg, to_text
from palace_rules.wording import Wording
from tests.games import any_states
from tests.helpers import ONE_PACK, ROOT, after

STATE = position(
    ["7h Tc", "4c Kd", ""],
    face_up=["Xr", "", ""],
    face_down=["3c 3d", "", ""],
    reserves=["", "Jd", ""],
    pile="5d",
    stock="Ah 2c",
)
SVG = "{http://www.w3.org/2000/svg}"


def test_a_view_as_text():
    assert str(view(STATE, 0)).splitlines() == [
        "Play goes clockwise: seat 0 to move.",
        "  pile         5d",
        "  stock        2 cards",
        "  burned       43 cards",
        "> seat 0 (you, dealer)",
        "    hand       7h Tc",
        "    face up    Xr",
        "    face down  ?? ??",
        "  seat 1",
        "    hand       ?? ??",
        "    reserve    Jd",
        "  seat 2 (out)",
    ]


def test_a_state_shows_everything_and_a_finished_game_says_who_lost():
    assert all(cards in str(STATE) for cards in ("Ah 2c", "3c 3d", "4c Kd"))
    text = to_text(resign(after(STATE, "7h"), 1), ["Ada", "Bo", "Cy"])
    assert text.startswith("Game over by resignation: Cy won, Bo lost.\n")


def test_every_event_has_a_sentence():
    events = (path.read_text() for path in ROOT.glob("tests/hosting/saved/events-[1-4].jsonl"))
    lines = "".join(events).splitlines()
    words = Wording("classic", names=["Ada", "Bo", "Cy"])
    sentences = {words.event(from_json(line)) for line in lines}
    assert len(sentences) == len(lines)
    assert all(
        sentence[0].isupper() and sentence.endswith(".") and "seat" not in sentence
        for sentence in sentences
    )


def assert_fits(table):
    picture = ElementTree.fromstring(table._repr_svg_())
    for box in picture.iter(f"{SVG}rect"):
        for start, size in (("x", "width"), ("y", "height")):
            assert int(box.get(start, 0)) + int(box.get(size)) <= int(picture.get(size))
    assert str(table).isascii()
    assert all(len(line) < 80 for line in str(table).splitlines()[1:])


@given(any_states)
def test_any_table_fits_its_picture_and_a_terminal(state):
    assert_fits(state)
    assert_fits(view(state, 0))


def test_a_hand_of_forty_shows_every_rank_and_hidden_cards_are_backs():
    state = position([ONE_PACK[:40], "Ac Ad"])
    assert_fits(state)
    for seat, faces in ((0, 40), (1, 2)):
        texts = [
            text.text
            for text in ElementTree.fromstring(to_svg(view(state, seat))).iter(f"{SVG}text")
        ]
        assert sum(len(text) <= 2 for text in texts) == faces


def test_names_stay_text():
    names = ["<script>alert(1)</script>", "\x1b[2J\n\u202e\x00\ud800", '"&Zoë 李']
    picture = ElementTree.fromstring(to_svg(STATE, names))
    assert {element.tag.removeprefix(SVG) for element in picture.iter()} == {
        "svg",
        "title",
        "desc",
        "rect",
        "text",
        "path",
    }
    for shown in ("".join(picture.itertext()), to_text(STATE, names)):
        assert all(name in shown for name in (names[0], r"\x1b[2J\n\u202e\x00\ud800", names[2]))


def test_bad_arguments_name_the_cause():
    with pytest.raises(PalaceError, match="each of 3 seats, not 1"):
        to_svg(STATE, ["Ada"])
    for call in (
        lambda: to_text(STATE, "Ada"),
        lambda: to_text(None),
        lambda: to_svg(STATE, [1, 2, 3]),
    ):
        with pytest.raises(TypeError, match="must be"):
            call()


@pytest.mark.parametrize("name", ["山田\u3000太郎", "👩\u200d💻"])
def test_names_are_drawn_as_they_were_typed(name):
    assert all(name in draw(STATE, [name, "Bo", "Cy"]) for draw in (to_text, to_svg))


def test_a_notebook_shows_a_drawing_as_a_picture():
    assert to_svg(STATE)._repr_svg_() == to_svg(STATE)


def test_a_table_can_be_drawn_in_french_and_without_what_players_must_remember():
    state = position(["4c 5c", "Kd Ks"], reserves=["9h", "8h"], seen="Kd", stock="2c")
    known, words = view(state, 0), Wording(state.rules, "fr", names=["Ada", "Bo"])
    assert all(text in to_text(known, wording=words) for text in ("K♦ ??", "9♥", "réserve", "Bo"))
    for draw in (to_text, to_svg):
        assert re.findall(r"\b[2-9K][cdhs]\b", draw(known, memory=False).split("</desc>")[0]) == [
            "4c",
            "5c",
        ]
    assert "4c" not in to_text(state, memory=False)


def test_a_long_name_is_cut_and_a_direction_mark_is_kept():
    assert len(to_svg(STATE, ["W" * 10_000] * 3)) < len(to_svg(STATE)) + 3000
    assert "Ada\u200f" in to_text(STATE, ["Ada\u200f", "Bo", "Cy"])


def test_the_picture_has_text_where_the_only_font_is_dejavu():
    resvg = pytest.importorskip("resvg_py")
    if not (fonts := [*map(str, Path("/usr/share/fonts").rglob("DejaVuSans*.ttf"))]):
        pytest.skip("needs the DejaVu fonts")
    pictures = {
        bytes(
            resvg.svg_to_bytes(str(to_svg(STATE, names)), skip_system_fonts=True, font_files=fonts)
        )
        for names in (["A", "B", "C"], ["X", "Y", "Z"])
    }
    assert len(pictures) == 2
