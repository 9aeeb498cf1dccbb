"""The keys of `option_matcher` in config.yml."""

from pydantic import Field, NonNegativeInt

from duologue.agent.core.plugins import PluginSettings


class MatcherSettings(PluginSettings):
    model: str = "cross-encoder/nli-MiniLM2-L6-H768"
    """An entailment cross-encoder's hub name or folder."""
    sure_above: float = Field(default=0.85, gt=0.5, le=1)
    """With less confidence, the person is asked."""
    epochs: NonNegativeInt = 0
    """Passes over the labelled answers that train the whole cross-encoder, not only its head."""
