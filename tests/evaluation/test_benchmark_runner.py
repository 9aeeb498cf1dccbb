import json
import subprocess
import sys
from pathlib import Path


def test_one_section_is_rewritten_and_the_rest_kept(tmp_path):
    (tmp_path / "star").mkdir()
    turns = [{"speaker": "user", "text": "hi"}, {"speaker": "agent", "action": "greet"}]
    for name in ("train", "test"):
        (tmp_path / "star" / f"{name}.jsonl").write_text(json.dumps({"turns": turns}))
    page = tmp_path / "page.md"
    page.write_text("Above\n<!-- star -->\nstale\n<!-- /star -->\nBelow\n")

    subprocess.run(
        [sys.executable, "-m", "benchmarks", "--corpora", tmp_path, "--only=star", "--page", page],
        cwd=Path(__file__).parents[2],
        check=True,
    )

    text = page.read_text(encoding="utf-8")
    assert text.startswith("Above\n<!-- star -->\n## ")
    assert text.endswith("<!-- /star -->\nBelow\n")
    assert "| `galt` | 1.000 |" in text
    assert "stale" not in text
