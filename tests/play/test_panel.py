"""Each control of the panel, in Chromium, on the awkward games."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from solutions.bench.suites.play import serving_games
from solutions.games import Outcome
from solutions.games.language import speaking
from solutions.problems.kit.boards import cards
from solutions.problems.kit.play import Move
from solutions.site.play.game_file import game_file
from tests.play.awkward_games import GAMES, ends, nim, tolls, words

MARKUP = "<img src=x onerror=alert(1)>{move}$&"


@pytest.fixture(scope="module")
def games_url():
    with speaking("en"):
        starts = {name: [make()] for name, make in GAMES.items()}
        starts["two"] = [GAMES["nim"](), GAMES["ends"]()]
        starts["draw at stake"] = [replace(words(("abcabc", "abcxyz", "xyzend"), Outcome.DRAW), position="abc")]
        starts["greed"] = [ends((1, 2, 9, 3), 5)]
        starts["end at stake"] = [tolls(((1, 2, 1), (2, 3, 1), (3, 2, 1), (1, 4, 5)), 5)]
        marked_up = {"title": MARKUP, "how": MARKUP, "sides": (MARKUP, "b"), "draw": lambda p: cards(["<img>"])}
        starts["markup"] = [replace(nim((1,), Outcome.WIN), **marked_up, describe=lambda *_: Move(MARKUP, [0]))]
        with serving_games({name: game_file(games) for name, games in starts.items()}) as url:
            yield url


class Panel:
    def __init__(self, tab):
        self.tab = tab
        self.status, self.review = tab.locator(".play-status"), tab.locator(".play-review")
        self.moves, self.board = tab.locator(".play-move"), tab.locator(".play-stage svg")

    def press(self, *names):
        for name in names:
            self.tab.get_by_role("button", name=name, exact=True).click()

    def position(self):
        return self.board.get_attribute("aria-label")

    def focused(self):
        return self.tab.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")

    def keys(self, *keys):
        for key in keys:
            self.tab.keyboard.press(key)


@pytest.fixture
def open_game(browser, games_url):
    with browser.new_context(base_url=games_url, has_touch=True) as context:
        errors = []
        context.on("weberror", lambda event: errors.append(event.error))

        def open_game(name):
            tab = context.new_page()
            tab.goto(f"{name}.html")
            tab.wait_for_selector(".play-move")
            return Panel(tab)

        yield open_game
    assert not errors


@pytest.mark.parametrize("gesture", ["click", "tap"])
def test_picking_a_stone_moves_and_is_answered(open_game, gesture):
    panel = open_game("nim")
    getattr(panel.tab.get_by_role("button", name="stone 3 of pile 3"), gesture)()
    expect(panel.status).to_have_text("You: Take 2 from pile 3. Computer: Take 1 from pile 1 Your turn.")
    assert panel.position() == "Piles: pile 1 has 0, pile 2 has 2, pile 3 has 2."


def test_the_board_that_the_computer_moved_on_lingers_and_goes(open_game):
    panel = open_game("nim")
    panel.press("Take 2 from pile 3")
    assert panel.tab.locator(".play-reply > *").get_attribute("aria-label") == "stone 1 of pile 1"
    expect(panel.tab.locator(".play-afterimage")).to_be_hidden()


def test_picking_several_pieces_narrows_the_list_until_the_move_is_confirmed(open_game):
    panel = open_game("subsets")
    before = panel.position()
    panel.press("stone 1 of pile 1", "stone 2 of pile 2", "stone 2 of pile 2", "stone 3 of pile 3")
    expect(panel.moves).to_have_text(["Take 1 from piles 1, 3", "Take 1 from piles 1, 2, 3"])
    expect(panel.tab.locator(".play-target[aria-pressed=true]")).to_have_count(2)
    assert panel.position() == before
    panel.keys("Escape")
    expect(panel.moves).to_have_count(7)
    panel.press("stone 3 of pile 3", "Take 1 from pile 3")
    expect(panel.status).to_contain_text("You: Take 1 from pile 3.")


def test_an_edge_can_be_picked(open_game):
    panel = open_game("cutting")
    panel.press("edge 2–1")
    expect(panel.status).to_have_text("You: Cut 1–2 You win!")
    expect(panel.review).to_have_text("No one could have done better.")


def test_a_whole_game_by_keyboard(open_game):
    panel = open_game("nim")
    panel.keys("Tab", "Tab", "Tab", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp")
    assert panel.focused() == "stone 4 of pile 3"
    panel.keys("Enter")
    expect(panel.status).to_contain_text("You: Take 1 from pile 3.")
    assert panel.focused().startswith("stone")
    panel.keys("Tab", "End")
    assert panel.focused() == panel.moves.last.text_content()
    while panel.moves.count():
        panel.keys("Home", "Space")
    assert panel.focused() in ("Go back to that move", "Restart")


def test_many_moves_scroll_in_their_own_box_and_are_one_tab_stop(open_game):
    panel = open_game("many moves")
    panel.tab.set_viewport_size({"width": 360, "height": 800})
    expect(panel.moves).to_have_count(35)
    assert panel.tab.locator(".play-choices").bounding_box()["height"] < 200
    panel.moves.first.focus()
    panel.keys("End")
    expect(panel.moves.last).to_be_in_viewport()
    panel.keys("Tab")
    assert panel.focused() == "Undo"


def test_undo_and_restart(open_game):
    panel = open_game("nim")
    undo, start = panel.tab.get_by_role("button", name="Undo"), panel.position()
    expect(undo).to_be_disabled()
    panel.press("Take 2 from pile 3")
    second = panel.position()
    panel.press("Take 1 from pile 2", "Undo")
    assert panel.position() == second
    panel.press("Undo")
    assert panel.position() == start
    expect(undo).to_be_disabled()
    panel.press("Take 2 from pile 3", "Restart")
    assert panel.position() == start


def test_choosing_the_side_and_the_start(open_game):
    panel = open_game("two")
    panel.tab.get_by_label("You play").select_option("Second")
    expect(panel.status).to_have_text("Computer: Take 1 from pile 3 Your turn.")
    expect(panel.tab.get_by_role("button", name="Undo")).to_be_disabled()
    panel.tab.locator(".play-start").select_option(index=1)
    expect(panel.status).to_contain_text("You 0, computer")
    expect(panel.tab.get_by_role("button", name="Best moves")).to_be_visible()


def test_winning_moves_show_only_when_asked_for(open_game):
    panel = open_game("nim")
    starred = panel.tab.locator(".is-best")
    expect(starred).to_have_count(0)
    panel.press("Winning moves")
    expect(panel.moves.first).to_have_text("★ Take 1 from pile 3")
    expect(starred).to_have_count(2)  # the button and its stone
    expect(panel.status).to_contain_text("Winning moves (★): 1.")
    panel.press("Take 2 from pile 3")
    expect(panel.status).to_contain_text("No move wins here.")
    expect(starred).to_have_count(0)
    panel.press("Restart")
    expect(starred).to_have_count(0)


@pytest.mark.parametrize("name", ["nim", "subsets", "colouring", "maze", "intervals", "words"])
def test_following_the_stars_wins(open_game, name):
    panel = open_game(name)
    panel.press("Winning moves")
    while panel.moves.count():
        panel.tab.locator(".play-move.is-best").first.click()
    expect(panel.status).to_contain_text("You win!")


def test_a_loss_points_to_the_move_that_threw_the_win_away(open_game):
    panel = open_game("nim")
    panel.press("Take 1 from pile 3")
    still_winning = panel.position()
    panel.press("Winning moves")
    slip = panel.moves.last.text_content()
    while panel.moves.count():
        panel.moves.last.click()
    expect(panel.status).to_contain_text("You lose.")
    expect(panel.review).to_have_text(f"Your move 2, “{slip}”, threw the win away.")
    panel.press("Go back to that move")
    assert panel.position() == still_winning
    expect(panel.review).to_be_empty()


@pytest.mark.parametrize("name", ["lost nim", "misere", "lost chase", "matched colouring"])
def test_a_lost_start_blames_no_move(open_game, name):
    panel = open_game(name)
    while panel.moves.count():
        panel.moves.first.click()
    expect(panel.status).to_contain_text("You lose.")
    expect(panel.review).to_contain_text("You made no mistake")
    expect(panel.tab.locator(".play-back")).to_be_hidden()


@pytest.mark.parametrize(
    ("name", "moves", "status", "review"),
    [
        ("drawn words", ["abcdef", "abcdef"], "The position has come back: a draw.", "No one could"),
        ("drawn ending", ["Take 2 from pile 2"], "It is a draw.", "No one could"),
        ("words", ["ada", "ada"], "The position has come back: a draw.", "Your move 1, “ada”, threw the win away."),
        ("draw at stake", ["abcxyz"], "You lose.", "Your move 1, “abcxyz”, threw the draw away."),
        ("greed", ["Take card 4", "Take card 2"], "You 5, computer 10. You finish 5 behind.", "4”, was 10 worse"),
        ("tolls", ["1 → 2", "3 → 1", "2 → 4"], "Total: 5. The game is over.", "No one could"),
        ("endless tolls", ["1 → 2"], "play never ends.", "No one could"),
        ("end at stake", ["1 → 2", "3 → 2"], "play never ends.", "“1 → 2”, let the game go on for ever."),
    ],
)
def test_draws_points_and_endless_play(open_game, name, moves, status, review):
    panel = open_game(name)
    panel.press(*moves)
    expect(panel.status).to_contain_text(status)
    expect(panel.review).to_contain_text(review)
    expect(panel.moves).to_have_count(0)


def test_a_winner_who_goes_round_in_a_circle_may_play_on(open_game):
    panel = open_game("free cycle")
    panel.press("1 → 2", "1 → 2", "1 → 3")
    expect(panel.status).to_contain_text("Total: 7. The game is over.")


def test_labels_stay_text(open_game):
    panel = open_game("markup")
    panel.press(MARKUP)
    expect(panel.status).to_contain_text(f"You: {MARKUP}")
    expect(panel.tab.locator("img")).to_have_count(0)


def test_a_failed_download_says_so_and_can_be_tried_again(open_game):
    panel = open_game("nim")
    panel.tab.route("**/*.json", lambda route: route.fulfill(status=404, body="Not found"))
    panel.tab.reload()
    expect(panel.status).to_contain_text("The game did not load.")
    panel.tab.unroute("**/*.json")
    panel.press("Restart")
    expect(panel.moves).to_have_count(7)
