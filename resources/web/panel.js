// The controls beside the board.

import { digitsUpTo, symbolOf } from "./digits.js";
import { add, byId, page } from "./page.js";

/** @param {PuzzleData} puzzle */
export function showWords(puzzle) {
    byId("title").textContent = puzzle.title;
    byId("subtitle").textContent = puzzle.subtitle;
    byId("description").textContent = puzzle.description;
    byId("rules").replaceChildren();
    for (const sentence of page.ruleLists[puzzle.rules])
        add(byId("rules"), "li", "", sentence);
    byId("play").classList.toggle("drawn", puzzle.drawn !== undefined);
    byId("takeStart").hidden = !puzzle.start;
}

/**
 * @param {number} size
 * @param {(digit: number) => void} onDigit
 */
export function buildKeypad(size, onDigit) {
    const keypad = byId("keypad");
    const rows = Math.ceil(size / 9);
    keypad.replaceChildren();
    keypad.classList.toggle("many", size > 9);
    keypad.style.setProperty("--square", String(Math.ceil(Math.sqrt(size))));
    keypad.style.setProperty("--wide", String(Math.ceil(size / rows)));
    byId("play").style.setProperty("--key-rows", String(rows));
    for (const digit of digitsUpTo(size)) {
        const key = add(keypad, "button", "", symbolOf(digit));
        key.id = `key-${digit}`;
        key.addEventListener("click", () => onDigit(digit));
        key.setAttribute("aria-label", symbolOf(digit));
    }
}

/**
 * @param {import("./game.js").Game} game
 * @param {boolean} noting
 */
export function showControls(game, noting) {
    // Where grids overlap, a digit's count depends on the solution.
    const countable = game.shape.cells.length === game.shape.size ** 2
        && game.shape.houses.length > 0;
    for (const digit of countable ? digitsUpTo(game.shape.size) : [])
        byId(`key-${digit}`).dataset.left = String(game.remaining(digit) || "✓");
    byId("value").setAttribute("aria-pressed", String(!noting));
    byId("note").setAttribute("aria-pressed", String(noting));
    byId("undo").toggleAttribute("disabled", game.progress.undo.length === 0);
    byId("redo").toggleAttribute("disabled", game.progress.redo.length === 0);
    byId("reveal").toggleAttribute("disabled", !game.puzzle.unique);
    byId("revealAll").toggleAttribute("disabled", !game.puzzle.solution);
}

/**
 * @param {string} text
 * @param {"" | "good" | "bad"} tone
 */
export function showMessage(text, tone = "") {
    byId("message").textContent = text;
    byId("message").className = tone;
}

/** @param {number} seconds */
export function clockText(seconds) {
    const twoDigits = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
    const minutes = Math.floor(seconds / 60);
    const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
    return `${start}:${twoDigits(seconds)}`;
}
