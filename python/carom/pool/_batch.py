"""Many strokes at once."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from carom import _checks
from carom.pool import _api
from carom.pool._layout import Layout, layout_of
from carom.pool._shot import Shot, strike
from carom.pool._stroke import NUMBERS, Stroke, stroke_in, stroke_out

MAX_STROKES = 4_000_000  # in one call, whose results then take under 2 GB for 16 balls

_STROKE = np.dtype([("numbers", float, 5), ("lift", float), ("cue", np.intc)], align=True)
_OUTCOME = np.dtype(_api.Outcome)


class Batch:
    """The results of `simulate`, with a row for each stroke. `batch[i]` is that stroke's `Shot`."""

    def __init__(self, layouts: list[Layout], strokes: NDArray[np.void]) -> None:
        self._layouts, self._strokes = layouts, strokes
        self._outcomes = np.zeros(len(strokes), _OUTCOME)
        balls = max(layout._count for layout in layouts)
        self._positions = np.empty((len(strokes), balls, 2))

    @property
    def positions(self) -> NDArray[np.float64]:
        """[n, balls, 2] in m: where the balls came to rest, with NaN for those that are gone."""
        return self._positions

    @property
    def on_table(self) -> NDArray[np.bool_]:
        """[n, balls]"""
        return np.asarray(~np.isnan(self._positions[:, :, 0]))

    @property
    def pockets(self) -> NDArray[np.int8]:
        """[n, balls]: the index in POCKETS of where each ball dropped, or -1."""
        return np.asarray(self._outcomes["pockets"][:, : self._positions.shape[1]])

    @property
    def potted(self) -> NDArray[np.bool_]:
        """[n, balls]"""
        return self.pockets >= 0

    @property
    def off_table(self) -> NDArray[np.bool_]:
        """[n, balls]: those that jumped off."""
        balls = np.arange(self._positions.shape[1], dtype=np.uint32)
        return np.asarray(self._outcomes["off_table"][:, None] >> balls & 1, dtype=np.bool_)

    @property
    def first_hit(self) -> NDArray[np.intc]:
        """[n]: the ball that the cue ball hit first, or -1."""
        return np.asarray(self._outcomes["first_hit"])

    @property
    def durations(self) -> NDArray[np.float64]:
        """[n] in s."""
        return np.asarray(self._outcomes["duration"])

    @property
    def event_counts(self) -> NDArray[np.intc]:
        """[n]"""
        return np.asarray(self._outcomes["event_count"])

    def __len__(self) -> int:
        return len(self._strokes)

    def __getitem__(self, index: int) -> Shot:
        """Plays the stroke again, to the same bits, for its events and paths."""
        if not -len(self) <= _checks.whole("index", index) < len(self):
            raise IndexError(f"there is no shot {index} in a batch of {len(self)}")
        layout = self._layouts[index if len(self._layouts) > 1 else 0]
        stroke = stroke_out(_api.Stroke.from_buffer_copy(self._strokes[index].tobytes()))
        return strike(layout_of(layout.table, layout._raw, self._positions.shape[1]), stroke)

    def __iter__(self) -> Iterator[Shot]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        pots = np.count_nonzero(self.potted.any(axis=1))
        return f"<Batch of {len(self)} shots on {self._layouts[0].table.name!r}: {pots} pot a ball>"


def simulate(
    layout: Layout | Sequence[Layout],
    strokes: ArrayLike | Sequence[Stroke],
    *,
    threads: int | None = 1,
) -> Batch:
    """Plays each stroke to rest, from one layout or from a list with one for each stroke.

    `strokes` is an array [n, 5] of speed, angle, elevation, side and top, or a list of `Stroke`.
    `threads=None` uses every core. The results do not depend on the threads.
    """
    count = 0 if threads is None else _checks.whole("threads", threads, 1, _api.MAX_THREADS)
    packed = _pack_strokes(strokes)
    layouts = _list_layouts(layout, len(packed))
    batch = Batch(layouts, packed)
    table = layouts[0]._table
    if count == 1:
        sim = table._take_sim()
        _play(sim, batch)
        table._idle_sims.append(sim)
    else:  # no thread outlives the call, so the process may fork
        with table._new_sim(count) as sim:
            _play(sim, batch)
    return batch


def _pack_strokes(strokes: Any) -> NDArray[np.void]:
    is_list = isinstance(strokes, (list, tuple)) and len(strokes) <= MAX_STROKES
    if is_list and (not strokes or isinstance(strokes[0], Stroke)):
        raws = (
            stroke_in(_checks.instance(f"strokes[{index}]", stroke, Stroke))
            for index, stroke in enumerate(strokes)
        )
        return np.frombuffer(b"".join(map(bytes, raws)), _STROKE)
    numbers = _checks.array("strokes", strokes, ("n", len(NUMBERS)), MAX_STROKES)
    packed = np.zeros(len(numbers), _STROKE)
    packed["numbers"] = numbers
    return packed


def _list_layouts(given: object, count: int) -> list[Layout]:
    if isinstance(given, Layout):
        return [given]
    if not isinstance(given, (list, tuple)):
        raise _checks.wrong_type("layout", "a Layout or a list of them", given)
    layouts = list(given)
    if not layouts or len(layouts) != count:
        raise ValueError(f"there are {len(layouts)} layouts for {count} strokes")
    for index, layout in enumerate(layouts):
        if not isinstance(layout, Layout):
            raise _checks.wrong_type(f"layout[{index}]", "a Layout", layout)
        if layout._table is not layouts[0]._table and layout._table != layouts[0]._table:
            raise ValueError(f"layout[{index}] is on another table than layout[0]")
    return layouts


def _play(sim: _api.Handle, batch: Batch) -> None:
    """Plays in slices of about 50 ms, between which Python answers Ctrl-C."""
    layouts = np.frombuffer(b"".join([layout._raw for layout in batch._layouts]), np.uint8)
    raw = _api.Batch(
        layouts=layouts.ctypes.data,
        strokes=batch._strokes.ctypes.data,
        layout_count=len(batch._layouts),
        ball_count=batch._positions.shape[1],
        positions=batch._positions.ctypes.data,
        outcomes=batch._outcomes.ctypes.data,
    )
    size, most = 64, 4096
    while raw.end < len(batch):
        raw.first, raw.end = raw.end, min(raw.end + size, len(batch))
        start = time.perf_counter()
        _api.simulate(sim, raw)
        size = min(1 + int(size * 0.05 / (time.perf_counter() - start + 1e-9)), most)
