import subprocess
import sys

import numpy as np
import pytest

from duologue.agent.core.errors import DuologueError
from duologue.components.encoder import SentenceEncoder
from duologue.components.encoder.export import PLAIN_BERTS
from duologue.components.encoder.pairs import PairEncoder


def test_offsets_are_code_points_of_the_text_as_typed(encode):
    text = "🎉 a table in Malmö"
    encoding = encode(text)
    assert [text[start:end] for start, end in encoding.offsets] == text.split()
    assert len(encoding.tokens) == len(encoding.offsets)


@pytest.mark.parametrize("text", ["", "\x00", "half a pair \ud83d", "word " * 2000])
def test_any_text_has_a_unit_vector(encode, text):
    assert np.linalg.norm(encode(text).sentence) == pytest.approx(1, abs=1e-4)


def test_a_cached_encoder_and_serving_import_no_training_library(encode, tmp_path):
    script = """
import pathlib, sys
import duologue.components.intents, duologue.components.repair.cues
from duologue.components.encoder import SentenceEncoder as Encoder
folder = pathlib.Path(sys.argv[1])
Encoder.prepare(Encoder.Settings(), "en-GB", folder, print)
Encoder.load(Encoder.Settings(), folder).encode("hello")
print(*{"torch", "transformers", "huggingface_hub", "scipy", "sklearn"} & set(sys.modules))
"""
    finished = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True)
    assert (finished.returncode, finished.stdout.strip()) == (0, b"")


def test_a_folder_model_keeps_its_layers_prompt_and_lengths(tmp_path, monkeypatch, capfd):
    import torch
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Dense, Pooling, Transformer
    from transformers import BertConfig, BertModel, BertTokenizer

    torch.manual_seed(0)
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "red", "green", "blue"]
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    config = BertConfig(vocab_size=len(words), num_hidden_layers=1, **sizes)
    BertModel(config).save_pretrained(tmp_path / "bert")
    BertTokenizer({word: i for i, word in enumerate(words)}).save_pretrained(tmp_path / "bert")
    layers = [
        Transformer(str(tmp_path / "bert"), max_seq_length=6),
        Pooling(32, "cls"),
        Dense(32, 8),
    ]
    model = SentenceTransformer(
        modules=layers, prompts={"query": "green "}, default_prompt_name="query", truncate_dim=6
    )
    model.save(str(tmp_path / "model"), create_model_card=False)
    capfd.readouterr()

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    settings = SentenceEncoder.Settings(model=str(tmp_path / "model"))
    (tmp_path / "served").mkdir()
    SentenceEncoder.prepare(settings, "en", tmp_path / "served", lambda _: None)
    assert capfd.readouterr() == ("", "")
    text = "blue red green red blue"
    encoding = SentenceEncoder.load(settings, tmp_path / "served").encode(text)
    assert [text[slice(*span)] for span in encoding.offsets] == ["blue", "red", "green"]
    assert encoding.sentence @ model.encode(text, normalize_embeddings=True) > 0.999


def test_the_default_models_are_written_without_torch_and_read_as_they_do_in_it(tmp_path):
    from sentence_transformers import CrossEncoder, SentenceTransformer

    script = """
import pathlib, sys
from duologue.components.encoder import bert, export
for (kind, source), length in export.PLAIN_BERTS.items():
    (folder := pathlib.Path(sys.argv[1], kind)).mkdir()
    getattr(bert, kind)(source, length, folder)
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    encoder, reranker = (source for _, source in PLAIN_BERTS)
    pair = "how is gout treated?", "Gout is treated with medicines that lower uric acid."
    written = SentenceEncoder.load(SentenceEncoder.Settings(), tmp_path / "sentences")
    assert written.encode(pair[1]).sentence @ SentenceTransformer(encoder).encode(pair[1]) > 0.98
    logit = PairEncoder.load(tmp_path / "pairs").read(*pair).logits[0]
    assert logit == pytest.approx(CrossEncoder(reranker).predict(pair), abs=0.3)


def test_no_model_and_no_network_says_what_to_do(tmp_path, monkeypatch):
    for name, value in {
        "XDG_CACHE_HOME": tmp_path,
        "HF_HOME": tmp_path,
        "HF_HUB_OFFLINE": 1,
    }.items():
        monkeypatch.setenv(name, str(value))
    with pytest.raises(DuologueError, match=r"network.*config\.yml"):
        SentenceEncoder.prepare(SentenceEncoder.Settings(), "en", tmp_path, print)
    assert not [path for path in (tmp_path / "duologue/encoders").glob("*/*") if path.is_dir()]


def test_a_damaged_folder_is_named(tmp_path):
    (tmp_path / "encoder.onnx").write_text("not a model")
    with pytest.raises(DuologueError, match="Train the model again"):
        SentenceEncoder.load(SentenceEncoder.Settings(), tmp_path)
