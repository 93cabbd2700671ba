"""A DMOJ checker that calls `check`, which must be on the judge's PATH. See docs/judges.md."""

import subprocess
import tempfile
import textwrap
from pathlib import Path

from dmoj.result import CheckerResult

REJECTED = (1, 2)
PART_MARKS = 7
# The site cuts `feedback` at this length, and shows `extended_feedback` whole.
FEEDBACK_LENGTH = 50


def check(
    process_output: bytes, judge_output: bytes, judge_input: bytes, point_value: float, **_: object
) -> CheckerResult:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("input", "output", "answer")]
        for file, contents in zip(files, (judge_input, process_output, judge_output)):
            file.write_bytes(contents)
        command = ["check", "--judge", "testlib", "--full-marks", "1", *files]
        ran = subprocess.run(command, capture_output=True, text=True, check=False)

    message = ran.stderr.strip()
    summary = textwrap.shorten(message, FEEDBACK_LENGTH, placeholder="...")
    feedback = {"feedback": summary, "extended_feedback": message}
    if ran.returncode == 0:
        return CheckerResult(True, point_value, **feedback)
    if ran.returncode == PART_MARKS:
        return CheckerResult(True, float(message.split()[1]) * point_value, **feedback)
    if ran.returncode in REJECTED:
        return CheckerResult(False, 0, **feedback)
    raise RuntimeError(message)
