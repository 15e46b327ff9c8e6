// What the browser keeps of a puzzle: a record, which only a move writes, and the clock beside it.
// A tab that is hidden, frozen or left thus has no board to write, however late it wakes.

import { readProgress } from "./progress.js";

const recordPrefix = "nonet:";
const clockPrefix = "nonet-clock:";

/** @param {string | null} key As in a StorageEvent. */
export const isClockKey = key => key !== null && key.startsWith(clockPrefix);

/** @param {string} key */
function readItem(key) {
    try {
        return localStorage.getItem(key);
    } catch {
        return null;
    }
}

/**
 * False when the browser refuses, as some do in a private window.
 * @param {string} key
 * @param {string} text
 */
function writeItem(key, text) {
    try {
        localStorage.setItem(key, text);
        return true;
    } catch {
        return false;
    }
}

/** One puzzle's place in the browser's storage, which other tabs and pages share. */
export class SaveSlot {
    /** @param {PuzzleData} puzzle */
    constructor(puzzle) {
        this.puzzle = puzzle;
        this.recordKey = recordPrefix + puzzle.id;
        this.clockKey = clockPrefix + puzzle.id;
        /** @type {string | null} The record as it was last read or written here. */
        this.known = null;
    }

    /** The stored progress, if it is sound and has changed since it was last read or written. */
    readNews() {
        const text = readItem(this.recordKey);
        if (text === this.known)
            return undefined;
        this.known = text;
        const progress = text === null ? undefined : readProgress(text, this.puzzle);
        if (progress)
            this.catchUpClock(progress);
        return progress;
    }

    /**
     * False if the browser refuses, or if the record has changed since it was read.
     * @param {Progress} progress
     */
    write(progress) {
        if (!this.isCurrent())
            return false;
        const revision = progress.revision + 1;
        const text = JSON.stringify({ ...progress, revision });
        if (!writeItem(this.recordKey, text))
            return false;
        progress.revision = revision;
        this.known = text;
        this.writeClock(progress);
        return true;
    }

    /**
     * A puzzle that was only looked at leaves nothing in the browser.
     * @param {Progress} progress
     */
    writeClock({ revision, seconds }) {
        if (this.known !== null && this.isCurrent())
            writeItem(this.clockKey, `${revision} ${seconds}`);
    }

    /**
     * Adds the time that has passed, in any tab, since the last move.
     * @param {Progress} progress
     */
    catchUpClock(progress) {
        const [revision, seconds] = (readItem(this.clockKey) || "").split(" ").map(Number);
        if (revision === progress.revision && Number.isInteger(seconds))
            progress.seconds = Math.max(progress.seconds, seconds);
    }

    isCurrent() {
        return readItem(this.recordKey) === this.known;
    }
}
