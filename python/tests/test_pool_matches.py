"""The referee, the computer, the review and match files."""

import json
import pickle

import pytest

from carom import pool


def test_a_called_pot_counts_and_another_does_not():
    layout = pool.Layout({0: (0.2, 0), 3: (0.8, 0.35), 8: (-1, 0), 12: (-1, 0.3)})
    stroke = pool.Stroke(2, layout.angle_to(3, pocket="foot-left"), top=-0.3)
    called = pool.referee(layout, stroke, "wpa", call=(3, "foot-left"))
    assert called.before.must_call and called.action.call == (3, "foot-left")
    assert (called.ruling.potted, called.ruling.next, called.ruling.foul) == ((3,), 0, None)
    assert called.after.groups == ("solids", "stripes") and called.after.targets == (8,)
    assert pool.referee(layout, stroke, "wpa", call=(3, "side-left")).ruling.next == 1


def test_a_snooker_colour_scores_and_is_spotted():
    layout = pool.rack("snooker").without(*range(2, 16)).with_ball(0, (0, -0.4))
    stroke = pool.Stroke(1.5, layout.angle_to(19, pocket="side-left"), top=-0.3)
    turn = pool.referee(
        layout, stroke, "snooker", call=19, points=(10, 20), variables={"on": "colour"}
    )
    assert (turn.ruling.points, turn.ruling.spotted, turn.after.points) == (5, (19,), (15, 20))
    assert 19 in turn.after.layout.balls and 19 not in turn.shot.after.balls


def test_choices_undo_and_the_race():
    match = pool.Match("wpa", seed=1, race=2)
    state = match.shoot(pool.Stroke(0.6)).after
    assert (state.phase, state.player) == ("choose", 1)
    assert match.choose(state.choices[0]).action.choice == state.choices[0]
    assert match.undo() and match.state == state
    assert match.play("concede").after.racks == (1, 0) and match.winner is None
    assert match.play("next-rack").after.player == 1
    assert match.play("concede").after.racks == (2, 0) and match.winner == 0


@pytest.mark.parametrize("rules", pool.RULES)
def test_the_computer_plays_every_game_and_a_copy_goes_on_alike(rules):
    match = pool.Match(rules, seed=5, race=5)
    for _ in range(4):
        other = pickle.loads(pickle.dumps(match))
        plan = match.think("easy")
        assert plan == other.think("easy")
        turn = match.play(plan)
        assert turn == other.play(plan) and turn.after == match.state
        assert turn.shot is None or turn.shot == pool.strike(turn.before.layout, turn.action.stroke)
    assert pool.Match(rules, seed=5).think("easy", seed=1).action != match.turns[0].action


def test_a_saved_match_reads_back(played, tmp_path):
    played.save(tmp_path / "match.json")
    read = pool.read_match(tmp_path / "match.json")
    assert list(read.turns) == played.turns[:]
    assert (read.names, read.winner, read.seed) == (("Zoë", "100%s"), played.winner, 3)
    with pytest.raises(OSError, match="match.json"):
        played.save(tmp_path / "match.json" / "inside")


@pytest.mark.parametrize("name", ["v1", "v1-9-ball", "v1-casual", "v1-wpa"])
def test_version_1_files_open_whole(root, tmp_path, name):
    path = root / f"tests/data/match-{name}.json"
    head, *turns, foot = map(json.loads, path.read_text("utf-8").splitlines())
    match = pool.read_match(path)
    assert (match.rules, match.table.name) == (head["rules"], "classic")
    assert match.table.cloth_speed == head["cloth_speed"] and len(match.turns) == foot["played"]
    for turn, record in zip(match.turns, turns):
        positions = turn.after.layout.positions
        assert [[n, *positions[n]] for n in turn.after.layout.balls] == record["after"]["balls"]
        assert turn.shot is None or len(turn.shot.events) == len(record["contacts"])
    edited = tmp_path / "edited.json"
    edited.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert list(pool.read_match(edited).turns) == list(match.turns)


@pytest.mark.parametrize("rules", pool.RULES)
def test_version_2_files_open_whole(root, rules):
    path = root / f"tests/data/match-v2-{rules}.json"
    head, *lines = map(json.loads, path.read_text("utf-8").splitlines())
    records, played = [], 0
    for line in lines:
        if "action" in line:
            records[played:] = [line]
        played = line.get("played", played + ("action" in line))
    match = pool.read_match(path)
    assert (match.rules, match.table.name) == (rules, head["table"]["name"])
    assert list(match.names) == [player["name"] for player in head["players"]]
    assert len(match.turns) == played
    for turn, record in zip(match.turns, records):
        positions = turn.after.layout.positions
        assert [[n, *positions[n]] for n in turn.after.layout.balls] == record["after"]["balls"]
        assert turn.shot is None or len(turn.shot.segments) == len(record["segments"])
    assert match.to_bytes() == path.read_bytes()


def test_a_long_match_pickles():
    match = pool.Match("straight", seed=1)
    while len(match.turns) < 1500:
        match.play("rerack")
    assert len(match.to_bytes()) > 2**20
    assert pickle.loads(pickle.dumps(match)).state == match.state


def test_the_review_finds_the_pot_that_was_passed_over():
    match = pool.Match("9-ball", layout=pool.Layout({0: (0.7, 0.1), 9: (1.1, 0.47)}))
    assert match.review() == []
    match.shoot(pool.Stroke(0.3, angle=3))
    (review,) = match.review()
    assert review.played.foul > 0.9 and review.best.chance > 0.9 > review.played.chance
    assert review == match.review(threads=1)[0] and "9" in review.comment
    match.undo()
    assert match.play(review.best.action).ruling.winner == 0
