import { page } from "./page.js";

/** @type {Wording} */
const noWords = { rule: "", repeat: "", total: "", broken: "" };

/**
 * Lays each of a puzzle's patterns at its place.
 * @param {number[]} placed See PuzzleData.clues.
 * @returns {Clue[]}
 */
export function cluesOf(placed) {
    const { patterns, forms, strokes, wordings } = page.clueParts;
    return Array.from({ length: placed.length / 2 }, (_, index) => {
        const pattern = patterns[placed[2 * index]];
        const origin = placed[2 * index + 1];
        const cellsAt = (/** @type {number[]} */ offsets) => offsets.map(each => origin + each);
        return {
            origin,
            cells: cellsAt(pattern.cells),
            isLine: pattern.isLine === true,
            constraints: pattern.constraints.map(
                ([form, ...offsets]) => ({ form: forms[form], cells: cellsAt(offsets) })),
            strokes: pattern.strokes.map(([pass, stroke]) => ({ pass, stroke: strokes[stroke] })),
            words: pattern.words === undefined ? noWords : wordings[pattern.words],
        };
    });
}
