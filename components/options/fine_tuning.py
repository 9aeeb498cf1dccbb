"""Trains the whole cross-encoder on labelled answers, on a GPU where there is one."""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from tempfile import TemporaryDirectory

import torch
from transformers import get_linear_schedule_with_warmup

from duologue.agent.core.plugins import Workbench
from duologue.components.encoder import export
from duologue.components.encoder.pretrained import hushed
from duologue.components.options.evidence import hypothesis, statement
from duologue.components.options.questions import Labelled
from duologue.components.options.wording import Wording

_BATCH = 16
_LEARNING_RATE = 3e-5


def fine_tune(
    source: str, epochs: int, labelled: Sequence[Labelled], wording: Wording, bench: Workbench
) -> None:
    """Writes the model to the bench's folder as int8 ONNX."""
    torch.manual_seed(0)
    random = Random(0)
    model, tokenizer = export.pair_model(source)
    model.to("cuda" if torch.cuda.is_available() else "cpu").train()
    labels = [name.lower() for _, name in sorted(model.config.id2label.items())]
    rounds = [list(_pairs(labelled, wording, random)) for _ in range(epochs)]
    steps = sum(ceil(len(pairs) / _BATCH) for pairs in rounds)
    optimizer = torch.optim.AdamW(model.parameters(), _LEARNING_RATE)
    schedule = get_linear_schedule_with_warmup(optimizer, steps // 10, steps)
    for number, pairs in enumerate(rounds, 1):
        bench.progress(f"Fine-tuning the option matcher: pass {number} of {epochs}")
        random.shuffle(pairs)
        for start in range(0, len(pairs), _BATCH):
            answers, claims, wanted = map(list, zip(*pairs[start : start + _BATCH], strict=True))
            batch = tokenizer(
                answers,
                claims,
                padding=True,
                truncation=True,
                max_length=export.PAIR_TOKENS,
                return_tensors="pt",
            ).to(model.device)
            allowed = torch.tensor([[label in some for label in labels] for some in wanted])
            shares = model(**batch).logits.log_softmax(1).cpu()
            (-shares.masked_fill(~allowed, -1e4).logsumexp(1).mean()).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
    with TemporaryDirectory() as scratch, hushed():
        model.save_pretrained(scratch)
        tokenizer.save_pretrained(scratch)
        export.pairs(scratch, bench.folder)


def _pairs(
    labelled: Sequence[Labelled], wording: Wording, random: Random
) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Each with its right labels. As in the thesis, wrong options are drawn one for one."""
    for one in labelled:
        question = one.question
        if question.poles:
            verdicts = dict(zip(question.poles, ("entailment", "contradiction"), strict=True))
            verdict = next((verdicts[o] for o in one.gold if o in verdicts), "neutral")
            yield one.answer, statement(question, wording), (verdict,)
            continue
        wrong = [option for option in question.options if option not in one.gold]
        for option in one.gold:
            yield one.answer, hypothesis(question, option), ("entailment",)
        for option in random.sample(wrong, min(len(wrong), len(one.gold) or 1)):
            yield one.answer, hypothesis(question, option), ("neutral", "contradiction")
