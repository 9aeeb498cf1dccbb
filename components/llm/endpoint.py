"""Asks a chat completions endpoint for JSON, and never waits past the deadline."""

import logging
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any

import httpx
from pydantic import Field, HttpUrl, JsonValue, NonNegativeInt

from duologue.agent.core.errors import DuologueError
from duologue.agent.core.plugins import PluginSettings

KEY_VARIABLE = "DUOLOGUE_LLM_KEY"
log = logging.getLogger(__name__)


class LlmSettings(PluginSettings):
    url: HttpUrl
    """The base of the API, such as `http://127.0.0.1:8080/v1`."""
    model: str
    timeout: float = Field(default=3, gt=0, allow_inf_nan=False)
    """Seconds. Much longer, and a person would sooner be asked again."""
    rest: float = Field(default=30, ge=0)
    """Seconds without a request after a failure, so that an outage doesn't slow every turn."""
    confidence: float = Field(default=0.6, gt=0, le=1)
    """Of what it hears. Below the engine's `sure_above`, a value is one to confirm."""
    examples: NonNegativeInt = 0
    """How many of the pack's examples it is shown of each intent in view."""
    parameters: Mapping[str, JsonValue] = {"temperature": 0, "max_tokens": 200}


class Endpoint:
    def __init__(self, settings: LlmSettings) -> None:
        self._settings, self._resting_until = settings, 0.0
        key = os.environ.get(KEY_VARIABLE, "").strip()
        self._client = httpx.Client(
            base_url=str(settings.url),
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=settings.timeout,
        )
        # httpx limits each read, not the whole of an answer that trickles in.
        self._threads = ThreadPoolExecutor(thread_name_prefix="llm")

    def ask(self, instructions: str, message: str, schema: Mapping[str, Any]) -> str | None:
        if monotonic() < self._resting_until:
            return None
        try:
            return self.complete(instructions, message, schema)
        except DuologueError as error:
            self._resting_until = monotonic() + self._settings.rest
            log.warning("%s Turns go on without it for %g s.", error, self._settings.rest)
            return None

    def complete(self, instructions: str, message: str, schema: Mapping[str, Any]) -> str:
        body: dict[str, Any] = {
            **self._settings.parameters,
            "model": self._settings.model,
            "messages": [
                {"role": "system", "content": instructions},
                {"role": "user", "content": message},
            ],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "commands", "strict": True, "schema": schema},
            },
        }
        request = self._threads.submit(self._client.post, "chat/completions", json=body)
        try:
            response = request.result(self._settings.timeout).raise_for_status()
            return str(response.json()["choices"][0]["message"]["content"])
        except (TimeoutError, httpx.TimeoutException):
            request.cancel()
            trouble = f"took over {self._settings.timeout:g} s"
        except httpx.HTTPStatusError as error:
            trouble = f"answered {error.response.status_code} {error.response.reason_phrase}"
        except httpx.HTTPError as error:
            trouble = f"can't be reached ({type(error).__name__})"
        except (ValueError, LookupError, TypeError):
            trouble = "sent something other than a chat completion"
        raise DuologueError(
            f"The LLM at {self._settings.url.host} {trouble}. "
            f"Check its settings and {KEY_VARIABLE}."
        )
