import { breachesOf } from "./breaches.js";
import { cluesOf } from "./clues.js";
import { bitOf, symbolOf } from "./digits.js";
import { page, say } from "./page.js";

/** The cells of a board and the houses and clues that bind them. */
export class Shape {
    /** @param {PuzzleData} puzzle */
    constructor(puzzle) {
        const data = page.shapes[puzzle.shape];
        this.size = data.size;
        this.rows = data.rows;
        this.columns = data.columns;
        this.locations = data.locations;
        this.drawn = puzzle.drawn;
        this.allHouses = data.houses;
        this.allClues = puzzle.clues ? cluesOf(puzzle.clues) : [];
        /** These two leave out what is under fog. */
        this.houses = this.allHouses;
        this.clues = this.allClues;
        this.margins = puzzle.margins || [0, 0, 0, 0];
        this.cells = data.locations.map((_, cell) => cell);
        this.cellsByPlace = new Map(
            data.locations.map(([row, column], cell) => [row * data.columns + column, cell]));
    }

    /**
     * Keeps the rules that can be seen whole.
     * @param {Fog} fog
     * @param {Set<number>} fogged
     */
    coverWith(fog, fogged) {
        const areClear = (/** @type {number[]} */ cells) => !cells.some(cell => fogged.has(cell));
        this.houses =
            this.allHouses.filter(({ kind, cells }) => kind !== "extra" || areClear(cells));
        this.clues = this.allClues.filter((_, index) => areClear(fog.clueNeeds[index]));
    }

    /**
     * Undefined outside the board and in its gaps.
     * @param {number} row
     * @param {number} column
     */
    cellAt(row, column) {
        const inside = column >= 0 && column < this.columns;
        return inside ? this.cellsByPlace.get(row * this.columns + column) : undefined;
    }

    /**
     * The next cell in a direction, across gaps and round the edges.
     * @param {number} cell
     * @param {number} down
     * @param {number} right
     */
    nextFrom(cell, down, right) {
        let [row, column] = this.locations[cell];
        let next;
        do {
            row = (row + down + this.rows) % this.rows;
            column = (column + right + this.columns) % this.columns;
            next = this.cellAt(row, column);
        } while (next === undefined);
        return next;
    }

    /** @param {number} cell */
    peersOf(cell) {
        const distinct = this.clues.flatMap(clue => clue.constraints)
            .filter(({ form }) => form.is === "distinct");
        const groups = [...this.houses, ...distinct].filter(group => group.cells.includes(cell));
        const peers = new Set(groups.flatMap(group => group.cells));
        peers.delete(cell);
        return peers;
    }
}

/** @type {(kind: HouseKind | "allowed", cells: number[], values: number[]) => Conflict} */
const conflictOf = (kind, cells, values) =>
    ({ cells, why: say(`conflict-${kind}`, symbolOf(values[cells[0]])) });

/**
 * @param {House} house
 * @param {number[]} values
 */
function repeatsIn({ kind, cells }, values) {
    return [...new Set(cells.map(cell => values[cell]))]
        .map(value => cells.filter(cell => value !== 0 && values[cell] === value))
        .filter(twins => twins.length > 1)
        .map(twins => conflictOf(kind, twins, values));
}

/**
 * @param {Shape} shape
 * @param {number[]} values
 * @param {number[]} [allowed]
 * @returns {Conflict[]}
 */
export function findConflicts(shape, values, allowed) {
    const forbidden = shape.cells
        .filter(cell => allowed && values[cell] !== 0 && !(allowed[cell] & bitOf(values[cell])))
        .map(cell => conflictOf("allowed", [cell], values));
    return [
        ...shape.houses.flatMap(house => repeatsIn(house, values)),
        ...shape.clues.flatMap(clue => breachesOf(clue, values, shape.size)),
        ...forbidden,
    ];
}
