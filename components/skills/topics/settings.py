"""The `topics` key of a domain."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal, TypeAlias

from pydantic import Field, PositiveFloat, PositiveInt, field_validator

from duologue.agent.core.languages import language_data
from duologue.agent.core.plugins import PluginSettings
from duologue.policies.recommender import DEFAULT_METHOD, Method

TimeOfDay: TypeAlias = Literal["morning", "day", "evening", "night"]
Lines: TypeAlias = tuple[str, ...]


class Question(PluginSettings):
    ask: str
    remember: str | None = None
    """What the answer is to the user, such as `favourite film`."""
    expects: tuple[str, ...] = ()
    """Types of the knowledge base that answer it."""
    answers: Mapping[str, str] = {}
    """Replies by words of the answer, with commas between them, or by `yes` and `no`."""
    otherwise: str | None = None
    """For an answer that none of those fits."""
    dislikes: bool = False
    """It asks for something that the user doesn't like."""


class Topic(PluginSettings):
    label: str | None = None
    names: tuple[str, ...] = ()
    """Other words for the whole topic."""
    keywords: tuple[str, ...] = ()
    """Words for things within it."""
    types: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()

    popularity: PositiveFloat = 1.0
    related: tuple[str, ...] = ()
    times: tuple[TimeOfDay, ...] = ()

    offers: Lines = ()
    questions: tuple[Question, ...] = Field(min_length=1)
    follow_ups: Mapping[str, Lines] = {}
    """By type, questions about the `{name}` that the user brought up."""
    facts: Lines = ()
    opinions: Lines = ()
    """For when the user asks for the agent's own."""


class Act(PluginSettings):
    """A kind of message, known by a pattern or by being like the examples."""

    patterns: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()

    @field_validator("patterns")
    @classmethod
    def _compile(cls, patterns: tuple[str, ...]) -> tuple[str, ...]:
        for pattern in patterns:
            try:
                re.compile(f"(?:{pattern})")
            except re.error as error:
                raise ValueError(f"has {pattern!r}, no regular expression: {error.msg}") from None
        return patterns


class Aside(Act):
    lines: Lines = Field(min_length=1)
    follow_ups: Lines = ()
    """For what the user goes on to say, until they ask for something else."""
    then: Literal["resume", "hold", "wait"] = "resume"
    """Asks the next question, leaves the last one open, or adds nothing."""
    repeatable: bool = False
    """Whether "another" asks for it again."""
    urgent: bool = False
    """Answered even within a form, and with nothing else."""


class TopicsSettings(PluginSettings):
    catalog: Mapping[str, Topic] = Field(min_length=1)
    asides: Mapping[str, Aside] = {}
    acts: Mapping[str, Act] = {}
    wording: Mapping[str, Lines] = {}

    recommender: Method = DEFAULT_METHOD
    logs: tuple[str, ...] = ()
    profile: tuple[str, ...] = ("user_name",)
    patience: PositiveInt = 2
    """Passive replies in a row before another topic is suggested."""

    def label_of(self, topic: str) -> str:
        return self.catalog[topic].label or topic.replace("_", " ")


class Language(PluginSettings):
    acts: Mapping[str, Act] = {}
    wording: Mapping[str, Lines] = {}
    frames: tuple[str, ...] = ()
    """Ways to bring up `{it}`, from which each topic's utterances are made."""
    shorthand: Mapping[str, str] = {}
    """Words as they are typed in a hurry, and in full."""
    answered_by: Mapping[str, str] = {}
    """By the pattern of a question, that of the part of a line which answers it."""

    def overridden_by(self, settings: TopicsSettings) -> "Language":
        acts, wording = {**self.acts, **settings.acts}, {**self.wording, **settings.wording}
        return self.model_copy(update={"acts": acts, "wording": wording})


@cache
def built_in(language: str) -> Language:
    return Language.model_validate(language_data(language, "topics.yml"))


def intent_of(kind: Literal["topic", "aside", "chat"], name: str) -> str:
    return f"{kind}_{name}"
