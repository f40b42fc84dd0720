"""How the playground's table looks and moves."""

from itertools import pairwise
from random import Random

import pytest

from palace_rules import (
    BASE,
    CLASSIC,
    PUB,
    Flip,
    PickUp,
    Play,
    Rank,
    Record,
    Stack,
    apply,
    legal_moves,
    new_game,
    view,
)
from palace_rules.bots import greedy_bot, play_game
from tests.docs.browser import PHONE, SMALL_IPHONE, fits_the_window
from tests.docs.playing import (
    IS_IN_SIGHT,
    PLAYGROUND,
    as_stored,
    button,
    by_mouse_and_touch,
    control,
    first_time,
    moment,
    moves_made,
    moves_so_far,
    open_with_storage,
    replayed,
    resume,
    resume_when,
    status,
    stop_the_clock,
)

SMALL_PHONE = {"width": 360, "height": 640}
# Animations stand still, so that a test can look at them at any time of its choice.
FREEZE = """
const animate = Element.prototype.animate;
Element.prototype.animate = function (...all) {
  const made = animate.apply(this, all);
  made.pause();
  return made;
};"""
# The places that a flying card comes to, in order, and whether it ever shows its back.
PATH = """id => {
  const flier = document.querySelector(`#pg-flights [data-card="${id}"]`).parentElement;
  const [flight] = flier.getAnimations();
  const path = [];
  for (const { offset } of flight.effect.getKeyframes()) {
    flight.currentTime = Math.min(offset, 0.999) * flight.effect.getTiming().duration;
    const { x, y } = flier.getBoundingClientRect();
    const place = [...document.querySelectorAll("[data-place]")].find((each) => {
      const box = each.getBoundingClientRect();
      return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    });
    if (path.at(-1) !== place?.dataset.place) path.push(place?.dataset.place);
  }
  return [path, Boolean(flier.querySelector(".pg-back"))];
}"""


def boxes(locator):
    return locator.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")


def tens_in(state):
    return [card for card in state.players[0].hand if card.rank is Rank.TEN]


def before_a_burn(page):
    page.add_init_script(FREEZE)
    record = resume_when(page, CLASSIC, 2, lambda state: state.pile and tens_in(state))
    stop_the_clock(page)
    return record.final, tens_in(record.final)[0]


@by_mouse_and_touch
def test_a_burn_can_be_followed_and_takes_no_tap(timed_page, press):
    page = timed_page
    state, ten = before_a_burn(page)
    for key in (ten, "play"):
        press(control(page, key))
    assert page.evaluate(PATH, str(ten)) == [["hand-0", "pile", "burned"], False]
    assert page.evaluate(PATH, str(state.pile[-1])) == [["pile", "burned"], False]
    (drawn,) = apply(state, Play(ten)).players[0].hand - state.players[0].hand
    assert page.evaluate(PATH, str(drawn)) == [["stock", "hand-0"], True]
    press(control(page, drawn))  # It has yet to land, and its copy is right over it.
    assert control(page, drawn).get_attribute("aria-pressed") == "true"
    assert (
        control(page, drawn).locator(".pg-card").evaluate("e => getComputedStyle(e).opacity") == "1"
    )


def test_nothing_moves_for_a_visitor_who_prefers_that(timed_page):
    page = timed_page
    page.emulate_media(reduced_motion="reduce")
    _, ten = before_a_burn(page)
    for key in (ten, "play"):
        control(page, key).tap()
    assert "burn" in page.inner_text("#pg-latest")
    assert page.locator("#pg-game").evaluate("e => e.getAnimations({subtree: true}).length") == 0
    assert page.locator(".pg-flier").count() == 0


@by_mouse_and_touch
def test_a_flip_that_fails_turns_over_and_is_picked_up_with_the_pile(timed_page, press):
    def fails(state):
        return Flip(0) in legal_moves(state) and apply(state, Flip(0)).players[0].hand

    page = timed_page
    page.add_init_script(FREEZE)
    state = resume_when(page, CLASSIC, 2, fails).final
    stop_the_clock(page)
    card, (lay,) = state.players[0].face_down[0], boxes(control(page, "flip 0"))
    press(control(page, "flip 0"))
    (start,) = boxes(page.locator(f".pg-flier:has([data-card='{card}'])"))
    assert (lay["left"] < start["x"] < lay["right"], lay["top"] < start["y"]) == (True, True)
    path, shows_its_back = page.evaluate(PATH, str(card))
    assert (path[-2:], shows_its_back) == (["pile", "hand-0"], True)
    assert page.evaluate(PATH, str(state.pile[-1])) == [["pile", "hand-0"], False]


