import copy
import multiprocessing
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import warnings
import zlib

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import carom

SLIME, HOCKEY = "carom/Slime-v0", "carom/Hockey-v0"
EIGHT, NINE = "carom/EightBall-v0", "carom/NineBall-v0"
GAMES = [SLIME, HOCKEY, EIGHT, NINE]
BREAK = [1, 0, 0, 0, 0, -0.6, 0]

# With enough steps to see episodes end.
VARIANTS = [
    (SLIME, {"opponent": "pro", "serve_spread": 0.5, "bounce": 1.1}, 1500),
    (SLIME, {"opponent": "self", "actions": "discrete", "observations": "slimevolleygym"}, 1500),
    (HOCKEY, {"opponent": "random", "max_episode_steps": 700}, 1500),
    (HOCKEY, {"opponent": "self", "max_episode_steps": 300}, 400),
    (EIGHT, {"opponent": "random", "rules": "wpa", "max_episode_steps": 30}, 70),
    (EIGHT, {"opponent": "self", "table": "7ft"}, 150),
    (NINE, {"opponent": "easy"}, 12),
]


def sample(env, steps):
    env.action_space.seed(5)
    return [env.action_space.sample() for _ in range(steps)]


def play(envs, actions):
    """Observations, rewards, terminations and truncations, each stacked over the steps."""
    return [np.array(part) for part in zip(*(envs.step(action)[:4] for action in actions))]


def assert_same(first, second):
    for a, b in zip(first, second):
        np.testing.assert_array_equal(a, b)


@pytest.mark.parametrize(
    "game, options", [(game, {}) for game in GAMES] + [variant[:2] for variant in VARIANTS]
)
def test_the_checker_has_no_warning(game, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(game, render_mode="rgb_array", **options).unwrapped)


@pytest.mark.parametrize("game, options, steps", VARIANTS)
def test_native_vectors_play_as_gymnasiums_own(game, options, steps):
    native = gymnasium.make_vec(game, 2, **options)
    looped = gymnasium.make_vec(game, 2, "sync", **options)
    assert type(native).__name__ == "CaromVectorEnv"
    assert native.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
    assert native.action_space == looped.action_space
    assert native.observation_space == looped.observation_space
    np.testing.assert_equal(native.reset(seed=7), looped.reset(seed=7))
    actions = sample(native, steps)
    played = play(native, actions)
    assert_same(played, play(looped, actions))
    assert (played[2] | played[3]).any()
    assert all(observation in native.observation_space for observation in played[0])
    mask = np.array([False, True])
    assert_same(*(envs.reset(options={"reset_mask": mask})[0] for envs in (native, looped)))
    assert_same(*(envs.reset(seed=[4, 2])[0] for envs in (native, looped)))


@pytest.mark.parametrize("game, steps", [(SLIME, 3000), (NINE, 15)])
def test_an_episode_that_ends_on_its_last_step_is_truncated_too(game, steps):
    def ends(mode, limit):
        envs = gymnasium.make_vec(game, 1, mode, opponent="medium", max_episode_steps=limit)
        envs.reset(seed=7)
        return np.concatenate(play(envs, sample(envs, limit))[2:], axis=1)

    length = 1 + int(np.flatnonzero(ends("sync", steps)[:, 0])[0])
    assert ends("sync", length)[-1].all() and ends("vector_entry_point", length)[-1].all()
    assert ends("vector_entry_point", length + 1)[-2].tolist() == [True, False]


@pytest.mark.parametrize("game, options, steps", VARIANTS)
def test_copies_go_on_the_same(game, options, steps):
    envs = gymnasium.make_vec(game, 3, **options)
    envs.reset(seed=1)
    actions = sample(envs, steps)
    expected = play(copy.deepcopy(envs), actions)
    stride = steps // 12
    for start in range(0, steps, stride):
        envs = pickle.loads(pickle.dumps(envs))
        part = slice(start, start + stride)
        assert_same(play(envs, actions[part]), [each[part] for each in expected])


