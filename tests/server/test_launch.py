import socket

import pytest

from duologue import PackError
from duologue.agent.pack.credentials import read_credentials


def read(folder, text):
    (folder / "credentials.yml").write_bytes(text.encode())
    return read_credentials(folder)


def names(credentials):
    return [channel.name for channel in credentials.channels]


def test_rest_and_web_are_on_unless_turned_off(tmp_path):
    assert names(read_credentials(tmp_path)) == ["rest", "web"]
    assert names(read(tmp_path, "web: false")) == ["rest"]


def test_rasas_file_is_read_as_it_is_saved(tmp_path, monkeypatch):
    monkeypatch.setenv("CHAT_TOKEN", "0123456789")
    lines = ["\ufeffrest:", '  token: "${CHAT_TOKEN}"', "rasa:", "  url: x", "hangouts:", "  a: b"]
    credentials = read(tmp_path, "\r\n".join(lines))
    assert credentials.channels[0].settings.token == "0123456789"
    assert credentials.secrets == {"0123456789"}
    assert [(w.where.line, "hangouts" in w.message) for w in credentials.warnings] == [(5, True)]


def test_each_fault_has_its_line_and_no_value_is_quoted(tmp_path):
    lines = ["rest:", "  tokne: x", "telegarm:", "web:", "  title: ${NOT_SET_ANYWHERE}"]
    with pytest.raises(PackError) as refusal:
        read(tmp_path, "\n".join([*lines, "callback:", "  url: my-secret", "json.JSONDecoder:"]))
    found = {problem.where.line: problem.message for problem in refusal.value.problems}
    assert "'token'" in found[2]
    assert "'telegram'" in found[3]
    assert "NOT_SET_ANYWHERE" in found[5]
    assert "'url'" in found[7]
    assert "Channel" in found[8]
    assert "my-secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (("--workers", 2, "--store", "sqlite://"), "--store"),
        (("--workers", 2, "--model", "no-such-model"), "duologue train"),
        (("--allow-origin", "example.com"), "https://"),
        (("--credentials", "missing.yml"), "missing.yml"),
    ],
)
def test_a_launch_that_cannot_work_ends_with_the_remedy(duologue, desk, options, remedy):
    ended = duologue("run", desk, "--port", 0, *options, timeout=120)
    assert ended.returncode == 1
    assert remedy in ended.stderr
    assert "Traceback" not in ended.stderr


def test_a_port_in_use_is_named(duologue, desk):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ended = duologue("run", desk, "--port", taken.getsockname()[1], timeout=120)
    assert (ended.returncode, "--port" in ended.stderr) == (1, True)
