"""A cell with a little of its neighbours, on which training examples are painted."""

from random import choice, gauss, random, uniform

import cv2
import numpy as np

from glyphs import Picture

SIDE = 64
TILE = 32
GRAIN = np.random.default_rng(0).normal(0, 1, (512, 512)).astype(np.float32)


class Canvas:
    """Places are measured in cells, from the cell's top left corner. Paper is 0, and ink 1."""

    def __init__(self, start: float, span: float, drift: float) -> None:
        self.scale = SIDE / span * uniform(1 - drift, 1 + drift)
        self.left = start + gauss(0, drift * 0.6) + (span - SIDE / self.scale) / 2
        self.top = start + gauss(0, drift * 0.6) + (span - SIDE / self.scale) / 2
        self.ink = np.zeros((SIDE, SIDE), np.float32)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.left) * self.scale), round((y - self.top) * self.scale)

    def box(self, left: float, top: float, right: float, bottom: float, shade: float) -> None:
        cv2.rectangle(self.ink, self.pixel(left, top), self.pixel(right, bottom), shade, -1)

    def line(self, start: tuple[float, float], end: tuple[float, float], width: float,
             shade: float) -> None:
        thickness = max(1, round(width * self.scale))
        cv2.line(self.ink, self.pixel(*start), self.pixel(*end), shade, thickness)

    def dashes(self, start: tuple[float, float], end: tuple[float, float], period: float,
               width: float, shade: float) -> None:
        count = max(1, round(1 / period))
        dx, dy = (end[0] - start[0]) / count, (end[1] - start[1]) / count
        phase = random()
        for step in range(count):
            x, y = start[0] + (step + phase * 0.4) * dx, start[1] + (step + phase * 0.4) * dy
            self.line((x, y), (x + dx * 0.5, y + dy * 0.5), width, shade)

    def ring(self, radius: float, width: float, shade: float) -> None:
        cv2.circle(self.ink, self.pixel(0.5, 0.5), round((radius + width / 2) * self.scale), shade,
                   max(1, round(width * self.scale)))

    def stamp(self, glyph: Picture, x: float, y: float, height: float, shade: float = 1,
              stretch: float = 1, slant: float = 0, turn: float = 0) -> None:
        """Centres the glyph on the place."""
        rows = max(3, round(height * self.scale))
        columns = max(1, round(rows * stretch * glyph.shape[1] / glyph.shape[0]))
        small = cv2.resize(glyph, (columns, rows), interpolation=cv2.INTER_AREA)
        left = (x - self.left) * self.scale - (columns - (slant + turn) * rows) / 2
        top = (y - self.top) * self.scale - (rows + turn * columns) / 2
        place = np.array([[1, -slant - turn, left], [turn, 1, top]])
        cover = cv2.warpAffine(small, place, (SIDE, SIDE))
        self.ink += cover * (shade - self.ink)

    def shade(self, strength: float) -> None:
        """Uneven light, or a tile's texture."""
        knots = choice((2, 2, 3, 5))
        self.ink += cv2.resize(grain(knots), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC) * strength

    def shadow(self, strength: float) -> None:
        """The edge of a shadow or a fold."""
        cover = np.zeros((SIDE, SIDE), np.float32)
        cv2.circle(cover, (choice((-200, 264)), round(uniform(-60, 120))), round(uniform(215, 260)),
                   strength, -1)
        self.ink += cv2.blur(np.ascontiguousarray(choice((cover, cover.T))), (7, 7))

    def blur(self, cells: float) -> None:
        """Out of focus, and more so one way, as from a shaking hand."""
        sigma = cells * self.scale
        self.ink = cv2.GaussianBlur(self.ink, (0, 0), sigma * uniform(0.6, 1.2), None,
                                    sigma * uniform(0.6, 1.2))

    def coarsen(self, pixels_a_cell: float) -> None:
        side = round(SIDE * pixels_a_cell / self.scale)
        if side < SIDE:
            coarse = cv2.resize(self.ink, (side, side), interpolation=cv2.INTER_AREA)
            self.ink = cv2.resize(coarse, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)

    def tile(self) -> Picture:
        return cv2.resize(self.ink, (TILE, TILE), interpolation=cv2.INTER_AREA)


def grain(side: int) -> Picture:
    x, y = int(random() * 480), int(random() * 480)
    return GRAIN[y:y + side, x:x + side]


def noisy(tile: Picture, strength: float) -> Picture:
    return tile + cv2.resize(grain(choice((10, 16, TILE))), (TILE, TILE)) * strength


def draw_grid(canvas: Canvas) -> None:
    """The lines round the cell, and neighbours of another colour."""
    sign = -1 if random() < 0.12 else 1
    thin, thick = sign * uniform(0.05, 1.1), sign * uniform(0.4, 1.4)
    for at, beyond in ((0, -1), (1, 2)):
        if random() < 0.15:
            canvas.box(at, -1, beyond, 2, gauss(0, 0.4))
        if random() < 0.15:
            canvas.box(-1, at, 2, beyond, gauss(0, 0.4))
    for at in (0, 1):
        for start, end in (((at, -1), (at, 2)), ((-1, at), (2, at))):
            is_thick = random() < 0.35
            canvas.line(start, end, uniform(0.03, 0.12) if is_thick else uniform(0.01, 0.04),
                        thick if is_thick else thin)


def draw_cage(canvas: Canvas, inset: float, is_first_cell: bool) -> None:
    """Some of the walls of a cage. Its first cell has those at the top and on the left."""
    period = choice((0, uniform(0.06, 0.2), uniform(0.06, 0.2)))
    width, shade = uniform(0.008, 0.028), uniform(0.25, 1.1)
    near, far = inset, 1 - inset
    walls = (((near, near), (1, near)), ((near, near), (near, 1)),
             ((0, far), (far, far)), ((far, 0), (far, far)))
    for index, (start, end) in enumerate(walls):
        if random() < 0.6 or (is_first_cell and index < 2):
            if period:
                canvas.dashes(start, end, period, width, shade)
            else:
                canvas.line(start, end, width, shade)


def draw_frame(canvas: Canvas) -> None:
    """A selection, or the bevel of a tile."""
    near = uniform(0.01, 0.1)
    far = 1 - near
    width, shade = uniform(0.02, 0.07), choice((1, 1, -1)) * uniform(0.2, 1.1)
    corners = ((near, near), (far, near), (far, far), (near, far))
    for index, corner in enumerate(corners):
        canvas.line(corner, corners[index - 1], width, shade)
