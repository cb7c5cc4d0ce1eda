"""Bad arguments raise errors that name them, and nothing crashes or hangs the process."""

import copy
import inspect
import math
import multiprocessing
import random
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import numpy as np
import pytest

from carom import pool

RACK = pool.rack(seed=1)
SHOT = pool.strike(RACK, pool.Stroke(5))
BREAKS = np.broadcast_to([9.0, 0, 0, 0, 0], (500_000, 5))  # many seconds' worth


def strokes_with(row, column, value):
    strokes = np.ones((100, 5)) * [1, 0, 0, 0, 0]
    strokes[row:, column] = value
    return strokes


ERRORS = [
    (lambda: pool.simulate(RACK, np.ones((3, 4))), r"strokes must have shape \[n, 5\], not \[3, 4"),
    (lambda: pool.simulate(RACK, np.ones(5)), r"strokes must have shape \[n, 5\], not \[5\]"),
    (lambda: pool.simulate(RACK, [[1] * 5, [1]]), "strokes must be"),
    (lambda: pool.simulate(RACK, strokes_with(70, 1, np.nan)), r"strokes\[70\]: angle is NaN"),
    (lambda: pool.simulate(RACK, strokes_with(9, 0, np.inf), threads=4), r"\[9\]: speed .* inf"),
    (lambda: pool.simulate(RACK, strokes_with(0, 2, -0.1)), "elevation must be from 0"),
    (lambda: pool.simulate(RACK, np.broadcast_to(0.0, (10**12, 5))), "at most 4,000,000"),
    (lambda: pool.simulate(RACK, np.ma.masked_all((1, 5))), "strokes has masked"),
    (lambda: pool.simulate([RACK] * 2, np.zeros((3, 5))), "2 layouts for 3 strokes"),
    (lambda: pool.simulate([RACK, RACK.without(0)], np.zeros((2, 5))), r"layouts\[1\]: the cue"),
    (lambda: pool.simulate(RACK, [], threads=10**6), "threads must be from 1 to 1024"),
    (lambda: pool.strike(RACK, pool.Stroke(1, side=0.9, top=0.9)), "outside the ball"),
    (lambda: pool.Stroke(1, top=math.nan), "top is NaN"),
    (lambda: pool.Layout([(0, 0), (np.nan, np.nan)]), r"positions\[1\]\[0\] is NaN"),
    (lambda: pool.Layout({0: (0, 0), 4: (0.05, 0)}), "ball 4 overlaps ball 0 by 7.15 mm"),
    (lambda: pool.Layout({0: (1e300, 0)}), "ball 0 at .* is off the table"),
    (lambda: pool.Layout({0: (1.26, 0.625)}), "ball 0 at .* is in a pocket"),
    (lambda: pool.Layout({0: (1.26, 0)}), "ball 0 overlaps a cushion"),
    (lambda: pool.Layout({16: (0, 0)}), "number must be from 0 to 15"),
    (lambda: pool.Table("10ft"), "10ft: there is no such table"),
    (lambda: pool.Table("-"), "there is no such table"),
    (lambda: pool.Table(cloth={"rolling": math.nan}), "table.cloth.rolling is NaN"),
    (lambda: pool.Table(lenght=2), "lenght"),
    (lambda: pool.rack("eight"), 'rules must be one of "8-ball", .* not "eight"'),
    (lambda: pool.rack("snooker", table="9ft"), "cannot be played on the table 9ft"),
    (lambda: pool.Match("9-ball", layout=RACK), "9-ball has no ball 10"),
    (lambda: pool.Match("straight", options={"to": -1}), "options.*to"),
    (lambda: pool.Match(names=("x" * 96, "y")), r"names\[0\] is over 95 bytes"),
    (lambda: pool.Match().shoot(pool.Stroke(1), cue_ball=(0, 0)), "must be in the kitchen"),
    (lambda: pool.Match().choose("play-on"), "not allowed now: a shot is due"),
    (lambda: pool.Match().think("best"), "level must be one of"),
    (lambda: SHOT.sample([0, np.nan]), "time is NaN"),
    (lambda: SHOT.sample(step=1e-300), "step must be"),
    (lambda: pool.read_link(SHOT.link()[:-40]), "damaged"),
    (lambda: pool.read_match(__file__), "test_pool_safety.py:1"),
]
TYPE_ERRORS = [
    (lambda: pool.simulate(RACK, np.ones((1, 5), complex)), "strokes .* complex128"),
    (lambda: pool.simulate(RACK, [["1"] * 5]), "strokes must be real numbers"),
    (lambda: pool.simulate(RACK, None), "strokes .* not NoneType"),
    (lambda: pool.simulate("rack", [[1] * 5]), "layout must be a Layout"),
    (lambda: pool.Stroke("fast"), "speed must be a number, not str"),
    (lambda: pool.rack(seed=1.5), "seed must be a whole number"),
    (lambda: pool.read_match(0), "path must be a path"),
]


