"""Racks, refereed matches, the computer and the review."""

from __future__ import annotations

import ctypes
import os
import threading
from collections.abc import Mapping, Sequence
from typing import Any, overload

from carom import _checks
from carom.pool import _api, _records
from carom.pool._layout import Layout
from carom.pool._records import Action, Call, Plan, ShotReview, State, Turn
from carom.pool._stroke import StrokeLike, as_stroke
from carom.pool._table import Table, TableLike, as_table, key_of, table_with

MAX_FILE_BYTES = 2**30

# A C match is for one thread at a time. Calls on one are brief, so all share a lock, and holding it
# across a fork leaves every match whole in the child.
_lock = threading.Lock()
os.register_at_fork(
    before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
)


class Match:
    """Two players, a referee and every turn.

    `rules` is "8-ball" or one of RULES, and `options` are that game's own, such as {"to": 30}. The
    table is the game's usual one, or the layout's. Player `first` starts, and `race` racks win.

    With `layout`, play starts from there, and the rest describe that position: whether the shot
    `is_break`, where the player has ball in `hand`, that player's `group`, each player's `points`
    and `fouls` in a row, and the game's own `variables`, such as {"on": "colour"} in snooker.
    """

    def __init__(
        self,
        rules: str = "8-ball",
        *,
        table: TableLike | None = None,
        seed: int | None = None,
        names: Sequence[str] = ("Player 1", "Player 2"),
        race: int = 1,
        first: int = 0,
        options: Mapping[str, Any] | None = None,
        layout: Layout | None = None,
        is_break: bool = False,
        hand: str | None = None,
        group: str | None = None,
        points: Sequence[int] = (0, 0),
        fouls: Sequence[int] = (0, 0),
        variables: Mapping[str, Any] | None = None,
    ) -> None:
        raw = _api.MatchDef(
            rules=_checks.text("rules", rules),
            options=None if options is None else _checks.json_object("options", options),
            names=tuple(_checks.text("names", name) for name in _checks.pair("names", names)),
            race=_checks.whole("race", race),
            first=_checks.whole("first", first),
            seed=_checks.seed(seed),
            is_break=_checks.flag("is_break", is_break),
            hand=None if hand is None else _checks.text("hand", hand),
            group=None if group is None else _checks.text("group", group),
            variables=None if variables is None else _checks.json_object("variables", variables),
            points=tuple(_checks.whole("points", n) for n in _checks.pair("points", points)),
            fouls=tuple(_checks.whole("fouls", n) for n in _checks.pair("fouls", fouls)),
        )
        own_table = None if table is None else as_table(table)
        if layout is not None:
            raw.layout = ctypes.pointer(_checks.instance("layout", layout, Layout)._raw)
            if own_table not in (None, layout.table):
                raise ValueError("the layout is on another table")
            own_table = layout.table
        elif is_break or hand or group or variables or any(raw.points) or any(raw.fouls):
            raise ValueError("is_break, hand, group, points, fouls and variables need a layout")
        table_handle = own_table._handle if own_table else None
        raw.table = table_handle._as_parameter_ if table_handle else None
        handle = _api.Handle(_api.match_destroy)
        _api.match_create(raw, handle.out)
        self._adopt(handle)

    def _adopt(self, handle: _api.Handle) -> None:
        info = _describe(handle)
        table = table_with(*key_of(info.table))
        names = tuple(name.decode() for name in info.names if name is not None)
        with _lock:
            self._handle, self._table, self._names, self._info = handle, table, names, info

    @property
    def rules(self) -> str:
        return str(self._info.rules.decode())

    @property
    def table(self) -> Table:
        return self._table

    @property
    def names(self) -> tuple[str, ...]:
        """Of the two players, or of four in doubles."""
        return self._names

    @property
    def seed(self) -> int:
        return int(self._info.seed)

    @property
    def race(self) -> int:
        return int(self._info.race)

    @property
    def winner(self) -> int | None:
        """The team that has won the race. In singles, that is the player."""
        with _lock:
            winner: int = _describe(self._handle).winner
        return None if winner == _api.NONE else winner

    @property
    def state(self) -> State:
        raw = _api.State()
        with _lock:
            _api.match_state(self._handle, raw)
            return _records.state_out(raw, self._table, self._info.ball_count)

    @property
    def layout(self) -> Layout:
        return self.state.layout

    @property
    def turns(self) -> Sequence[Turn]:
        """Those that stand. Each is read when it is asked for."""
        return _Turns(self)

    def play(self, action: Action | Plan | str) -> Turn:
        """Plays an action, the computer's plan, or a kind of action such as "next-rack"."""
        if isinstance(action, Plan):
            action = action.action
        elif isinstance(action, str):
            action = Action(action)
        raw = _records.action_in(_checks.instance("action", action, Action))
        with _lock:
            _api.match_play(self._handle, raw)
            return self._turn(-1)

    def shoot(self, stroke: StrokeLike, *, cue_ball: Any = None, call: Call = None) -> Turn:
        """Plays a stroke, and has the referee rule on it.

        With ball in hand, `cue_ball` is the (x, y) to put it at. `call` is a ball and a pocket,
        such as (3, "foot-left"), a nominated ball, "safety" or "push-out".
        """
        return self.play(Action("shoot", as_stroke(stroke), cue_ball, call))

    def choose(self, choice: str) -> Turn:
        """Takes one of `state.choices`."""
        return self.play(Action("choose", choice=choice))

    def undo(self) -> bool:
        """Takes the last turn back. False if there is none."""
        with _lock:
            return bool(_api.match_undo(self._handle))

    def think(self, level: str = "pro", *, seed: int = 0) -> Plan:
        """What the computer would do now, for `play`.

        The level is "easy", "medium", "hard", "pro", "random", or "human" for a hint. The same
        match, turn and seed give the same plan.
        """
        name, own_seed, plan = _checks.text("level", level), _checks.seed(seed), _api.Plan()
        with _api.Handle(_api.search_destroy) as search:
            with _lock:
                _api.search_create(self._handle, name, own_seed, search.out)
            while not _api.search_think(search, plan):
                pass
        return _records.plan_out(plan)

    def review(
        self, first: int = 0, end: int | None = None, *, threads: int | None = None
    ) -> list[ShotReview]:
        """Rates each shot among turns `first` to `end - 1`. `threads=None` uses every core."""
        count = 0 if threads is None else _checks.whole("threads", threads, 1, _api.MAX_THREADS)
        first = _checks.whole("first", first)
        end = len(self.turns) if end is None else _checks.whole("end", end)
        shots: list[ShotReview] = []
        raw = _api.ShotReview()
        with _api.Handle(_api.review_destroy) as review:
            with _lock:
                _api.review_create(self._handle, first, end, count, review.out)
            while not _api.review_think(review):
                pass
            while _api.review_shot(review, len(shots), raw):
                shots.append(_records.shot_review_out(raw))
        return shots

    def to_bytes(self) -> bytes:
        """Its match file."""

        def write() -> bytes:
            text, size = ctypes.c_void_p(), ctypes.c_size_t()
            with _lock:
                _api.match_write(self._handle, text, size)
                return bytes((ctypes.c_char * size.value).from_address(text.value or 0))

        return _api.interruptibly(write) if len(self.turns) > 200 else write()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes its match file, which `carom pool --open` replays. A crash leaves the old one."""
        name, text = _checks.path("path", path), self.to_bytes()
        if not _api.file_write(name, text, len(text)):
            raise OSError(_api.last_error())

    def _turn(self, index: int) -> Turn:
        """Call it with the lock held, since the shot is the C match's until it is copied."""
        count = _describe(self._handle).turn_count
        if not -count <= index < count:
            raise IndexError(f"there is no turn {index} in a match of {count}")
        raw = _api.Turn()
        _api.match_turn(self._handle, index % count, raw)
        return _records.turn_out(index % count, raw, self._table, self._info.ball_count)

    def _repr_svg_(self) -> str:
        return self.layout.svg()

    def __reduce__(self) -> tuple[Any, ...]:
        return _match_of, (self.to_bytes(), b"pickle")

    def __repr__(self) -> str:
        teams = " v ".join(" and ".join(self._names[team::2]) for team in (0, 1))
        racks = "-".join(map(str, self.state.racks))
        game = f"{self.rules} on {self._table.name!r}"
        return f"<Match of {game}: {teams}, {racks} after {len(self.turns)} turns>"


