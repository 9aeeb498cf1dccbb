"""The intent estimator's settings."""

from typing import Literal

from pydantic import PositiveInt

from duologue.agent.core.plugins import PluginSettings


class EstimatorSettings(PluginSettings):
    similarity: Literal["jaccard", "tfidf", "wmd", "use", "bi_encoder", "cross_encoder"] = (
        "bi_encoder"
    )
    encoder: str = "sentence-transformers/distiluse-base-multilingual-cased-v1"
    """For `use`: the Universal Sentence Encoder, distilled."""
    cross_encoder: str = "cross-encoder/stsb-distilroberta-base"
    context: bool = True
    """Whether an utterance counts for more if it was said at a like point of a dialogue."""
    utterances_per_action: PositiveInt = 400
