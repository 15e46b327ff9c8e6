import { bitOf } from "./digits.js";

/** The cells of a board and the houses and cages that bind them. */
export class Shape {
    /**
     * @param {ShapeData} data
     * @param {Cage[]} cages
     */
    constructor(data, cages) {
        this.size = data.size;
        this.rows = data.rows;
        this.columns = data.columns;
        this.locations = data.locations;
        this.houses = data.houses;
        this.cages = cages;
        this.cells = data.locations.map((_, cell) => cell);
        this.cellsByPlace = new Map(
            data.locations.map(([row, column], cell) => [row * data.columns + column, cell]));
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
    cageOf(cell) {
        return this.cages.find(cage => cage.cells.includes(cell));
    }

    /** @param {number} cell */
    peersOf(cell) {
        const groups = [...this.houses, ...this.cages].filter(group => group.cells.includes(cell));
        const peers = new Set(groups.flatMap(group => group.cells));
        peers.delete(cell);
        return peers;
    }
}

/**
 * @param {Conflict["kind"]} kind
 * @param {number[]} cells
 * @param {number[]} values
 * @returns {Conflict[]}
 */
function repeatsIn(kind, cells, values) {
    const present = new Set(cells.map(cell => values[cell]).filter(value => value !== 0));
    return [...present]
        .map(value => ({ kind, value, cells: cells.filter(cell => values[cell] === value) }))
        .filter(conflict => conflict.cells.length > 1);
}

/**
 * @param {Cage} cage
 * @param {number[]} values
 * @returns {Conflict[]}
 */
function wrongSumIn(cage, values) {
    const filled = cage.cells.filter(cell => values[cell] !== 0);
    const total = filled.reduce((sum, cell) => sum + values[cell], 0);
    const fits = filled.length === cage.cells.length ? total === cage.sum : total < cage.sum;
    return cage.sum === 0 || fits ? [] : [{ kind: "sum", value: cage.sum, cells: filled }];
}

/**
 * @param {Shape} shape
 * @param {number[]} values
 * @param {number[]} [allowed]
 * @returns {Conflict[]}
 */
export function findConflicts(shape, values, allowed) {
    /** @type {Conflict[]} */
    const forbidden = shape.cells
        .filter(cell => allowed && values[cell] !== 0 && !(allowed[cell] & bitOf(values[cell])))
        .map(cell => ({ kind: "allowed", value: values[cell], cells: [cell] }));
    return [
        ...shape.houses.flatMap(house => repeatsIn(house.kind, house.cells, values)),
        ...shape.cages.flatMap(cage => repeatsIn("cage", cage.cells, values)),
        ...shape.cages.flatMap(cage => wrongSumIn(cage, values)),
        ...forbidden,
    ];
}