@pytest.mark.parametrize(
    "kind, call, message",
    [(ValueError, *case) for case in ERRORS] + [(TypeError, *case) for case in TYPE_ERRORS],
)
def test_an_error_names_its_cause(kind, call, message):
    with pytest.raises(kind, match=message):
        call()


def odd_values():
    loop = []
    loop.append(loop)
    return [
        *[None, True, 0, 1, -1, 2, 15, 31, 32, 2**31, -(2**31), 2**64, 10**5000, Fraction(1, 3)],
        *[-0.0, 0.3, 5e-324, 50.0, 1e9, 1e308, math.inf, -math.inf, math.nan, 1j, np.float16(2)],
        *["", "%s%n", "a\0b", "\ud800", "é" * 5000, "{", '{"base":"9ft"}', "/", b"9ft"],
        *["snooker", "carom", "wpa", "9-ball", "easy", "random", "kitchen", "anywhere", "solids"],
        *["foot-left", "safety", "push-out", "jump", "spot", "concede", "next-rack", "time-out"],
        *[(), [], {}, loop, object(), range(10**20), (0, 0), (-1, 0), (3, "foot-left"), (99, "")],
        *[(math.nan, 0), (1e200, 1e200), {0: (0, 0)}, {"to": 1}, {"on": 21}, {1: loop}],
        *[np.zeros(()), np.zeros((0, 5)), np.zeros((2, 2)), np.ones(16, bool), np.ones(5, object)],
        *[np.full((3, 5), 0.5)[::-1], np.broadcast_to(0.1, (2**40, 2)), np.zeros((2, 0))],
        *[[50, 0, math.pi / 2, 1, 0], [0, 1e9, 0, 0, -1], pool.Stroke(0), pool.Stroke(50, 1e-3)],
        *[RACK, RACK.without(0), pool.Layout({}), pool.rack("snooker"), pool.Table("carom"), SHOT],
        *[kind.__new__(kind) for kind in (pool.Table, pool.Layout, pool.Stroke, pool.Match)],
        *[pool.Action(), pool.Action("choose"), pool.Action(None, 1, 2, 3, 4)],
    ]


def calls():
    """Each with arguments that work."""
    match, stroke = pool.Match("wpa", seed=1), pool.Stroke(3)
    batch = pool.simulate(RACK, [stroke])
    return [
        (pool.Table, ["9ft"], ["length", "balls", "spots", "name", "has_pockets"]),
        (pool.Layout, [RACK.positions], []),
        (pool.Stroke, [1], []),
        (pool.Match, [], []),
        (pool.rack, [], []),
        (pool.strike, [RACK, stroke], []),
        (pool.simulate, [RACK, [stroke]], []),
        (pool.referee, [RACK, stroke], ["call", "hand", "group", "points", "fouls", "variables"]),
        (pool.read_link, [SHOT.link()], []),
        (pool.read_match, ["absent"], []),
        (RACK.with_ball, [1, (0, 0)], []),
        (RACK.without, [1], []),
        (RACK.angle_to, [1], []),
        (RACK.clear_cue, [stroke], []),
        (RACK.link, [], []),
        (SHOT.sample, [], []),
        (SHOT.path, [0], []),
        (batch.__getitem__, [0], []),
        (match.shoot, [stroke], []),
        (match.play, ["rerack"], []),
        (match.choose, ["play-on"], []),
        (match.think, ["random"], []),
        (match.turns.__getitem__, [0], []),
        (pool.Match().review, [], []),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_any_arguments_give_a_result_or_an_error(seed):
    chance, values, every_call = random.Random(seed), odd_values(), calls()
    results = 0
    for _ in range(4000):
        call, good, keys = chance.choice(every_call)
        parameters = list(inspect.signature(call).parameters.values())[len(good) :]
        slots = [
            *range(len(good)),
            *keys,
            *(p.name for p in parameters if p.default is not p.empty),
        ]
        arguments, keywords = list(good), {}
        for slot in chance.choices(slots, k=chance.choice([1, 1, 2, 3])):
            (arguments if isinstance(slot, int) else keywords)[slot] = chance.choice(values)
        try:
            repr(call(*arguments, **keywords))
            results += 1
        except (TypeError, ValueError, IndexError, OSError):
            pass
        except AttributeError as error:  # only from an object that __init__ never saw
            assert any(f"'{kind}' object" in str(error) for kind in ("Table", "Layout", "Stroke"))
    assert results > 100


@pytest.mark.parametrize("seed", range(3))
def test_any_position_is_refused_or_can_be_played_on(seed):
    chance = random.Random(seed)
    turns = 0
    for _ in range(300):
        rules = chance.choice(pool.RULES)
        layout = pool.rack(rules, seed)
        table = layout.table
        layout = layout.without(*chance.sample(layout.balls, chance.randrange(len(layout.balls))))
        try:
            for ball in layout.balls[:3]:  # on the cushions, and in the jaws
                x, y = table.length / 2 - table.ball_radius, table.width / 2 - table.ball_radius
                place = chance.choice([-x, 0, x, x + 0.01]), chance.choice([-y, 0, y, y + 0.01])
                layout = layout.with_ball(ball, place) if chance.random() < 0.3 else layout
            match = pool.Match(
                rules,
                layout=layout,
                seed=seed,
                is_break=chance.random() < 0.2,
                hand=chance.choice([None, None, "kitchen", "anywhere"]),
                fouls=(chance.choice([0, 0, 0, 2]), 0),
            )
        except ValueError:
            continue
        while len(match.turns) < 3 and match.winner is None:
            match.play(match.think("easy" if chance.random() < 0.05 else "random"))
            turns += 1
        assert copy.copy(match).state == match.state
    assert turns > 100


def test_a_damaged_match_file_is_read_or_refused(played, tmp_path):
    chance, path = random.Random(1), tmp_path / "match.json"
    text = b"".join(played.to_bytes().splitlines(keepends=True)[:3])
    digits = [at for at, byte in enumerate(text) if chr(byte).isdigit()]
    refused = 0
    for _ in range(60):
        at = chance.choice(digits)
        path.write_bytes(text[:at] + chance.choice([b"9", b"e9", b"-", b"\xff"]) + text[at + 1 :])
        try:
            for turn in pool.read_match(path).turns:
                turn._repr_svg_()
        except ValueError as error:
            refused += 1
            assert "match.json" in str(error)
    assert 0 < refused < 60


def test_threads_may_share_a_match_and_a_table():
    match = pool.Match("straight", seed=1, race=99)

    def work(seed):
        chance = random.Random(seed)
        steps = [
            lambda: match.shoot(pool.Stroke(5, chance.uniform(-0.1, 0.1))),
            lambda: match.play(match.think("random")),
            lambda: match.turns[-1].shot,
            lambda: match.__init__("9-ball", seed=seed),
            match.undo,
            match.to_bytes,
        ]
        for _ in range(150):
            try:
                chance.choice(steps)()
            except (ValueError, IndexError):  # another thread got there first
                pass
            assert pool.strike(RACK, SHOT.stroke).after == SHOT.after

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(4)))


