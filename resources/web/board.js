import { ArtworkView } from "./artwork.js";
import { ClueView } from "./clue_view.js";
import { bitOf, digitsUpTo, symbolOf } from "./digits.js";
import { drawGround, drawLines } from "./drawing.js";
import { add, byId, page, say } from "./page.js";

// In CSS pixels.
const cellForAFinger = 28;
const zoomedCell = 52;
const largestCell = 96;
const legiblePrint = 9;
const zoomedPrint = 10;

/** Shows a game as a table of cells. It holds no state of play. */
export class BoardView {
    /**
     * @param {HTMLElement} element
     * @param {import("./game.js").Game} game
     * @param {(cell: number) => void} onPick
     */
    constructor(element, game, onPick) {
        const { shape, puzzle } = game;
        this.element = element;
        this.game = game;
        element.replaceChildren();
        element.classList.toggle("clued", shape.clues.length > 0 && !puzzle.drawn);
        element.classList.toggle("lined", puzzle.linesCellEdges === true);
        element.style.setProperty("--rows", String(shape.rows));
        element.style.setProperty("--columns", String(shape.columns));
        const across = Math.ceil(Math.sqrt(shape.size));
        const noteScale = (puzzle.linesCellEdges ? 0.68 : 0.8) / across;
        element.style.setProperty("--across", String(across));
        element.style.setProperty("--note-scale", String(noteScale));

        const ground = drawGround(element, shape);
        const rows = Array.from({ length: shape.rows }, () => add(element, "div"));
        rows.forEach(row => row.setAttribute("role", "row"));
        this.cells = shape.locations.map(([row, column], cell) => {
            const box = add(rows[row], "div", "cell");
            box.id = `cell-${cell}`;
            box.setAttribute("role", "gridcell");
            box.style.gridArea = `${row + 1} / ${column + 1}`;
            box.addEventListener("click", () => onPick(cell));
            return box;
        });
        const lines = drawLines(element, shape);
        this.artwork = puzzle.drawn && new ArtworkView(shape, puzzle.drawn, ground, lines);
        this.clueView =
            puzzle.clues && !puzzle.drawn && new ClueView(shape, ground, lines, byId("rules"));
        this.smallestScale = Math.min(noteScale, this.clueView ? this.clueView.smallestScale() : 1);
    }

    /**
     * Whole pixels for each cell keep the lines even. It tells whether zooming would help.
     * @param {number} width
     * @param {number} height
     * @param {boolean} zoomed
     */
    fit(width, height, zoomed) {
        const { rows, columns, margins: [left, top, right, bottom] } = this.game.shape;
        const [across, down] = [left + columns + right, top + rows + bottom];
        const fitting = Math.floor(Math.min(width / across, height / down, largestCell));
        const cramped = fitting < cellForAFinger || fitting * this.smallestScale < legiblePrint;
        const enlarged = Math.max(zoomedCell, Math.ceil(zoomedPrint / this.smallestScale));
        const cell = zoomed && cramped ? enlarged : fitting;
        const margins = [top, right, bottom, left].map(margin => Math.floor(margin * cell));
        const { style } = this.element;
        style.setProperty("--cell", `${cell}px`);
        style.setProperty("--pixel", `${1 / cell}px`);
        style.setProperty("--widest-margin", `${Math.max(...margins)}px`);
        style.margin = margins.map(margin => `${margin + 2}px`).join(" ");
        this.element.classList.toggle("tiny", !zoomed && fitting < cellForAFinger / 2);
        return cramped;
    }

    /**
     * @param {number} selected
     * @param {number[]} mistakes
     */
    show(selected, mistakes) {
        const { shape, givens, progress, conflicts, fogged } = this.game;
        const busy = new Set(shape.drawn ? shape.drawn.busy : []);
        const peers = shape.peersOf(selected);
        const clashing = new Set(conflicts.flatMap(conflict => conflict.cells));
        this.cells.forEach((box, cell) => {
            const value = progress.values[cell];
            const states = {
                given: givens[cell] !== 0,
                peer: peers.has(cell),
                same: value !== 0 && value === progress.values[selected],
                conflict: clashing.has(cell),
                wrong: mistakes.includes(cell),
                busy: busy.has(cell) && !fogged.has(cell),
            };
            for (const [name, holds] of Object.entries(states))
                box.classList.toggle(name, holds);
            box.setAttribute("aria-selected", String(cell === selected));
            const label = this.labelOf(cell, states);
            if (label !== box.getAttribute("aria-label")) {
                box.setAttribute("aria-label", label);
                this.fill(box, cell);
            }
        });
        if (this.artwork)
            this.artwork.show(progress.values, fogged);
        if (this.clueView)
            this.clueView.show(selected, conflicts);
        this.element.setAttribute("aria-activedescendant", this.cells[selected].id);
    }

    /** @param {number} cell */
    scrollTo(cell) {
        this.cells[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
    }

    /** @param {number} cell */
    notesIn(cell) {
        const { shape, progress } = this.game;
        return digitsUpTo(shape.size).filter(digit => progress.notes[cell] & bitOf(digit));
    }

    /**
     * @param {HTMLElement} box
     * @param {number} cell
     */
    fill(box, cell) {
        const { shape, progress } = this.game;
        box.replaceChildren();
        const noted = this.notesIn(cell);
        if (progress.values[cell] !== 0) {
            add(box, "span", "value", symbolOf(progress.values[cell]));
        } else if (noted.length > 0) {
            const notes = add(box, "span", "notes");
            for (const digit of digitsUpTo(shape.size))
                add(notes, "span", "", noted.includes(digit) ? symbolOf(digit) : "");
        }
    }

    /**
     * What a screen reader says.
     * @param {number} cell
     * @param {{conflict: boolean, wrong: boolean}} faults
     */
    labelOf(cell, faults) {
        const { shape, givens, progress, puzzle } = this.game;
        const [row, column] = shape.locations[cell];
        const value = progress.values[cell];
        const notes = this.notesIn(cell).map(symbolOf).join(" ");
        let key = notes ? "cellNotes" : "cellEmpty";
        if (givens[cell] !== 0)
            key = "cellGiven";
        else if (faults.wrong)
            key = "cellWrong";
        else if (value !== 0)
            key = faults.conflict ? "cellConflict" : "cellEntry";
        const label = say(key, row + 1, column + 1, value === 0 ? notes : symbolOf(value));
        const clues = this.artwork ? this.artwork.wordsAt(cell, this.game.fogged)
            : puzzle.phrases && page.clueParts.phrases[puzzle.phrases[cell]];
        return clues ? say("cellWithClues", label, clues) : label;
    }
}
