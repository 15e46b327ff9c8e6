// The stored record. A version only ever adds members, since older pages read the same record.

import { gridOf } from "./digits.js";
import { page } from "./page.js";

/** @type {Readonly<Attempt>} */
export const freshAttempt = { seconds: 0, helped: false, cameRevealed: false };

/**
 * @param {Position} position
 * @returns {Progress}
 */
export function freshProgress({ values, notes }) {
    return {
        version: 2,
        revision: 0,
        values: [...values],
        notes: [...notes],
        undo: [],
        redo: [],
        deeds: [],
        seenStarts: [],
        solved: false,
        ...freshAttempt,
    };
}

/**
 * Whether play could have led to this. It throws on what is not even of the right form.
 * @param {Progress} progress
 * @param {PuzzleData} puzzle
 */
function isPossible(progress, puzzle) {
    const givens = gridOf(puzzle.givens);
    const { size } = page.shapes[puzzle.shape];
    /** @type {(number: number, end?: number) => boolean} */
    const isBelow = (number, end = Infinity) =>
        Number.isInteger(number) && number >= 0 && number < end;
    /** @type {(change: CellChange) => boolean} */
    const fits = ([cell, value, notes]) =>
        isBelow(cell, givens.length) && isBelow(value, size + 1) && isBelow(notes, 2 ** size)
        && (givens[cell] === 0 || givens[cell] === value);
    return progress.values.length === givens.length
        && progress.values.every((value, cell) => fits([cell, value, progress.notes[cell]]))
        && progress.undo.every(changes => changes.every(fits))
        && progress.redo.every(changes => changes.every(fits))
        && progress.deeds.every(({ at, attempt }) =>
            isBelow(at) && (!attempt || isBelow(attempt.seconds)))
        && Array.isArray(progress.seenStarts)
        && isBelow(progress.revision)
        && isBelow(progress.seconds);
}

/**
 * Version 1 has no deeds, but only Reveal all fills several cells, and only Start again clears
 * several.
 * @param {Progress} progress
 */
function recoverDeeds(progress) {
    const values = [...progress.values];
    for (let at = progress.undo.length - 1; at >= 0; --at) {
        const changed = progress.undo[at].filter(([cell, value]) => value !== values[cell]);
        const filled = changed.filter(([cell]) => values[cell] !== 0);
        if (filled.length > 1)
            progress.deeds.unshift({ at, kind: "revealAll" });
        else if (changed.length > 1)
            progress.deeds.unshift({ at, kind: "begin" });
        for (const [cell, value] of changed)
            values[cell] = value;
    }
}

/**
 * A record of any version. Undefined if it is damaged.
 * @param {string} text
 * @param {PuzzleData} puzzle
 */
export function readProgress(text, puzzle) {
    try {
        const stored = JSON.parse(text);
        /** @type {Progress} */
        const progress = { ...freshProgress(stored), ...stored };
        if (!isPossible(progress, puzzle))
            return undefined;
        if (stored.version === undefined)
            recoverDeeds(progress);
        return progress;
    } catch {
        return undefined;
    }
}

/**
 * Whether the board is in this position, or would come to it by undoing.
 * @param {Progress} progress
 * @param {Position} position
 */
export function hasPassed(progress, position) {
    const board = freshProgress(progress);
    return isAt(board, position) || [...progress.undo].reverse().some(changes => {
        applyChanges(board, changes);
        return isAt(board, position);
    });
}

/**
 * @param {Position} board
 * @param {Position} position
 */
export function isAt({ values, notes }, position) {
    return values.every((value, cell) =>
        value === position.values[cell] && notes[cell] === position.notes[cell]);
}

/**
 * @param {Position} board
 * @param {CellChange[]} changes
 */
export function applyChanges({ values, notes }, changes) {
    for (const [cell, value, noted] of changes) {
        values[cell] = value;
        notes[cell] = noted;
    }
}
