import { digitOf } from "./digits.js";

/** @type {Record<string, [number, number] | undefined>} */
export const arrowKeys = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
};

/**
 * The digit of a key: 0 to clear, and -1 for any other key. The top row goes by position, since
 * what it types depends on the layout and on Shift.
 * @param {KeyboardEvent} event
 */
export function digitOfKey(event) {
    if (["Delete", "Backspace", "0"].includes(event.key) || event.code === "Digit0")
        return 0;
    const topRow = /^Digit(\d)$/.exec(event.code);
    const shiftedPad = event.shiftKey ? /^Numpad([1-9])$/.exec(event.code) : null;
    const found = topRow || shiftedPad;
    return found ? Number(found[1]) : digitOf(event.key.toUpperCase());
}

/**
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | undefined}
 */
export function shortcutOfKey(event) {
    const letter = event.key.toLowerCase();
    if (letter === "z")
        return event.shiftKey ? "redo" : "undo";
    return letter === "y" ? "redo" : undefined;
}

/**
 * Whether a key that is held goes on acting. Any other would undo its own work, or overdo it.
 * @param {KeyboardEvent} event
 */
export const mayRepeat = event => event.key in arrowKeys || event.ctrlKey || event.metaKey;
