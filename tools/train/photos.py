"""The cells of the photographs, and the handwriting that was pasted into them.

The photographs are the Sudoku Dataset by Baptiste Wicht and Jean Hennebert, CC BY 4.0, with corners
by panexe.
"""

import csv
import zlib
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from glyphs import Picture, trimmed

CELL = 56
MARGIN = 14
ORIENTATION_TAG = 274


@dataclass
class Sample:
    """A cell and its margin, with 1 for the grid's usual ink."""
    ink: Picture
    digit: int
    is_handwritten: bool


@dataclass
class Photographs:
    cells: list[Sample] = field(default_factory=list)
    handwriting: dict[int, list[Picture]] = field(default_factory=dict)


def is_held_out(givens: str) -> bool:
    """Whether a puzzle is kept for measuring. tests/bench/pictures makes the same choice."""
    return not givens or zlib.adler32(givens.encode()) % 5 == 0


def cells_of(file: Path, corners: str) -> list[Picture]:
    near, far = MARGIN, MARGIN + 9 * CELL
    square = np.array([[near, near], [far, near], [far, far], [near, far]], np.float32)
    view = cv2.getPerspectiveTransform(np.array(corners.split(), np.float32).reshape(4, 2), square)
    picture = cv2.imread(str(file))
    grid = cv2.warpPerspective(picture, view, (far + near, far + near), flags=cv2.INTER_CUBIC,
                               borderMode=cv2.BORDER_REPLICATE).astype(np.float32)
    side = CELL + 2 * MARGIN
    return [grid[y:y + side, x:x + side]
            for y in range(0, 9 * CELL, CELL) for x in range(0, 9 * CELL, CELL)]


def middle(cell: Picture) -> Picture:
    inset = MARGIN + CELL // 6
    return cell[inset:-inset, inset:-inset]


def ink_of(cell: Picture) -> Picture:
    """As core/vision/sheet.cpp measures it."""
    darkness = np.median(middle(cell).reshape(-1, 3), axis=0) - cell
    ink: Picture = (darkness.max(axis=2) + darkness.mean(axis=2)) / 2
    return ink


def pasted_into(filled: Picture, printed: Picture) -> Picture:
    change = np.abs(filled - printed).max(axis=2)[MARGIN - 4:4 - MARGIN, MARGIN - 4:4 - MARGIN]
    change = np.clip(change / change.max() * 1.3 - 0.2, 0, 1)
    # Leaves out the neighbours' handwriting.
    _, labels, stats, centres = cv2.connectedComponentsWithStats((change > 0.15).astype(np.uint8))
    is_own = (np.abs(centres - len(change) / 2).max(axis=1) < 0.38 * CELL) & (stats[:, 4] > 6)
    return trimmed(change * is_own[labels] + 1e-6)


def read_photographs(folder: Path) -> Photographs:
    result = Photographs()
    with open(folder / "labels.tsv", newline="") as labels:
        rows = list(csv.DictReader(labels, delimiter="\t"))
    corners = {Path(row["file"]).name: row["corners"] for row in rows if row["corners"]}
    for row in rows:
        file = folder / row["file"]
        if is_held_out(row["givens"]) or file.name not in corners:
            continue
        original = folder / "printed" / file.name
        # A few are tagged as turned though they are not, and their labels and corners disagree.
        if Image.open(original).getexif().get(ORIENTATION_TAG, 1) != 1:
            continue
        cells, printed = (cells_of(each, corners[file.name]) for each in (file, original))
        inks = [ink_of(cell) for cell in cells]
        usual = np.percentile([middle(ink).max() for ink in inks], 85)
        for index, symbol in enumerate((row["all_digits"] or row["givens"]).replace(".", "0")):
            digit = int(symbol)
            is_handwritten = digit > 0 and row["givens"][index] == "."
            result.cells.append(Sample(inks[index] / usual, digit, is_handwritten))
            if is_handwritten:
                glyph = pasted_into(cells[index], printed[index])
                result.handwriting.setdefault(digit, []).append(glyph)
    return result
