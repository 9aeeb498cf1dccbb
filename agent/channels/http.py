"""JSON in and out, for the API and for channels' routes."""

import json
import math
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from duologue.agent.core.channels import Refused
from duologue.agent.core.messages import MAX_MESSAGE_CHARACTERS

Body = TypeVar("Body", bound=BaseModel)


class JSON(Response):
    """In ASCII, so that a lone surrogate in someone's text can't spoil the answer."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return json.dumps(content, separators=(",", ":")).encode()


async def body_of(request: Request, model: type[Body]) -> Body:
    """The request's JSON as the model, or `Refused` with what is wrong."""
    return checked(await json_of(request), model)


async def json_of(request: Request) -> Any:
    try:
        return json.loads(await request.body(), parse_constant=_finite, parse_float=_finite)
    except (ValueError, RecursionError):
        raise Refused("Failed when parsing body as json") from None


def checked(data: Any, model: type[Body]) -> Body:
    if not isinstance(data, dict):
        raise Refused("the body must be a JSON object.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refused(f"{str(fault['loc'][0])[:50]!r}: {fault['msg']}.") from None


def check_length(text: str) -> None:
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise Refused(f"a message has at most {MAX_MESSAGE_CHARACTERS:,} characters.", 413)


def _finite(text: str) -> float:
    """Anything else could be stored, but not given out as JSON again."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
