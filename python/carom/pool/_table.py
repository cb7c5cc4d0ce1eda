"""Tables."""

from __future__ import annotations

import functools
import json
import os
from collections.abc import Mapping
from typing import Any, Union

import numpy as np
from numpy.typing import NDArray

from carom import _checks
from carom.pool import _api
from carom.pool._lazy import lazy


class Table:
    """A table with its balls, cloth and cushions. It never changes.

    `source` is a name such as "9ft" or "snooker-worn", the path of a table file, or a dict of a
    table file's fields. Keywords change fields of a named table:

        Table("9ft", length=2.4, cloth={"rolling": 0.012})

    `cloth_speed` scales how far balls roll, from 0.25 to 4. `laws` is "real" or "swap".
    """

    def __init__(
        self,
        source: str | os.PathLike[str] | Mapping[str, Any] = "9ft",
        /,
        *,
        cloth_speed: float = 1.0,
        laws: str = "real",
        **changes: Any,
    ) -> None:
        if isinstance(source, Mapping):
            text = _checks.json_object("table", {**source, **changes})
        elif changes:
            text = _checks.json_object("table", {"base": source, **changes})
        elif isinstance(source, (str, os.PathLike)):
            text = _checks.path("table", source)
        else:
            raise _checks.wrong_type("table", "a Table, a name, a path or a dict", source)
        speed = _checks.real("cloth_speed", cloth_speed)
        self._handle = _api.Handle(_api.table_destroy)
        _api.table_create(_api.TableDef(text, _checks.text("laws", laws), speed), self._handle.out)
        self._key = key_of(self._handle)
        self._geometry = _api.Geometry()
        _api.table_geometry(self._handle, self._geometry)
        self._idle_sims: list[_api.Handle] = []

    @lazy
    def name(self) -> str:
        return str(self.fields["name"])

    @property
    def fields(self) -> dict[str, Any]:
        """A copy of every field, as a table file has them."""
        return dict(json.loads(self._key[0]))

    @property
    def laws(self) -> str:
        return self._key[1]

    @property
    def cloth_speed(self) -> float:
        return self._key[2]

    @property
    def length(self) -> float:
        """m, between the cushions' noses, along x."""
        return float(self._geometry.length)

    @property
    def width(self) -> float:
        """m, between the cushions' noses, along y."""
        return float(self._geometry.width)

    @property
    def ball_radius(self) -> float:
        """m."""
        return float(self._geometry.ball_radius)

    @property
    def ball_count(self) -> int:
        """Its balls are numbered from 0, below this."""
        return int(self._geometry.ball_count)

    @property
    def pockets(self) -> dict[str, NDArray[np.float64]]:
        """The centre of each pocket's hole, by name."""
        holes = self._geometry.pockets[: self._geometry.pocket_count]
        return {name: np.array(hole.centre) for name, hole in zip(_api.POCKETS, holes)}

    def _take_sim(self) -> _api.Handle:
        """A sim with no threads of its own. Append it to _idle_sims when done."""
        try:
            return self._idle_sims.pop()
        except IndexError:
            return self._new_sim(1)

    def _new_sim(self, threads: int) -> _api.Handle:
        sim = _api.Handle(_api.sim_destroy)
        _api.sim_create(self._handle, threads, sim.out)
        return sim

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, Table) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key)

    def __reduce__(self) -> tuple[Any, ...]:
        return table_with, self._key

    def __repr__(self) -> str:
        pockets = self._geometry.pocket_count or "no"
        size = f"{self.length:.4g} x {self.width:.4g} m"
        return f"<Table {self.name!r}: {size}, {self.ball_count} balls, {pockets} pockets>"


TableLike = Union[Table, str, "os.PathLike[str]", Mapping[str, Any]]


def key_of(pointer: object) -> tuple[str, str, float]:
    """All that makes a C table what it is."""
    definition = _api.table_definition(pointer)
    return definition.source.decode(), definition.laws.decode(), definition.cloth_speed


@functools.lru_cache(maxsize=64)
def table_with(source: str, laws: str = "real", cloth_speed: float = 1.0) -> Table:
    """For a source that is no file. Sharing a table shares its sims."""
    return Table(source, laws=laws, cloth_speed=cloth_speed)


def as_table(table: TableLike) -> Table:
    if isinstance(table, Table):
        return table
    return table_with(table) if isinstance(table, str) and table in _api.TABLES else Table(table)
