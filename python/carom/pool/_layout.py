"""Balls at rest on a table."""

from __future__ import annotations

import ctypes
import math
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from carom import _checks
from carom.pool import _api, _picture, _plot, _svg
from carom.pool._stroke import Stroke, StrokeLike, as_stroke, stroke_in, stroke_out
from carom.pool._table import Table, TableLike, as_table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LOCAL_SITE = "http://localhost:8000/"  # where scripts/web serves it


class Layout:
    """Balls at rest on a table. It never changes.

    `positions` is a dict from a ball's number to its (x, y), or an array [balls, 2] with a row for
    each number from 0. With an array, `on_table` may be a bool for each row, and only those rows
    count. Balls that overlap by up to 0.1 mm are moved just clear.
    """

    def __init__(
        self,
        positions: Mapping[int, Any] | ArrayLike,
        table: TableLike = "9ft",
        *,
        on_table: ArrayLike | None = None,
        cue_ball: int = 0,
    ) -> None:
        own_table = as_table(table)
        raw = _api.Layout(cue_ball=_ball_number(own_table, cue_ball, "cue_ball"))
        if not isinstance(positions, Mapping):
            rows = _checks.array("positions", positions, ("balls", 2), own_table.ball_count)
            count, balls = len(rows), _rows_on_table(on_table, len(rows))
            ctypes.memmove(raw.positions, rows.tobytes(), rows.nbytes)
            raw.on_table = sum([1 << ball for ball in balls])
            is_finite = np.isfinite(rows[balls]).all()
            places = {} if is_finite else {ball: rows[ball] for ball in balls}  # to name the fault
        elif on_table is not None:
            raise TypeError("on_table goes with an array of positions, not with a dict")
        else:
            places = {_ball_number(own_table, ball): at for ball, at in positions.items()}
            count = max(places, default=0) + 1
        for ball, place in places.items():
            raw.positions[ball][:] = _checks.point(f"positions[{ball}]", place)
            raw.on_table |= 1 << ball
        _api.layout_settle(own_table._handle, raw)
        self._table, self._raw, self._count = own_table, raw, count

    @property
    def table(self) -> Table:
        return self._table

    @property
    def positions(self) -> NDArray[np.float64]:
        """[balls, 2] in m, by number, with NaN for a ball that is not on the table. Read-only."""
        return np.frombuffer(bytes(self._raw), np.float64, 2 * self._count).reshape(-1, 2)

    @property
    def on_table(self) -> NDArray[np.bool_]:
        """[balls]"""
        return np.asarray(~np.isnan(self.positions[:, 0]))

    @property
    def balls(self) -> tuple[int, ...]:
        """The numbers of the balls on the table."""
        return _api.balls_of(self._raw.on_table)

    @property
    def cue_ball(self) -> int:
        """The number of the ball that a stroke hits."""
        return int(self._raw.cue_ball)

    def with_ball(self, ball: int, position: Any) -> Layout:
        """A copy with a ball moved or added at (x, y)."""
        ball = _ball_number(self._table, ball)
        return self._with({**self._places(), ball: _checks.point("position", position)})

    def without(self, *balls: int) -> Layout:
        """A copy with these balls taken off."""
        gone = {_ball_number(self._table, ball) for ball in balls}
        return self._with({ball: at for ball, at in self._places().items() if ball not in gone})

    def angle_to(self, ball: int, *, cut: float = 0.0, pocket: str | None = None) -> float:
        """The angle, in rad, at which to send the cue ball at a ball.

        A positive `cut`, in rad, sends that ball to the left of the cue ball's line. With `pocket`,
        it is sent at that pocket. This is geometry alone, with no allowance for throw or squirt.
        """
        places = self._places()
        ball, cut = _ball_number(self._table, ball), _checks.real("cut", cut)
        for needed in (self.cue_ball, ball):
            if needed not in places:
                raise ValueError(f"ball {needed} is not on the table")
        if ball == self.cue_ball or abs(cut) > math.pi / 2:
            raise ValueError("ball must not be the cue ball, nor cut more than a right angle")
        cue, target = complex(*places[self.cue_ball]), complex(*places[ball])
        diameter = 2 * self._table.ball_radius
        if pocket is not None:
            pockets = self._table.pockets
            if cut or not pockets:
                raise ValueError("pocket needs a table with pockets, and no cut")
            _checks.choice("pocket", pocket, tuple(pockets))
            to_pocket = complex(*pockets[pocket]) - target
            target -= diameter * to_pocket / abs(to_pocket)
        line = target - cue
        aside = math.asin(diameter * math.sin(cut) / max(abs(line), diameter))
        return math.atan2(line.imag, line.real) - aside

    def clear_cue(self, stroke: StrokeLike) -> Stroke:
        """The stroke, raised until the cue clears the rail and the balls, as a player's is."""
        raw = stroke_in(as_stroke(stroke))
        _api.clear_cue(self._table._handle, self._raw, raw)
        return stroke_out(raw)

    def link(self, stroke: StrokeLike | None = None, *, site: str | None = None) -> str:
        """A link that opens this layout, or plays a stroke from it, in Carom's site.

        The site is `site`, or else $CAROM_SITE_URL, or else the one that scripts/web serves.
        """
        raw = stroke_in(Stroke(0.0) if stroke is None else as_stroke(stroke))
        if site is None:
            site = os.environ.get("CAROM_SITE_URL") or _LOCAL_SITE
        fragment = ctypes.create_string_buffer(_api.TEXT_SIZE)
        _api.link_write(self._table._handle, self._raw, raw, fragment)
        return f"{_checks.instance('site', site, str).partition('#')[0]}#{fragment.value.decode()}"

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draws it with matplotlib, in metres, on these axes or on a new figure's."""
        return _plot.draw(_picture.of_layout(self._table, self.positions), ax)

    def svg(self) -> str:
        """The same picture as SVG, which needs no matplotlib."""
        return _svg.write(_picture.of_layout(self._table, self.positions))

    def _repr_svg_(self) -> str:
        return self.svg()

    def _places(self) -> dict[int, tuple[float, float]]:
        return {ball: tuple(self._raw.positions[ball]) for ball in self.balls}

    def _with(self, places: dict[int, tuple[float, float]]) -> Layout:
        changed = Layout(places, self._table, cue_ball=self.cue_ball)
        return layout_of(self._table, changed._raw, max(changed._count, self._count))

    def _identity(self) -> tuple[Any, ...]:
        return self._table, self.cue_ball, tuple(self._places().items())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Layout):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return layout_of, (self._table, bytes(self._raw), self._count)

    def __repr__(self) -> str:
        return f"<Layout on {self._table.name!r}: balls {' '.join(map(str, self.balls)) or 'none'}>"


def layout_of(table: Table, raw: Any, count: int) -> Layout:
    """From the bytes of a layout that the C library gave, which are kept to the bit."""
    layout = Layout.__new__(Layout)
    layout._table, layout._raw, layout._count = table, _api.Layout.from_buffer_copy(raw), count
    return layout


def _ball_number(table: Table, ball: object, name: str = "a ball's number") -> int:
    return _checks.whole(name, ball, 0, table.ball_count - 1)


def _rows_on_table(on_table: ArrayLike | None, count: int) -> list[int]:
    if on_table is None:
        return list(range(count))
    if not isinstance(on_table, (list, tuple, np.ndarray)) or getattr(on_table, "ndim", 1) != 1:
        raise _checks.wrong_type("on_table", "a list of bools", on_table)
    if len(on_table) != count:
        raise ValueError(f"on_table must have shape [{count}], not [{len(on_table)}]")
    if type(on_table) is np.ndarray and on_table.dtype == bool:
        return [ball for ball, is_on in enumerate(on_table.tolist()) if is_on]
    return [ball for ball in range(count) if _checks.flag(f"on_table[{ball}]", on_table[ball])]
