"""Tables, layouts, shots, batches and pictures give the right values."""

import copy
import dataclasses
import json
import math
import pickle
import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest

from carom import pool


def random_strokes(count, seed=1):
    low, high = [0, -4, 0, -0.6, -0.6], [12, 4, 0.5, 0.6, 0.6]
    return np.random.default_rng(seed).uniform(low, high, (count, 5))


@pytest.mark.parametrize("rules, balls", [("8-ball", 16), ("9-ball", 10), ("straight", 16)])
def test_a_rack_has_the_cue_ball_in_the_kitchen_on_the_centre_line(rules, balls):
    layout = pool.rack(rules, seed=1)
    x, y = layout.positions[0]
    assert layout.table.name == "9ft" and layout.positions.shape == (balls, 2)
    assert x < layout.table.fields["head_string"] and y == 0
    assert layout == pool.rack(rules, seed=1) != pool.rack(rules, seed=2)


def test_tables_come_from_names_changes_dicts_and_files(tmp_path):
    table = pool.Table("7ft", length=np.float32(2), cloth={"rolling": 0.02})
    assert (table.length, table.fields["cloth"]["rolling"]) == (2, 0.02)
    path = tmp_path / "own.json"
    path.write_bytes(b"\xef\xbb\xbf" + json.dumps(table.fields, indent=1).encode())
    assert pool.Table(path) == pool.Table(table.fields) == table != pool.Table("7ft")
    assert tuple(table.pockets) == pool.POCKETS and pool.Table("carom").pockets == {}
    assert (table.pockets["foot-left"] > (1, 0.49)).all()


def test_a_stun_shot_follows_the_textbook():
    """It slides until it has 5/7 of its speed, and then rolls to a stop."""
    layout = pool.Layout({0: (-1, 0)}, "classic")
    cloth = layout.table.fields["cloth"]
    shot = pool.strike(layout, [0.3, 0, 0, 0, 0])
    speed = shot.sample(0).velocities[0, 0, 0]
    sliding = 12 / 49 * speed**2 / (cloth["sliding"] * 9.81)
    rolling = (5 / 7 * speed) ** 2 / (2 * cloth["rolling"] * 9.81)
    assert shot.after.positions[0] == pytest.approx([-1 + sliding + rolling, 0])
    assert shot.segments["position"][1, 0] == pytest.approx(-1 + sliding)
    assert shot.segments["acceleration"][1, 0] == pytest.approx(-cloth["rolling"] * 9.81)
    assert shot.events == ()


def test_a_jump_has_height():
    shot = pool.strike(pool.Layout({0: (-1, 0)}), pool.Stroke(3, elevation=0.7, cue="jump"))
    assert shot.sample(step=0.002).heights.max() > 0.03
    assert shot.events[0].kind == "slate" and shot.segments["gravity"].max() == 9.81


def test_a_positive_cut_sends_the_ball_left():
    layout = pool.Layout({0: (-0.5, 0), 1: (0, 0)}, pool.Table("classic", laws="swap"))
    angle = layout.angle_to(1, cut=0.5)
    shot = pool.strike(layout, pool.Stroke(1, angle))
    x, y, _ = shot.sample(shot.events[0].time + 0.01).velocities[0, 1]
    assert math.atan2(y, x) - angle == pytest.approx(0.5)


def test_the_cue_is_raised_over_a_ball_behind():
    layout = pool.Layout({0: (0, 0), 1: (-0.08, 0)})
    stroke = layout.clear_cue(pool.Stroke(1))
    assert stroke.elevation == stroke.lift > 0.3


def test_rounded_positions_are_moved_clear():
    rack = pool.rack(seed=1)
    rounded = pool.Layout(rack.positions.round(5).astype(np.float32))
    assert rounded.positions == pytest.approx(rack.positions, abs=1e-4)
    touching = pool.Layout({0: (0, 0), 5: (0.0571, 0)})
    assert np.ptp(touching.positions[[0, 5], 0]) >= 2 * touching.table.ball_radius
    assert touching.without(5).with_ball(2, (1, 0)).balls == (0, 2)
    assert pool.Layout(touching.positions, on_table=touching.on_table) == touching


@pytest.mark.parametrize("rules", ["8-ball", "snooker", "three-cushion"])
def test_a_batch_agrees_with_single_shots(rules):
    layout, strokes = pool.rack(rules, seed=2), random_strokes(150)
    batch = pool.simulate(layout, strokes)
    assert batch.off_table.any() and (batch.on_table ^ batch.potted ^ batch.off_table).all()
    for index, stroke in enumerate(strokes):
        shot = pool.strike(layout, stroke)
        np.testing.assert_array_equal(batch.positions[index], shot.after.positions)
        np.testing.assert_allclose(
            shot.sample(math.inf).positions[0], shot.after.positions, atol=1e-9
        )
        potted = np.flatnonzero(batch.potted[index])
        assert {ball: pool.POCKETS[batch.pockets[index, ball]] for ball in potted} == shot.potted
        hits = [event.other for event in shot.events if (event.kind, event.ball) == ("ball", 0)]
        assert batch.first_hit[index] == [*hits, -1][0]
        assert (batch.durations[index], batch.event_counts[index]) == (
            shot.duration,
            len(shot.events),
        )
    assert batch[-1] == shot


