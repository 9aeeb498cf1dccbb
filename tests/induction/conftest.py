import pytest

from duologue.agent.authoring.induction.inducing import induce
from duologue.agent.authoring.induction.methods import Methods
from tests.induction import garage


@pytest.fixture(scope="session")
def logs(tmp_path_factory):
    path = tmp_path_factory.mktemp("logs") / "calls.txt"
    path.write_text(garage.transcript(garage.calls()), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def drafted(logs, tmp_path_factory, private_folders):
    """The folder of a draft from the garage's calls. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("drafts") / "garage"
    induce(logs, folder, Methods())
    return folder
