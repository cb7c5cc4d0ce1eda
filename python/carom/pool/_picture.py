"""A table, its balls and their paths as plain shapes in metres, for SVG and matplotlib alike."""

from __future__ import annotations

import math
from collections.abc import Container, Iterator, Mapping
from typing import Any, NamedTuple, Union

import numpy as np
from numpy.typing import NDArray

from carom.pool import _api
from carom.pool._table import Table

Points = NDArray[np.float64]


class Polygon(NamedTuple):
    points: Points
    colour: str
    opacity: float = 1.0


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str
    opacity: float = 1.0


class Line(NamedTuple):
    points: Points
    colour: str
    width: float  # m
    opacity: float = 1.0


class Label(NamedTuple):
    """Centred on the origin."""

    text: str
    size: float  # m
    colour: str


Shape = Union[Polygon, Disc, Line, Label]


class Ball(NamedTuple):
    number: int
    x: float
    y: float
    shapes: list[Shape]  # about its centre


class Picture(NamedTuple):
    corner: tuple[float, float]  # the picture reaches from minus this to this
    shapes: list[Shape]
    balls: list[Ball]


_WHITE, _BLACK, _IVORY, _INK = "#ffffff", "#000000", "#faf5e6", "#141416"
_CLOTHS = {"pool": "#186f96", "bar": "#1e7550", "snooker": "#277533", "carom": "#265ca8"}
_WOOD, _LEATHER, _HOLE = "#5b3520", "#241a15", "#08090a"
_STRIPED = 2  # of pool_ball_pattern


def of_layout(table: Table, positions: Points) -> Picture:
    corner, shapes = _table(table)
    balls = [
        Ball(ball, x, y, _ball(table, ball))
        for ball, (x, y) in enumerate(positions.tolist())
        if not math.isnan(x)
    ]
    return Picture(corner, shapes, balls)


def of_shot(
    table: Table, paths: list[Points], potted: Mapping[int, str], left: Container[int]
) -> Picture:
    """Each ball is drawn where it ends, with its path from a ring where it began."""
    corner, shapes = _table(table)
    radius, balls = table.ball_radius, []
    for ball, path in reversed(list(enumerate(paths))):  # so that the cue ball's is on top
        if len(path) > 1:
            colour = _lightened(_colour(table, ball))
            ring = path[0] + _arc(radius, 0, 2 * math.pi)
            shapes.append(Disc(path[0, 0], path[0, 1], radius, colour, 0.22))
            shapes.append(Line(ring, colour, 0.09 * radius, 0.85))
            shapes.append(Line(path, colour, (0.19 if ball == 0 else 0.15) * radius, 0.9))
        if ball in left:
            balls.append(Ball(ball, path[-1, 0], path[-1, 1], _ball(table, ball)))
    for ball, pocket in potted.items():
        sharing = [other for other in potted if potted[other] == pocket]
        turn = 2 * math.pi * sharing.index(ball) / len(sharing)
        apart = 0.85 * radius if len(sharing) > 1 else 0
        x, y = table.pockets[pocket] + apart * np.array([math.cos(turn), math.sin(turn)])
        balls.append(Ball(ball, x, y, _ball(table, ball, 0.8)))
    return Picture(corner, shapes, balls)


def _mix(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + share * (b - a)) for a, b in channels).hex()


def _lightened(colour: str) -> str:
    """Enough to show on the cloth as a thin line."""
    red, green, blue = bytes.fromhex(colour[1:])
    luma, least = 0.3 * red + 0.59 * green + 0.11 * blue, 165
    return (
        colour
        if colour == _INK or luma >= least
        else _mix(colour, _WHITE, (least - luma) / (255 - luma))
    )


def _arc(radius: float, start: float, end: float) -> Points:
    angles = np.linspace(start, end, 3 + int(7 * abs(end - start)))
    return np.asarray(radius * np.stack([np.cos(angles), np.sin(angles)], axis=1))


def _rounded_box(x: float, y: float, radius: float) -> Points:
    corners = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * (x - radius, y - radius)
    quarter = math.pi / 2
    return np.concatenate(
        [at + _arc(radius, n * quarter, (n + 1) * quarter) for n, at in enumerate(corners)]
    )


def _colour(table: Table, ball: int) -> str:
    return f"#{_api.ball_look(table._handle, ball).colour:06x}"


def _ball(table: Table, ball: int, scale: float = 1.0) -> list[Shape]:
    look, colour = _api.ball_look(table._handle, ball), _colour(table, ball)
    radius = scale * table.ball_radius
    shapes: list[Shape] = [
        Disc(0.12 * radius, -0.16 * radius, size * radius, _BLACK, 0.16) for size in (1.16, 1.02)
    ]
    shapes.append(Disc(0, 0, radius, _IVORY if look.pattern == _STRIPED else colour))
    if look.pattern == _STRIPED:
        side = _arc(radius, -0.68, 0.68)
        shapes.append(Polygon(np.concatenate([side, -side]), colour))
    for depth in (0.15, 0.3):  # crescents of shade, on the side away from the light
        rim = _arc(radius, -0.75 * math.pi, 0.25 * math.pi)
        light = np.array([-1, 1]) / math.sqrt(2)
        inner = rim - depth * np.outer(rim @ light, light)
        shapes.append(Polygon(np.concatenate([rim, inner[::-1]]), _BLACK, 0.11))
    shapes += [Disc(-0.45 * radius, 0.5 * radius, r * radius, _WHITE, 0.3) for r in (0.27, 0.14)]
    if look.number:
        shapes.append(Disc(0, 0, 0.54 * radius, _IVORY))
        shapes.append(Label(str(look.number), (0.86 if look.number < 10 else 0.7) * radius, _INK))
    return shapes


