"""The `web` keys of credentials.yml."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from duologue.agent.core.plugins import PluginSettings

_SITE = re.compile(r"\*|https?://(\*\.)?[A-Za-z0-9.-]+(:(\d+|\*))?/?")
_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}")


def _site(text: str) -> str:
    if not _SITE.fullmatch(text):
        raise ValueError("must be a site's origin with no path, such as https://shop.example")
    return text.rstrip("/")


def _colour(text: str) -> str:
    if not _COLOUR.fullmatch(text):
        raise ValueError('must be six hex digits in quotes, such as "#0b6e4f"')
    return text


class Wording(PluginSettings):
    """Everything that the page says by itself."""

    conversation: str = "Conversation"
    message: str = "Message"
    placeholder: str = "Type a message"
    send: str = "Send"
    restart: str = "New chat"
    restart_question: str = "Start a new chat? You won't be able to come back to this one."
    cancel: str = "Cancel"
    close: str = "Close chat"
    user: str = "You"
    agent: str = "Assistant"
    operator: str = "Support team"
    empty: str = "Send a message to start."
    choices: str = "Choices"
    image: str = "Image"
    attachment: str = "Attachment"
    data: str = "Details"
    call: str = "Call {number}"
    source: str = "Source"
    waiting: str = "Not sent yet"
    refused: str = "Not sent"
    away: str = "Can't reach the assistant. Still trying: anything you send will wait here."
    back: str = "Connected again."
    lost: str = "Your earlier chat is no longer available, so this is a new one."
    too_long: str = "A message can have at most {limit} characters."
    needs_script: str = "This chat needs JavaScript."


class WebSettings(PluginSettings):
    title: str | None = None
    """By default, the pack's name."""
    accent: Annotated[str, AfterValidator(_colour)] = "#3451c6"
    embed_in: tuple[Annotated[str, AfterValidator(_site)], ...] = (
        "http://localhost:*",
        "http://127.0.0.1:*",
    )
    """The sites that may show the widget."""
    visitor_timezone: bool = False
    """Read dates in the browser's time zone rather than the pack's."""
    wording: Wording = Field(default_factory=Wording)
