"""The shapes of digits and letters: from typefaces, and drawn as a pen would draw them."""

import random
import subprocess
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

Picture = np.ndarray
Typeface = dict[str, Picture]

HEIGHT = 48
CHARACTERS = "0123456789ABCDEFGHIJKLMNOPabcdefgX"
NOT_TEXT = ("D050000L", "StandardSymbols", "Z003", "MathTeX", "SC-", "Hairline")

# Each way to write a digit is some smooth strokes, through points "xy" on a grid of 0 to 9.
PEN_STROKES = {
    1: ["50 59", "50 49", "14 60|60 69", "32 50|50 59", "06 60|60 59", "22 50|50 59|19 89"],
    2: ["12 40 72 55 19|19 89", "12 40 72 57 29 08 27 59 88", "10 70|70 19|19 89",
        "21 50 72 36 19 48 99"],
    3: ["11 40 72 34|34 76 68 39 08", "10 70|70 34|34 76 58 19", "20 61 44|44 86 59 18"],
    4: ["30 06|06 96|63 69", "60 06|06 96|60 69", "10 14 35 75|70 69", "40 15 26 95|64 59",
        "20 05|05 85|70 79"],
    5: ["80 20|20 14|14 43 76 58 39 08", "90 31|21 24|24 65 68 39 18", "80 31 23 65 68 19",
        "20 80|20 24|24 54 77 49 19"],
    6: ["60 22 06 39 77 55 16", "50 23 17 49 77 65 37 39", "71 40 13 17 49 87 54 15"],
    7: ["00 80|80 39", "00 80|80 39|25 85", "02 00|00 80|80 54 49", "11 40 70|70 49|15 94",
        "01 31 80|80 44 29|15 75"],
    8: ["71 40 12 44 77 49 17 44 71", "40 12 44 72 40|44 17 49 87 44", "60 21 34 67 39 17 54 80"],
    9: ["71 40 12 24 54 71|71 69", "71 40 12 34 72|71 76 58 39 08", "70 30 03 34 71|71 49",
        "72 50 11 14 55 72|72 86 59 19"],
}


def trimmed(ink: Picture) -> Picture:
    """The ink alone, HEIGHT pixels high, with 1 for its darkest."""
    x, y, width, height = cv2.boundingRect((ink > 0.3 * ink.max()).astype(np.uint8))
    size = (max(2, round(width * HEIGHT / height)), HEIGHT)
    cut = ink[y:y + height, x:x + width].astype(np.float32)
    return cv2.resize(cut / cut.max(), size, interpolation=cv2.INTER_LINEAR)


def typeface_of(file: Path) -> Typeface:
    font = ImageFont.truetype(str(file), 68)
    typeface = {}
    for character in CHARACTERS:
        page = Image.new("L", (160, 160))
        ImageDraw.Draw(page).text((40, 20), character, 255, font)
        if not page.getbbox():
            return {}
        typeface[character] = trimmed(np.asarray(page))
    # A typeface without these characters shows one box for all of them.
    return {} if np.array_equal(typeface["1"], typeface["2"]) else typeface


def families(kind: str, folder: Path) -> list[list[Typeface]]:
    """The typefaces of each package of fonts.txt, which is unpacked into the folder if need be."""
    rows = [row.split() for row in Path(__file__).with_name("fonts.txt").read_text().splitlines()]
    result = []
    for package in (name for row in rows if row[0] == kind for name in row[1:]):
        if not (folder / package).exists():
            folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
            archive = next(folder.glob(package + "_*.deb"))
            subprocess.run(["dpkg", "-x", archive, folder / package], check=True)
        files = [file for file in sorted((folder / package).rglob("*.[ot]tf"))
                 if not file.is_symlink() and not any(word in file.name for word in NOT_TEXT)]
        # Slanted print is rare in puzzles, and is easily taken for handwriting.
        upright = [file for file in files if "Ital" not in file.name and "Obl" not in file.name]
        result.append([face for face in map(typeface_of, upright or files) if face])
    return [family for family in result if family]


def spelt(typeface: Typeface, text: str) -> Picture:
    gap = np.zeros((HEIGHT, random.randint(1, 11)), np.float32)
    return np.hstack([part for letter in text for part in (gap, typeface[letter])][1:])


def penned(digit: int) -> Picture:
    page = np.zeros((96, 96), np.uint8)
    shake = random.uniform(0.2, 0.55)
    moved: dict[str, tuple[float, float]] = {}
    thickness = random.randint(2, 7)
    for stroke in random.choice(PEN_STROKES[digit]).split("|"):
        points = np.array([
            moved.setdefault(xy, (random.gauss(int(xy[0]), shake), random.gauss(int(xy[1]), shake)))
            for xy in stroke.split()])
        for _ in range(3):
            ends = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
            between = (9 * (ends[1:-2] + ends[2:-1]) - ends[:-3] - ends[3:]) / 16
            points = np.insert(points, range(1, len(points)), between, axis=0)
        pixels = (points * (4.6, 6.4) + (26, 19)) * 16
        cv2.polylines(page, [pixels.astype(np.int32)], False, 255, thickness, cv2.LINE_AA, 4)
    return trimmed(page)


def speck() -> Picture:
    grain = cv2.GaussianBlur(np.random.normal(0, 1, (32, 32)), (0, 0), random.uniform(1.5, 4))
    width = random.uniform(3.5, 9)
    hill = cv2.getGaussianKernel(32, 8) @ cv2.getGaussianKernel(32, width).T
    dirt = hill * np.exp(0.35 * grain / grain.std())
    return trimmed(np.clip(dirt / dirt.max() - 0.25, 0, 0.45))


def wobbled(glyph: Picture) -> Picture:
    """The same handwriting on another day."""
    padded = cv2.copyMakeBorder(glyph, 8, 8, 8, 8, cv2.BORDER_CONSTANT)
    height, width = padded.shape
    drift = cv2.resize(np.random.normal(0, 1.8, (4, 4, 2)), (width, height),
                       interpolation=cv2.INTER_CUBIC)
    places = np.indices((height, width))[::-1].transpose(1, 2, 0) + drift
    return trimmed(cv2.remap(padded, places.astype(np.float32), None, cv2.INTER_LINEAR))
