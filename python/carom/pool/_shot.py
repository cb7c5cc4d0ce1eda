"""One shot, with its events and paths."""

from __future__ import annotations

import ctypes
import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from carom import _checks
from carom.pool import _api, _picture, _plot, _svg
from carom.pool._layout import Layout, layout_of
from carom.pool._lazy import lazy
from carom.pool._stroke import Stroke, StrokeLike, as_stroke, stroke_in, stroke_out
from carom.pool._table import key_of, table_with

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_TIMES = 1_000_000  # in one call of sample

_SEGMENT = np.dtype(
    [
        ("ball", np.intc),
        ("start", float),
        ("acceleration", float, 2),
        ("position", float, 2),
        ("velocity", float, 2),
        ("spin", float, 3),
        ("spin_rate", float, 3),
        ("z_spin_stop", float),
        ("gap", float),
        ("rise", float),
        ("gravity", float),
    ],
    align=True,
)


class Event(NamedTuple):
    """Something that happened to a ball."""

    time: float
    """s after the stroke."""
    kind: str
    """"ball", "cushion", "pocket", "off", "slate", "rail", "miscue", "scoop" or "double-hit"."""
    ball: int
    """Of two balls, the lower."""
    other: int | str | None
    """The other ball, the cushion's number, or the pocket's name."""
    speed: float
    """m/s, closing."""
    point: tuple[float, float]
    """m."""


class Samples(NamedTuple):
    """The balls at some times. A ball that is not on the table has NaN."""

    times: NDArray[np.float64]
    """[times] in s."""
    positions: NDArray[np.float64]
    """[times, balls, 2] in m."""
    heights: NDArray[np.float64]
    """[times, balls] in m: the gap under the ball."""
    velocities: NDArray[np.float64]
    """[times, balls, 3] in m/s."""
    spins: NDArray[np.float64]
    """[times, balls, 3] in rad/s."""