class _Turns(Sequence[Turn]):
    def __init__(self, match: Match) -> None:
        self._match = match

    def __len__(self) -> int:
        with _lock:
            return int(_describe(self._match._handle).turn_count)

    @overload
    def __getitem__(self, index: int) -> Turn: ...
    @overload
    def __getitem__(self, index: slice) -> list[Turn]: ...
    def __getitem__(self, index: int | slice) -> Turn | list[Turn]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        index = _checks.whole("index", index)
        with _lock:
            return self._match._turn(index)

    def __repr__(self) -> str:
        return f"<{len(self)} turns>"


def _describe(handle: _api.Handle) -> _api.MatchInfo:
    info = _api.MatchInfo()
    _api.match_describe(handle, info)
    return info


def _match_of(text: bytes, name: bytes) -> Match:
    def read() -> _api.Handle:
        handle = _api.Handle(_api.match_destroy)
        _api.match_read(text, len(text), name, handle.out)
        return handle

    match = Match.__new__(Match)
    match._adopt(_api.interruptibly(read) if len(text) > 2**20 else read())
    return match


def read_match(path: str | os.PathLike[str]) -> Match:
    """Opens a match file of any version, to look through, review or play on."""
    name = _checks.path("path", path)
    with open(name, "rb") as file:
        size = os.fstat(file.fileno()).st_size  # 0 for a pipe
        text = b"" if size > MAX_FILE_BYTES else file.read((size or MAX_FILE_BYTES) + 1)
    if max(size, len(text)) > MAX_FILE_BYTES:
        raise ValueError(f"{os.fsdecode(name)}: a match file may not be over 1 GiB")
    return _match_of(text, name)


def rack(
    rules: str = "8-ball", seed: int | None = None, *, table: TableLike | None = None
) -> Layout:
    """The balls set for the break, cue ball included, as in a `Match` with this seed.

    The table is "9ft" unless the game needs another.
    """
    return Match(rules, seed=seed, table=table).layout


def referee(layout: Layout, stroke: StrokeLike, rules: str = "8-ball", **position: Any) -> Turn:
    """Plays one stroke, and rules on it. The keywords are `call` and those of `Match`."""
    call = position.pop("call", None)
    layout = _checks.instance("layout", layout, Layout)
    return Match(rules, layout=layout, **{"seed": 0, **position}).shoot(stroke, call=call)
