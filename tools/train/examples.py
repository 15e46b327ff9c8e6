"""Training examples for the two networks. core/vision/network.h says what they answer."""

from dataclasses import dataclass
from random import choice, gauss, randint, random, sample, uniform

import cv2
import numpy as np

import photos
from canvas import TILE, Canvas, draw_cage, draw_frame, draw_grid, noisy
from glyphs import HEIGHT, Picture, Typeface, penned, speck, spelt, wobbled

SYMBOLS = ["", *map(str, range(17)), *"ABCDEFGHIJKLMNOP"]
UNTAUGHT = -100
CELL_SPAN = 8 / 7
CORNER_START = -1 / 28
CORNER_SPAN = 4 / 7

# The tile, and the right answer for each head.
Example = tuple[Picture, tuple[int, ...]]


@dataclass
class Sources:
    printed: list[list[Typeface]]
    written: list[list[Typeface]]
    photographs: photos.Photographs

    def typeface(self) -> Typeface:
        return choice(choice(self.printed))

    def handwriting(self, digit: int) -> Picture:
        kind = random()
        if kind < 0.3:
            return penned(digit)
        if kind < 0.42:
            return wobbled(choice(choice(self.written))[str(digit)])
        glyph = wobbled(choice(self.photographs.handwriting[digit]))
        return glyph if random() < 0.6 else cv2.GaussianBlur(glyph, (0, 0), 1.5) ** 3


def cell_tile(tile: Picture) -> Picture:
    """As core/vision/sheet.cpp prepares it, where 1 is the grid's usual ink."""
    middle = tile[7:-7, 7:-7]
    paper = np.median(middle)
    scale = max(middle.max() - paper, 0.5)
    return np.clip((tile - paper) / scale, -1.5, 1.5)


def turned(tile: Picture, symbol: int, is_handwritten: bool) -> Example:
    if symbol == 0:
        return np.rot90(tile, choice((0, 0, 1, 2, 3))), (0, UNTAUGHT, UNTAUGHT)
    turns = randint(1, 3) if random() < 0.12 else 0
    return np.rot90(tile, -turns), (UNTAUGHT if turns else symbol, is_handwritten, turns)


def photographed_cell(sources: Sources) -> Example:
    cell = choice(sources.photographs.cells)
    while cell.digit == 0 and random() < 0.7:
        cell = choice(sources.photographs.cells)
    loose = 2.5 if cell.is_handwritten else 1
    step = photos.CELL * CELL_SPAN / TILE / 2
    view = step * (np.eye(2) + np.random.normal(0, 0.03 * loose, (2, 2))) * uniform(0.92, 1.08)
    shift = len(cell.ink) / 2 - view @ (TILE, TILE) + np.random.normal(0, 1.5, 2)
    cut = cv2.warpAffine(cell.ink, np.c_[view, shift], (2 * TILE, 2 * TILE), None,
                         cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE)
    if random() < 0.3:
        cut = cv2.GaussianBlur(cut, (0, 0), uniform(0.5, 1.8))
    tile = cv2.resize(cut, (TILE, TILE), interpolation=cv2.INTER_AREA) * uniform(0.75, 1.4)
    symbol = SYMBOLS.index(str(cell.digit)) if cell.digit else 0
    return turned(cell_tile(noisy(tile, uniform(0, 0.04))), symbol, cell.is_handwritten)