def test_a_press_that_began_before_a_bots_move_ends_on_the_same_card(timed_page):
    page = timed_page
    resume_when(page, CLASSIC, 2, lambda state: state.pile and tens_in(state))
    stop_the_clock(page)
    control(page, "pick up").click()
    page.locator("#pg-hand [data-key^=T]").first.hover()
    page.mouse.down()
    page.clock.run_for(3000)
    assert moment(page) == "yours"
    page.mouse.up()
    assert page.locator("[aria-pressed=true]").count() == 1


def hoarded(size, rules=PUB):
    """A game of six in which the visitor has picked up until they hold `size` cards."""
    for seed in range(50):
        record = Record(new_game(6, rules, seed=seed))
        while not (state := record.final).is_over:
            lacking = size - len(state.players[0].hand)
            if not (state.turn or lacking):
                return record, seed
            picks_up = not state.turn and lacking > 0 and PickUp() in legal_moves(state)
            known = view(state, state.turn)
            record = record.after(PickUp() if picks_up else greedy_bot(known, Random(1)))
    raise AssertionError("No such game was found.")


@pytest.mark.parametrize(("language", "screen"), [("en", SMALL_PHONE), ("fr", SMALL_IPHONE)])
def test_six_players_and_a_hand_of_twenty_fit_on_a_small_phone(page, language, screen):
    page.set_viewport_size(screen)
    state = resume(page, *hoarded(20))
    page.get_by_label("Language").select_option(language)
    page.evaluate("scrollTo(0, 0)")
    assert fits_the_window(page)
    for box in boxes(page.locator("#pg-game, #pg-game .pg-card, #pg-buttons > *")):
        assert 0 <= box["left"] < box["right"] <= screen["width"]
        assert 48 <= box["top"] < box["bottom"] <= screen["height"]
    hand = boxes(page.locator("#pg-hand button"))
    assert (len(hand), min(min(box["width"], box["height"]) for box in hand) >= 24) == (20, True)
    for card in state.players[0].hand:
        control(page, card).tap(trial=True, timeout=5000)  # No other card would get the tap.
    names, seats = page.locator(".pg-seat > strong"), boxes(page.locator(".pg-seat"))
    assert [name[-1] for name in names.all_inner_texts()] == [*"12345"]
    assert all(a["right"] <= b["left"] and a["top"] == b["top"] for a, b in pairwise(seats))
    trays, tables = (boxes(page.locator(f".pg-seat {s}")) for s in (".pg-tray", ".pg-table-cards"))
    assert all(tray["bottom"] < table["top"] for tray, table in zip(trays, tables, strict=True))
    assert page.locator(".pg-tray .pg-card:not(.pg-back, .pg-gap)").count() == 0
    assert page.locator("#pg-your-turn").is_visible()


@by_mouse_and_touch
def test_choosing_a_joker_moves_no_card_and_the_pile_shows_its_rank(timed_page, press):
    page, move = timed_page, Play("Xb", as_rank="K")
    page.set_viewport_size(SMALL_IPHONE)
    rules = CLASSIC.plus("joker-stands-in")
    record = resume_when(page, rules, 2, lambda state: move in legal_moves(state))
    stop_the_clock(page)
    fixed = page.locator("#pg-own .pg-held, #pg-buttons > *")
    before = boxes(fixed)
    press(control(page, "Xb"))
    assert (page.locator("#pg-choices > *").count() > 3, boxes(fixed)) == (True, before)
    press(control(page, "Xb"))
    assert page.locator("#pg-choices > *, [aria-pressed=true]").count() == 0
    assert len(moves_so_far(page)) == record.move_count
    for key in ("Xb", move):
        press(control(page, key))
    top = page.locator(".pg-pile .pg-card").last
    assert (top.inner_text()[0], "★" in top.inner_text()) == ("K", True)
    assert top.get_attribute("aria-label") == "Joker = K"


@by_mouse_and_touch
@pytest.mark.parametrize("seat", [0, 1])
def test_a_hand_card_and_then_its_twin_make_a_stack(page, press, seat):
    def stacks(state):
        return [m for m in legal_moves(state) if isinstance(m, Stack) and m.seat == seat]

    record = resume_when(page, CLASSIC.evolve(stack_face_up="any"), 2, stacks)
    move = stacks(record.final)[0]
    twin = max(c for c in record.final.players[seat].face_up if c.rank is move.card.rank)
    spots = page.locator(f"[data-place~=face-up-{seat}] .pg-spot")
    count = spots.count()
    for card in (move.card, twin):
        press(control(page, card))
    assert moves_made(page)[record.move_count :] == [str(move)]
    page.reload()
    moment(page)
    stack = spots.filter(has=page.locator(f"[data-card='{move.card}']"))
    cards = len(boxes(stack.locator(".pg-stack .pg-card")))
    assert (spots.count(), stack.locator(".pg-count").inner_text()) == (count, f"×{cards}")


