from textwrap import dedent

import pytest

from duologue import Agent, PackError

DOMAIN = """
    intents:
      - yes: {actions: [utter_time]}
      - no: {actions: [utter_code]}
      - on
    entities: [code]
    slots:
      code: {type: categorical, values: [on, off, 01234], initial_value: 01234}
    responses:
      utter_time: [{text: 18:30, buttons: [{title: No, payload: /no}]}]
      utter_code: [{text: "{code} {slto}"}]
"""
NLU = """
    nlu:
      - {intent: yes, examples: "- what time is it\\n- tell me the time"}
      - {intent: no, examples: "- what is the code\\n- give me the code"}
"""
PLUGINS = """
    from dataclasses import dataclass, replace

    from duologue.agent.core.decisions import Proposal
    from duologue.agent.core.messages import Intent
    from duologue.agent.core.plugins import PluginSettings

    class KeywordSettings(PluginSettings):
        word: str

    @dataclass(frozen=True)
    class Keyword:
        word: str
        Settings = KeywordSettings

        @classmethod
        def train(cls, settings, bench, earlier):
            (bench.folder / "word.txt").write_text(settings.word)

        @classmethod
        def load(cls, settings, bench):
            return cls((bench.folder / "word.txt").read_text())

        def understand(self, utterance, parse):
            return replace(parse, intents=(Intent("on"),)) if self.word in utterance.text else parse

    class OnMeansTime:
        Settings = PluginSettings

        @classmethod
        def train(cls, settings, bench, lessons): ...

        @classmethod
        def load(cls, settings, bench):
            return cls()

        def propose(self, situation):
            if situation.state.moment.intent == "on":
                return [Proposal("utter_time", 0.9, "I say so", "mine")]
            return []
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(dedent(text))


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setenv("DUOLOGUE_MODELS", str(tmp_path / "models"))
    write(tmp_path, {"domain.yml": DOMAIN, "data/nlu.yml": NLU})

    def load(**files):
        write(tmp_path, {name.replace("_", "."): text for name, text in files.items()})
        steps = []
        return Agent.load(tmp_path, store="sqlite://", progress=steps.append), steps

    return load


def test_text_stays_as_typed_after_training_and_reloading(load):
    load()
    agent, steps = load()
    assert steps == []
    exchange = agent.send("what time is it")
    assert (exchange.intent.name, exchange.text) == ("yes", "18:30")
    assert exchange.replies[0].buttons[0]["title"] == "No"
    assert agent.send("No").text == "01234"


def test_a_changed_response_needs_no_training(load):
    load()
    agent, steps = load(domain_yml=DOMAIN.replace("18:30", "19:45"))
    assert steps == []
    assert agent.send("what time is it").text == "19:45"


def test_a_packs_own_component_and_policy_are_found_by_class_path(load):
    config = """
        pipeline: [{name: mine.Keyword, word: zap}]
        policies: [{name: mine.OnMeansTime}]
    """
    agent, _ = load(mine_py=PLUGINS, config_yml=config)
    exchange = agent.send("zap it")
    assert exchange.text == "18:30"
    assert (exchange.decisions[0].policy, exchange.decisions[0].reason) == ("mine", "I say so")


def test_every_wrong_plugin_and_setting_is_reported_with_its_line(load):
    config = """\
        pipeline:
          - name: intent_clasifier
          - {name: mine.Keyword, word: zap, wrod: zip}
    """
    with pytest.raises(PackError) as caught:
        load(mine_py=PLUGINS, config_yml=config)
    first, second = str(caught.value).splitlines()
    assert "config.yml:2" in first and "Did you mean 'intent_classifier'?" in first
    assert "config.yml:3" in second and "Did you mean 'word'?" in second
