// Draws the strokes of core/rules/strokes.h.

import { addSvg } from "./svg.js";

/** Text is set at this size and then scaled, since browsers round or refuse tiny fonts. */
const labelFont = 20;
/** The height of a figure, as a part of its font's size. */
const figureHeight = 0.73;

/** @param {string} [ink] */
const colourOf = ink => ink ? `var(--ink-${ink})` : "none";

/**
 * @param {Element} parent
 * @param {Stroke} stroke
 */
function addStroke(parent, stroke) {
    if (stroke.is === "label") {
        const { spot: [x, y], size, startsAtSpot } = stroke;
        const label = addSvg(parent, "text", {
            class: startsAtSpot ? "cornered" : "centred",
            transform: `translate(${x} ${y}) scale(${size / labelFont})`,
            y: `${startsAtSpot ? figureHeight : figureHeight / 2}em`,
            style: `--font: ${labelFont}px; --size: ${size}; fill: ${colourOf(stroke.ink)}`,
        });
        label.textContent = stroke.text;
        return;
    }
    const style = `--width: ${stroke.ink ? stroke.width : 0}px; --line: ${colourOf(stroke.ink)};`
        + `--fill: ${colourOf(stroke.fill)}`;
    if (stroke.is === "disc") {
        const [cx, cy] = stroke.spot;
        addSvg(parent, "circle", { cx, cy, r: stroke.radius, style });
        return;
    }
    const { points, dashes } = stroke;
    const isClosed = stroke.fill || String(points.slice(0, 2)) === String(points.slice(-2));
    const path = addSvg(parent, "path", { d: `M${points}${isClosed ? "Z" : ""}`, style });
    path.classList.toggle("crisp", stroke.width === 0 && stroke.ink !== undefined);
    if (dashes)
        path.setAttribute("stroke-dasharray", dashes.join(" "));
}

/**
 * Returns the element of each stroke, with its clue.
 * @param {Element} parent
 * @param {import("./shape.js").Shape} shape
 * @param {Clue[]} clues
 * @param {boolean} overGrid Which of the two layers.
 */
export function drawClues(parent, shape, clues, overGrid) {
    const group = addSvg(parent, "g", { class: "strokes" });
    return clues.flatMap(clue => clue.strokes.map(each => ({ clue, ...each })))
        .filter(({ stroke }) => (stroke.overGrid === true) === overGrid)
        .sort((one, other) => one.pass - other.pass)
        .map(({ clue, stroke }) => {
            const [row, column] = shape.locations[clue.origin];
            const element = addSvg(group, "g", { transform: `translate(${column} ${row})` });
            addStroke(element, stroke);
            return { clue, element };
        });
}

/**
 * Pairs of x and y that span the stroke.
 * @param {Stroke} stroke
 */
function reachOf(stroke) {
    if (stroke.is === "path")
        return stroke.points;
    const [x, y] = stroke.spot;
    if (stroke.is === "label" && stroke.startsAtSpot)
        return [x, y];
    const radius = stroke.is === "disc" ? stroke.radius : stroke.size / 2;
    return [x - radius, y - radius, x + radius, y + radius];
}

/**
 * A close view of a clue, or of its start if it is large, by which to know others like it.
 * @param {Element} parent
 * @param {import("./shape.js").Shape} shape
 * @param {Clue} clue It has strokes.
 */
export function drawSample(parent, shape, clue) {
    const border = 0.25;
    const reach = clue.strokes.flatMap(({ stroke }) => reachOf(stroke));
    const spans = [0, 1].map(axis => reach.filter((_, at) => at % 2 === axis))
        .map(along => [Math.min(...along) - border, Math.max(...along) + border]);
    const side = Math.min(2.2, Math.max(1.1, ...spans.map(([from, to]) => to - from)));
    const [left, top] = spans.map(([from, to]) => to - from <= side
        ? (from + to - side) / 2 : Math.min(Math.max(0.5 - side / 2, from), to - side));
    const [row, column] = shape.locations[clue.origin];
    const viewBox = [column + left, row + top, side, side].join(" ");
    const sample = addSvg(parent, "svg", { class: "sample", viewBox, "aria-hidden": "true" });
    const squares = shape.locations.map(([y, x]) => `M${x},${y}h1v1h-1z`).join("");
    drawClues(sample, shape, [clue], false);
    addSvg(sample, "path", { class: "thin", d: squares });
    drawClues(sample, shape, [clue], true);
}
