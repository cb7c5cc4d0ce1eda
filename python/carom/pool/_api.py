"""<carom/pool.h> in ctypes. A test compares these structures with the header's."""

from __future__ import annotations

import ctypes
import functools
import itertools
import os
import threading
from ctypes import (
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_char_p,
    c_double,
    c_int,
    c_int8,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)
from typing import Any, Callable, TypeVar

from carom._native import function

T = TypeVar("T")

NONE = -1
MAX_BALLS = 32
MAX_THREADS = 1024
TEXT_SIZE = 2048
_ERROR_MEMORY = 8


def _fields(**kinds: Any) -> list[tuple[str, Any]]:
    return list(kinds.items())


Vec2 = c_double * 2
Vec3 = c_double * 3


class TableDef(Structure):
    _fields_ = _fields(source=c_char_p, laws=c_char_p, cloth_speed=c_double)


class Outline(Structure):
    _fields_ = [
        *_fields(kind=c_int, from_=Vec2, to=Vec2, centre=Vec2),
        *_fields(radius=c_double, start=c_double, sweep=c_double),
    ]


class Geometry(Structure):
    _fields_ = [
        *_fields(length=c_double, width=c_double, ball_radius=c_double),
        *_fields(ball_count=c_int, cushion_count=c_int, piece_count=c_int, pocket_count=c_int),
        *_fields(cushions=Outline * 5 * 6, pockets=Outline * 6),
    ]


class Layout(Structure):
    _fields_ = _fields(positions=Vec2 * MAX_BALLS, on_table=c_uint32, cue_ball=c_int)


class Stroke(Structure):
    _fields_ = [
        *_fields(speed=c_double, angle=c_double, elevation=c_double, side=c_double, top=c_double),
        *_fields(lift=c_double, cue=c_int),
    ]


class Event(Structure):
    _fields_ = _fields(
        kind=c_int, ball=c_int, other=c_int, time=c_double, speed=c_double, point=Vec2
    )


class Segment(Structure):
    _fields_ = _fields(ball=c_int, path=c_double * 14, flight=c_double * 3)


class Shot(Structure):
    _fields_ = [
        *_fields(duration=c_double, events=c_void_p, segments=c_void_p),
        *_fields(event_count=c_int, segment_count=c_int, rest=Layout),
    ]


class Ball(Structure):
    _fields_ = _fields(position=Vec3, velocity=Vec3, spin=Vec3)


class Outcome(Structure):
    _fields_ = [
        *_fields(duration=c_double, first_hit=c_int, event_count=c_int),
        *_fields(off_table=c_uint32, pockets=c_int8 * MAX_BALLS),
    ]


class Batch(Structure):
    _fields_ = [
        *_fields(layouts=c_void_p, strokes=c_void_p, layout_count=c_int, first=c_int, end=c_int),
        *_fields(ball_count=c_int, positions=c_void_p, outcomes=c_void_p),
    ]


class MatchDef(Structure):
    _fields_ = [
        *_fields(rules=c_char_p, options=c_char_p, table=c_void_p, names=c_char_p * 2),
        *_fields(race=c_int, first=c_int, seed=c_uint64, layout=POINTER(Layout), is_break=c_bool),
        *_fields(hand=c_char_p, group=c_char_p, variables=c_char_p),
        *_fields(points=c_int * 2, fouls=c_int * 2),
    ]


class MatchInfo(Structure):
    _fields_ = [
        *_fields(table=c_void_p, rules=c_char_p, names=c_char_p * 4, seed=c_uint64),
        *_fields(race=c_int, ball_count=c_int, turn_count=c_int, winner=c_int),
    ]


class State(Structure):
    _fields_ = [
        *_fields(phase=c_char_p, hand=c_char_p, groups=c_char_p * 2, choices=c_char_p * 32),
        *_fields(player=c_int, team=c_int, racks=c_int * 2, points=c_int * 2, fouls=c_int * 2),
        *_fields(targets=c_uint32, is_break=c_bool, may_push_out=c_bool, must_call=c_bool),
        *_fields(layout=Layout),
    ]


class Action(Structure):
    _fields_ = [
        *_fields(kind=c_char_p, choice=c_char_p, stroke=Stroke, moves_cue_ball=c_bool),
        *_fields(cue_ball=Vec2, call=c_char_p, called_pocket=c_char_p, called_ball=c_int),
    ]


class Ruling(Structure):
    _fields_ = [
        *_fields(foul=c_char_p, ending=c_char_p, winner=c_int, next=c_int, first_hit=c_int),
        *_fields(points=c_int, penalty=c_int),
        *_fields(potted=c_uint32, off_table=c_uint32, spotted=c_uint32),
    ]


class Turn(Structure):
    _fields_ = [
        *_fields(player=c_int, has_shot=c_bool, has_ruling=c_bool, action=Action),
        *_fields(before=State, after=State, shot=Shot, ruling=Ruling, text=c_char * TEXT_SIZE),
    ]


class Plan(Structure):
    _fields_ = _fields(
        meant=Action, action=Action, chance=c_double, simulations=c_int, is_safety=c_bool
    )


