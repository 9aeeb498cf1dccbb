"""The topic of one utterance."""

from pathlib import Path

from benchmarks.common import credit, measure, table


def run(corpora: Path) -> str:
    figures = measure("intents", corpora / "self_dialogue")[0].figures
    row = ["`self_dialogue`", figures["rows"], figures["accuracy"]]
    return f"""## Topic of one utterance

`duologue evaluate intents` on dialogues, with no knowledge base: every turn is classified alone as
one of four topics. Turns such as "me too", which show no topic, are counted too.

{table(["Corpus", "Utterances", "Accuracy"], [row])}

{credit(["self_dialogue"])}"""
