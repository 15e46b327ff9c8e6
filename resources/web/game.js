import { bitOf, gridOf } from "./digits.js";
import { fogOver } from "./fog.js";
import { applyChanges, freshAttempt, freshProgress, hasPassed } from "./progress.js";
import { findConflicts, Shape } from "./shape.js";

/** A puzzle and the player's progress. It knows nothing of the screen or the storage. */
export class Game {
    /**
     * @param {PuzzleData} puzzle
     * @param {Progress} [saved]
     */
    constructor(puzzle, saved) {
        const { start } = puzzle;
        this.puzzle = puzzle;
        this.shape = new Shape(puzzle);
        this.givens = gridOf(puzzle.givens);
        this.solution = gridOf(puzzle.solution || "");
        const notes = this.shape.cells.map(cell => this.firstNotes(cell));
        /** @type {Position} */
        this.blank = { values: this.givens, notes };
        /** @type {Progress} */
        this.progress = saved
            || (start ? { ...freshProgress(start), ...start.attempt } : freshProgress(this.blank));
        /** @type {Conflict[]} */
        this.conflicts = [];
        /** @type {Set<number>} */
        this.fogged = new Set();
        /** @type {"open" | "solved" | "revealed" | "unconfirmed"} */
        this.outcome = "open";
        /** Whether progress that came with the page has taken the place of the saved board. */
        this.tookStart = false;
        if (start && !this.progress.seenStarts.includes(start.id)) {
            this.progress.seenStarts.push(start.id);
            this.tookStart = !hasPassed(this.progress, start);
        }
        if (this.tookStart)
            this.takeStart();
        this.judge();
    }

    /** @param {Progress} progress Played elsewhere. */
    adopt(progress) {
        this.progress = progress;
        this.judge();
    }

    /** @param {number} cell */
    firstNotes(cell) {
        return this.puzzle.allowed && this.givens[cell] === 0 ? this.puzzle.allowed[cell] : 0;
    }

    /**
     * A digit is cleared from the notes of the cell's peers. The same digit again erases it.
     * @param {number} cell
     * @param {number} digit
     */
    enter(cell, digit) {
        if (this.progress.values[cell] === digit)
            this.clear(cell);
        else
            this.place(cell, digit);
    }

    /**
     * @param {number} cell
     * @param {number} digit
     * @param {Deed["kind"]} [kind]
     */
    place(cell, digit, kind) {
        if (this.givens[cell] !== 0)
            return;
        const { values, notes } = this.progress;
        /** @type {CellChange[]} */
        const tidied = [...this.shape.peersOf(cell)].map(
            peer => [peer, values[peer], notes[peer] & ~bitOf(digit)]);
        this.play([[cell, digit, notes[cell]], ...tidied], kind);
    }

    /**
     * @param {number} cell
     * @param {number} digit
     */
    toggleNote(cell, digit) {
        if (this.progress.values[cell] === 0)
            this.play([[cell, 0, this.progress.notes[cell] ^ bitOf(digit)]]);
    }

    /**
     * Takes away the digit, or else the notes.
     * @param {number} cell
     */
    clear(cell) {
        const { values, notes } = this.progress;
        this.play([[cell, 0, values[cell] === 0 ? 0 : notes[cell]]]);
    }

    /** @param {number} cell */
    reveal(cell) {
        if (this.solution[cell] !== 0)
            this.place(cell, this.solution[cell], "reveal");
    }

    revealAll() {
        // A board that is finished may hold another of several solutions.
        if (this.outcome !== "open")
            return;
        const { values } = this.progress;
        const digits = this.solution.map((digit, cell) => digit || values[cell]);
        this.play(digits.map((digit, cell) => [cell, digit, 0]), "revealAll");
    }

    restart() {
        this.beginAt(this.blank, freshAttempt);
    }

    /** Goes to the progress that came with the page. */
    takeStart() {
        const { start } = this.puzzle;
        if (start)
            this.beginAt(start, start.attempt);
    }

    /** The cells that it changed, the one that was played first. */
    undo() {
        const { undo, redo } = this.progress;
        return this.step(undo, redo, undo.length - 1);
    }

    redo() {
        const { undo, redo } = this.progress;
        return this.step(redo, undo, undo.length);
    }

    /** The entries that differ from the solution, or that break a rule if it has not just one. */
    mistakes() {
        const { values } = this.progress;
        const entries = this.shape.cells.filter(cell => values[cell] !== this.givens[cell]);
        return entries.filter(cell => this.puzzle.unique && this.solution[cell] !== 0
            ? values[cell] !== this.solution[cell] : this.conflictAt(cell));
    }

