import json

import pytest

from duologue.agent.authoring.evaluation.kinds import evaluate
from duologue.agent.core.errors import DuologueError
from duologue.components.intents import training
from duologue.policies.recommender import study


def lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def dialogue(*topics):
    return {"turns": [{"speaker": "user", "text": "well", "topic": topic} for topic in topics]}


def test_every_method_is_scored_and_sees_only_the_past(tmp_path):
    train = lines(tmp_path / "train", [dialogue(*"aabc"), dialogue(*"dbe"), dialogue(*"ec")] * 60)
    test = lines(tmp_path / "test", [dialogue(*"abbc"), dialogue(*"dbe"), dialogue("a", None, "e")])
    scores = evaluate("topics", train, test).test
    assert [line["predicted"] for line in scores.predictions] == [*"bcbeb"]
    assert scores.figures == {"changes": 5, "micro_accuracy": 0.8, "macro_accuracy": 2.5 / 3}
    accuracies = {method: each["micro_accuracy"] for method, each in scores.ablation.items()}
    assert accuracies.pop("popularity") == 0.6
    assert accuracies == dict.fromkeys(
        ("cf", "contextual_cf", "crf", "cnn", "rnn", "crf_cf", "cnn_cf", "rnn_cf", "crf_rnn"), 0.8
    )


def test_dialogues_without_topics_are_refused(tmp_path):
    flat = lines(tmp_path / "flat", [dialogue("a", "a")])
    with pytest.raises(DuologueError, match="no dialogue changes topic"):
        evaluate("topics", flat, flat)


def test_the_ablation_shows_what_a_knowledge_base_adds(tmp_path):
    names = {"film": ["Vexmor", "Quillat", "Drobnik"], "band": ["Zintar", "Plovex", "Murgle"]}
    knowledge = tmp_path / "names.csv"
    knowledge.write_text("name,type\n" + "".join(f"{n},{t}\n" for t in names for n in names[t]))
    rows = [
        {"text": f"put on {each[0]}", "intent": kind, "entities": [
            {"entity": kind, "value": each[0], "start": 7, "end": 7 + len(each[0])}
        ]}
        for kind, each in names.items()
    ]  # fmt: skip
    test = [{"text": f"put on {n}", "intent": kind} for kind in names for n in names[kind][1:]]
    files = lines(tmp_path / "train", rows), lines(tmp_path / "test", test)
    ablation = evaluate("intents", *files, knowledge=knowledge).test.ablation
    plain, linked, whole = (figures["accuracy"] for figures in ablation.values())
    assert plain < linked == whole == 1


def test_dialogues_give_intents_and_large_data_keeps_its_rare_words(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "STORED_EXAMPLES", 4)
    monkeypatch.setattr(training, "PLENTY", 4)
    names = ["vexmor", "quillat", "drobnik", "zintar", "plovex", "murgle", "skarn", "bothy"]
    turns = [
        {"speaker": "agent", "text": f"{lead} {name}", "topic": "ab"[number % 2]}
        for number, name in enumerate(names)
        for lead in ("I like", "what of", "try")
    ]
    path = lines(tmp_path / "dialogues", [{"turns": turns}])
    figures = evaluate("intents", path, path).test.figures
    assert (figures["rows"], figures["accuracy"]) == (24, 1)


def test_spacys_tagger_stands_in_for_the_linker(tmp_path):
    import spacy

    names = {"PERSON": ["Vexmor", "Quillat", "Drobnik"], "GPE": ["Zintar", "Plovex", "Murgle"]}
    nlp = spacy.blank("en")
    patterns = [{"label": kind, "pattern": name} for kind in names for name in names[kind]]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    nlp.to_disk(tmp_path / "tagger")
    tagger = {"name": "spacy_entities", "model": str(tmp_path / "tagger")}
    config = tmp_path / "config.yml"
    config.write_text(json.dumps({"pipeline": [tagger, "intent_classifier"]}), encoding="utf-8")
    rows = [
        {"text": f"tell me about {names[kind][place]}", "intent": intent}
        for place in range(3)
        for kind, intent in (("PERSON", "a"), ("GPE", "b"))
    ]
    files = lines(tmp_path / "train", rows[:2]), lines(tmp_path / "test", rows[2:])
    assert evaluate("intents", *files, config=config).test.figures["accuracy"] == 1


def test_only_the_cnn_reads_the_order_of_words(tmp_path):
    def wish(text, topic):
        return {"turns": [{"text": text, "topic": "chat"}, {"topic": topic}]}

    wishes = [wish("films not sport", "films"), wish("sport not films", "sport")]
    journeys = study.read_journeys(lines(tmp_path / "log", wishes * 30))
    for method, right in {"rnn": 1, "cnn": 2}.items():
        guesses = study.guesses(study.trained(method, journeys, tmp_path / method), journeys[:2])
        assert sum(guess.topic == guess.expected for guess in guesses) == right
