"""Checks of arguments. A wrong type raises TypeError and a wrong value ValueError, by name."""

from __future__ import annotations

import json
import math
import numbers
import operator
import os
import reprlib
from collections.abc import Mapping, Sequence, Sized
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

MAX_INT = 2**31 - 1


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def instance(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, f"a {kind.__name__}", value)
    return value


def flag(name: str, value: object) -> bool:
    if not isinstance(value, (bool, np.bool_)):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def real(name: str, value: object) -> float:
    """A finite number."""
    if type(value) is float and math.isfinite(value):
        return value
    if not isinstance(value, (float, numbers.Real)) or isinstance(value, bool):
        raise wrong_type(name, "a number", value)
    try:
        number = float(value)
    except OverflowError:
        number = math.inf
    if not math.isfinite(number):
        raise ValueError(f"{name} is {'NaN' if math.isnan(number) else 'infinite'}")
    return number


def whole(name: str, value: object, low: int = -MAX_INT, high: int = MAX_INT) -> int:
    """A whole number from low to high. By default, any that fits a C int."""
    if not isinstance(value, (int, np.integer)) or isinstance(value, bool):
        raise wrong_type(name, "a whole number", value)
    number = operator.index(value)
    if not low <= number <= high:
        given = number if abs(number) < 10**30 else "a number of over 30 digits"
        raise ValueError(f"{name} must be from {low} to {high}, not {given}")
    return number


def seed(value: object) -> int:
    """64 bits, which are random for None."""
    if value is None:
        return int.from_bytes(os.urandom(8), "little")
    return whole("seed", value, 0, 2**64 - 1)


def choice(name: str, value: object, names: Sequence[str]) -> int:
    """The index of a name."""
    if instance(name, value, str) not in names:
        listed = ", ".join(map(repr, names))
        raise ValueError(f"{name} must be one of {listed}, not {reprlib.repr(value)}")
    return names.index(value)


def text(name: str, value: object) -> bytes:
    """A C string."""
    string = instance(name, value, str)
    if "\0" in string:
        raise ValueError(f"{name} has a null character")
    try:
        return string.encode()
    except UnicodeEncodeError:
        raise ValueError(f"{name} is not valid Unicode") from None


def path(name: str, value: object) -> bytes:
    if not isinstance(value, (str, bytes, os.PathLike)):
        raise wrong_type(name, "a path", value)
    encoded = os.fsencode(value)
    if b"\0" in encoded:
        raise ValueError(f"{name} has a null character")
    return encoded


def array(name: str, value: Any, shape: tuple[int | str, ...], most: int) -> NDArray[np.float64]:
    """A contiguous copy, which may hold NaN. A word in the shape allows up to `most` rows."""
    wanted = f"[{', '.join(map(str, shape))}]"
    if isinstance(value, np.ma.MaskedArray) and np.ma.is_masked(value):
        raise ValueError(f"{name} has masked values")
    too_long = f"{name} must have shape {wanted} with at most {most:,} rows"
    if isinstance(value, (list, tuple, range)) and value[most : most + 1]:
        raise ValueError(too_long)
    try:
        given = np.asarray(value)
    except (ValueError, TypeError, OverflowError):
        raise ValueError(f"{name} must be numbers of shape {wanted}, in even rows") from None
    if given.dtype.kind not in "fiu":
        found = f"of type {given.dtype}" if given.ndim else type(value).__name__
        raise TypeError(f"{name} must be real numbers of shape {wanted}, not {found}")
    if given.ndim != len(shape) or any(
        isinstance(size, int) and size != own for size, own in zip(shape, given.shape)
    ):
        raise ValueError(f"{name} must have shape {wanted}, not {list(given.shape)}")
    if len(given) > most:
        raise ValueError(too_long)
    with np.errstate(over="ignore"):
        return np.array(given, dtype=np.float64, order="C")


def pair(name: str, value: Any) -> tuple[Any, Any]:
    if not isinstance(value, (tuple, list, np.ndarray)) or getattr(value, "ndim", 1) == 0:
        raise wrong_type(name, "a pair", value)
    sized: Sized = value
    if len(sized) != 2:
        raise ValueError(f"{name} must have 2 items, not {len(sized)}")
    return value[0], value[1]


def point(name: str, value: object) -> tuple[float, float]:
    x, y = pair(name, value)
    return real(f"{name}[0]", x), real(f"{name}[1]", y)


def json_object(name: str, value: object) -> bytes:
    """A mapping as JSON, for the C library to read and check."""
    if not isinstance(value, Mapping):
        raise wrong_type(name, "a dict", value)
    return json.dumps(_plain(name, value, 0)).encode()


def _plain(name: str, value: object, depth: int) -> object:
    most_depth, most_items = 3, 64
    if isinstance(value, (Mapping, list, tuple, np.ndarray)) and getattr(value, "ndim", 1) > 0:
        if depth == most_depth or len(value) > most_items:
            raise ValueError(f"{name} is too deep or too long")
        if isinstance(value, Mapping):
            return {
                instance(f"a key of {name}", key, str): _plain(f"{name}.{key}", item, depth + 1)
                for key, item in value.items()
            }
        return [_plain(f"{name}[{at}]", item, depth + 1) for at, item in enumerate(value)]
    if isinstance(value, str):
        return text(name, value).decode()
    if isinstance(value, (bool, np.bool_)):
        return bool(value)
    return whole(name, value) if isinstance(value, (int, np.integer)) else real(name, value)
