"""Fine-tuning and the cross-encoder, end to end on a tiny BERT that is made here."""

import numpy as np
import pytest

from duologue.agent.core.errors import DuologueError
from duologue.components.encoder import SentenceEncoder


@pytest.fixture(scope="module")
def tiny_bert(school, tmp_path_factory):
    import torch
    from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

    words = sorted({word for one in school.worded() for word in one.situation.text.split()})
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]
    tokenizer = BertTokenizer(vocab={word: number for number, word in enumerate(vocabulary)})
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
        num_labels=1,
        initializer_range=0.2,
    )
    model = BertForSequenceClassification(config).eval()
    folder = tmp_path_factory.mktemp("bert")
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder), model, tokenizer


def own_encoder(school):
    return SentenceEncoder.load(SentenceEncoder.Settings(), school.folder / "0")


def test_fine_tuning_moves_the_encoder_and_serves_it_as_onnx(school, tiny_bert):
    folder, model, tokenizer = tiny_bert
    tuning = {"model": folder, "epochs": 20, "mlm_epochs": 1, "learning_rate": 0.01}
    galt = school.train("galt", school.worded(), fine_tune=tuning)

    for lesson in school.worded(3):
        assert galt.propose(lesson.situation)[0].action == lesson.action
    texts = ["will it rain today", "play some jazz"]
    states = [model.bert(**tokenizer(text, return_tensors="pt"))[0][0] for text in texts]
    before = [state.mean(0).detach().numpy() for state in states]
    before = [vector / np.linalg.norm(vector) for vector in before]
    after = [own_encoder(school).encode(text).sentence for text in texts]
    assert after[0] @ after[1] < before[0] @ before[1] - 0.2


def test_the_cross_encoder_scores_pairs_as_its_model_does(school, tiny_bert):
    folder, model, tokenizer = tiny_bert
    known = {"give_weather": "will it rain today", "play_music": "play some jazz"}
    lessons = [school.lesson(action, 0, text) for action, text in known.items()]
    estimator = school.train(
        "intent_estimator", lessons, similarity="cross_encoder", cross_encoder=folder
    )

    proposals = estimator.propose(school.situation("is it cold"))

    assert len(proposals) == 2
    for proposal in proposals:
        pair = tokenizer("is it cold", known[proposal.action], return_tensors="pt")
        served = float(proposal.reason.rstrip(")").split()[-1])
        assert served == pytest.approx(model(**pair).logits.sigmoid().item(), abs=0.03)


def test_a_folder_without_a_model_is_named(school, tmp_path):
    with pytest.raises(DuologueError, match="can't be loaded"):
        school.train("galt", school.worded(), fine_tune={"model": str(tmp_path)})
