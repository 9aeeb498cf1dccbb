"""Trains the mapper that `mapping.py` serves, on the intents, with the encoder frozen."""

from collections.abc import Collection, Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

from duologue.components.encoder.export import PAIR_TOKENS, quantize
from duologue.components.encoder.graph import GRAPH, TOKENIZER
from duologue.components.encoder.pretrained import fetch, hushed
from duologue.components.multi_intents.mapping import FOLDER, Linking
from duologue.components.networks import export

_HEAD_STEPS, _HEAD_RATE = 300, 0.05
_EPOCHS, _MOST_STEPS, _MAPPER_RATE = 3, 2000, 3e-4


def tune(
    source: str, examples: Mapping[str, Collection[str]], linking: Linking, folder: Path
) -> None:
    """As in the thesis, a classifier is fitted first, and then held still with the encoder."""
    torch.manual_seed(0)
    model = fetch(lambda name: AutoModel.from_pretrained(name, attn_implementation="eager"), source)
    tokenizer = fetch(AutoTokenizer.from_pretrained, source).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(PAIR_TOKENS)
    words = model.requires_grad_(False).get_input_embeddings()
    mapper = torch.nn.Linear(linking.width, words.embedding_dim)

    def tokens(ids: Any, entities: Any) -> Any:
        is_entity = entities.abs().sum(-1, keepdim=True) > 0
        inputs = torch.where(is_entity, mapper(entities), words(ids))
        return model(inputs_embeds=inputs).last_hidden_state

    def sentence(row: tuple[Any, Any]) -> Any:
        return torch.nn.functional.normalize(tokens(*row).mean(1))

    linked = (linking(text, tokenizer.encode(text)) for text in examples)
    rows = [(torch.tensor([one.ids]), torch.from_numpy(one.entities)[None]) for one in linked]
    labels = sorted({label for each in examples.values() for label in each})
    targets = torch.tensor([[x in each for x in labels] for each in examples.values()]).float()
    with torch.no_grad():
        sentences = torch.cat([*map(sentence, rows)])
    head, loss = torch.nn.Linear(sentences.shape[1], len(labels)), torch.nn.BCEWithLogitsLoss()
    optimizer = torch.optim.Adam(head.parameters(), _HEAD_RATE)
    for _ in range(_HEAD_STEPS):
        _step(optimizer, loss(head(sentences), targets))
    order = [at for at, (_, entities) in enumerate(rows) if entities.any()] * _EPOCHS
    optimizer = torch.optim.Adam(mapper.parameters(), _MAPPER_RATE)
    for at in Random(0).sample(order, min(len(order), _MOST_STEPS)):
        _step(optimizer, loss(head(sentence(rows[at]))[0], targets[at]))

    (folder / FOLDER).mkdir()
    tokenizer.save(str(folder / FOLDER / TOKENIZER))
    layers, names = torch.nn.ModuleList([model, mapper]), ("ids", "entities", "tokens")
    with TemporaryDirectory() as scratch, hushed():
        export(layers, tokens, rows[0], Path(scratch, GRAPH), names, names)
        quantize(Path(scratch, GRAPH), folder / FOLDER / GRAPH)


def _step(optimizer: Any, loss: Any) -> None:
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
