// The forms of core/model/constraints, as far as it takes to see that one is broken. `options`
// holds a set of digits for each of a constraint's cells.

import { bitOf, digitsUpTo } from "./digits.js";

/** @param {number} digits */
const isSingle = digits => (digits & (digits - 1)) === 0;

/** @param {number[]} sets */
const unionOf = sets => sets.reduce((all, digits) => all | digits, 0);

/** @type {(digits: number) => number} */
const countOf = digits => digits === 0 ? 0 : 1 + countOf(digits & (digits - 1));

/**
 * @param {PairForm} form
 * @param {number[]} options
 */
function narrowPair({ partners }, [first, second]) {
    const fitting = digitsUpTo(partners.length)
        .filter(digit => first & bitOf(digit) && second & partners[digit - 1]);
    return [unionOf(fitting.map(bitOf)), second & unionOf(fitting.map(each => partners[each - 1]))];
}

/**
 * @param {DistinctForm} form
 * @param {number[]} options
 */
function narrowDistinct({ sets }, options) {
    const singles = options.filter(isSingle);
    const taken = unionOf(singles);
    const pool = unionOf(options);
    if (countOf(taken) < singles.length || countOf(pool) < options.length)
        return options.map(() => 0);
    const fitting = sets.filter(set => (set & ~pool) === 0 && options.every(each => each & set));
    const usable = sets.length > 0 ? unionOf(fitting) : pool;
    return options.map(digits => usable & (isSingle(digits) ? digits : digits & ~taken));
}

/** @type {WeakMap<AutomatonForm, Int32Array[]>} */
const tablesByForm = new WeakMap();

/**
 * For each cell, where each digit leads from each node.
 * @param {AutomatonForm} form
 */
function tablesOf(form) {
    const tables = tablesByForm.get(form) || form.tables.map(runs => {
        const targets = [];
        let target = 0;
        for (let at = 0; at < runs.length; at += 2) {
            for (let left = runs[at + 1]; left > 0; --left)
                targets.push(target += runs[at]);
        }
        return Int32Array.from(targets);
    });
    tablesByForm.set(form, tables);
    return tables;
}

/**
 * @param {AutomatonForm} form
 * @param {number[]} options
 * @param {number} size
 */
function narrowAutomaton(form, options, size) {
    const tables = tablesOf(form);
    const kept = options.map(() => 0);
    /** @type {Map<number, boolean>[]} */
    const known = options.map(() => new Map());
    /** @type {(place: number, node: number) => boolean} */
    const leadsToEnd = (place, node) => {
        if (place === options.length)
            return true;
        let leads = known[place].get(node);
        if (leads === undefined) {
            const table = tables[place];
            let digits = 0;
            for (let digit = 1; digit <= size; ++digit) {
                const target = table[(digit - 1) * table.length / size + node];
                if (options[place] & bitOf(digit) && target >= 0 && leadsToEnd(place + 1, target))
                    digits |= bitOf(digit);
            }
            kept[place] |= digits;
            leads = digits !== 0;
            known[place].set(node, leads);
        }
        return leads;
    };
    leadsToEnd(0, 0);
    return kept;
}

/**
 * The options without digits that cannot keep the constraint. A sum takes none: see isSumOff().
 * @param {Form} form
 * @param {number[]} options
 * @param {number} size
 * @returns {number[]}
 */
export function narrow(form, options, size) {
    switch (form.is) {
    case "allowed":
        return [options[0] & form.digits];
    case "distinct":
        return narrowDistinct(form, options);
    case "pair":
        return narrowPair(form, options);
    case "automaton":
        return narrowAutomaton(form, options, size);
    case "sum":
        return options;
    }
}

/**
 * Whether one side already holds more than another can come to. A stated total counts as missed
 * only once it is passed, or the other side is full.
 * @param {SumForm} form
 * @param {number[]} digits In the constraint's cells, with 0 for an empty one.
 * @param {number} size
 */
export function isSumOff({ sides }, digits, size) {
    let next = 0;
    const totals = sides.map(([constant, ...weights]) => {
        const total = { held: constant, emptyWeight: 0, isStated: weights.length === 0 };
        for (const weight of weights) {
            const digit = digits[next++];
            total.held += digit * weight;
            total.emptyWeight += digit === 0 ? weight : 0;
        }
        return total;
    });
    return totals.some(one => totals.some(other =>
        one.held + Math.sign(one.emptyWeight) > other.held + other.emptyWeight * size
        && (!one.isStated || other.emptyWeight === 0)));
}