def test_a_batch_is_the_same_however_it_is_asked_for():
    layout, strokes = pool.rack(seed=1), random_strokes(200)
    read_only = strokes.copy()
    read_only.flags.writeable = False
    forms = [
        np.asfortranarray(strokes),
        np.repeat(strokes, 2, axis=1)[:, ::2],
        strokes.astype(">f8"),
        read_only,
        strokes.tolist(),
        [pool.Stroke(*row) for row in strokes],
    ]
    batches = [pool.simulate(layout, form) for form in forms]
    batches += [pool.simulate(layout, strokes, threads=threads) for threads in (3, None)]
    for batch in batches:
        np.testing.assert_array_equal(batch.positions, pool.simulate(layout, strokes).positions)
    assert pool.simulate(layout, np.empty((0, 5))).positions.shape == (0, 16, 2)


def test_each_stroke_may_have_its_own_layout():
    layouts = [pool.rack(["8-ball", "9-ball"][seed % 2], seed) for seed in range(100)]
    batch = pool.simulate(layouts, [[8, 0, 0, 0, 0]] * 100, threads=2)
    for layout, row in zip(layouts, batch.positions):
        alone = pool.strike(layout, pool.Stroke(8)).after.positions
        np.testing.assert_array_equal(row[: len(alone)], alone)
        assert np.isnan(row[len(alone) :]).all()


def test_a_path_runs_from_the_start_to_the_pocket():
    layout = pool.Layout({0: (0.2, 0), 3: (0.8, 0.35)})
    shot = pool.strike(layout, pool.Stroke(2, layout.angle_to(3, pocket="foot-left")))
    path = shot.path(3)
    assert tuple(path[0]) == (0.8, 0.35)
    to_hole = np.linalg.norm(path[-1] - layout.table.pockets["foot-left"])
    assert to_hole == pytest.approx(layout.table.fields["corner"]["radius"])


def test_a_link_holds_the_shot(monkeypatch):
    table = pool.Table("8ft", width=1.1, cloth_speed=1.5)
    shot = pool.strike(pool.rack(seed=1, table=table), pool.Stroke(7, 0.01, cue="break"))
    read = pool.read_link(shot.link())
    assert read.events == shot.events and read.stroke == shot.stroke
    assert shot.link().startswith("http://localhost:8000/#pool=")
    monkeypatch.setenv("CAROM_SITE_URL", "https://pool.example/")
    rack = pool.rack(seed=1)
    assert rack.link().startswith("https://pool.example/#pool=")
    assert pool.read_link(rack.link()).after == rack


def test_objects_pickle_and_copy(played):
    turn = played.turns[0]
    values = [pool.Table("7ft", laws="swap", length=2), turn.shot, turn.after.layout, turn]
    for value in [*values, played.review(1, 2)[0], pool.Match(seed=1).think("easy")]:
        assert pickle.loads(pickle.dumps(value)) == value == copy.deepcopy(value)
        assert repr(value).lstrip("<").startswith(type(value).__name__)
    batch = pool.simulate(turn.before.layout, random_strokes(3))
    other = pickle.loads(pickle.dumps(batch))
    np.testing.assert_array_equal(other.positions, batch.positions)
    assert list(other) == list(batch)


@pytest.mark.parametrize("rules", ["9-ball", "snooker", "three-cushion"])
def test_pictures_show_each_ball_where_it_is(rules):
    shot = pool.strike(pool.rack(rules, seed=1), pool.Stroke(6, 0.01))
    for svg, layout in (shot._repr_svg_(), shot.after), (shot.svg(animated=True), shot.before):
        places = {group.get("transform") for group in ElementTree.fromstring(svg).findall("{*}g")}
        for x, y in layout.positions[layout.on_table]:
            assert f"translate({1000 * x:.1f},{-1000 * y:.1f})" in places

    from matplotlib import pyplot

    ax = shot.before.plot()
    ax.figure.canvas.draw()
    pixels = np.asarray(ax.figure.canvas.buffer_rgba())[::-1, :, :3]
    (x, y), (cloth_x, cloth_y) = ax.transData.transform([shot.before.positions[0], (0, 0.4)])
    assert pixels[int(y), int(x)].min() > 200 and pixels[int(cloth_y), int(cloth_x), 0] < 60
    assert shot.plot(ax) is ax
    pyplot.close(ax.figure)


def test_a_turn_outlives_its_place_in_the_match():
    match = pool.Match(seed=1)
    layout, stroke = match.layout, pool.Stroke(8, 0.01)
    turn = match.shoot(stroke)
    match.undo()
    other = match.shoot(pool.Stroke(7))
    del match
    assert turn.shot == pool.strike(layout, stroke) and turn != other
    assert (turn.shot.segments == pool.strike(layout, stroke).segments).all()
    twin = pickle.loads(pickle.dumps(other))
    assert twin == other and hash(twin) == hash(other) and repr(twin) == repr(other)


def test_a_turn_is_a_frozen_dataclass_whether_or_not_it_has_been_read():
    match = pool.Match(seed=1)
    turn = match.shoot(pool.Stroke(8))
    for part in dataclasses.fields(turn):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(turn, part.name, None)
    assert turn == match.turns[0] == dataclasses.replace(match.turns[0])
    assert dataclasses.replace(match.turns[0], text="") != turn
    assert dataclasses.asdict(match.turns[0])["ruling"]["potted"] == turn.ruling.potted