class Rating(Structure):
    _fields_ = _fields(action=Action, chance=c_double, success=c_double, foul=c_double)


class ShotReview(Structure):
    _fields_ = [
        *_fields(turn=c_int, rack=c_int, player=c_int, is_turning_point=c_bool),
        *_fields(before=c_double, after=c_double, played=Rating, best=Rating),
        *_fields(verdict=c_char_p, comment=c_char_p),
    ]


class BallLook(Structure):
    _fields_ = _fields(pattern=c_int, colour=c_uint32, number=c_int)


class Handle:
    """Owns a C object. A call that it is passed to keeps it alive."""

    def __init__(self, destroy: Callable[[c_void_p], None]) -> None:
        self._as_parameter_ = c_void_p()
        self._destroy = destroy
        self._process = os.getpid()

    @property
    def out(self) -> Any:
        """Where the call that makes the object puts it."""
        return ctypes.byref(self._as_parameter_)

    def close(self, process: Callable[[], int] = os.getpid) -> None:
        pointer, self._as_parameter_ = self._as_parameter_, type(self._as_parameter_)()
        # A forked child has none of the object's threads, and would wait for them for ever.
        if process() == self._process:
            self._destroy(pointer)

    __del__ = close

    def __enter__(self) -> Handle:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def interruptibly(work: Callable[[], T]) -> T:
    """Runs a call that cannot be cut into slices on another thread, so that Ctrl-C is answered."""
    results: list[T] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(work())
        except Exception as error:
            errors.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.05)
    if errors:
        raise errors[0]
    return results[0]


def _call(name: str, returns: Any, *arguments: Any) -> Any:
    """A structure among the arguments stands for a pointer to one."""
    kinds = (POINTER(kind) if issubclass(kind, Structure) else kind for kind in arguments)
    return function(f"carom_pool_{name}", returns, *kinds)


_error = _call("error", c_char_p)


def last_error() -> str:
    return str(_error().decode(errors="replace"))


def _raise_errors(status: int, *call: object) -> None:
    if status != 0:
        raise (MemoryError if status == _ERROR_MEMORY else ValueError)(last_error())


def _checked(name: str, *arguments: Any) -> Any:
    """A call that returns a carom_status."""
    call = _call(name, c_int, *arguments)
    call.errcheck = _raise_errors
    return call


def _names(name: str) -> tuple[str, ...]:
    names = map(_call(f"{name}_name", c_char_p, c_int), itertools.count())
    return tuple(name.decode() for name in itertools.takewhile(bool, names))


TABLES = _names("table")
RULES = _names("rules")
POCKETS = _names("pocket")
CUES = _names("cue")
EVENTS = _names("event")

_object = c_void_p
_out = POINTER(c_void_p)

table_create = _checked("table_create", TableDef, _out)
table_destroy = _call("table_destroy", None, _object)
table_definition = _call("table_definition", TableDef, _object)
table_geometry = _call("table_geometry", None, _object, Geometry)
layout_settle = _checked("layout_settle", _object, Layout)
clear_cue = _checked("clear_cue", _object, Layout, Stroke)
link_write = _checked("link_write", _object, Layout, Stroke, c_char_p)
link_read = _checked("link_read", c_char_p, _out, Layout, Stroke)
shot_sample = _checked("shot_sample", Shot, c_void_p, c_int, c_int, c_void_p)
sim_create = _checked("sim_create", _object, c_int, _out)
sim_destroy = _call("sim_destroy", None, _object)
strike = _checked("sim_strike", _object, Layout, Stroke, Shot)
simulate = _checked("sim_play_batch", _object, Batch)
match_create = _checked("match_create", MatchDef, _out)
match_read = _checked("match_read", c_char_p, c_size_t, c_char_p, _out)
match_write = _checked("match_write", _object, _out, POINTER(c_size_t))
match_destroy = _call("match_destroy", None, _object)
match_describe = _call("match_describe", None, _object, MatchInfo)
match_state = _call("match_state", None, _object, State)
match_play = _checked("match_play", _object, Action)
match_undo = _call("match_undo", c_bool, _object)
match_turn = _checked("match_turn", _object, c_int, Turn)
search_create = _checked("search_create", _object, c_char_p, c_uint64, _out)
search_destroy = _call("search_destroy", None, _object)
search_think = _call("search_think", c_bool, _object, Plan)
review_create = _checked("review_create", _object, c_int, c_int, c_int, _out)
review_destroy = _call("review_destroy", None, _object)
review_think = _call("review_think", c_bool, _object)
review_shot = _call("review_shot", c_bool, _object, c_int, ShotReview)
ball_look = function("carom_py_ball_look", BallLook, _object, c_int)
file_write = function("carom_py_file_write", c_bool, c_char_p, c_char_p, c_size_t)


@functools.lru_cache(maxsize=1024)
def balls_of(bits: int) -> tuple[int, ...]:
    return tuple(ball for ball in range(bits.bit_length()) if bits >> ball & 1)