def test_pickles_go_on_in_another_process():
    jobs = []
    for game in GAMES:
        env = gymnasium.make(game, opponent="self" if "Ball" in game else "hard")
        env.reset(seed=2)
        actions = sample(env, 2 if "Ball" in game else 200)
        play(env, actions)
        jobs.append((env, actions))
    script = (
        "import pickle, sys; jobs = pickle.load(sys.stdin.buffer); "
        "pickle.dump([[e.step(a)[0] for a in acts] for e, acts in jobs], sys.stdout.buffer)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(jobs))
    assert_same(pickle.loads(output), [play(env, actions)[0] for env, actions in jobs])


def test_spawned_workers_play_as_the_native_vector_does():
    options = {"num_envs": 2, "opponent": "self", "max_episode_steps": 3}
    native = gymnasium.make_vec(NINE, **options)
    workers = gymnasium.make_vec(
        f"carom:{NINE}", vectorization_mode="async", vector_kwargs={"context": "spawn"}, **options
    )
    actions = sample(native, 8)
    assert_same(workers.reset(seed=4)[0], native.reset(seed=4)[0])
    assert_same(play(workers, actions), play(native, actions))
    workers.close()


@pytest.mark.parametrize("game", [SLIME, NINE])
def test_a_damaged_or_foreign_pickle_is_refused(game):
    episodes = gymnasium.make(game).unwrapped._episodes
    state = episodes.__getstate__()
    whole = zlib.decompress(state["saved"])
    flipped = bytearray(state["saved"])
    flipped[len(flipped) // 2] ^= 1
    for saved in flipped, *map(zlib.compress, (b"", whole[:-1], whole + b"0")):
        with pytest.raises(ValueError, match="damaged"):
            episodes.__setstate__({**state, "saved": saved})
    with pytest.raises(ValueError, match="pickled by Carom 0.9"):
        episodes.__setstate__({**state, "release": (0, 9, 1)})


@pytest.mark.parametrize("game", GAMES)
def test_seeds_differ_and_so_do_episodes(game):
    def run(env, seed):
        first, _ = env.reset(seed=seed)
        return first.tobytes() + play(env, sample(env, 1 if "Ball" in game else 99))[0].tobytes()

    env = gymnasium.make(game, opponent="random")
    runs = [run(env, 0), run(env, None), run(env, 1)]
    runs += [run(gymnasium.make(game, opponent="random"), None) for _ in range(2)]
    assert len(set(runs)) == len(runs)
    assert [run(env, 0), run(env, None)] == runs[:2]


def test_slimevolleygyms_observations_and_buttons():
    env = gymnasium.make(SLIME, opponent="self", observations="slimevolleygym")
    (left, right), _ = env.reset(seed=0)
    assert left[[0, 1, 8, 9]] == pytest.approx([1.44, 0.15, 1.44, 0.15])
    assert left[4] == -right[4] and abs(left[4]) == pytest.approx(1.44)
    (left, right), *_ = env.step([[0.3, -1, 0], [0, 1, 1]])
    assert left[[2, 3, 10]] == pytest.approx([-1.92, 0, 1.92])
    assert left[11] > 3
    np.testing.assert_array_equal(left[8:], right[:4])
    env = gymnasium.make(SLIME, actions="discrete")
    for move, (run, jumps) in enumerate([(0, 0), (4, 0), (4, 1), (0, 1), (-4, 1), (-4, 0)]):
        env.reset()
        seen = env.step(move)[0]
        assert (seen[2], seen[3] > 0) == (run, jumps)


def test_buttons_in_any_array_play_the_same():
    envs = gymnasium.make_vec(SLIME, 3)
    envs.reset(seed=0)
    buttons = np.array([[1, 0, 7], [-3, 1, 0], [0, 0, 1]], np.int8)
    fixed = np.broadcast_to(buttons, (3, 3))
    expected = copy.deepcopy(envs).step(buttons)[0]
    for same in buttons.tolist(), buttons > 0, buttons / 9, np.asfortranarray(buttons), fixed:
        np.testing.assert_array_equal(copy.deepcopy(envs).step(same)[0], expected)


def test_mallets_go_where_they_are_sent():
    env = gymnasium.make(HOCKEY, opponent="self")
    env.reset(seed=0)
    seen = play(env, [[[-0.2, 0.75], [-0.5, -0.5]]] * 60)[0][-1]
    assert seen[:, :2] == pytest.approx(np.array([[-0.6, 0.405], [-0.75, -0.27]]), abs=1e-3)


def test_pool_shows_the_rules_and_rewards_the_shooter():
    env = gymnasium.make(NINE, opponent="self")
    seen, info = env.reset(seed=0)
    assert info == {"player": 0}
    assert seen[3:40:4].tolist() == [0, 1] + [0] * 8 and seen[40:].tolist() == [1, 1] + [0] * 5
    seen, *_, info = env.step(BREAK)
    first = info["player"]
    for foul in range(5):  # each taps the cue ball, until the third foul in a row loses
        seen, reward, terminated, _, info = env.step([-1, 0, 0, 0, 0, -1, 0.3])
        assert (reward, terminated) == ((-1, True) if foul == 4 else (0, False))
        assert info["player"] == (first + foul + 1) % 2
        assert terminated or seen[42:].tolist() == [1, 0, 0, (foul + 1) // 2, foul // 2 + 1]
    with pytest.raises(ResetNeeded, match="has ended"):
        env.step(BREAK)


@pytest.mark.parametrize("game", [EIGHT, NINE])
def test_any_pool_action_is_legal(game):
    envs = gymnasium.make_vec(game, 16, opponent="self")
    envs.reset(seed=0)
    extremes = np.random.default_rng(0).choice([-1e300, -1, 0, 1, 1e300], (25, 16, 7))
    assert all(seen in envs.observation_space for seen in play(envs, extremes)[0])


@pytest.mark.parametrize(
    "game, thing, colour",
    [(SLIME, 4, (255, 205, 40)), (HOCKEY, 4, (45, 55, 70)), (EIGHT, 0, (225, 220, 210))],
)
def test_pictures_show_the_ball_where_it_is(game, thing, colour):
    envs = gymnasium.make_vec(game, 2, render_mode="rgb_array")
    observations, _ = envs.reset(seed=3)
    origin, scale = {SLIME: (288, 64), HOCKEY: (180, 281), EIGHT: (272, 330)}[game]
    for picture, seen in zip(envs.render(), observations):
        x, y = seen[thing : thing + 2] * scale
        pixel = picture[int(origin - y), int(picture.shape[1] / 2 + x)]
        assert picture.dtype == np.uint8 and pixel.tolist() == pytest.approx(colour, abs=25)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("make", [gymnasium.make, lambda game: gymnasium.make_vec(game, 2)])
def test_misuse_is_named_and_plays_nothing(game, make):
    env = make(game).unwrapped
    good = np.zeros(env.action_space.shape)
    with pytest.raises(ResetNeeded, match="before reset"):
        env.step(good)
    env.reset(seed=0)
    twin = copy.deepcopy(env)
    for action, error, words in [
        (good[..., 1:], ValueError, "must have shape"),
        (good[None], ValueError, "must have shape"),
        (good + np.nan, ValueError, r"action\[0.*NaN"),
        (good - np.inf, ValueError, "finite, not -inf"),
        (good.astype(str), TypeError, "real numbers"),
        (good + 1j, TypeError, "real numbers"),
        (None, TypeError, "NoneType"),
        ([[0], [0, 1]], TypeError, "action must"),
    ]:
        with pytest.raises(error, match=words):
            env.step(action)
    for seed in -1, 1.5, "1", [1, 2, 3]:
        with pytest.raises((TypeError, ValueError), match="seed"):
            env.reset(seed=seed)
    assert_same(env.step(good)[:4], twin.step(good)[:4])
    env.close()
    env.close()
    for closed in env, copy.deepcopy(env):
        with pytest.raises(ClosedEnvironmentError, match="step .* closed"):
            closed.step(good)
        with pytest.raises(ClosedEnvironmentError, match="reset .* closed"):
            closed.reset()


@pytest.mark.parametrize(
    "game, option, value",
    [
        (SLIME, "num_envs", 0),
        (SLIME, "num_envs", 2**32 + 1),
        (SLIME, "max_episode_steps", 2**32),
        (SLIME, "opponent", "best"),
        (SLIME, "bounce", float("nan")),
        (SLIME, "carry", 3),
        (SLIME, "serve_spread", -1),
        (SLIME, "render_mode", "ansi"),
        (HOCKEY, "table", "9ft"),
        (EIGHT, "rules", "9-ball"),
        (EIGHT, "table", "snooker"),
        (NINE, "table", "x" * 999),
        (NINE, "table", None),
    ],
)
def test_a_bad_option_is_named(game, option, value):
    with pytest.raises((TypeError, ValueError), match=option):
        gymnasium.make_vec(game, **{option: value})


@pytest.mark.parametrize("move", [-1, 6, 1.0])
def test_a_bad_discrete_action_is_named(move):
    env = gymnasium.make(SLIME, actions="discrete").unwrapped
    env.reset()
    with pytest.raises((TypeError, ValueError), match="discrete action"):
        env.step(move)


def test_ctrl_c_stops_a_long_step_while_other_threads_run():
    envs = gymnasium.make_vec(EIGHT, 4096, opponent="pro")
    envs.reset(seed=0)
    actions = np.zeros((4096, 7))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without it
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        envs.step(actions)
    with pytest.raises(ResetNeeded):
        envs.step(actions)
    assert envs.reset()[0] in envs.observation_space


def test_closing_while_another_thread_steps():
    envs = gymnasium.make_vec(SLIME, 256)
    envs.reset(seed=0)
    actions = np.ones((256, 3))
    with pytest.raises(ClosedEnvironmentError):
        threading.Timer(0.02, envs.close).start()
        while True:
            envs.step(actions)


def test_a_forked_worker_can_use_an_environment_that_has_played():
    env = gymnasium.make(NINE)
    env.reset(seed=0)
    env.step([-1, 0, 0, 0, 0, 0, 0])
    worker = multiprocessing.get_context("fork").Process(
        target=lambda: (env.reset(), env.step([-1, 0, 0, 0, 0, 0, 0]), env.close()), daemon=True
    )
    worker.start()
    worker.join(120)
    assert worker.exitcode == 0


def test_the_package_needs_no_gymnasium():
    script = "import sys; sys.modules['gymnasium'] = None; import carom, carom.pool; carom.watch"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_an_older_gymnasium_gets_no_native_vectors():
    script = (
        "import gymnasium; del gymnasium.registry, gymnasium.vector.AutoresetMode; import carom; "
        f"env = gymnasium.make('{SLIME}'); env.reset(); assert not env.spec.vector_entry_point"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


# The window, played by a stand-in. tests/realtime/agents.c tests the real one.


@pytest.fixture
def window(tmp_path, monkeypatch):
    def install(script):
        path = tmp_path / "carom"
        path.write_text(f'#!/bin/sh\ncd "{tmp_path}"\necho "$@" > arguments\n{script}\n')
        path.chmod(0o755)
        monkeypatch.setenv("CAROM_PROGRAM", str(path))
        return tmp_path

    return install


def test_a_policy_in_the_window_sees_and_acts_as_in_the_environment(window):
    options = {"observations": "slimevolleygym", "actions": "discrete"}
    plain, scaled = gymnasium.make(SLIME), gymnasium.make(SLIME, **options)
    plain.reset(seed=0)
    scaled.reset(seed=0)
    words = " ".join(f"{number:.9g}" for number in play(plain, [[1, 0, 1]] * 9)[0][-1])
    folder = window(f"echo observe 8 1 {words}; head -1 > answer; echo result 3 7")
    seen = []
    scores = carom.watch(SLIME, lambda each: seen.append(each) or 4, side=1, seed=5, **options)
    assert scores == [(7, 3)]
    assert seen[0].tobytes() == play(scaled, [2] * 9)[0][-1].tobytes()
    assert (folder / "answer").read_text() == "8 0 1 1\n"
    assert (folder / "arguments").read_text() == "slime --seed 5 --agent second --opponent easy\n"


def test_the_window_closes_when_the_policy_fails_or_has_played_enough(window):
    window("echo result 7 0; echo observe 1 0 0 0 0 0 0 0 0 0 0 0 0 0; exec sleep 1000")
    assert carom.watch(HOCKEY, lambda seen: 1 / 0, matches=1) == [(7, 0)]
    with pytest.raises(ZeroDivisionError):
        carom.watch(HOCKEY, lambda seen: 1 / 0)
    with pytest.raises(ValueError, match="NaN"):
        carom.watch(HOCKEY, lambda seen: [0, np.nan])


def test_what_the_window_saves_is_kept_apart(window, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    window('mkdir "$XDG_DATA_HOME"; echo kept > "$XDG_DATA_HOME/copy"')
    carom.watch(SLIME, print)
    assert (tmp_path / "carom-watch/copy").read_text() == "kept\n"


def test_a_missing_old_or_failing_window_is_explained(window, tmp_path):
    with pytest.raises(FileNotFoundError, match="Install Carom"):
        carom.watch(SLIME, print, program=tmp_path / "none")
    window("echo \"carom: unknown option '--agent'\" >&2; exit 2")
    with pytest.raises(RuntimeError, match="too old"):
        carom.watch(SLIME, print)
    window("echo 'carom: no display' >&2; exit 1")
    with pytest.raises(RuntimeError, match="no display"):
        carom.watch(SLIME, print)


def test_the_manuals_examples(root, window):
    window("echo observe 1 0 -3 0 0 0 -3 1 0 -1 3 0 0 0; read answer; echo result 7 2")
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (root / "docs/gymnasium.md").read_text(), re.S):
        exec(code, names)
    assert names["picture"].shape == (360, 640, 3) and names["total"] != 0
    assert names["scores"] == [(7, 2)]