def in_child(match):
    batch = pool.simulate(RACK, BREAKS[:8], threads=2)
    return batch[7], match.play(match.think("hard"))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_workers_may_be_forked_while_other_threads_play():
    match, busy, stop = pool.Match(seed=1), pool.Match(seed=2), threading.Event()

    def keep_busy():
        while not stop.is_set():
            pool.simulate(RACK, BREAKS[:4], threads=2)
            busy.shoot(pool.Stroke(8))
            busy.undo()

    thread = threading.Thread(target=keep_busy)
    thread.start()
    try:
        with multiprocessing.get_context("fork").Pool(3) as workers:
            stop.set()
            results = workers.map_async(in_child, [match] * 3).get(timeout=120)
    finally:
        stop.set()
        thread.join()
    assert results == [in_child(match)] * 3


def long_review():
    match = pool.Match(seed=1)
    for _ in range(100):
        match.shoot(pool.Stroke(8))
        match.play("rerack")
    return match.review


@pytest.mark.parametrize("name", ["batch", "threads", "computer", "review"])
def test_long_calls_answer_ctrl_c(name):
    """The signal comes after a little CPU time, and is handled while the call is under way."""
    match = pool.Match(seed=1)
    call = {
        "batch": lambda: pool.simulate(RACK, BREAKS),
        "threads": lambda: pool.simulate(RACK, BREAKS, threads=2),
        "computer": lambda: [match.think("pro") for _ in range(1000)],
        "review": long_review() if name == "review" else None,
    }[name]
    old = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05, 100)
            call()
        left, _ = signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, old)
    assert 100 - left < 2  # s of CPU since the signal
    assert match.shoot(pool.Stroke(5)).shot == SHOT


def test_calls_release_the_gil():
    """Another thread sees a batch's one call into C half done."""
    from carom.pool import _api, _batch

    batch = pool.Batch([RACK], _batch._pack_strokes(BREAKS[:4000]))
    layout = np.frombuffer(bytes(RACK._raw), np.uint8)
    raw = _api.Batch(layout.ctypes.data, batch._strokes.ctypes.data, 1, 0, len(batch), 16)
    raw.positions, raw.outcomes = batch.positions.ctypes.data, batch._outcomes.ctypes.data
    thread = threading.Thread(target=_api.simulate, args=(RACK.table._new_sim(1), raw))
    thread.start()
    half_done = False
    while thread.is_alive() and not half_done:
        half_done = batch.durations[0] > 0 and batch.durations[-1] == 0
    thread.join()
    assert half_done
