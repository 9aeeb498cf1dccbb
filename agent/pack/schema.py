"""Reads nodes into pydantic models. The model's types decide how each scalar is read."""

from collections.abc import Collection, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from duologue.agent.pack.nodes import Node

ModelT = TypeVar("ModelT", bound=BaseModel)


def parse(node: Node, model: type[ModelT], lenient: Collection[type] = ()) -> ModelT | None:
    """None once the node's faults have been reported, each at its own line.

    Where a field wants text it gets the source text. One item may stand for a list, and a key
    with no value counts as left out unless the field can be None. An unknown key is an error, or
    a warning within the `lenient` models.
    """
    try:
        return model.model_validate(_data(node, model, lenient))
    except ValidationError as error:
        for fault in error.errors():
            _report(node, fault)
        return None


def _data(node: Node, wanted: Any, lenient: Collection[type]) -> Any:
    origin, arguments = get_origin(wanted), get_args(wanted)
    if wanted is str:
        return node.text()
    if origin in (Union, UnionType):
        if node.is_null and NoneType in arguments:
            return None
        return _data(node, _choice(node, arguments), lenient)
    if origin in (tuple, list):
        return [_data(item, arguments[0], lenient) for item in node.items()]
    if origin in (Mapping, dict):
        return {key: _data(item, arguments[1], lenient) for key, item in node.entries().items()}
    if isinstance(wanted, type) and issubclass(wanted, BaseModel):
        types = _field_types(wanted)
        return {
            key: _data(item, types[key], lenient)
            for key, item in node.fields(types, lenient=wanted in lenient).items()
            if not item.is_null or types[key] is Any or NoneType in get_args(types[key])
        }
    return node.value()


@cache
def _field_types(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _choice(node: Node, options: tuple[Any, ...]) -> Any:
    """The member of a union that the node is written as, or else the last."""
    options = tuple(option for option in options if option is not NoneType)
    return next((option for option in options if _fits(node, option)), options[-1])


def _fits(node: Node, option: Any) -> bool:
    origin = get_origin(option)
    if origin is Literal:
        return node.value() in get_args(option)
    if origin in (tuple, list):
        return isinstance(node.content, list)
    if option is str:
        return isinstance(node.content, str)
    if option in (bool, int, float):
        return type(node.value()) in ((int, float) if option is float else (option,))
    return isinstance(node.content, dict)


def _report(node: Node, fault: Mapping[str, Any]) -> None:
    key = ""
    for part in fault["loc"]:
        if isinstance(part, int) and part < len(node.items()):
            node = node.items()[part]
        elif node.has(part):
            node, key = node.get(part), part
    if fault["type"] == "missing":
        node.error(f"{fault['loc'][-1]!r} is missing. Add it.")
        return
    message = fault["msg"].removeprefix("Value error, ").replace("Input should", "should")
    if isinstance(node.content, str):
        message += f", not {node.content[:40]!r}"
    node.error(f"{key!r} {message}." if key else f"{message}.")
