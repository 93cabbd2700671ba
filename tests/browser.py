"""Drives the pages of `check --html` in Chromium. Usage: python3 tests/browser.py PATH_OF_CHECK

It needs Selenium, and `chromium` and `chromedriver` on the PATH.
"""

import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

CHECK = Path(sys.argv.pop(1)).resolve()
TOOLS = CHECK.parent
DATA = Path(__file__).resolve().parent.parent / "testdata"
GREEDY = (DATA / "games/greedy-37.answer").read_text()


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    for flag in f"{flags} disable-component-update disable-sync window-size=1366,768".split():
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Replay(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.emulate()

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def emulate(self, width=1366, height=768, **features):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        features = [{"name": name.replace("_", "-"), "value": value} for name, value in features.items()]
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def open(self, board, answer, fragment="", options=()):
        page = self.folder / "page.html"
        command = [CHECK, DATA / board, "--time-limit=60", "--html", page, *options]
        subprocess.run(command, input=answer.encode(), capture_output=True, check=False)
        self.browser.get("about:blank")
        self.browser.get(page.as_uri() + fragment)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def assert_at(self, move):
        self.assertRegex(self.find("#standing").text, f"^Move {move} of")
        self.assertTrue(self.browser.current_url.endswith(f"#move={move}"))

    def marks(self, style):
        """The centre of the marks of one style, as a row and a column."""
        box = self.browser.execute_script("return arguments[0].getBBox()", self.find(f"#board .{style}"))
        return (round(box["y"] + box["height"] / 2), round(box["x"] + box["width"] / 2))

    def view(self):
        """The row and the column at the centre of the view, and how many cells it spans."""
        left, top, span, _ = map(float, self.find("#board").get_dom_attribute("viewBox").split())
        return (top + span / 2, left + span / 2, span)

    def assert_in_view(self, row, column):
        middle_row, middle_column, span = self.view()
        self.assertLess(max(abs(row - middle_row), abs(column - middle_column)), span / 2)

    def point_at(self, row, column):
        middle_row, middle_column, span = self.view()
        frame, board = self.find("#frame"), self.find("#board")
        start, width = (float(board.get_dom_attribute(name)) for name in ["x", "width"])
        x, y = (
            round(start + width / 2 - frame.size["width"] / 2 + cells * width / span)
            for cells in [column - middle_column, row - middle_row]
        )
        ActionChains(self.browser).move_to_element_with_offset(frame, x, y).perform()

    def dense_game(self):
        """A 500 by 500 board, and the lines of its winning chain."""
        board = self.folder / "dense.in"
        board.write_bytes(subprocess.check_output([TOOLS / "gen", "checkers", "--shape=dense", "--size=500", "--seed=1"]))
        return board, subprocess.check_output([TOOLS / "solve", board], text=True).splitlines()

    def test_a_linked_move_shows_its_loss_and_the_better_cell(self):
        self.open("games/greedy-37.in", GREEDY, "#move=921")
        self.assertIn("score 42174", self.find("#standing").text)
        self.assertIn("lost 6609", self.find("#remark").text)
        self.assertEqual((self.marks("current"), self.marks("better")), ((32, 7), (32, 10)))
        self.assertEqual(len(self.browser.find_elements(By.CSS_SELECTOR, "#board .added > g")), 461)
        overflows = "const page = document.documentElement; return page.scrollHeight > innerHeight"
        self.assertFalse(self.browser.execute_script(overflows))

    def test_keys_clicks_and_the_address_move_through_the_game(self):
        self.open("games/greedy-37.in", GREEDY, "#move=5")
        self.press(Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
        self.assert_at(6)
        self.find("#slider").send_keys(Keys.HOME, Keys.RIGHT)
        self.assert_at(1)
        self.find("#mistakes li:nth-child(2) button").click()
        self.assert_at(570)
        self.find("#chart").click()
        self.assertRegex(self.browser.current_url, r"#move=[34]\d\d$")
        self.browser.execute_script("location.hash = '#move=918'")
        wait = WebDriverWait(self.browser, 60)
        wait.until(lambda _: "Move 918" in self.find("#standing").text)
        self.find("#play").click()
        wait.until(lambda browser: browser.current_url.endswith("#move=921"))

    def test_pointing_at_a_cell_tells_its_value_and_its_move(self):
        self.open("maxit/sample.in", "2 2 0 1")
        self.point_at(2, 2)
        self.assertEqual(self.find("#pointed").text, "Row 2, column 2: -4, subtracted since move 2.")

    def test_the_pointer_describes_a_square_at_the_current_move(self):
        self.open("checkers/sample.in", "8 3 6 1 4 3 6 5")
        self.point_at(6, 1)
        for words in ["empty", "a king since move 1", "empty"]:
            self.assertEqual(self.find("#pointed").text, f"(6, 1): {words}.")
            self.press(Keys.RIGHT)

    def test_an_illegal_answer_opens_at_its_fault(self):
        self.open("maxit/sample.in", "2 2 0 1 1 2 0")
        self.assertIn("Move 6 of 6", self.find("#standing").text)
        self.assertIn("already taken by move 3", self.find("#verdict").text)
        self.assertEqual(self.find("body").text.count("already taken"), 1)
        self.assertEqual(self.marks("illegal"), (2, 0))

    def test_a_false_impossible_replays_the_win(self):
        self.open("checkers/sample.in", "impossible", "#move=99")
        self.assertEqual(self.find("#standing").text, "Move 3 of 3: 0 pieces left")
        self.assertEqual(self.marks("current"), (6, 5))

    def test_the_jump_that_lost_the_win_is_marked(self):
        self.open("checkers/loop-before-the-tail.in", "9 2 7 4 5 2")
        self.find("#mistakes button").click()
        self.assertIn("lost the win", self.find("#remark").text)
        self.assertEqual(self.marks("better"), (5, 6))

    def test_an_unreadable_answer_and_its_file_name_stay_text(self):
        for game in ["maxit", "checkers"]:
            board = self.folder / "<img src=x onerror=alert(1)><" / "script>.in"
            board.parent.mkdir(exist_ok=True)
            shutil.copy(DATA / game / "sample.in", board)
            self.open(board, "</script>")
            self.assertIn(str(board), self.find("#title").text)
            self.assertIn('"script" is not a move', self.find("#verdict").text)
            self.assertEqual(self.browser.find_elements(By.TAG_NAME, "img"), [])

    def test_a_large_board_opens_on_a_close_up_of_its_fault_and_follows_the_king(self):
        board, chain = self.dense_game()
        square = lambda move: tuple(map(int, chain[move].split()))
        self.open(board, "\n".join(chain[:30001] + [chain[29999]]))
        self.assertEqual(self.marks("illegal"), square(29999))
        self.assert_in_view(*square(29999))
        self.assertLess(self.view()[2], 30)
        self.assertTrue(self.find("#overview").is_displayed())
        self.assertLess(set(map(str, square(29999))), set(self.find("#indices").text.split()))
        self.assertLess(len(self.browser.find_elements(By.CSS_SELECTOR, "#board g")), 1000)
        for move in [29990, 29980, 29970]:
            self.press(Keys.PAGE_UP)
            self.assertEqual(self.marks("current"), square(move))
            self.assert_in_view(*square(move))

    def test_keys_and_the_pointer_zoom_and_pan(self):
        board, chain = self.dense_game()
        self.open(board, "\n".join(chain), "#move=30000")
        row, column, span = self.view()
        self.press("s", "d")
        self.assertEqual(self.view(), (row + span / 4, column + span / 4, span))
        ActionChains(self.browser).drag_and_drop_by_offset(self.find("#frame"), 0, 200).perform()
        self.assertLess(self.view()[0], row)
        self.press("+")
        self.assertAlmostEqual(self.view()[2], span / 1.5)
        ActionChains(self.browser).scroll_from_origin(ScrollOrigin.from_element(self.find("#frame")), 0, 200).perform()
        WebDriverWait(self.browser, 60).until(lambda _: self.view()[2] > span / 1.4)
        self.find("#overview").click()
        self.assert_in_view(250, 250)
        self.press("0")
        self.assertEqual(self.view(), (250.5, 250.5, 500))

    def test_the_verdict_the_controls_and_the_board_are_in_view_in_any_window(self):
        for width, height in [(960, 1000), (1024, 768), (360, 640), (740, 360)]:
            self.emulate(width, height)
            self.open("games/greedy-37.in", f"Score: 1\n{GREEDY}")
            for name in ["verdict", "play", "slider", "go-to", "speed", "zoom-in", "frame"]:
                box = self.find(f"#{name}").rect
                self.assertLessEqual(box["x"] + box["width"], width, name)
                self.assertLessEqual(box["y"] + box["height"], height, name)
            self.assertGreater(self.find("#frame").size["width"], 0.6 * min(width, height))

    def test_labels_stand_out_in_each_theme(self):
        brightness = lambda colour: sum(map(int, re.findall(r"\d+", colour)[:3])) / 3
        for scheme, forced in itertools.product(["light", "dark"], ["none", "active"]):
            self.emulate(prefers_color_scheme=scheme, forced_colors=forced)
            self.open("maxit/sample.in", "2 2")
            paper = brightness(self.find("#frame").value_of_css_property("background-color"))
            self.assertEqual(paper < 128, scheme == "dark")
            for label in ["#indices text", "#board .left text", "#chart text"]:
                self.assertGreater(abs(brightness(self.find(label).value_of_css_property("fill")) - paper), 128)

    def test_an_answer_that_a_judge_would_reject_does_not_look_like_a_clean_one(self):
        colours = set()
        for answer, options, warnings in [("8 3 6 1 4 3 6 5", [], 0), ("8,3 6 1 4 3 6 5", [], 1), ("8,3", ["--strict"], 0)]:
            self.open("checkers/sample.in", answer, options=options)
            self.assertEqual(self.find("#warnings").text.count("a judge would reject punctuation"), warnings)
            colours.add(self.find("#ruling").value_of_css_property("border-left-color"))
        self.assertEqual(len(colours), 3)

    def test_an_unfinished_game_shows_its_best_next_move_only_at_its_end(self):
        self.open("maxit/sample.in", "2 2 0 1", options=["--two-player"])
        self.assertIn("The column player takes -3", self.find("#move").text)
        self.assertIn("Best next move (row player): column 1", self.find("#remark").text)
        self.assertEqual(self.marks("next"), (1, 1))
        self.press(Keys.LEFT)
        self.assertNotIn("next move (", self.find("body").text)

    def test_every_mistake_and_every_move_can_be_reached(self):
        # These moves take the first free cell in each line, so most of them lose points.
        self.open("maxit/random-12.in", " ".join(map(str, first_free_game(DATA / "maxit/random-12.in"))))
        buttons = self.browser.find_elements(By.CSS_SELECTOR, "#mistakes button")
        mistakes = sorted(int(button.get_property("textContent").split()[1]) for button in buttons)
        self.assertGreater(len(mistakes), 10)
        for move in mistakes:
            self.press("n")
            self.assert_at(move)
        self.press("p")
        self.assert_at(mistakes[-2])
        self.find("#go-to").send_keys(Keys.CONTROL, "a", Keys.NULL, "10", Keys.ENTER)
        self.press(Keys.RIGHT)
        self.assert_at(11)

    def test_space_plays_after_a_click_on_a_button_and_the_speed_can_be_chosen(self):
        self.open("games/greedy-37.in", GREEDY)
        Select(self.find("#speed")).select_by_value("1")
        self.find("#forward").click()
        for label in ["Pause", "Play"]:
            self.press(" ")
            self.assertEqual(self.find("#play").text, label)
        Select(self.find("#speed")).select_by_value("1000")
        self.press(" ")
        WebDriverWait(self.browser, 300).until(lambda browser: browser.current_url.endswith("#move=921"))


def first_free_game(path):
    size, *values = map(int, path.read_text().split())
    free = {divmod(index, size) for index, value in enumerate(values) if value != 0}
    here = divmod(values.index(0), size)
    for along in itertools.cycle([1, 0]):
        here = min((cell for cell in free if cell[1 - along] == here[1 - along]), default=None)
        if here is None:
            return
        free.remove(here)
        yield here[along]


unittest.main()
