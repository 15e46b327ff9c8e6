import { BoardView } from "./board.js";
import { Game } from "./game.js";
import { arrowKeys, digitOfKey, mayRepeat, shortcutOfKey } from "./keys.js";
import { byId, say } from "./page.js";
import { buildKeypad, clockText, showControls, showMessage, showWords } from "./panel.js";
import { isAt } from "./progress.js";
import { SaveSlot } from "./storage.js";

/** Turns keys and taps into moves of one game, and shows and keeps the result. */
export class PlayScreen {
    /** @param {PuzzleData} puzzle */
    constructor(puzzle) {
        this.slot = new SaveSlot(puzzle);
        const game = new Game(puzzle, this.slot.readNews());
        this.game = game;
        this.selected = 0;
        this.noting = false;
        /** @type {number[]} What the last check found. */
        this.mistakes = [];
        showWords(puzzle);
        this.board = new BoardView(byId("board"), game, cell => this.select(cell));
        buildKeypad(game.shape.size, digit => this.write(digit, this.noting));

        /** @type {Record<string, () => void>} By the id of their button. */
        this.commands = {
            value: () => this.setNoting(false),
            note: () => this.setNoting(true),
            undo: () => this.move(() => this.turnTo(game.undo())),
            redo: () => this.move(() => this.turnTo(game.redo())),
            clear: () => this.move(() => game.clear(this.selected)),
            reveal: () => this.move(() => game.reveal(this.selected)),
            revealAll: () => this.move(() => game.revealAll()),
            restart: () => this.move(() => game.restart()),
            takeStart: () => this.move(() => game.takeStart()),
            check: () => this.check(),
            zoom: () => this.zoom(!byId("play").classList.contains("zoomed")),
        };
        for (const [id, command] of Object.entries(this.commands))
            byId(id).onclick = command;
        this.zoom(false);
        this.show();
        this.comment();
        if (game.tookStart) {
            this.slot.write(game.progress);
            showMessage(say("startTaken"));
        } else if (puzzle.start && game.outcome === "open" && !isAt(game.progress, puzzle.start)) {
            showMessage(say("startPassed"));
        }
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const action = this.actionFor(event);
        const isHeld = event.repeat && !mayRepeat(event);
        // A held Enter would press the button in focus over and over.
        if (action || (isHeld && event.key === "Enter"))
            event.preventDefault();
        if (action && !isHeld)
            action();
    }

    /** @param {KeyboardEvent} event */
    actionFor(event) {
        if (event.altKey)
            return undefined;
        if (event.ctrlKey || event.metaKey)
            return this.commands[shortcutOfKey(event) || ""];
        const digit = digitOfKey(event);
        if (digit === 0)
            return this.commands.clear;
        if (digit > 0 && digit <= this.game.shape.size)
            return () => this.write(digit, this.noting || event.shiftKey);
        const arrow = arrowKeys[event.key];
        if (arrow)
            return () => this.select(this.game.shape.nextFrom(this.selected, ...arrow));
        if (event.key === " " && !(event.target instanceof HTMLButtonElement))
            return () => this.setNoting(!this.noting);
        return undefined;
    }

    /** Called once a second. */
    tick() {
        if (document.hidden)
            return;
        if (this.game.outcome === "open")
            this.game.progress.seconds += 1;
        this.catchUp();
        if (this.game.outcome === "open")
            this.slot.writeClock(this.game.progress);
    }

    /** Takes up what was played in another tab. The selection, the mode and the zoom stay. */
    catchUp() {
        const news = this.slot.readNews();
        if (news) {
            const { start } = this.game.puzzle;
            this.alter(() => this.game.adopt(news));
            if (start && !news.seenStarts.includes(start.id))
                showMessage(say("startPassed"));
        }
        this.slot.catchUpClock(this.game.progress);
        byId("clock").textContent = clockText(this.game.progress.seconds);
    }

    fit() {
        // The frame's outer size, which does not change as its scroll bars come and go.
        const { width, height } = byId("frame").getBoundingClientRect();
        const border = 4;
        const zoomed = byId("play").classList.contains("zoomed");
        byId("zoom").hidden = !this.board.fit(width - border, height - border, zoomed);
    }

    /** @param {boolean} zoomed */
    zoom(zoomed) {
        byId("play").classList.toggle("zoomed", zoomed);
        byId("zoom").setAttribute("aria-pressed", String(zoomed));
        this.fit();
        this.board.scrollTo(this.selected);
    }

    /** @param {number} cell */
    select(cell) {
        this.selected = cell;
        this.show();
        this.board.element.focus({ preventScroll: true });
        this.board.scrollTo(cell);
    }

    /** @param {boolean} noting */
    setNoting(noting) {
        this.noting = noting;
        this.show();
    }

    /**
     * @param {number} digit
     * @param {boolean} asNote
     */
    write(digit, asNote) {
        const { game, selected } = this;
        this.move(() => asNote ? game.toggleNote(selected, digit) : game.enter(selected, digit));
    }

    /** @param {number[]} cells The first is selected, if there is one. */
    turnTo(cells) {
        if (cells.length > 0)
            this.selected = cells[0];
    }

    /** @param {() => void} change It is made to the newest board, wherever that was played. */
    move(change) {
        this.catchUp();
        this.alter(change);
        this.board.scrollTo(this.selected);
        const { progress } = this.game;
        const isBegun = progress.undo.length + progress.redo.length > 0;
        if (isBegun && !this.slot.write(progress) && byId("message").textContent === "")
            showMessage(say("notKept"));
    }

    /** @param {() => void} change */
    alter(change) {
        const before = [...this.game.progress.values];
        change();
        const { values } = this.game.progress;
        this.mistakes = this.mistakes.filter(cell => values[cell] === before[cell]);
        this.show();
        this.comment();
    }

    /** Selects a wrong entry, and the next one each time that it is asked again. */
    check() {
        this.catchUp();
        const wasMarked = this.mistakes.includes(this.selected);
        this.mistakes = this.game.mistakes();
        const from = this.selected + Number(wasMarked);
        this.turnTo([...this.mistakes.filter(cell => cell >= from), ...this.mistakes]);
        this.board.scrollTo(this.selected);
        this.show();
        if (this.mistakes.length > 0)
            showMessage(say("mistakes", this.mistakes.length), "bad");
        else if (this.game.outcome === "open" && this.game.puzzle.drawn && !this.game.puzzle.unique)
            showMessage(say("noneBroken"));
        else if (this.game.outcome !== "open" || !this.game.puzzle.solution)
            this.comment();
        else
            showMessage(say(this.game.puzzle.unique ? "allRight" : "noConflicts"), "good");
    }

    comment() {
        const { outcome, progress, puzzle } = this.game;
        const conflict = this.game.conflictAt(this.selected);
        const time = clockText(progress.seconds);
        if (outcome === "solved")
            showMessage(say(progress.helped ? "solvedWithHelp" : "solvedIn", time), "good");
        else if (outcome === "revealed")
            showMessage(say("revealed"));
        else if (outcome === "unconfirmed")
            showMessage(say("unconfirmed", time));
        else if (conflict)
            showMessage(conflict.why, "bad");
        else if (puzzle.drawn && !progress.values.includes(0))
            showMessage(say("fullButWrong"), "bad");
        else
            showMessage(puzzle.solution || puzzle.drawn ? "" : say("noSolution"));
    }

    show() {
        this.board.show(this.selected, this.mistakes);
        showControls(this.game, this.noting);
        byId("clock").textContent = clockText(this.game.progress.seconds);
    }
}
