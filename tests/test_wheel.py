import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FOLDERS = ("agent", "components", "policies", "domains")
PACKS = ("bus_info", "health_search", "skincare_interview", "social_bot")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel of a copy with no symlinks, in an environment that borrows our dependencies."""
    source, environment = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("venv")
    for name in (*FOLDERS, "duologue"):
        left_out = ("__pycache__", *(FOLDERS if name == "duologue" else ()))
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns(*left_out))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    venv.create(environment)
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin" / "python"]
    subprocess.run([*pip, "install", "--quiet", "--no-deps", source], check=True)
    packages = next(environment.glob("lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return environment, packages


def files_in(folder):
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in found if path.is_file()}


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_wheel_holds_every_file(installed, folder):
    _, packages = installed
    assert files_in(packages / "duologue" / folder) == files_in(ROOT / folder)
    assert not (packages / folder).exists()


def test_it_works_beside_a_users_own_agent_and_components(installed, tmp_path):
    (tmp_path / "components").mkdir()
    for name in ("agent.py", "components/__init__.py"):
        (tmp_path / name).write_text("raise SystemExit('the wrong module was imported')")

    def duologue(*arguments, says=""):
        return subprocess.run(
            [installed[0] / "bin" / "python", "-m", "duologue", *arguments],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": ""},
            input=says,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout

    for pack in PACKS:
        duologue("validate", pack)
    parrot = ROOT / "tests" / "packs" / "parrot"
    assert '"replies": [{' in duologue("shell", parrot, "--json", says="hello\n")
