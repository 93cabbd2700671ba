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
# The verdict and the file's name would leave no room for the place and the cause.
FORMAT_ERROR_START = "wrong output format output: "


def check(
    process_output: bytes, judge_output: bytes, judge_input: bytes, point_value: float, **_: object
) -> CheckerResult:
    files = {"input": judge_input, "output": process_output}
    # A case with no `out` has an empty jury answer, which `check` would reject.
    if judge_output and judge_output.strip():
        files["answer"] = judge_output
    with tempfile.TemporaryDirectory() as folder:
        for name, contents in files.items():
            Path(folder, name).write_bytes(contents)
        command = ["check", "--judge", "testlib", "--full-marks", "1", *files]
        ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)

    message = ran.stderr.strip()
    summary = message.replace(FORMAT_ERROR_START, "", 1)
    summary = textwrap.shorten(summary, FEEDBACK_LENGTH, placeholder="...")
    feedback = {"feedback": summary, "extended_feedback": message}
    if ran.returncode == 0:
        return CheckerResult(True, point_value, **feedback)
    if ran.returncode == PART_MARKS:
        return CheckerResult(True, float(message.split()[1]) * point_value, **feedback)
    if ran.returncode in REJECTED:
        return CheckerResult(False, 0, **feedback)
    raise RuntimeError(message)