class Shot:
    """A stroke played to rest. `strike`, a batch and a match's turns give these."""

    def __init__(
        self, before: Layout, stroke: Stroke, raw: _api.Shot, arrays: tuple[bytes, bytes]
    ) -> None:
        _checks.instance("raw", raw, _api.Shot)
        self._before, self._stroke = before, stroke
        self._after = layout_of(before._table, raw.rest, before._count)
        self._duration: float = raw.duration
        self._events, self._segments = arrays

    @property
    def before(self) -> Layout:
        return self._before

    @property
    def stroke(self) -> Stroke:
        return self._stroke

    @property
    def after(self) -> Layout:
        """Where the balls came to rest, before any referee put one back."""
        return self._after

    @property
    def duration(self) -> float:
        """s, to the end of all spin."""
        return self._duration

    @lazy
    def events(self) -> tuple[Event, ...]:
        """In time order."""
        rows = np.frombuffer(self._events, np.dtype(_api.Event)).tolist()
        return tuple(_event_of(*row) for row in rows)

    @property
    def potted(self) -> dict[int, str]:
        """The pocket of each ball that dropped, in the order in which they did."""
        return {event.ball: str(event.other) for event in self.events if event.kind == "pocket"}

    @property
    def segments(self) -> NDArray[np.void]:
        """The exact paths, as a structured array in time order.

        From `start` until its next segment, `ball` has constant `acceleration` and `spin_rate`,
        from `position`, `velocity` and `spin`; its spin about z is 0 from `z_spin_stop` on. In the
        air it starts with `gap` and `rise`, and falls with `gravity`.
        """
        return np.frombuffer(self._segments, _SEGMENT)

    def sample(self, times: ArrayLike | None = None, *, step: float = 0.01) -> Samples:
        """The balls at these times in s, or else every `step` s and at the end. They are exact."""
        if times is None:
            own = self._times_every(step)
        else:
            given = [times] if isinstance(times, (int, float, np.number)) else times
            own = _checks.array("times", given, ("n",), MAX_TIMES)
        count = self._before._count
        balls = np.empty((len(own), count, 3, 3))
        events, segments = np.frombuffer(self._events, np.dtype(_api.Event)), self.segments
        raw = _api.Shot(
            self._duration, events.ctypes.data, segments.ctypes.data, len(events), len(segments)
        )
        rows = 1 + 5_000_000 // (500 + len(events) + len(segments))  # in a few milliseconds
        for first in range(0, len(own), rows):
            part = own[first : first + rows]
            _api.shot_sample(raw, part.ctypes.data, len(part), count, balls[first:].ctypes.data)
        return Samples(own, balls[:, :, 0, :2], balls[:, :, 0, 2], balls[:, :, 1], balls[:, :, 2])

    def path(self, ball: int) -> NDArray[np.float64]:
        """[points, 2] in m: a line to draw, through every bounce, to where the ball ends."""
        return self._paths()[_checks.whole("ball", ball, 0, self._before._count - 1)]

    def link(self, *, site: str | None = None) -> str:
        """A link that replays the shot in Carom's site. See `Layout.link`."""
        return self._before.link(self._stroke, site=site)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draws the paths with matplotlib, in metres, on these axes or on a new figure's."""
        return _plot.draw(self._picture(), ax)

    def svg(self, *, animated: bool = False) -> str:
        """The same picture as SVG, which needs no matplotlib. Animated, it plays in a loop."""
        if not _checks.flag("animated", animated):
            return _svg.write(self._picture())
        frames = self.sample(step=max(1 / 60, self._duration / 1000))
        picture = _picture.of_layout(self._before.table, self._before.positions)
        return _svg.write(picture, _svg.Motion(frames.times, frames.positions))

    def _repr_svg_(self) -> str:
        return self.svg()

    def _times_every(self, step: float) -> NDArray[np.float64]:
        step = _checks.real("step", step)
        if not (step > 0 and self._duration / step < MAX_TIMES - 1):
            raise ValueError(f"step must be above 0, and give at most {MAX_TIMES:,} times")
        return np.append(step * np.arange(math.ceil(self._duration / step)), self._duration)

    def _paths(self) -> list[NDArray[np.float64]]:
        most_corners = 2000
        corners = np.unique(self.segments["start"])
        exits = [event.time for event in self.events if event.kind in ("pocket", "off")]
        times = [
            self._duration * np.linspace(0, 1, 200) ** 2,  # paths curve most at first
            corners[:: 1 + len(corners) // most_corners],
            np.nextafter(exits, 0),
        ]
        frames = self.sample(np.unique(np.concatenate(times).clip(0))).positions
        paths = []
        for points in frames.transpose(1, 0, 2):
            has_moved = np.append(True, np.any(points[1:] != points[:-1], axis=1))
            paths.append(points[has_moved & ~np.isnan(points[:, 0])])
        return paths

    def _picture(self) -> _picture.Picture:
        return _picture.of_shot(self._before.table, self._paths(), self.potted, self._after.balls)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Shot):
            return NotImplemented
        return all(
            getattr(self, name) == getattr(other, name)
            for name in ("before", "stroke", "after", "events")
        )

    def __hash__(self) -> int:
        return hash((self._before, self._stroke))

    def __repr__(self) -> str:
        potted = ", ".join(f"{ball} in {pocket}" for ball, pocket in self.potted.items())
        return (
            f"<Shot: {self._duration:.2f} s, {len(self.events)} events, potted {potted or 'none'}>"
        )


def arrays_of(raw: _api.Shot) -> tuple[bytes, bytes]:
    """Copies of its events and its segments."""
    return (
        ctypes.string_at(raw.events, raw.event_count * ctypes.sizeof(_api.Event)),
        ctypes.string_at(raw.segments, raw.segment_count * _SEGMENT.itemsize),
    )


def _event_of(
    kind: int, ball: int, other: int, time: float, speed: float, point: NDArray[np.float64]
) -> Event:
    name = _api.EVENTS[kind]
    party: int | str | None = other if name in ("ball", "cushion") else None
    if name == "pocket":
        party = _api.POCKETS[other]
    return Event(time, name, ball, party, speed, (float(point[0]), float(point[1])))


def strike(layout: Layout, stroke: StrokeLike) -> Shot:
    """Plays one stroke to rest, and keeps all that happened."""
    table = _checks.instance("layout", layout, Layout)._table
    own = as_stroke(stroke)
    raw = _api.Shot()
    sim = table._take_sim()
    _api.strike(sim, layout._raw, stroke_in(own), raw)
    shot = Shot(layout, own, raw, arrays_of(raw))
    table._idle_sims.append(sim)
    return shot


def read_link(link: str) -> Shot:
    """Plays the shot of a link, such as one that a player has shared."""
    raw, stroke = _api.Layout(), _api.Stroke()
    with _api.Handle(_api.table_destroy) as table:
        _api.link_read(_checks.text("link", link), table.out, raw, stroke)
        layout = layout_of(table_with(*key_of(table)), raw, raw.on_table.bit_length())
    return strike(layout, stroke_out(stroke))
