"""Drives the pages of `check --html` in Chromium. Usage: python3 tests/browser.py PATH_OF_CHECK

It needs Selenium, and `chromium` and `chromedriver` on the PATH.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

CHECK = Path(sys.argv.pop(1)).resolve()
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

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, board, answer, fragment=""):
        page = self.folder / "page.html"
        command = [CHECK, DATA / board, "--time-limit=60", "--html", page]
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

    def test_a_linked_move_shows_its_loss_and_the_better_cell(self):
        self.open("games/greedy-37.in", GREEDY, "#move=921")
        self.assertIn("score 42174", self.find("#standing").text)
        self.assertIn("lost 6609", self.find("#remark").text)
        self.assertEqual((self.marks("current"), self.marks("better")), ((32, 7), (32, 10)))
        self.assertEqual(len(self.browser.find_elements(By.CSS_SELECTOR, "#board .added")), 461)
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
        self.assertRegex(self.browser.current_url, r"#move=4\d\d$")
        self.browser.execute_script("location.hash = '#move=918'")
        wait = WebDriverWait(self.browser, 60)
        wait.until(lambda _: "Move 918" in self.find("#standing").text)
        self.find("#play").click()
        wait.until(lambda browser: browser.current_url.endswith("#move=921"))

    def test_pointing_at_a_cell_tells_its_value_and_its_move(self):
        self.open("maxit/sample.in", "2 2 0 1")
        ActionChains(self.browser).move_to_element(self.find("#board .cell:nth-child(11)")).perform()
        self.assertEqual(self.find("#pointed").text, "Row 2, column 2: -4, taken by move 2.")

    def test_an_illegal_answer_opens_at_its_fault(self):
        self.open("maxit/sample.in", "2 2 0 1 1 2 0")
        self.assertIn("Move 6 of 6", self.find("#standing").text)
        self.assertIn("already taken by move 3", self.find("#verdict").text)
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
            self.assertIn('"<" is not a move', self.find("#verdict").text)
            self.assertEqual(self.browser.find_elements(By.TAG_NAME, "img"), [])


unittest.main()
