// Finds what findBreaches() in core/model finds, and a test holds the two together.

import { isSumOff, narrow } from "./constraints.js";
import { bitOf, digitsUpTo, symbolOf } from "./digits.js";
import { filledIn } from "./page.js";

/**
 * Whether the constraints can be kept if only these cells are filled.
 * @param {Constraint[]} constraints
 * @param {number[]} filled
 * @param {number[]} values
 * @param {number} size
 */
function admits(constraints, filled, values, size) {
    const options = new Map(filled.map(cell => [cell, bitOf(values[cell])]));
    const optionsOf = (/** @type {number} */ cell) => options.get(cell) || 2 ** size - 1;
    for (let changed = true; changed;) {
        changed = false;
        for (const { form, cells } of constraints) {
            const kept = narrow(form, cells.map(optionsOf), size);
            for (const [place, cell] of cells.entries()) {
                const digits = optionsOf(cell) & kept[place];
                if (digits === 0)
                    return false;
                changed = changed || digits !== optionsOf(cell);
                options.set(cell, digits);
            }
        }
    }
    return true;
}

/**
 * The digits that break a clue, whatever is put in the empty cells.
 * @param {Clue} clue
 * @param {number[]} values
 * @param {number} size
 * @returns {Conflict[]}
 */
export function breachesOf(clue, values, size) {
    /** @type {(cells: number[]) => number[]} */
    const filledAmong = cells => [...new Set(cells)].filter(cell => values[cell] !== 0);

    /** @type {(constraints: Constraint[], cells: number[]) => Conflict[]} */
    const inspectTogether = (constraints, cells) => {
        let culprits = filledAmong(cells);
        if (culprits.length === 0 || admits(constraints, culprits, values, size))
            return [];
        for (const suspect of [...culprits].reverse()) {
            const fewer = culprits.filter(cell => cell !== suspect);
            if (fewer.length > 0 && !admits(constraints, fewer, values, size))
                culprits = fewer;
        }
        return [{ clue, cells: culprits, why: clue.words.broken }];
    };

    /** @type {(cells: number[]) => Conflict[]} */
    const repeatsAmong = cells => digitsUpTo(size).flatMap(digit => {
        const twins = cells.filter(cell => values[cell] === digit);
        return twins.length < 2
            ? [] : [{ clue, cells: twins, why: filledIn(clue.words.repeat, symbolOf(digit)) }];
    });

    /** @type {(form: SumForm, cells: number[]) => Conflict[]} */
    const inspectSum = (form, cells) => {
        const culprits = filledAmong(cells);
        if (culprits.length === 0 || !isSumOff(form, cells.map(cell => values[cell]), size))
            return [];
        const stated = form.sides.find(side => side.length === 1);
        const why = stated ? filledIn(clue.words.total, stated[0]) : clue.words.broken;
        return [{ clue, cells: culprits, why }];
    };

    const breaches = clue.constraints.flatMap(({ form, cells }) => {
        if (form.is === "sum")
            return inspectSum(form, cells);
        const repeats = form.is === "distinct" ? repeatsAmong(cells) : [];
        return repeats.length > 0 ? repeats : inspectTogether([{ form, cells }], cells);
    });
    // Digits that stand apart on a line can leave no room for those between them.
    return breaches.length === 0 && clue.isLine && clue.constraints.length > 1
        ? inspectTogether(clue.constraints, clue.cells) : breaches;
}
