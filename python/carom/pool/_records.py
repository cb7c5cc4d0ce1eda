"""The plain values that a match takes and gives."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, Union

from carom import _checks
from carom.pool import _api
from carom.pool._layout import Layout, layout_of
from carom.pool._lazy import lazy
from carom.pool._shot import Shot, arrays_of
from carom.pool._stroke import Stroke, as_stroke, stroke_in, stroke_out
from carom.pool._table import Table

Call = Union[tuple[int, str], int, str, None]
"""A ball and a pocket, a nominated ball, "safety", "push-out" or None."""


@dataclass(frozen=True)
class State:
    """A match between two turns. Pairs go by team: player n is in team n % 2."""

    phase: str
    """"shoot", "choose", or "over" once a rack is won."""
    player: int
    """Who acts, or has won the rack."""
    team: int
    hand: str | None
    """Where the cue ball may be put: "kitchen", "anywhere" or None."""
    targets: tuple[int, ...]
    """The balls that may be hit first."""
    choices: tuple[str, ...]
    groups: tuple[str, ...]
    """"open", "solids" or "stripes"."""
    racks: tuple[int, ...]
    points: tuple[int, ...]
    fouls: tuple[int, ...]
    """In a row."""
    is_break: bool
    may_push_out: bool
    must_call: bool
    """No pot counts without a call."""
    layout: Layout


@dataclass(frozen=True)
class Action:
    """What a player does in a turn."""

    kind: str = "shoot"
    """Or "choose", "spot", "concede", "rerack", "next-rack" or "time-out"."""
    stroke: Stroke | None = None
    cue_ball: tuple[float, float] | None = None
    """Where it is put, with ball in hand. None leaves it where it is."""
    call: Call = None
    choice: str | None = None


@dataclass(frozen=True)
class Ruling:
    """What the referee made of a shot."""

    foul: str | None
    """Such as "scratch" or "wrong-ball-first"."""
    next: int | None
    """The team that shoots or chooses, unless there is a winner."""
    winner: int | None
    """The team that has won the rack."""
    ending: str | None
    """Why it has."""
    first_hit: int | None
    potted: tuple[int, ...]
    off_table: tuple[int, ...]
    spotted: tuple[int, ...]
    points: int
    """For the shooter."""
    penalty: int
    """Points for the opponent."""


class _LazyTurn:
    """Makes each part of a turn from the C library's, when it is first asked for."""

    _raw: _api.Turn
    _table: Table
    _balls: int
    _arrays: tuple[bytes, bytes]

    @lazy
    def player(self) -> int:
        return int(self._raw.player)

    @lazy
    def action(self) -> Action:
        return action_out(self._raw.action)

    @lazy
    def before(self) -> State:
        return state_out(self._raw.before, self._table, self._balls)

    @lazy
    def after(self) -> State:
        return state_out(self._raw.after, self._table, self._balls)

    @lazy
    def shot(self) -> Shot | None:
        if not self.action.stroke:
            return None
        layout = layout_of(self._table, self._raw.before.layout, self._balls)
        return Shot(layout, self.action.stroke, self._raw.shot, self._arrays)

    @lazy
    def ruling(self) -> Ruling | None:
        return _ruling_out(self._raw.ruling) if self._raw.has_ruling else None

    @lazy
    def text(self) -> str:
        return str(self._raw.text.decode(errors="replace"))


@dataclass(frozen=True, repr=False)
class Turn(_LazyTurn):
    """One action, and what came of it."""

    index: int
    # With no field(), what is inherited would count as a default.
    player: int = field()
    action: Action = field()
    before: State = field()
    after: State = field()
    shot: Shot | None = field()
    ruling: Ruling | None = field()
    text: str = field()
    """Such as "Foul: Ana hit the 11 first. Bo has ball in hand.\""""

    def __getstate__(self) -> dict[str, Any]:
        return {part.name: getattr(self, part.name) for part in fields(self)}

    def _repr_svg_(self) -> str:
        return (self.shot or self.after.layout).svg()

    def __repr__(self) -> str:
        return f"<Turn {self.index}: {self.text}>"


@dataclass(frozen=True)
class Plan:
    """What the computer has decided."""

    action: Action
    """As its level plays it."""
    meant: Action = field(repr=False)
    """Without that level's errors."""
    chance: float
    """That the shot keeps the table or wins the rack."""
    is_safety: bool
    simulations: int


@dataclass(frozen=True)
class Rating:
    """How a shot fares under a person's errors."""

    action: Action
    chance: float
    """That the shooter's team wins the rack."""
    success: float
    """That it keeps the table or wins the rack."""
    foul: float
    """That it is a foul, or loses the rack."""


