// Finds what fogOver() in core/play finds, and a test holds the two together.

/**
 * The cells that are still hidden.
 * @param {Fog} fog
 * @param {import("./game.js").Game} game
 */
export function fogOver(fog, { shape, givens, solution, progress: { values } }) {
    const isRight = (/** @type {number} */ cell) =>
        givens[cell] === 0 && values[cell] !== 0 && values[cell] === solution[cell];
    const steps = fog.triggers.length === 0 ? [-1, 0, 1] : [0];
    const clear = new Set([
        ...fog.clear,
        ...shape.cells.filter(isRight).map(cell => shape.locations[cell]).flatMap(([row, column]) =>
            steps.flatMap(down => steps.map(right => shape.cellAt(row + down, column + right)))),
        ...fog.triggers.flatMap(([causes, effects]) => causes.every(isRight) ? effects : []),
    ]);
    return new Set(shape.cells.filter(cell => !clear.has(cell)));
}