@by_mouse_and_touch
def test_the_prompt_says_that_one_swap_is_all_and_undo_takes_it_back(page, press):
    record = resume_when(page, CLASSIC, 3, lambda state: state.phase == "swap")
    page.get_by_label("Bots move at once").check()
    assert "You can swap only once" in status(page)
    assert button(page, "Undo").is_disabled()
    own, story = record.final.players[0], page.inner_text("#pg-story")
    for key in (min(own.face_up), max(own.hand), "swap"):
        press(control(page, key))
    assert replayed(page).phase == "play"
    press(button(page, "Undo"))
    assert (replayed(page), page.inner_text("#pg-story")) == (record.final, story)
    page.reload()
    assert replayed(page) == record.final


@by_mouse_and_touch
def test_the_end_shows_the_places_and_offers_another_game(page, press):
    page.set_viewport_size(SMALL_PHONE)
    record = play_game([greedy_bot] * 6, start=new_game(6, BASE, seed=1), seed=0)
    result = resume(page, record, 1).result
    names = ["You", *(f"Bot {seat}" for seat in range(1, 6))]
    assert page.locator("#pg-places li").all_inner_texts() == [names[s] for (s,) in result.places]
    assert (result.loser, page.inner_text("#pg-verdict")) == (0, "You lost")
    assert boxes(button(page, "Play again"))[0]["bottom"] < 640
    page.get_by_label("Preset").select_option("pub")
    press(button(page, "Play again"))
    state = replayed(page)
    assert (state.rules, len(state.players), state.phase) == (BASE, 6, "swap")
    assert page.locator("#pg-end").is_hidden()


def test_a_visitor_who_is_out_can_skip_to_the_end(timed_page):
    page = timed_page
    resume_when(page, CLASSIC, 3, lambda state: not state.stock)
    page.get_by_label("Opponents").select_option("medium")
    assert "remember every card" in page.inner_text("#pg-levels")
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Resign").tap()
    button(page, "Skip to the end").tap()
    assert (moment(page), page.inner_text("#pg-verdict")) == ("over", "You lost")


def test_five_table_cards_and_a_reserve_fit_on_a_phone(page):
    page.set_viewport_size(PHONE)
    state = resume_when(page, BASE.evolve(table_size=5), 6, lambda s: s.players[0].reserve).final
    count = page.locator("#pg-own .pg-reserve .pg-count")
    assert (fits_the_window(page), count.is_visible()) == (True, True)
    assert count.inner_text() == str(len(state.players[0].reserve))


def just_out(place):
    """A game of six, at the move with which the visitor goes out in this place."""
    for seed in range(200):
        record = play_game([greedy_bot] * 6, start=new_game(6, CLASSIC, seed=seed), seed=0)
        if record.final.finished[place - 1 : place] == (0,):
            count = next(n for n, state in enumerate(record.states()) if 0 in state.finished)
            return record.until(count), record, seed
    raise AssertionError("No such game was found.")


@pytest.mark.parametrize(("place", "verdict"), [(1, "You won!"), (2, "You came 2nd")])
def test_going_out_is_told_at_once_and_the_end_is_told_once(timed_page, place, verdict):
    page, (record, whole, seed) = timed_page, just_out(place)
    page.set_viewport_size(SMALL_IPHONE)
    open_with_storage(page, game=as_stored(record, seed))
    stop_the_clock(page)
    assert page.inner_text("#pg-out strong") == verdict
    for each in (page.locator("#pg-out"), button(page, "Skip to the end"), latest_line(page)):
        assert (each.is_visible(), each.evaluate(IS_IN_SIGHT)) == (True, True)
    page.clock.resume()
    resume(page, whole, seed)
    assert page.inner_text("#pg-verdict") == verdict
    assert page.locator("#pg-all").text_content().count("Game over") == 1


def latest_line(page):
    return page.locator("#pg-latest p").last


def test_the_latest_move_is_told_beside_a_choice(page):
    page.set_viewport_size(PHONE)
    resume_when(page, CLASSIC.plus("seven-calls"), 2, lambda state: state.phase == "choose")
    (line,), (room,) = boxes(latest_line(page)), boxes(page.locator("#pg-latest"))
    assert page.locator("#pg-choices > *").count() == 2
    assert (line["height"] > 0, line["left"], line["top"] >= room["top"]) == (
        True,
        room["left"],
        True,
    )