@dataclass(frozen=True, repr=False)
class ShotReview:
    """A shot beside the best that the review found."""

    turn: int
    rack: int
    player: int
    played: Rating
    best: Rating
    before: float
    """The shooter's chance of the rack, in the position that the shot was played from."""
    after: float
    """The same in the position that it left."""
    is_turning_point: bool
    verdict: str
    """"best", "good", "poor-choice", "near-miss", "miss", "lucky" or "unlucky"."""
    comment: str

    def __repr__(self) -> str:
        chances = f"chance {self.played.chance:.2f}, best {self.best.chance:.2f}"
        return f"<ShotReview of turn {self.turn}: {self.verdict}, {chances}. {self.comment}>"


def _name(text: bytes | None) -> str | None:
    return None if text is None else text.decode()


def _number(number: int) -> int | None:
    return None if number == _api.NONE else number


def action_in(action: Action) -> _api.Action:
    raw = _api.Action(kind=_checks.text("kind", action.kind))
    if action.choice is not None:
        raw.choice = _checks.text("choice", action.choice)
    if action.kind != "shoot":
        return raw
    if action.stroke is None:
        raise ValueError("a shot needs a stroke")
    raw.stroke = stroke_in(as_stroke(action.stroke))
    if action.cue_ball is not None:
        raw.moves_cue_ball = True
        raw.cue_ball[:] = _checks.point("cue_ball", action.cue_ball)
    call: object = action.call
    if isinstance(call, str):
        _checks.choice("call", call, ("safety", "push-out"))
        raw.call = call.encode()
    elif isinstance(call, (tuple, list)):
        ball, pocket = _checks.pair("call", call)
        raw.call, raw.called_ball = b"pocket", _checks.whole("the called ball", ball)
        raw.called_pocket = _checks.text("the called pocket", pocket)
    elif call is not None:
        raw.call, raw.called_ball = b"nominated", _checks.whole("call", call)
    return raw


def action_out(raw: _api.Action) -> Action:
    if raw.kind != b"shoot":
        return Action(raw.kind.decode(), choice=_name(raw.choice))
    call: Call = _name(raw.call)
    if call == "pocket":
        call = raw.called_ball, raw.called_pocket.decode()
    elif call == "nominated":
        call = raw.called_ball
    cue_ball = (raw.cue_ball[0], raw.cue_ball[1]) if raw.moves_cue_ball else None
    return Action("shoot", stroke_out(raw.stroke), cue_ball, call)


def state_out(raw: _api.State, table: Table, balls: int) -> State:
    hand, groups = raw.hand, raw.groups
    choices = raw.choices[:] if raw.choices[0] else ()
    return State(
        phase=raw.phase.decode(),
        player=raw.player,
        team=raw.team,
        hand=None if hand == b"none" else hand.decode(),
        targets=_api.balls_of(raw.targets),
        choices=tuple([name.decode() for name in choices if name]),
        groups=(groups[0].decode(), groups[1].decode()),
        racks=tuple(raw.racks[:]),
        points=tuple(raw.points[:]),
        fouls=tuple(raw.fouls[:]),
        is_break=raw.is_break,
        may_push_out=raw.may_push_out,
        must_call=raw.must_call,
        layout=layout_of(table, raw.layout, balls),
    )


def _ruling_out(raw: _api.Ruling) -> Ruling:
    return Ruling(
        foul=_name(raw.foul),
        next=_number(raw.next),
        winner=_number(raw.winner),
        ending=_name(raw.ending),
        first_hit=_number(raw.first_hit),
        potted=_api.balls_of(raw.potted),
        off_table=_api.balls_of(raw.off_table),
        spotted=_api.balls_of(raw.spotted),
        points=raw.points,
        penalty=raw.penalty,
    )


def turn_out(index: int, raw: _api.Turn, table: Table, balls: int) -> Turn:
    turn = Turn.__new__(Turn)
    # The shot's arrays are the C match's, and may go when it next plays.
    arrays = arrays_of(raw.shot)
    vars(turn).update(index=index, _raw=raw, _table=table, _balls=balls, _arrays=arrays)
    return turn


def plan_out(raw: _api.Plan) -> Plan:
    action, meant = action_out(raw.action), action_out(raw.meant)
    return Plan(action, meant, raw.chance, raw.is_safety, raw.simulations)


def _rating_out(raw: _api.Rating) -> Rating:
    return Rating(action_out(raw.action), raw.chance, raw.success, raw.foul)


def shot_review_out(raw: _api.ShotReview) -> ShotReview:
    return ShotReview(
        turn=raw.turn,
        rack=raw.rack,
        player=raw.player,
        played=_rating_out(raw.played),
        best=_rating_out(raw.best),
        before=raw.before,
        after=raw.after,
        is_turning_point=raw.is_turning_point,
        verdict=raw.verdict.decode(),
        comment=raw.comment.decode(),
    )
