import ast
import json
import shutil
import subprocess
import sys
from pathlib import Path

import duologue
from duologue.agent.pack.reader import read_pack
from duologue.agent.training.fingerprints import files_of
from duologue.agent.training.plan import planned
from duologue.agent.training.sources import sources_of

ROOT = Path(duologue.__file__).parent
CAFE = Path(__file__).parents[1] / "packs" / "cafe"

# Trains in a new process, where nothing has been read yet, and notes what each stage touches.
WATCHED = """
import json, sys
from pathlib import Path
from duologue.agent.pack.reader import read_pack
from duologue.agent.training import lessons, plan

pack, touched, build = read_pack(Path(sys.argv[1])), {}, plan._build
model, now = plan.planned(pack), set()
sys.addaudithook(lambda event, args: event == "open" and now.add(str(args[0])))

def watched(folder, write):
    global now
    now = set()
    sys.settrace(lambda frame, *_: now.add(frame.f_code.co_filename))
    build(folder, write)
    sys.settrace(None)
    touched[folder.name.partition("-")[0]] = list(now)

plan._build = watched
plan.complete(model, pack, lambda _: None)
print(json.dumps(touched))
"""


def names(paths):
    return {path.relative_to(ROOT).as_posix() for path in paths if path.is_relative_to(ROOT)}


def test_all_that_training_runs_or_opens_is_in_its_fingerprint(tmp_path, monkeypatch):
    monkeypatch.setenv("DUOLOGUE_MODELS", str(tmp_path / "models"))
    folder = shutil.copytree(CAFE, tmp_path / "cafe")
    (folder / "config.yml").write_text("engine: {simulated_dialogues: 4}")
    (folder / "domain.yml").write_text(
        (CAFE / "domain.yml").read_text() + "\nknowledge: {entries: {bean: {Kona: }}}\n"
    )
    run = subprocess.run([sys.executable, "-c", WATCHED, folder], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    files = {stage: names(paths) for stage, paths in files_of(read_pack(folder)).items()}
    files["policies"] |= files["understanding"]
    # These find the plugins and keep the folders.
    keepers = {"agent/pack/registry.py", "agent/pack/code.py", "agent/training/plan.py"}
    for stage, paths in json.loads(run.stdout).items():
        touched = {
            name
            for name in names(filter(Path.is_file, map(Path, paths)))
            if not name.endswith((".pyc", "__init__.py"))
        }
        assert touched - keepers <= files[stage] | files["encoder"], stage
        if stage == "policies":
            assert {"policies/learned.py", "agent/languages/en/users.yml"} <= touched


def test_every_import_that_python_sees_is_followed():
    pack = read_pack(CAFE)
    for top in ("agent", "components", "policies"):
        for path in (ROOT / top).rglob("*.py"):
            dotted = path.relative_to(ROOT.parent).with_suffix("").parts
            found = sources_of(".".join(dotted).removesuffix(".__init__"), pack)
            imported = []
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.ImportFrom):
                    imported += [node.module, *(f"{node.module}.{one.name}" for one in node.names)]
                elif isinstance(node, ast.Import):
                    imported += [one.name for one in node.names]
            stems = [ROOT.parent / n.replace(".", "/") for n in imported if "duologue." in n]
            files = [file for s in stems for file in (s.with_suffix(".py"), s / "__init__.py")]
            assert {file for file in files if file.is_file()} <= found, path


def test_a_stage_does_not_depend_on_code_that_it_does_not_use():
    files = {stage: names(paths) for stage, paths in files_of(read_pack(CAFE)).items()}

    def uses(stage, *starts):
        return [name for name in files[stage] if name.startswith(starts)]

    assert not uses("encoder", "components/entities", "components/intents", "agent/languages")
    assert not uses("encoder", "components/reader/data")
    assert not uses("understanding", "agent/engine", "policies", "agent/languages/en/responses")
    assert not uses("policies", "policies/recommender", "components/skills/topics")
    assert not any(uses(stage, "agent/server", "agent/store", "agent/cli") for stage in files)


def test_a_plugins_helpers_and_weights_count(tmp_path, monkeypatch):
    folder = shutil.copytree(CAFE, tmp_path / "cafe")
    base = "from duologue.components.garbling import Garbling\nclass Mine(Garbling): ...\n"
    files = {
        "cafe/config.yml": "pipeline: [{name: mine.Mine}, {name: weighty.part.Mine}]",
        "cafe/mine.py": f"{base}def later():\n    from helpers import (\n words,\n)",
        "cafe/helpers/words.py": "from . import more",
        "cafe/helpers/more.py": "LIST = 'more.txt'",
        "cafe/helpers/more.txt": "",
        "cafe/unused.py": "",
        "site/weighty/__init__.py": "",
        "site/weighty/part.py": base,
        "site/weighty/weights/layers.onnx": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path / "site")
    pack = read_pack(folder)
    assert tmp_path / "site/weighty/weights/layers.onnx" in files_of(pack)["understanding"]
    before = planned(pack)
    (folder / "unused.py").write_text("changed = True")
    assert planned(pack) == before
    (folder / "helpers/more.txt").write_text("changed")
    assert planned(pack).understanding != before.understanding
    assert planned(pack).encoder == before.encoder


def test_a_mapping_is_read_at_launch_unless_something_learns_from_it(tmp_path):
    def model(mappings, stories="[]"):
        (tmp_path / "domain.yml").write_text(
            "intents: [go, stay]\nentities: [city, port]\nresponses: {utter_ok: [{text: Ok}]}\n"
            f"slots: {{place: {{type: text, mappings: [{mappings}]}}}}"
        )
        (tmp_path / "data").mkdir(exist_ok=True)
        (tmp_path / "data" / "stories.yml").write_text(f"stories: {stories}")
        return planned(read_pack(tmp_path))

    city, port = (f"{{type: from_entity, entity: {name}}}" for name in ("city", "port"))
    story = "[{story: a, steps: [{intent: go, entities: [{city: Rome}]}, {action: utter_ok}]}]"

    assert model(city) == model(port) == model(city.replace("}", ", not_intent: stay}"))
    assert model(city, story).understanding == model(port, story).understanding
    assert model(city, story).policies != model(port, story).policies