def cards_out_of_sight(page):
    (hand,), cards = boxes(page.locator("#pg-hand")), boxes(page.locator("#pg-hand button"))
    return sum(card["left"] < hand["left"] or card["right"] > hand["right"] for card in cards)


@by_mouse_and_touch
def test_27_cards_fit_on_a_phone_and_a_longer_hand_says_how_many_more_it_has(page, press):
    page.set_viewport_size(PHONE)
    resume(page, *hoarded(27))
    assert (cards_out_of_sight(page), page.locator("#pg-own > button:visible").count()) == (0, 0)
    state = resume(page, *hoarded(40, PUB.evolve(packs=2)))
    more = page.locator("#pg-more-right")
    assert more.inner_text() == f"{cards_out_of_sight(page)} ▸"
    press(more)
    more.wait_for(state="hidden")
    assert page.inner_text("#pg-more-left") == f"◂ {cards_out_of_sight(page)}"
    (last,) = boxes(control(page, max(state.players[0].hand)))
    assert last["right"] < PHONE["width"]


def test_a_double_click_on_undo_takes_back_one_move(page):
    record = resume_when(page, CLASSIC, 2, lambda state: len(state.stock) < 20)
    own = [n for n, (seat, _, _) in enumerate(record.history()) if seat == 0]
    button(page, "Undo").dblclick(delay=60)
    assert replayed(page) == record.until(own[-1]).final


def test_a_double_click_on_play_again_selects_no_card(page):
    page.set_viewport_size(SMALL_PHONE)
    rules = CLASSIC.evolve(swap_together=True, hand_size=7)
    resume(page, play_game([greedy_bot] * 2, start=new_game(2, rules, seed=1), seed=0), 1)
    (box,) = boxes(button(page, "Play again"))
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    page.mouse.dblclick(*middle, delay=60)
    assert page.evaluate("at => !!document.elementFromPoint(...at).closest('.pg-live')", middle)
    assert page.locator("[aria-pressed=true]").count() == 0


@pytest.mark.parametrize("zone", ["face_up", "face_down"])
def test_playing_the_first_table_card_moves_no_other_even_after_a_reload(page, zone):
    def move_in(state):
        own = state.players[0]
        move = Play(min(own.face_up)) if zone == "face_up" and own.face_up else Flip(0)
        return move if len(getattr(own, zone)) == 3 and move in legal_moves(state) else None

    seed, record = first_time(CLASSIC, 3, move_in)
    resume(page, record, seed)
    move, own = move_in(record.final), record.final.players[0]
    if zone == "face_up":
        keys = [min(own.face_up), "play"]
        others = old_others = sorted(own.face_up)[1:]
    else:
        keys, old_others, others = [move], ["flip 1", "flip 2"], ["flip 0", "flip 1"]
    before = [control(page, key).bounding_box()["x"] for key in old_others]
    for key in keys:
        control(page, key).click()
    for _ in range(2):
        assert [control(page, key).bounding_box()["x"] for key in others] == before
        page.reload()


def test_a_burning_ten_lands_on_the_top_of_the_pile(timed_page):
    page = timed_page
    page.add_init_script(FREEZE)
    state = resume_when(page, CLASSIC, 2, lambda s: len(s.pile) > 3 and tens_in(s)).final
    stop_the_clock(page)
    ten, top = tens_in(state)[0], boxes(page.locator(".pg-pile .pg-card"))[-1]
    for key in (ten, "play"):
        control(page, key).click()
    flier = page.locator(f".pg-flier:has([data-card='{ten}'])")
    flier.evaluate("each => each.getAnimations()[0].currentTime = 500")  # It has just landed.
    assert top["left"] + top["width"] / 2 < boxes(flier)[0]["x"] < top["right"]


def test_the_first_card_is_a_few_presses_of_tab_away_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto(PLAYGROUND)
    moment(page)
    for _ in range(10):
        page.keyboard.press("Tab")
        if page.locator("#pg-hand :focus").count():
            return
    pytest.fail("Ten presses were not enough.")


@by_mouse_and_touch
def test_play_says_to_touch_a_face_down_card_when_one_must_be_flipped(page, press):
    record = resume_when(page, CLASSIC, 2, lambda state: Flip(0) in legal_moves(state))
    press(control(page, "play"))
    assert status(page) == "Touch one of your face-down cards to turn it over."
    assert replayed(page) == record.final
