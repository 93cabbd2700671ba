"""Drives the pages of `check --html` in a browser.

Usage: python3 tests/browser.py PATH_OF_CHECK [chromium|firefox|webkit] [unittest's arguments]

It needs Selenium and Pillow, and on the PATH `chromium` and `chromedriver`, or `firefox` and
`geckodriver`, or WebKitGTK's `WebKitWebDriver` and `xvfb-run`.
"""

import io
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

if sys.argv[2:3] == ["webkit"] and "DISPLAY" not in os.environ:
    # WebKitGTK has no headless mode.
    os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1600x1200x24", sys.executable, *sys.argv])
CHECK = Path(sys.argv.pop(1)).resolve()
BROWSER = sys.argv.pop(1) if sys.argv[1:2] in (["chromium"], ["firefox"], ["webkit"]) else "chromium"
IS_CHROMIUM = BROWSER == "chromium"
TOOLS = CHECK.parent
DATA = Path(__file__).resolve().parent.parent / "testdata"
GREEDY = (DATA / "games/greedy-37.answer").read_text()
SAMPLE_WIN = "The king at (8, 3) wins, starting with a jump to (6, 1)."


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    service = FirefoxService(shutil.which("geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


def start_webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(executable_path=shutil.which("WebKitWebDriver"), options=options)


def start_chromium():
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
        cls.browser = {"chromium": start_chromium, "firefox": start_firefox, "webkit": start_webkit}[BROWSER]()
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.emulate()

    def tearDown(self):
        if IS_CHROMIUM:
            self.assertEqual(self.browser.get_log("browser"), [])

    def emulate(self, width=1366, height=768, **features):
        if not IS_CHROMIUM:
            # Firefox's toolbar is lower in a short window, so its first resize can change the frame.
            for _ in range(2 if BROWSER == "firefox" else 1):
                frame = self.browser.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
                self.browser.set_window_size(width + frame[0], height + frame[1])
            # WebKit resizes the page later than the window, and a frame that is measured in between is wrong.
            WebDriverWait(self.browser, 60).until(lambda browser: browser.execute_script("return innerHeight") == height)
            return
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        features = [{"name": name.replace("_", "-"), "value": value} for name, value in features.items()]
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def write_page(self, board, answer, options=()):
        page = self.folder / "page.html"
        command = [CHECK, DATA / board, "--time-limit=60", "--html", page, *options]
        subprocess.run(command, input=answer.encode(), capture_output=True, check=False)
        return page

    def open(self, board, answer, fragment="", options=()):
        page = self.write_page(board, answer, options)
        self.browser.get("about:blank")
        self.browser.get(page.as_uri() + fragment)
        # The page redraws in its first frame, which would replace elements that a test has already found.
        self.browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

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

    def is_in_view(self, row, column):
        middle_row, middle_column, span = self.view()
        return max(abs(row - middle_row), abs(column - middle_column)) < span / 2

    def assert_in_view(self, row, column):
        self.assertTrue(self.is_in_view(row, column), (row, column, self.view()))

    def assert_whole_on_screen(self, selector):
        """Neither the window nor a box that scrolls cuts off its top or its bottom."""
        script = """const box = arguments[0].getBoundingClientRect();
            return [box.top + 2, box.bottom - 2].every((y) => arguments[0].contains(document.elementFromPoint(box.left + 2, y)))"""
        self.assertTrue(self.browser.execute_script(script, self.find(selector)), selector)

    def named_squares(self, selector):
        return [tuple(map(int, square)) for square in re.findall(r"\((\d+), (\d+)\)", self.find(selector).text)]

    def point_at(self, row, column):
        middle_row, middle_column, span = self.view()
        frame, board = self.find("#frame"), self.find("#board")
        start, width = (float(board.get_dom_attribute(name)) for name in ["x", "width"])
        x, y = (
            round(start + width / 2 - frame.size["width"] / 2 + cells * width / span)
            for cells in [column - middle_column, row - middle_row]
        )
        ActionChains(self.browser).move_to_element_with_offset(frame, x, y).perform()

    def generate(self, arguments):
        board = self.folder / "board.in"
        board.write_bytes(subprocess.check_output([TOOLS / "gen", *arguments.split()]))
        return board

    def boxes(self, selector):
        """Where the matching elements that are drawn lie on the screen."""
        script = "return [...document.querySelectorAll(arguments[0])].flatMap((element) => [...element.getClientRects()])"
        return [box for box in self.browser.execute_script(script + ".map((box) => box.toJSON())", selector) if box["width"]]

    def assert_values_can_be_read(self):
        heights = lambda: [box["height"] for box in self.boxes("#board :is(.left, .added) text")]
        WebDriverWait(self.browser, 60).until(lambda _: len(heights()) > 10 and min(heights()) >= 6.5)

    def dense_game(self):
        """A 500 by 500 board, and the lines of its winning chain."""
        board = self.generate("checkers --shape=dense --size=500 --seed=1")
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
        indices = {label.text for label in self.browser.find_elements(By.CSS_SELECTOR, "#indices text")}
        self.assertLess(set(map(str, square(29999))), indices)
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
        overview = self.find("#overview")
        ActionChains(self.browser).move_to_element_with_offset(overview, overview.size["width"] // 4, 0).click().perform()
        self.assert_in_view(250, 375)
        self.press("0")
        self.assertEqual(self.view(), (250.5, 250.5, 500))

    def test_the_verdict_the_controls_and_the_board_are_in_view_in_any_window(self):
        for width, height in [(960, 1000), (1024, 768), (360, 640), (740, 360)]:
            self.emulate(width, height)
            self.open("games/greedy-37.in", f"Score: 1\n{GREEDY}")
            # Firefox has a smallest window.
            width = self.browser.execute_script("return innerWidth")
            for name in ["verdict", "standing", "whole", "play", "slider", "go-to", "speed", "zoom-in", "frame"]:
                box = self.find(f"#{name}").rect
                self.assertLessEqual(box["x"] + box["width"], width, name)
                self.assertLessEqual(box["y"] + box["height"], height, name)
            self.assertGreater(self.find("#frame").size["width"], 0.6 * min(width, height))

    @unittest.skipUnless(IS_CHROMIUM, "only Chromium can switch themes while it runs")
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
        self.find("#go-to").send_keys(Keys.CONTROL, "a")
        self.press("10", Keys.ENTER)
        self.press(Keys.RIGHT)
        self.assert_at(11)

    def test_space_plays_and_the_speed_can_be_chosen(self):
        self.open("games/greedy-37.in", GREEDY)
        Select(self.find("#speed")).select_by_value("1")
        self.find("#title").click()
        for label in ["Pause", "Play"]:
            self.press(" ")
            self.assertEqual(self.find("#play").text, label)
        Select(self.find("#speed")).select_by_value("1000")
        self.find("#play").click()
        WebDriverWait(self.browser, 300).until(lambda browser: browser.current_url.endswith("#move=921"))

    def test_a_focused_control_keeps_its_own_keys(self):
        self.open("games/greedy-37.in", GREEDY, "#move=921")
        self.find("#back").send_keys(" ")
        self.assert_at(920)
        self.assertEqual(self.find("#play").text, "Play")
        view = self.view()
        self.find("#speed").send_keys("100")
        self.assertEqual((self.find("#speed").get_property("value"), self.view()), ("100", view))

    def test_a_field_opens_on_values_that_can_be_read(self):
        for arguments, window in [("--size=51", (1280, 800)), ("--max=1000", (700, 900)), ("--max=1000000000", (700, 900))]:
            self.emulate(*window)
            self.open(self.generate(f"maxit --seed=2 {arguments}"), "1 1")
            self.assert_values_can_be_read()

    def test_values_can_still_be_read_in_a_window_that_shrinks(self):
        for keys in ["", "00"]:
            self.emulate(1280, 800)
            self.open("games/greedy-37.in", GREEDY)
            self.press(keys)
            self.assertEqual(self.view()[2], 37)
            self.emulate(800, 420)
            WebDriverWait(self.browser, 60).until(lambda _: self.view()[2] < 37)
            self.assert_values_can_be_read()

    def test_a_better_cell_that_is_out_of_view_has_its_value_told_and_is_on_the_overview(self):
        self.emulate(700, 900)
        self.open("games/greedy-37.in", GREEDY, "#move=921")
        self.press(*"+++++++")
        row, column = self.marks("better")
        self.assertGreater(max(abs(row - self.view()[0]), abs(column - self.view()[1])), self.view()[2] / 2)
        value = int((DATA / "games/greedy-37.in").read_text().split()[1 + 37 * row + column])
        self.assertIn(f"which holds {value:+}", self.find("#remark").text)
        pixel = "return [...arguments[0].getContext('2d').getImageData(arguments[1], arguments[2], 1, 1).data]"
        x, y = (round((at + 0.5) * 256 / 37) for at in [column, row])
        self.assertEqual(self.browser.execute_script(pixel, self.find("#overview"), x, y), [0x11, 0x63, 0x29, 255])

    def test_a_reload_keeps_the_move_only_if_the_page_is_the_same(self):
        self.open("maxit/sample.in", "2 2 0 0 0")
        self.press(Keys.HOME, Keys.RIGHT)
        self.browser.refresh()
        self.assert_at(1)
        self.write_page("maxit/sample.in", "2 2 0 1 1 2 0")
        self.browser.refresh()
        self.assertIn("Move 6 of 6", self.find("#standing").text)
        self.open("maxit/sample.in", "2 2 0 0 0", "#move=2")
        self.browser.refresh()
        self.assert_at(2)
        self.write_page("maxit/sample.in", "2 2 0 1 1 2 0")
        self.browser.refresh()
        self.assertIn("Move 6 of 6", self.find("#standing").text)

    def test_a_square_far_from_the_king_leaves_the_king_and_its_jump_in_view(self):
        board, chain = self.dense_game()
        squares = [tuple(map(int, line.split())) for line in chain]
        far = next(move for move in range(1000, len(chain)) if abs(squares[move][0] - squares[move][1]) > 100)
        self.open(board, "\n".join(chain[:far] + ["%d %d" % squares[far][::-1]]))
        self.assertEqual((self.marks("current"), self.marks("next")), (squares[far - 1], squares[far]))
        self.assert_in_view(*squares[far - 1])
        self.assert_in_view(*squares[far])

    def test_a_chain_that_starts_where_there_is_no_king_says_so_and_opens_on_that_square(self):
        self.open("checkers/sample.in", "6 1\n4 3\n6 5")
        self.assertEqual(self.find("#standing").text, "3 pieces left")
        self.assertEqual(self.find("#remark").text, f"The start square (6, 1) holds no king. {SAMPLE_WIN}")
        self.assertEqual((self.marks("illegal"), self.marks("cause")), ((6, 1), (8, 3)))
        for shape in ["dense", "fork"]:
            self.open(self.generate(f"checkers --seed=1 --size=500 --shape={shape}"), "450 451\n452 453")
            self.assertRegex(self.find("#remark").text, r"^The start square \(450, 451\) holds no king\.")
            self.assert_in_view(450, 451)
            self.assertLess(self.view()[2], 60)

    def test_the_status_at_the_start_says_once_that_a_king_cannot_win(self):
        for board, answers, remark in [
            ("sample", ["6 3", "6 3 4 5", "6 3 1 1"], "The king at (6, 3) cannot win."),
            ("king-blocks-the-loop", ["1 4", "1 4 3 2", "1 4 3 2 5 4"], "No king can win, as "),
        ]:
            for answer in answers:
                self.open(f"checkers/{board}.in", answer, "#move=0")
                self.assertEqual(self.find("#status").text.count(remark), 1, answer)
        for board, answer in [("sample", "8 3 6 1"), ("loop-before-the-tail", "9 2 7 4 5 2"), ("three-way-fork", "impossible")]:
            self.open(f"checkers/{board}.in", answer, "#move=0")
            self.assertEqual(self.find("#remark").text, "")

    def test_a_chain_that_misses_the_winner_is_shown_its_first_jump(self):
        for answer in ["8 5\n6 1", "6 3\n4 1", ""]:
            self.open("checkers/sample.in", answer, options=["--allow-unfinished"])
            self.assertIn(SAMPLE_WIN, self.find("#remark").text)
            self.assertEqual((self.marks("cause"), self.marks("next")), ((8, 3), (6, 1)))
            self.assertIn("the winning king's first jump", self.find("#legend").get_attribute("textContent"))

    def test_a_later_status_says_that_it_speaks_of_the_start_and_the_start_is_a_mistake_to_go_to(self):
        for board, answers, remark, button in [
            ("sample", ["6 3 4 1 2 3", "6 3 4 1"], "At the start, the king at (6, 3) cannot win, but the king at (8, 3) can.", "wrong king"),
            ("king-blocks-the-loop", ["1 4 3 2 5 4", "1 4 3 2"], "At the start, no king can win, as ", "no king"),
        ]:
            for answer in answers:
                self.open(f"checkers/{board}.in", answer, "#move=1")
                self.assertIn(remark, self.find("#remark").text)
                self.assertEqual(self.boxes("#board .next path"), [])
                self.press("p")
                self.assert_at(0)
                self.press(Keys.END)
                self.browser.find_element(By.XPATH, f"//ol//button[contains(., '{button}')]").click()
                self.assert_at(0)

    def test_the_end_of_a_lost_chain_says_which_move_lost_it(self):
        # The king should go round the loop at move 2, but takes the two jumps of the tail.
        board, chain = self.folder / "tail.in", "9 2 7 4 5 2 3 4"
        rows = (DATA / "checkers/loop-before-the-tail.in").read_text().splitlines()
        board.write_text("\n".join([*rows[:4], "+-o-+-+-+-", *rows[5:], ""]))
        for answer, fault in [(chain, "The answer stops here, before the game is over."), (f"{chain} 1 1", "The answer's next move is illegal.")]:
            self.open(board, answer, "#move=999")
            self.assertEqual(self.find("#remark").text, f"{fault} Move 2 lost the win.")
        self.open("checkers/loop-before-the-tail.in", "9 2 7 4 5 2", "#move=99")
        self.assertEqual(self.find("#remark").text.count("lost the win"), 1)

    def test_a_start_off_the_board_is_called_that(self):
        self.open("checkers/sample.in", "9 3")
        self.assertEqual(self.find("#remark").text, f"The start square (9, 3) is off the board, which runs from 1 to 8. {SAMPLE_WIN}")
        self.assertEqual(self.marks("illegal"), (9, 3))

    def test_a_distant_view_draws_the_pieces_on_their_squares(self):
        size, corners = 300, [(40, 200), (200, 60), (240, 240)]
        is_piece = lambda row, column: any(0 <= row - top < 40 and 0 <= column - left < 40 for top, left in corners)
        square = lambda row, column: "-" if (row + column) % 2 == 0 else "o" if is_piece(row, column) else "+"
        rows = ["".join(square(row, column) for column in range(1, size + 1)) for row in range(1, size + 1)]
        board = self.folder / "blocks.in"
        board.write_text("\n".join([str(size), "-K" + rows[0][2:], *rows[1:], ""]))

        def are_pieces_on_their_squares(_):
            picture = Image.open(io.BytesIO(self.find("#frame").screenshot_as_png)).convert("L")
            middle_row, middle_column, span = self.view()
            start, width = (float(self.find("#board").get_dom_attribute(name)) for name in ["x", "width"])
            pixel = lambda cells: round(start + width / 2 + cells * width / span)
            is_dark = lambda row, column: picture.getpixel((pixel(column - middle_column), pixel(row - middle_row))) < 100
            in_view = [[at for at in range(10, size, 20) if abs(at - middle) < span / 2] for middle in [middle_row, middle_column]]
            return all(is_dark(row, column) == is_piece(row, column) for row, column in itertools.product(*in_view))

        self.open(board, "impossible")
        self.find("#whole").click()
        for keys in ["", "+sd"]:
            self.press(keys)
            # WebKit's screenshot is of the last frame that it drew, which can be older than the click or the keys.
            WebDriverWait(self.browser, 60).until(are_pieces_on_their_squares, f"pieces are misplaced after the keys {keys!r}")

    def test_kings_hide_no_piece_in_a_distant_view(self):
        board = self.generate("checkers --shape=kings --size=120 --seed=3")
        script = """const colour = getComputedStyle(document.querySelector(arguments[0])).fill;
            const canvas = document.getElementById("pixels");
            const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            return data.filter((_, at) => at % 4 === 0 && `rgb(${data.slice(at, at + 3).join(", ")})` === colour).length"""
        self.open(board, "impossible")
        self.find("#whole").click()
        for key, style in [(Keys.HOME, "opponent"), (Keys.END, "captured")]:
            self.press(key)
            self.assertEqual(self.browser.execute_script(script, f"#board .{style}"), board.read_text().count("o"))

    def test_a_mistake_that_is_chosen_below_the_board_brings_the_board_and_its_controls_back(self):
        self.emulate(700, 900)
        self.open("games/greedy-37.in", GREEDY)
        for control in ["#chart", "#mistakes li:last-child button"]:
            self.browser.execute_script("scrollTo(0, 9999)")
            self.assertLess(self.boxes("#frame")[0]["top"], 0)
            self.find(control).click()
            for part in ["#controls", "#frame", "#standing"]:
                self.assert_whole_on_screen(part)

    def test_a_cross_in_a_corner_is_whole_and_so_is_its_dot(self):
        board, chain = self.dense_game()
        red_pixels = """const { data } = arguments[0].getContext("2d").getImageData(0, 0, 256, 256);
            return data.filter((red, at) => at % 4 === 0 && red === 0xc4 && data[at + 1] === 0 && data[at + 2] === 0x1d).length"""
        # Firefox counts the stroke in getBoundingClientRect, but no browser does in getBBox.
        tips_are_drawn = """const box = arguments[0].getBBox(), onScreen = (x, y) => new DOMPoint(x, y).matrixTransform(arguments[0].getScreenCTM());
            const [{ x: left, y: top }, { x: right, y: bottom }] = [onScreen(box.x, box.y), onScreen(box.x + box.width, box.y + box.height)];
            const isDrawn = (x, y) => document.elementsFromPoint(x, y).includes(arguments[0]);
            return [left + 1, right - 1].every((x) => [top + 1, bottom - 1].every((y) => isDrawn(x, y)))"""
        areas = []
        for square in [(400, 301), (500, 1), (1, 500), (501, 501)]:
            self.open(board, "\n".join(chain[:30001] + ["%d %d" % square]))
            overview, cross = self.find("#overview"), self.find("#board .illegal path:last-child")
            self.assertEqual(cross.value_of_css_property("visibility"), "hidden")
            areas.append(self.browser.execute_script(red_pixels, overview))
            row, column = (min(max(at, 35), 465) for at in square)
            x, y = (round((at - 250.5) * overview.size["width"] / 500) for at in [column, row])
            ActionChains(self.browser).move_to_element_with_offset(overview, x, y).click().perform()
            self.assertTrue(self.browser.execute_script(tips_are_drawn, cross), square)
        self.assertLess(max(areas) - min(areas), 20, areas)

    def test_a_close_up_draws_no_cell_over_the_indices(self):
        self.open("games/greedy-37.in", GREEDY, "#move=570")
        self.press(*"+++++", "s", "d")
        script = """const { x, y, height } = arguments[0].getBoundingClientRect();
            return document.elementsFromPoint(x + 26, y + height / 2).some((element) => element.closest(".left, .added, .subtracted"))"""
        self.assertFalse(self.browser.execute_script(script, self.find("#frame")))

    def test_the_explanation_of_a_mistake_stays_in_view(self):
        for window in [(700, 900), (1280, 800)]:
            self.emulate(*window)
            self.open("games/greedy-37.in", GREEDY)
            self.find("#close-up").click()
            self.find("#mistakes button").click()
            self.browser.execute_script("document.querySelector('main').scrollTop = 9999; scrollTo(0, 9999)")
            self.assertIn("lost", self.find("#remark").text)
            for line in ["#standing", "#remark"]:
                self.assert_whole_on_screen(line)

    def test_buttons_show_the_whole_board_and_the_current_move(self):
        self.open("games/greedy-37.in", GREEDY, "#move=5")
        self.find("#close-up").click()
        close_up = self.view()
        self.assertLess(close_up[2], 37)
        self.assert_in_view(*self.marks("current"))
        self.press("w", "a", "s", "s", "d", "d", "+")
        self.find("#close-up").click()
        self.assertEqual(self.view(), close_up)
        self.find("#whole").click()
        self.assertEqual(self.view(), (18, 18, 37))

    def test_the_end_of_an_unfinished_answer_is_a_mistake_to_go_to(self):
        for board, answer, last in [("maxit/sample.in", "3 3 2", 3), ("checkers/sample.in", "8 3 6 1 4 3", 2)]:
            self.open(board, answer)
            self.press(Keys.HOME, "n")
            self.assert_at(last)
            self.assertIn("The answer stops here", self.find("#remark").text)

    def test_every_square_that_a_reason_names_is_marked(self):
        for board in ["three-way-fork", "separate-loop", "king-blocks-the-loop"]:
            self.open(f"checkers/{board}.in", "impossible")
            named = set(re.findall(r"\((\d+), (\d+)\)", self.find("#verdict").text))
            marks = self.browser.find_elements(By.CSS_SELECTOR, "#board .cause > g")
            marked = {tuple(re.findall(r"\d+", mark.get_dom_attribute("transform"))[1::-1]) for mark in marks}
            self.assertTrue(len(named) > 1 and marked == named, (named, marked))

    def test_the_box_of_the_king_differs_in_colour_from_every_piece(self):
        board, chain = self.dense_game()
        self.open(board, "\n".join(chain), "#move=30000")
        self.press("0")
        colour = lambda style, part: map(int, re.findall(r"\d+", self.find(f"#board .{style}").value_of_css_property(part)))
        for piece in ["opponent", "captured"]:
            self.assertGreater(sum(abs(one - other) for one, other in zip(colour("current", "stroke"), colour(piece, "fill"))), 200)

    def test_a_link_may_end_in_the_punctuation_of_a_sentence(self):
        for ending in [".", "),", "%22"]:
            self.open("games/greedy-37.in", GREEDY, f"#move=570{ending}")
            self.assertIn("Move 570 of", self.find("#standing").text)

    def test_zooming_in_keeps_the_move_in_the_middle_and_shows_no_part_of_a_value(self):
        self.open("games/greedy-37.in", GREEDY, "#move=570")
        self.press(*"+++++")
        self.assertEqual([round(at, 3) for at in self.view()[:2]], list(self.marks("current")))
        self.press("a", "w")
        [frame] = self.boxes("#frame")
        left, width = (float(self.find("#board").get_dom_attribute(name)) for name in ["x", "width"])
        values = self.boxes("#board :is(.left, .added, .subtracted) text")
        self.assertGreater(len(values), 4)
        for box in values:
            self.assertTrue(left - 1 <= box["left"] - frame["left"] and box["right"] - frame["left"] <= left + width + 1)

    def test_numbers_and_squares_are_neither_covered_nor_run_together_nor_broken(self):
        self.emulate(1280, 800)
        self.open("games/greedy-37.in", GREEDY, "#move=921")
        indices = self.boxes("#indices text")
        columns = [box for box in indices if box["top"] == indices[0]["top"]]
        self.assertGreater(min(right["left"] - left["right"] for left, right in zip(columns, columns[1:])), 5)
        self.find("#close-up").click()
        corners, numbers = self.boxes("#board .lost path"), self.boxes("#board .move-number text")
        self.assertTrue(corners and numbers)
        for one, other in itertools.product(corners, numbers):
            shared = [min(one[end], other[end]) - max(one[start], other[start]) for start, end in [("left", "right"), ("top", "bottom")]]
            self.assertLess(min(shared), 1)
        self.open("checkers/three-way-fork.in", "impossible")
        for width in range(60, 200, 7):
            self.browser.execute_script(f"arguments[0].style.width = '{width}px'", self.find("#verdict"))
            self.assertEqual(len(self.boxes("#verdict span")), 4)

    def greedy_game(self, size, seed=1):
        board = self.generate(f"maxit --seed={seed} --size={size}")
        greedy = [sys.executable, DATA.parent / "docs/greedy.py", "0"]
        return board, subprocess.check_output(greedy, input=board.read_text(), text=True)

    def test_a_mistake_shows_both_cells_if_they_fit_and_otherwise_one_action_shows_the_better(self):
        self.emulate(1280, 800)
        fitted = set()
        for size in [51, 100]:
            self.open(*self.greedy_game(size))
            for _ in self.boxes("#mistakes button"):
                self.press("n")
                played, better = self.marks("current"), self.marks("better")
                self.assert_in_view(*played)
                self.assert_values_can_be_read()
                distance = max(abs(one - other) for one, other in zip(played, better))
                fitted.add(self.is_in_view(*better))
                if distance > 36 and not self.is_in_view(*better):
                    self.find("#next-mark").click()
                self.assert_in_view(*better)
        self.assertEqual(fitted, {True, False})

    def test_an_unfinished_game_opens_on_its_best_next_move(self):
        self.emulate(700, 900)
        board, game = self.greedy_game(100, seed=3)
        fitted = set()
        for length in range(500, 510):
            self.open(board, " ".join(game.split()[:length]))
            here, following = self.marks("current"), self.marks("next")
            self.assert_in_view(*following)
            fitted.add(self.is_in_view(*here))
            if max(abs(one - other) for one, other in zip(here, following)) > 26 and not self.is_in_view(*here):
                self.press("m")
            self.assert_in_view(*here)
        self.assertEqual(fitted, {True, False})

    def test_a_click_anywhere_on_a_dot_of_the_overview_shows_its_square(self):
        board, chain = self.dense_game()
        self.open(board, "\n".join(chain[:3] + ["400 301"]))
        overview = self.find("#overview")
        for off_centre in [-14, 14]:
            self.find("#close-up").click()
            self.assertFalse(self.is_in_view(400, 301))
            x, y = (round((at - 250.5) * overview.size["width"] / 500) for at in [301 + off_centre, 400])
            ActionChains(self.browser).move_to_element_with_offset(overview, x, y).click().perform()
            self.assert_in_view(400, 301)
        self.find("#close-up").click()
        self.press("m")
        self.assert_in_view(400, 301)

    def test_a_stuck_chain_opens_on_its_king_and_one_key_visits_every_square_of_the_reason(self):
        board = self.generate("checkers --seed=1 --size=500 --shape=fork")
        self.open(board, "impossible")
        _, king, *_ = named = self.named_squares("#verdict")
        self.open(board, "%d %d" % king, "#move=0")
        self.assertEqual(self.named_squares("#move"), [king])
        self.assert_in_view(*king)
        seen = set()
        for _ in named:
            seen.update(square for square in named if self.is_in_view(*square))
            self.press("m")
        self.assertEqual(seen, set(named))

    def test_a_long_remark_is_whole_and_tells_the_fault_first(self):
        self.emulate(700, 900)
        for board, answer in [
            ("games/greedy-37.in", " ".join(GREEDY.split()[:570] + ["37"])),
            ("checkers/king-blocks-the-loop.in", "1 4 3 2 5 4"),
        ]:
            self.open(board, answer)
            self.assertRegex(self.find("#remark").text, "^The answer's next move is illegal. .{70}")
            self.assert_whole_on_screen("#remark")

    def test_the_chart_and_the_legend_can_each_be_seen_whole(self):
        self.emulate(700, 900)
        self.open("games/greedy-37.in", GREEDY)
        for part in ["#chart", "#legend"]:
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", self.find(part))
            self.assert_whole_on_screen(part)

    def test_going_back_to_a_page_that_was_written_again_keeps_the_controls_with_the_board(self):
        self.open("games/greedy-37.in", GREEDY)
        self.press(*[Keys.PAGE_DOWN] * 4, *[Keys.RIGHT] * 7)
        # A page that listens for this is loaded again, rather than kept in memory.
        self.browser.execute_script("addEventListener('unload', () => {})")
        self.browser.get("about:blank")
        self.write_page("games/greedy-37.in", GREEDY + "# again")
        self.browser.back()
        move = self.find("#standing").text.split()[1]
        self.assertEqual([self.find(name).get_property("value") for name in ["#slider", "#go-to"]], [move, move])

    def test_the_marks_of_a_reason_stand_out_from_afar_even_in_a_corner(self):
        board = self.generate("checkers --seed=24 --size=500 --shape=tangle")
        rows = board.read_text().splitlines()
        cornered = self.folder / "cornered.in"
        cornered.write_text("\n".join(rows[:-1] + ["o" + rows[-1][1:], ""]))
        colour = lambda element, part: list(map(int, re.findall(r"\d+", element.value_of_css_property(part))[:3]))
        for scheme, path in itertools.product(["light", "dark"] if IS_CHROMIUM else ["light"], [board, cornered]):
            self.emulate(1280, 800, prefers_color_scheme=scheme)
            self.open(path, "impossible")
            self.find("#whole").click()
            halo, mark = self.browser.find_elements(By.CSS_SELECTOR, "#board .cause path")[:2]
            self.assertEqual(mark.value_of_css_property("stroke-width"), "4px")
            self.assertEqual(colour(halo, "stroke"), colour(self.find("#frame"), "background-color"))
            self.assertGreater(max(colour(mark, "stroke")) - min(colour(mark, "stroke")), 180)
            # The middle of each side of the diamond is drawn, and not cut off by the board's edge.
            script = """const box = arguments[0].getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                return [[-5, -5], [-5, 5], [5, -5], [5, 5]].every(([right, down]) => document.elementsFromPoint(x + right, y + down).includes(arguments[0]))"""
            self.assertTrue(self.browser.execute_script(script, mark), (scheme, path))

    def test_a_page_with_no_moves_has_no_controls_for_them(self):
        self.open("checkers/three-way-fork.in", "impossible")
        controls = self.browser.find_elements(By.CSS_SELECTOR, "button, input, select")
        live = [control.get_dom_attribute("id") for control in controls if control.is_displayed() and control.is_enabled()]
        self.assertEqual(live, ["zoom-out", "zoom-in", "whole", "close-up"])
        self.assertNotRegex(self.find("body").text, "Move 0|Space plays")

    def test_a_ring_or_a_cross_leaves_the_value_of_its_cell_clear(self):
        self.emulate(1280, 800)
        self.open("games/greedy-37.in", " ".join(GREEDY.split()[:570] + GREEDY.split()[568:569]))
        # The points are those that the widest value can reach, in cells from the centre.
        script = """const [path] = arguments, cell = path.getScreenCTM().a, length = path.getTotalLength();
            const reach = parseFloat(getComputedStyle(path).strokeWidth) / 2 / cell;
            const points = Array.from({ length: 200 }, (_, step) => path.getPointAtLength((length * (step + 0.5)) / 200));
            return points.every(({ x, y }) => Math.hypot(Math.max(0, Math.abs(x) - 0.44), Math.max(0, Math.abs(y - 0.06) - 0.18)) >= reach)"""
        for style in ["better", "next", "illegal"]:
            self.assertTrue(self.browser.execute_script(script, self.find(f"#board .{style} path:last-child")), style)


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
