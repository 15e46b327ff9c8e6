// A board's lines as SVG, in which a cell is one unit wide.

import { ArtworkView } from "./artwork.js";
import { symbolOf } from "./digits.js";
import { drawClues } from "./strokes.js";
import { addSvg } from "./svg.js";

const sides = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/**
 * The path round some cells.
 * @param {import("./shape.js").Shape} shape
 * @param {number[]} cells
 */
function outlineOf(shape, cells) {
    const members = new Set(/** @type {(number | undefined)[]} */ (cells));
    return cells.flatMap(cell => {
        const [row, column] = shape.locations[cell];
        return sides
            .filter(([down, right]) => !members.has(shape.cellAt(row + down, column + right)))
            .map(([down, right]) => `M${column + Number(right > 0)},${row + Number(down > 0)}`
                + (down === 0 ? "v1" : "h1"));
    }).join("");
}

/**
 * @param {import("./shape.js").Shape} shape
 * @param {number[]} cells
 */
export function squaresOf(shape, cells) {
    return cells.map(cell => shape.locations[cell])
        .map(([row, column]) => `M${column},${row}h1v1h-1z`).join("");
}

/**
 * From corner to corner of a diagonal's cells, which are in reading order.
 * @param {import("./shape.js").Shape} shape
 * @param {number[]} cells
 */
function lineThrough(shape, cells) {
    const [top, first] = shape.locations[cells[0]];
    const [bottom, last] = shape.locations[cells[cells.length - 1]];
    return `M${first + Number(first > last)},${top}L${last + Number(last > first)},${bottom + 1}`;
}

/**
 * @param {Element} parent
 * @param {import("./shape.js").Shape} shape
 */
function addLayer(parent, shape) {
    const viewBox = `0 0 ${shape.columns} ${shape.rows}`;
    return addSvg(parent, "svg", { viewBox, "aria-hidden": "true" });
}

/**
 * What lies under the digits.
 * @param {Element} parent
 * @param {import("./shape.js").Shape} shape
 */
export function drawGround(parent, shape) {
    const layer = addLayer(parent, shape);
    addSvg(layer, "path", { class: "ground", d: squaresOf(shape, shape.cells) });
    if (shape.drawn)
        return layer;
    const cellsOf = (/** @type {HouseKind} */ kind) =>
        shape.houses.filter(house => house.kind === kind).map(({ cells }) => cells);
    addSvg(layer, "path", { class: "shade", d: squaresOf(shape, cellsOf("extra").flat()) });
    const diagonals = cellsOf("diagonal").map(cells => lineThrough(shape, cells));
    addSvg(layer, "path", { class: "diagonal", d: diagonals.join("") });
    return layer;
}

/**
 * @param {Element} parent
 * @param {import("./shape.js").Shape} shape
 */
export function drawLines(parent, shape) {
    const layer = addLayer(parent, shape);
    const regions = shape.houses.filter(({ kind }) => kind === "box" || kind === "region");
    const frames = regions.length === 0 && shape.houses.length > 0 ? [shape] : regions;
    const paths = {
        thin: !shape.drawn || shape.drawn.hasGridLines ? squaresOf(shape, shape.cells) : "",
        thick: frames.map(({ cells }) => outlineOf(shape, cells)).join("")
            + (shape.drawn ? shape.drawn.outlines : []).map(ends => `M${ends}`).join(""),
    };
    for (const [name, d] of Object.entries(paths))
        addSvg(layer, "path", { class: name, d });
    return layer;
}

/**
 * @param {Element} parent
 * @param {import("./game.js").Game} game
 */
export function drawPreview(parent, { shape, givens, progress: { values }, fogged }) {
    const layers = [drawGround(parent, shape), drawLines(parent, shape)];
    const [left, top, right, bottom] = shape.margins;
    const view = [-left, -top, left + shape.columns + right, top + shape.rows + bottom];
    for (const layer of layers) {
        layer.setAttribute("viewBox", view.join(" "));
        if (shape.clues.length > 0)
            drawClues(layer, shape, shape.clues, layer === layers[1]);
    }
    if (shape.drawn)
        new ArtworkView(shape, shape.drawn, layers[0], layers[1]).show(values, fogged);
    for (const cell of shape.cells.filter(each => values[each] !== 0)) {
        const [row, column] = shape.locations[cell];
        const attributes = { x: column + 0.5, y: row + 0.76, class: givens[cell] ? "given" : "" };
        addSvg(layers[1], "text", attributes).textContent = symbolOf(values[cell]);
    }
}
