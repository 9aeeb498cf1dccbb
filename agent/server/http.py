"""The server's own answers. A channel may also take `body_of` from here."""

from collections.abc import Mapping
from http import HTTPStatus

from duologue.agent.channels.http import JSON, body_of

__all__ = ["body_of", "error_response"]


def error_response(status: int, message: str, headers: Mapping[str, str] | None = None) -> JSON:
    body = {"description": HTTPStatus(status).phrase, "status": status, "message": message}
    return JSON(body, status, headers)