def _cushion(pieces: list[Any], back: tuple[float, float]) -> Points:
    """The rubber's edge, closed behind the wood."""
    points = []
    for index, piece in enumerate(pieces):
        if index % 2 == 0:
            points.append(np.array([piece.from_, piece.to]))
            continue
        centre = complex(*piece.centre)  # a jaw joins the segments on either side
        start = complex(*pieces[index - 1].to) - centre
        turn = (complex(*pieces[index + 1].from_) - centre) * start.conjugate()
        angle = math.atan2(start.imag, start.real)
        arc = _arc(piece.radius, angle, angle + math.atan2(turn.imag, turn.real))
        points.append(np.array(piece.centre) + arc)
    edge = np.concatenate(points)
    nose = pieces[len(pieces) // 2]
    axis = int(abs(nose.to[0] - nose.from_[0]) > abs(nose.to[1] - nose.from_[1]))
    ends = edge[[-1, 0]]
    ends[:, axis] = math.copysign(back[axis], nose.to[axis])
    if len(pieces) == 1:  # mitred
        ends[:, 1 - axis] = np.copysign(back[1 - axis], ends[:, 1 - axis])
    return np.asarray(np.concatenate([edge, ends]).clip(np.negative(back), back))


def _marks(table: Table, fields: dict[str, Any]) -> Iterator[Shape]:
    x, half, width = fields["head_string"], table.width / 2, table.length / 1000
    if fields["head_string_is_drawn"]:
        yield Line(np.array([(x, -half), (x, half)]), _WHITE, width, 0.3)
    if fields["d_radius"]:
        arc = _arc(fields["d_radius"], math.pi / 2, 3 * math.pi / 2)
        yield Line(arc + (x, 0), _WHITE, width, 0.3)
    for spot_x, spot_y in fields["spots"]:
        yield Disc(spot_x, spot_y, 2.2 * width, _WHITE, 0.4)


def _sights(table: Table, x: float, y: float) -> Iterator[Shape]:
    places = [(table.length * n / 8, y) for n in range(-3, 4) if n or not table.pockets]
    places += [(x, table.width * n / 4) for n in range(-1, 2)]
    for at_x, at_y in places:
        for sign in (-1, 1):
            yield Disc(sign * at_x, sign * at_y, table.length / 400, _IVORY, 0.9)


def _table(table: Table) -> tuple[tuple[float, float], list[Shape]]:
    fields, geometry = table.fields, table._geometry
    cloth, rail = _CLOTHS[fields["style"]], fields["cushions"]["rail_width"]
    half_x, half_y = table.length / 2, table.width / 2
    x, y = half_x + fields["cushions"]["width"], half_y + fields["cushions"]["width"]
    holes = geometry.pockets[: geometry.pocket_count]
    rim = 0.014  # m, of leather round a pocket
    for hole in holes:
        beyond = max(abs(hole.centre[0]) - x, abs(hole.centre[1]) - y)
        rail = max(rail, beyond + hole.radius + 1.6 * rim)

    shapes: list[Shape] = [
        Polygon(_rounded_box(x + rail, y + rail, 0.8 * rail), _mix(_WOOD, _BLACK, 0.4)),
        Polygon(_rounded_box(x + 0.92 * rail, y + 0.92 * rail, 0.72 * rail), _WOOD),
        Polygon(_rounded_box(x + 0.8 * rail, y + 0.8 * rail, 0.6 * rail), "#d99a62", 0.1),
    ]
    shapes += [Disc(hole.centre[0], hole.centre[1], hole.radius + rim, _LEATHER) for hole in holes]
    shapes.append(Polygon(_rounded_box(x, y, 0), cloth))
    shapes += _marks(table, fields)
    cushions = [
        _cushion(pieces[: geometry.piece_count], (x, y))
        for pieces in geometry.cushions[: geometry.cushion_count]
    ]
    for width in (0.006, 0.014, 0.024):  # their shadows
        shapes += [Line(edge[:-2], _BLACK, width, 0.1) for edge in cushions]
    shapes += [Disc(hole.centre[0], hole.centre[1], hole.radius, _HOLE) for hole in holes]
    shapes += [Polygon(edge, _mix(cloth, _WHITE, 0.06)) for edge in cushions]
    if fields["style"] != "snooker":
        shapes += _sights(table, x + 0.42 * rail, y + 0.42 * rail)
    return (x + rail, y + rail), shapes
