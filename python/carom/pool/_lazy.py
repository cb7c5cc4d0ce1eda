"""Attributes that are made when they are first read."""

from __future__ import annotations

from typing import Any, Callable, Generic, TypeVar, cast

T = TypeVar("T")


class lazy(Generic[T]):
    """As functools.cached_property. Before Python 3.12 that takes a lock which all instances share,
    and a process that forks while another thread holds it waits for ever."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        self._make = make
        self.__doc__ = make.__doc__

    def __get__(self, instance: object, owner: object = None) -> T:
        if instance is None:
            return cast(T, self)
        value = vars(instance)[self._make.__name__] = self._make(instance)
        return value