    /** @param {number} cell */
    conflictAt(cell) {
        return this.conflicts.find(conflict => conflict.cells.includes(cell));
    }

    /**
     * How many more of a digit the board needs.
     * @param {number} digit
     */
    remaining(digit) {
        const { values } = this.progress;
        const needed = values.length / this.shape.size;
        return Math.max(0, needed - values.filter(value => value === digit).length);
    }

    /**
     * Begins a new attempt. Undo brings back the old one, with its clock.
     * @param {Position} position
     * @param {Attempt} attempt
     */
    beginAt({ values, notes }, attempt) {
        const changes = this.changesAmong(values.map((value, cell) => [cell, value, notes[cell]]));
        if (changes.length > 0 || this.progress.helped)
            this.record(changes, { kind: "begin", attempt: { ...attempt } });
        else
            Object.assign(this.progress, attempt);
    }

    /**
     * @param {CellChange[]} wanted
     * @param {Deed["kind"]} [kind] Of help, if the digits are not the player's own.
     */
    play(wanted, kind) {
        const changes = this.changesAmong(wanted);
        if (changes.length === 0)
            return;
        if (kind)
            this.progress.helped = true;
        this.record(changes, kind && { kind });
    }

    /** @param {CellChange[]} wanted */
    changesAmong(wanted) {
        const { values, notes } = this.progress;
        return wanted.filter(([cell, value, noted]) =>
            this.givens[cell] === 0 && (value !== values[cell] || noted !== notes[cell]));
    }

    /**
     * Makes a step, in place of any that could be redone.
     * @param {CellChange[]} changes
     * @param {Omit<Deed, "at">} [deed]
     */
    record(changes, deed) {
        const { progress } = this;
        progress.deeds = this.standingDeeds();
        if (deed)
            progress.deeds.push({ at: progress.undo.length, ...deed });
        progress.redo = [changes];
        this.redo();
    }

    /**
     * Swaps in the last step of one list, and puts what it replaced on the other.
     * @param {CellChange[][]} from
     * @param {CellChange[][]} to
     * @param {number} at The step's place in the line of play.
     */
    step(from, to, at) {
        const changes = from.pop();
        if (!changes)
            return [];
        const { values, notes, deeds, seconds, helped, cameRevealed } = this.progress;
        to.push(changes.map(([cell]) => [cell, values[cell], notes[cell]]));
        applyChanges(this.progress, changes);
        const deed = deeds.find(each => each.at === at);
        if (deed && deed.attempt) {
            Object.assign(this.progress, deed.attempt);
            deed.attempt = { seconds, helped, cameRevealed };
        }
        this.judge();
        return changes.map(([cell]) => cell);
    }

    /** Those that have not been undone. */
    standingDeeds() {
        return this.progress.deeds.filter(({ at }) => at < this.progress.undo.length);
    }

    /** Whether this attempt's digits came from Reveal all, or most of them from Reveal cell. */
    isGivenAway() {
        const kinds = this.standingDeeds().map(({ kind }) => kind);
        const help = kinds.slice(kinds.lastIndexOf("begin") + 1);
        const gaps = this.givens.filter(given => given === 0).length;
        return this.progress.cameRevealed || help.includes("revealAll") || help.length > gaps / 2;
    }

    /** As Game::isFinished() in core/play. */
    isFinished() {
        const { values } = this.progress;
        const keepsRules = this.conflicts.length === 0 && !values.includes(0);
        if (!this.puzzle.drawn || !this.puzzle.solution)
            return keepsRules;
        return this.solution.every((digit, cell) => digit === 0 || digit === values[cell])
            && (keepsRules || this.shape.houses.length === 0);
    }

    judge() {
        const { drawn, solution, allowed } = this.puzzle;
        if (drawn && drawn.fog) {
            this.fogged = fogOver(drawn.fog, this);
            this.shape.coverWith(drawn.fog, this.fogged);
        }
        this.conflicts = findConflicts(this.shape, this.progress.values, allowed);
        if (!this.isFinished())
            this.outcome = "open";
        else if (drawn && !solution)
            this.outcome = "unconfirmed";
        else
            this.outcome = this.isGivenAway() ? "revealed" : "solved";
        this.progress.solved = this.outcome === "solved";
    }
}
