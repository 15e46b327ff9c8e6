// A board's lines as SVG, in which a cell is one unit wide.

import { symbolOf } from "./digits.js";

const cageInset = 0.08;
const sides = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function addSvg(parent, tag, attributes) {
    const child = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    for (const [name, value] of Object.entries(attributes))
        child.setAttribute(name, String(value));
    return child;
}

/**
 * The path round some cells, drawn inside them by `inset`.
 * @param {import("./shape.js").Shape} shape
 * @param {number[]} cells
 */
function outlineOf(shape, cells, inset = 0) {
    const members = new Set(/** @type {(number | undefined)[]} */ (cells));
    return cells.flatMap(cell => {
        const [row, column] = shape.locations[cell];
        /** @type {(down: number, right: number) => boolean} */
        const has = (down, right) => members.has(shape.cellAt(row + down, column + right));
        return sides.filter(([down, right]) => !has(down, right)).map(([down, right]) => {
            // An edge stops short at an outer corner, and runs on at an inner one.
            const [from, to] = [1, -1].map(way => {
                const [alongDown, alongRight] = [right * way, down * way];
                let reach = 0.5;
                if (!has(alongDown, alongRight))
                    reach -= inset;
                else if (has(alongDown + down, alongRight + right))
                    reach += inset;
                return [column + 0.5 + right * (0.5 - inset) + alongRight * reach,
                        row + 0.5 + down * (0.5 - inset) + alongDown * reach];
            });
            return `M${from}L${to}`;
        });
    }).join("");
}

/**
 * @param {import("./shape.js").Shape} shape
 * @param {number[]} cells
 */
function squaresOf(shape, cells) {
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
    const cellsOf = (/** @type {HouseKind} */ kind) =>
        shape.houses.filter(house => house.kind === kind).map(({ cells }) => cells);
    addSvg(layer, "path", { class: "shade", d: squaresOf(shape, cellsOf("extra").flat()) });
    const diagonals = cellsOf("diagonal").map(cells => lineThrough(shape, cells));
    addSvg(layer, "path", { class: "diagonal", d: diagonals.join("") });
}

/**
 * @param {Element} parent
 * @param {import("./shape.js").Shape} shape
 */
export function drawLines(parent, shape) {
    const layer = addLayer(parent, shape);
    const regions = shape.houses.filter(({ kind }) => kind === "box" || kind === "region");
    const paths = {
        thin: squaresOf(shape, shape.cells),
        cage: shape.cages.map(({ cells }) => outlineOf(shape, cells, cageInset)).join(""),
        thick: regions.map(({ cells }) => outlineOf(shape, cells)).join(""),
    };
    for (const [name, d] of Object.entries(paths))
        addSvg(layer, "path", { class: name, d });
    return layer;
}

/**
 * @param {Element} parent
 * @param {import("./shape.js").Shape} shape
 * @param {number[]} givens
 * @param {number[]} values
 */
export function drawPreview(parent, shape, givens, values) {
    drawGround(parent, shape);
    const layer = drawLines(parent, shape);
    for (const cell of shape.cells.filter(each => values[each] !== 0)) {
        const [row, column] = shape.locations[cell];
        const attributes = { x: column + 0.5, y: row + 0.76, class: givens[cell] ? "given" : "" };
        addSvg(layer, "text", attributes).textContent = symbolOf(values[cell]);
    }
}
