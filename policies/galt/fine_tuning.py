"""Trains an encoder of GaLT's own along with its network, on a GPU where there is one."""

from collections.abc import Sequence
from math import ceil
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from transformers import DataCollatorForLanguageModeling, get_linear_schedule_with_warmup

from duologue.agent.core.decisions import Lesson
from duologue.agent.core.plugins import Workbench
from duologue.components.encoder import SentenceEncoder, export
from duologue.components.encoder.pretrained import fetch, hushed
from duologue.components.networks import repeatably
from duologue.policies.galt.features import as_text
from duologue.policies.galt.fitting import Fitting, fit
from duologue.policies.galt.settings import FineTuning, GaltSettings
from duologue.policies.learned import SEED

_BATCH = 32
_MLM_EPOCHS_ON_GPU = 3


@repeatably(threads=None)
def fine_tune(
    settings: GaltSettings, bench: Workbench, lessons: Sequence[Lesson], graph: Any
) -> Fitting:
    """Writes the encoder to the bench's folder as int8 ONNX."""
    tuning = settings.fine_tune or FineTuning()
    on_gpu = torch.cuda.is_available()
    model = (
        fetch(SentenceTransformer, tuning.model)
        .to("cuda" if on_gpu else "cpu", torch.float32)
        .train()
    )
    model.max_seq_length = min(model.max_seq_length, tuning.tokens)
    texts = [as_text(lesson.situation) for lesson in lessons]
    ids = model.tokenizer(texts, truncation=True, max_length=model.max_seq_length)["input_ids"]

    mlm_epochs = _MLM_EPOCHS_ON_GPU * on_gpu if tuning.mlm_epochs is None else tuning.mlm_epochs
    if mlm_epochs:
        bench.progress("Pre-training GaLT's encoder")
        _pre_train(model, ids, mlm_epochs, tuning.learning_rate)

    bench.progress(f"Fine-tuning GaLT's encoder on the {'GPU' if on_gpu else 'CPU'}")
    alone = settings.model_copy(update={"networks": 1})
    fitting = Fitting(alone, bench, lessons, graph, model.get_embedding_dimension())
    optimizer = torch.optim.AdamW(model.parameters(), fused=True)
    for rows, pace in fitting.batches(_BATCH, tuning.epochs):
        batch = model.tokenizer.pad({"input_ids": [ids[row] for row in rows]}, return_tensors="pt")
        pooled = model(dict(batch.to(model.device)))["sentence_embedding"]
        sentences = torch.nn.functional.normalize(pooled, dim=-1)
        fitting.step(rows, sentences.cpu(), pace)
        optimizer.param_groups[0]["lr"] = pace * tuning.learning_rate
        _update(optimizer)

    with TemporaryDirectory() as scratch, hushed():
        model.save(scratch, create_model_card=False)
        export.sentences(scratch, bench.folder)
    # The network above was for the encoder's sake. These read the vectors that will be served.
    served = SentenceEncoder.load(SentenceEncoder.Settings(), bench.folder)
    vectors = np.array([served.encode(text).sentence for text in texts])
    return fit(settings, bench, lessons, graph, vectors)


def _pre_train(model: Any, ids: Sequence[list[int]], epochs: int, learning_rate: float) -> None:
    """Masked language modelling. A sentence encoder comes without the head, so it gets one."""
    transformer = model[0].auto_model
    words = transformer.get_input_embeddings().weight
    head = torch.nn.Sequential(
        torch.nn.Linear(transformer.config.hidden_size, words.shape[1]),
        torch.nn.GELU(),
        torch.nn.LayerNorm(words.shape[1]),
        torch.nn.Linear(words.shape[1], words.shape[0]),
    ).to(model.device)
    head[-1].weight = words
    optimizer = torch.optim.AdamW(
        torch.nn.ModuleList([transformer, head]).parameters(), learning_rate
    )
    per_epoch = ceil(len(ids) / _BATCH)
    steps = epochs * per_epoch
    schedule = get_linear_schedule_with_warmup(optimizer, steps // 20, steps)
    mask = DataCollatorForLanguageModeling(model.tokenizer)
    random = np.random.default_rng(SEED)
    for _ in range(epochs):
        for rows in np.array_split(random.permutation(len(ids)), per_epoch):
            batch = mask([{"input_ids": ids[row]} for row in rows]).to(model.device)
            labels = batch.pop("labels")
            masked = labels >= 0
            states = transformer(**batch).last_hidden_state[masked]
            loss = torch.nn.functional.cross_entropy(head(states), labels[masked], reduction="sum")
            (loss / masked.sum().clamp(min=1)).backward()
            _update(optimizer)
            schedule.step()


def _update(optimizer: Any) -> None:
    torch.nn.utils.clip_grad_norm_(optimizer.param_groups[0]["params"], 1.0)
    optimizer.step()
    optimizer.zero_grad()