def draw_notes(canvas: Canvas, sources: Sources, is_by_hand: bool, beside_value: bool) -> None:
    typeface = sources.typeface()
    digits = sorted(sample(range(1, 10), choice((1, 1, 2, 2, 3, 3, 4, 5, 7, 9))))
    height = uniform(0.14, 0.3) if is_by_hand else uniform(0.11, 0.27)
    shade, pitch = uniform(0.4, 1.1), uniform(0.25, 0.33)
    is_in_a_row = random() < 0.4 and not beside_value
    row = choice((0.2, 0.5, 0.5, 0.8))
    for place, digit in enumerate(digits[:5] if is_in_a_row or beside_value else digits):
        x, y = 0.5 + ((digit - 1) % 3 - 1) * pitch, 0.5 + ((digit - 1) // 3 - 1) * pitch
        if is_in_a_row:
            x, y = 0.5 + (place - (min(len(digits), 5) - 1) / 2) * height * 0.8, row
        if beside_value and digit in (2, 5, 8):
            continue
        if len(digits) == 1 and (x, y) == (0.5, 0.5):
            height = min(height, 0.24)
        if is_by_hand:
            glyph = sources.handwriting(digit)
            canvas.stamp(glyph, gauss(x, 0.025), gauss(y, 0.025), height, shade)
        else:
            canvas.stamp(typeface[str(digit)], x, y, height, shade)


def draw_screen_clutter(canvas: Canvas, sources: Sources) -> None:
    for _ in range(choice((0, 0, 0, 0, 0, 1, 1, 2))):
        draw_frame(canvas)
    if random() < 0.2:
        draw_cage(canvas, uniform(0.05, 0.14), False)
        if random() < 0.6:
            total = spelt(sources.typeface(), str(randint(3, 45)))
            canvas.stamp(total, uniform(0.16, 0.26), uniform(0.13, 0.2), uniform(0.12, 0.22))
    for start, end in (((0, 0), (1, 1)), ((0, 1), (1, 0))):
        if random() < 0.05:
            canvas.line(start, end, uniform(0.01, 0.05), uniform(0.15, 0.7))
    if random() < 0.06:
        canvas.ring(uniform(0.38, 0.48), choice((0.03, 0.3)), uniform(0.2, 1))
    if random() < 0.06:
        canvas.line((0.82, 0), (1, 0.18), 0.14, uniform(0.5, 1))


def draw_print(canvas: Canvas, sources: Sources, text: str) -> None:
    if text in "ABCDEFG" and random() < 0.4:
        text = text.lower()
    glyph = spelt(sources.typeface(), text)
    height = uniform(0.32, 0.6 if random() < 0.5 else 0.74) * (0.8 if text in "ace" else 1)
    stretch = uniform(0.85, 1.12)
    height = min(height, 0.84 * HEIGHT / glyph.shape[1] / stretch)
    canvas.stamp(glyph, gauss(0.5, 0.025), gauss(0.56 if text in "aceg" else 0.5, 0.04), height,
                 uniform(0.45, 1.2), stretch, gauss(0, 0.025), gauss(0, 0.015))


def painted_cell(sources: Sources) -> Example:
    kind = random()
    is_handwritten = kind < 0.36
    text = (str(randint(1, 9)) if kind < 0.64 else choice([*SYMBOLS[11:], "0"]) if kind < 0.8
            else "")
    is_photograph = random() < (0.85 if is_handwritten else 0.15 if 0.64 <= kind < 0.8 else 0.5)
    canvas = Canvas((1 - CELL_SPAN) / 2, CELL_SPAN, 0.05 if is_photograph else 0.02)
    if is_photograph and random() < 0.25:
        # The other side of the page, or a digit that was rubbed out.
        ghost = choice((sources.typeface()[str(randint(1, 9))][:, ::-1], penned(randint(1, 9))))
        canvas.stamp(ghost, gauss(0.5, 0.2), gauss(0.5, 0.2), uniform(0.3, 0.9),
                     uniform(0.03, 0.17))
        canvas.blur(0.03)
    draw_grid(canvas)
    if not is_photograph:
        draw_screen_clutter(canvas, sources)
    if is_handwritten:
        if random() < 0.12:
            draw_notes(canvas, sources, True, True)
        canvas.stamp(sources.handwriting(int(text)), gauss(0.5, 0.06), gauss(0.5, 0.05),
                     uniform(0.33, 0.86), uniform(0.45, 1.5), uniform(0.75, 1.2), gauss(0.05, 0.14),
                     gauss(0, 0.06))
    elif text:
        draw_print(canvas, sources, text)
    elif random() < 0.7:
        draw_notes(canvas, sources, is_photograph and random() < 0.8, False)
    elif random() < 0.15:
        # Some programs cross out a cell in which nothing fits.
        draw_print(canvas, sources, "X")
    if is_photograph:
        canvas.blur(0.005 + 0.055 * random() ** 2)
        if random() < 0.08:
            canvas.shadow(uniform(0.1, 0.5))
    if is_photograph or random() < 0.25:
        canvas.shade(uniform(0, 0.09))
    canvas.coarsen(uniform(18 if len(text) == 1 else 26, 90))
    tile = noisy(canvas.tile(), uniform(0, 0.05 if is_photograph else 0.015))
    return turned(cell_tile(tile * uniform(1, 1.6)), SYMBOLS.index(text), is_handwritten)


def enlarged_mark(sources: Sources) -> Example:
    """A note or a speck of dirt, alone and as large as a value."""
    canvas = Canvas((1 - CELL_SPAN) / 2, CELL_SPAN, 0.01)
    kind = random()
    text = "" if kind < 0.25 else str(randint(1, 9)) if kind < 0.85 else choice("ABCDEFG")
    is_handwritten = 0.25 <= kind < 0.45
    if not text:
        glyph = speck()
    elif is_handwritten:
        glyph = sources.handwriting(int(text))
    else:
        glyph = sources.typeface()[choice((text, text.lower()))]
    canvas.stamp(glyph, 0.5, 0.5, uniform(0.52, 0.6))
    canvas.coarsen(uniform(11, 40))
    tile = canvas.tile()
    return tile / tile.max(), (SYMBOLS.index(text), is_handwritten if text else UNTAUGHT, UNTAUGHT)


def cell_example(sources: Sources) -> Example:
    kind = random()
    make = photographed_cell if kind < 0.24 else enlarged_mark if kind < 0.31 else painted_cell
    return make(sources)


def corner_example(sources: Sources) -> Example:
    """The top left of a cell, with the sum of a cage or without."""
    total = 0 if random() < 0.12 else randint(1, choice((9, 25, 45, 45, 99)))
    canvas = Canvas(CORNER_START, CORNER_SPAN, 0.025)
    typeface = sources.typeface()
    draw_grid(canvas)
    inset = uniform(0.04, 0.14)
    if random() < 0.8:
        draw_cage(canvas, inset, total > 0)
    for _ in range(choice((0, 0, 0, 0, 1, 2))):
        draw_frame(canvas)
    glyph = spelt(typeface, str(total))
    height, stretch = uniform(0.1, choice((0.17, 0.24))), uniform(0.85, 1.1)
    height = min(height, 0.38 * HEIGHT / glyph.shape[1] / stretch)
    width = height * stretch * glyph.shape[1] / HEIGHT
    left, top = uniform(0.03, min(0.22, 0.49 - width)), uniform(0.03, 0.17)
    if random() < 0.4:
        canvas.stamp(typeface[str(randint(1, 9))], 0.5, uniform(0.5, 0.6), uniform(0.35, 0.6),
                     uniform(0.5, 1.2))
    elif random() < 0.5:
        small, row, shade = uniform(0.1, 0.22), top + height + uniform(0.04, 0.14), uniform(0.4, 1)
        for x in (uniform(0.17, 0.27), uniform(0.42, 0.52)):
            if random() < 0.6:
                canvas.stamp(typeface[str(randint(1, 9))], x, row + small / 2, small, shade)
        if total and left + width < 0.38 and random() < 0.4:
            canvas.stamp(typeface[str(randint(1, 9))], 0.52, top + uniform(0.1, 0.2), small, shade)
    if total:
        if random() < 0.8 or min(left, top) < inset + 0.015:
            pad = uniform(0.008, 0.04)
            canvas.box(min(left - pad, inset), min(top - pad, inset), left + width + pad,
                       top + height + pad, choice((0, 0, uniform(-0.2, 0.45))))
        canvas.stamp(glyph, left + width / 2, top + height / 2, height, uniform(0.65, 1.2), stretch)
    if random() < 0.3:
        canvas.blur(uniform(0.003, 0.013))
        canvas.shade(uniform(0, 0.06))
    canvas.coarsen(max(5.5 / height, uniform(30, 120)))
    tile = noisy(canvas.tile(), uniform(0, 0.02))
    tile -= np.median(tile)
    tile = np.clip(tile / max(tile[5:-8, 5:-8].max(), 0.3), -1.5, 1.5)
    return tile, ((total // 10, total % 10) if total else (0, 10))
