"""Values inside records, named by a dotted path such as `snippet.textOriginal`."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from .contents import is_json

DEEPEST = 8

decode = json.JSONDecoder(strict=False).decode


def decoded(value: Any) -> Any:
    """The list or record that a string holds as JSON. Any other value is returned as it is."""
    if isinstance(value, str) and is_json(value):
        try:
            return decode(value)
        except (ValueError, RecursionError):
            pass
    return value


def value_at(value: Any, keys: Sequence[str]) -> Any:
    """None where the path leads nowhere. A number picks from a list, counting from 0."""
    for key in keys:
        value = decoded(value)
        if isinstance(value, dict):
            value = value.get(key)
        elif isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
        else:
            return None
    return value


def strings_in(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each string in a record and in the records inside it, with its path."""
    value = decoded(value)
    if isinstance(value, dict) and len(path) < DEEPEST:
        for key, inner in value.items():
            yield from strings_in(inner, (*path, key))
    elif isinstance(value, str) and path:
        yield path, value
