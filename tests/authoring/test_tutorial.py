"""Follows docs/tutorial.md: writes its listings, runs its commands, and expects what it shows."""

import re
import shlex
import shutil
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"


def test_the_tutorial_goes_as_written(duologue, request):
    home = request.config.cache.mkdir("tutorial")  # The same folder each time, for the same model.
    shutil.rmtree(home / "diary", ignore_errors=True)
    commands = 0
    for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", PAGE.read_text("utf-8"), re.M | re.S):
        if kind != "console":
            path = home / block.splitlines()[0].removeprefix("# ")
            path.parent.mkdir(exist_ok=True)
            path.write_text(block, encoding="utf-8")
            continue
        for command, *lines in map(str.splitlines, re.split(r"^\$ ", block, flags=re.M)[1:]):
            says = [line.removeprefix("you> ") for line in lines if line.startswith("you> ")]
            done = duologue(*shlex.split(command)[1:], says=says, cwd=home)
            assert done.returncode == 0, done.stdout + done.stderr
            rest = done.stdout
            for line in (line.strip() for line in lines if not line.startswith("you> ")):
                assert line in rest, done.stdout
                rest = rest.partition(line)[2]
            commands += 1

    assert commands >= 5
    assert duologue("validate", "diary", "--strict", cwd=home).returncode == 0
