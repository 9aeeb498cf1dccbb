"""The language of conditions: `slots.amount > 100 and not slots.verified`. Nothing is `eval`ed."""

import operator
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import regex

if TYPE_CHECKING:
    from lark import Lark, Tree

_GRAMMAR = r"""
?start: either
?either: both (_OR both)*
?both: negation (_AND negation)*
?negation: _NOT negation -> negated | comparison
?comparison: operand
    | operand ORDER operand -> ordered
    | operand (_EQUALS | _IS) operand -> equal
    | operand (_DIFFERS | _IS_NOT) operand -> unequal
    | operand _CONTAINS operand -> contains
    | operand _MATCHES (TEXT | PATTERN) -> matches
?operand: NUMBER -> number | TEXT -> text | CONSTANT -> constant | NAME -> name
    | "{" (operand ","?)* "}" -> items | "[" (operand ","?)* "]" -> items | "(" either ")"
_OR.2: /or\b/i
_AND.2: /and\b/i
_NOT.2: /not\b/i
_IS_NOT.3: /is\s+not\b/i
_IS.2: /is\b/i
_CONTAINS.2: /contains\b/i
_MATCHES.2: /matches\b/i
CONSTANT.2: /(true|false|null|none|undefined|empty)\b/i
_EQUALS: /==?/
_DIFFERS: "!="
ORDER: /[<>]=?/
NUMBER: /-?\d+(\.\d+)?/
TEXT: /"[^"]*"|'[^']*'/
PATTERN: /\/(\\.|[^\/\\])*\/[ims]*/
NAME: /[^\W\d][\w.-]*/
%ignore /\s+/
"""
MAX_CHARACTERS = 2_000
MAX_DEPTH = 100
SECONDS_A_MATCH = 0.2
"""An author's pattern meets a stranger's text, so it may not run for ever."""
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_EMPTY = object()
_CONSTANTS = {"true": True, "false": False, "empty": _EMPTY}


def fault_in(condition: str) -> str | None:
    """Why it can't be read, if it can't."""
    from lark import UnexpectedInput

    if len(condition) > MAX_CHARACTERS:
        return f"a condition may have {MAX_CHARACTERS:,} characters"
    try:
        tree = _parsed(condition)
        for node in tree.find_data("matches"):
            _pattern(str(node.children[1]))
    except UnexpectedInput as error:
        at = error.pos_in_stream or 0
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        return "it ends too soon" if ended else f"it goes wrong at {condition[at : at + 20]!r}"
    except regex.error as error:
        return f"its pattern is malformed: {error}"
    deep = sum(node.data in ("negated", "items", "either", "both") for node in tree.iter_subtrees())
    return f"it nests more than {MAX_DEPTH} deep" if deep > MAX_DEPTH else None


def names_in(condition: str) -> Iterator[str]:
    return (str(node.children[0]) for node in _parsed(condition).find_data("name"))


def compared_with(slot: str, condition: str) -> Iterator[str | float]:
    """The texts and numbers that the condition sets the slot against."""
    for node in _parsed(condition).iter_subtrees():
        sides = {str(getattr(side, "data", "")): side for side in node.children}
        if node.data in ("equal", "unequal", "ordered") and "name" in sides:
            if sides["name"].children[0] == f"slots.{slot}":
                yield from (_value(sides[kind], {}) for kind in ("text", "number") if kind in sides)


def holds(condition: str, slots: Mapping[str, Any], context: Mapping[str, Any] = {}) -> bool:
    return bool(_value(_parsed(condition), {"slots": slots, "context": context}))


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr")


@cache
def _parsed(condition: str) -> "Tree[Any]":
    return _parser().parse(condition)


def _value(node: Any, names: Mapping[str, Any]) -> Any:
    parts, first = node.children, str(node.children[0]) if node.children else ""
    values = (_value(part, names) for part in parts)
    match node.data:
        case "either":
            return any(values)
        case "both":
            return all(values)
        case "negated":
            return not next(values)
        case "equal" | "unequal":
            return _same(*values) == (node.data == "equal")
        case "ordered":
            pair = _comparable(_value(parts[0], names), _value(parts[2], names))
            return pair is not None and _ORDERS[str(parts[1])](*pair)
        case "contains":
            return _contains(*values)
        case "matches":
            return _matches(next(values), str(parts[1]))
        case "items":
            return list(values)
        case "name":
            return _looked_up(first, names)
        case "number":
            return float(first)
        case "text":
            return first[1:-1]
    return _CONSTANTS.get(first.lower())


def _looked_up(name: str, found: Any) -> Any:
    for key in name.split("."):
        found = found.get(key) if isinstance(found, Mapping) else None
    return found


def _same(one: Any, other: Any) -> bool:
    if _EMPTY in (one, other):
        return (other if one is _EMPTY else one) in ("", [], (), {}, None, _EMPTY)
    if isinstance(one, str) and isinstance(other, str):
        return one == other
    pair = _comparable(one, other)
    return bool(one == other if pair is None else pair[0] == pair[1])


def _comparable(one: Any, other: Any) -> tuple[Any, Any] | None:
    """As numbers if both can be, since a text slot may hold "120". Else as texts, or not at all."""
    try:
        return float(one), float(other)
    except (TypeError, ValueError, OverflowError):
        return (one, other) if isinstance(one, str) and isinstance(other, str) else None


def _contains(whole: Any, part: Any) -> bool:
    if isinstance(whole, str):
        return isinstance(part, str) and part in whole
    return isinstance(whole, list | tuple | Mapping) and any(_same(item, part) for item in whole)


def _matches(value: Any, written: str) -> bool:
    try:
        return value is not None and bool(
            _pattern(written).search(str(value), timeout=SECONDS_A_MATCH)
        )
    except TimeoutError:
        return False


def _pattern(written: str) -> Any:
    source = written if written.startswith("/") else written[1:-1]
    if slashed := regex.fullmatch(r"/(.*)/([ims]*)", source, regex.S):
        source = f"(?{slashed[2]}){slashed[1]}" if slashed[2] else slashed[1]
    return regex.compile(source)
