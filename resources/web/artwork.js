// Draws a puzzle as its setter drew it.

import { squaresOf } from "./drawing.js";
import { addSvg } from "./svg.js";

/** Text is set at this size and then scaled, since browsers round or refuse tiny fonts. */
const letteringFont = 20;
const hatchesPerSide = 4;
let clipCount = 0;

/**
 * @param {Element} parent
 * @param {Piece} piece
 * @param {AsDrawn["inks"]} inks
 */
function addPiece(parent, piece, inks) {
    /** @type {(name: string, ink?: number) => string} */
    const inked = (name, ink) =>
        ink === undefined ? "" : `--${name}: ${inks[ink][0]}; --dark-${name}: ${inks[ink][1]};`;
    if ("text" in piece) {
        const [x, y, angle, along, down] = piece.place;
        const scale = piece.size / letteringFont;
        const text = addSvg(parent, "text", {
            transform: `translate(${x} ${y}) rotate(${angle}) translate(${along} ${down})`
                + ` scale(${scale})`,
            "font-size": letteringFont,
            "stroke-width": piece.halo / scale,
            style: inked("fill", piece.fill),
        });
        text.textContent = piece.text;
        return text;
    }
    return addSvg(parent, "path", {
        d: piece.path,
        "stroke-linecap": piece.flatEnds ? "butt" : "round",
        "stroke-dasharray": piece.dashes ? piece.dashes.join(" ") : "none",
        style: `--width: ${piece.width}px;` + inked("fill", piece.fill) + inked("line", piece.line),
    });
}

/** The artwork on a board or a preview, and the fog over it. */
export class ArtworkView {
    /**
     * @param {import("./shape.js").Shape} shape
     * @param {AsDrawn} drawn
     * @param {Element} ground The layer under the grid's lines.
     * @param {Element} lines
     */
    constructor(shape, drawn, ground, lines) {
        const [left, top, right, bottom] = shape.margins;
        const width = left + shape.columns + right;
        const height = top + shape.rows + bottom;
        this.shape = shape;
        this.drawn = drawn;
        this.sheet = `M${-left},${-top}h${width}v${height}h${-width}z`;
        if (Math.max(...shape.margins) > 1 / 6)
            addSvg(ground, "path", { class: "ground", d: this.sheet });
        this.fog = addSvg(ground, "path", { class: "fog" });
        this.hatching = addSvg(ground, "path", { class: "hatching" });
        /** @type {Map<Element, [number, number]>} */
        this.digits = new Map();
        const id = `clear-${++clipCount}`;
        this.clip = addSvg(addSvg(ground, "clipPath", { id }), "path", { "clip-rule": "evenodd" });
        for (const [layer, pieces] of new Map([[ground, drawn.under], [lines, drawn.over]])) {
            const group = addSvg(layer, "g", { class: "artwork", "clip-path": `url(#${id})` });
            for (const piece of pieces) {
                const element = addPiece(group, piece, drawn.inks);
                if (piece.givesWayTo)
                    this.digits.set(element, piece.givesWayTo);
            }
        }
    }

    /**
     * @param {number[]} values
     * @param {Set<number>} fogged
     */
    show(values, fogged) {
        for (const [element, [cell, digit]] of this.digits)
            element.toggleAttribute("hidden", values[cell] === digit);
        const squares = squaresOf(this.shape, [...fogged]);
        const offsets = Array.from({ length: hatchesPerSide }, (_, i) => (i + .5) / hatchesPerSide);
        const hatching = [...fogged].map(cell => this.shape.locations[cell]).flatMap(([y, x]) =>
            offsets.map(by => `M${x + by},${y}l${-by},${by}M${x + 1 - by},${y + 1}l${by},${-by}`));
        this.fog.setAttribute("d", squares);
        this.hatching.setAttribute("d", hatching.join(""));
        this.clip.setAttribute("d", this.sheet + squares);
    }

    /**
     * What a screen reader says is drawn at a cell.
     * @param {number} cell
     * @param {Set<number>} fogged
     */
    wordsAt(cell, fogged) {
        const { fog, remarks, sentences } = this.drawn;
        const seen = remarks[cell].filter(([, ...needs]) => !needs.some(each => fogged.has(each)))
            .map(([sentence]) => sentences[sentence]);
        return (fog && fogged.has(cell) ? [fog.phrase, ...seen] : seen).join(" ");
    }
}
