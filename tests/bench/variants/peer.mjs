// Times Interactive-Sudoku-Solver for bench_variants: `node peer.mjs CHECKOUT RUNS`. It reads one
// puzzle a line as JSON, and answers each with a line: the solutions found, up to two, and the
// median processor time in milliseconds after a run to warm up.
//
// With `node peer.mjs CHECKOUT candidates LIMIT` it answers with its "all possibilities", a mask for
// each cell, and their time. They are left out if they take more than LIMIT milliseconds.

import path from "node:path";
import readline from "node:readline";
import url from "node:url";

globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const [checkout, task, limit] = process.argv.slice(2);
let Peer, SudokuBuilder, CellGeometry;

async function loadPeer() {
    const load = file => import(url.pathToFileURL(path.resolve(checkout, "js", file)).href);
    ({ SudokuConstraint: Peer } = await load("sudoku_constraint.js"));
    ({ SudokuBuilder } = await load("solver/sudoku_builder.js"));
    ({ CellGeometry } = await load("cell_geometry.js"));
}

/** Our rules in the peer's own words, so that it uses its best handler for each. */
function translations({ size, clues }, geometry) {
    const id = cell => geometry.makeCellIdFromIndex(cell);
    const pair = (holds, cells) => new Peer.Pair(Peer.Pair.fnToKey(holds, size), "", ...cells.map(id));
    const plain = Type => cells => new Type(...cells.map(id));
    const numbered = Type => (cells, [number]) => new Type(number, ...cells.map(id));
    const outside = Type => (cells, [number]) => Type.fromCells(number, cells.map(id), geometry);
    const has = rule => clues.some(clue => clue.rule === rule);
    const sides = cell => [cell - size, cell + size, cell % size ? cell - 1 : -1, (cell + 1) % size ? cell + 1 : -1]
        .filter(other => other >= 0 && other < size * size);
    const isMarked = (rule, ...cells) =>
        clues.some(clue => clue.rule === rule && cells.every(cell => clue.cells.includes(cell)));
    const undotted = holds => [...Array(size * size).keys()].flatMap(cell =>
        sides(cell).filter(other => other > cell && !isMarked("kropki", cell, other))
            .map(other => pair(holds, [cell, other])));
    const fortress = (rule, holds) => ([cell]) =>
        sides(cell).filter(other => !isMarked(rule, other)).map(other => pair(holds, [cell, other]));
    const apart = (a, b) => Math.abs(a - b) !== 1;
    return {
        "killer": (cells, [sum]) => sum ? new Peer.Cage(sum, ...cells.map(id)) : plain(Peer.AllDifferent)(cells),
        "thermo": plain(Peer.Thermo),
        "slow-thermo": cells => pair((a, b) => a <= b, cells),
        "arrow": (cells, [bulb]) => bulb === 1 ? plain(Peer.Arrow)(cells) : numbered(Peer.PillArrow)(cells, [bulb]),
        "double-arrow": plain(Peer.DoubleArrow),
        "whispers": numbered(Peer.Whisper),
        "renban": plain(Peer.Renban),
        "palindrome": plain(Peer.Palindrome),
        "between": plain(Peer.Between),
        "lockout": numbered(Peer.Lockout),
        "region-sum": plain(Peer.RegionSumLine),
        "zipper": plain(Peer.Zipper),
        "entropic": plain(Peer.Entropic),
        "modular": cells => numbered(Peer.Modular)(cells, [3]),
        "parity-line": cells => numbered(Peer.Modular)(cells, [2]),
        "nabner": cells =>
            new Peer.PairX(Peer.PairX.fnToKey((a, b) => Math.abs(a - b) > 1, size), "", ...cells.map(id)),
        "kropki": (cells, [difference, ratio]) => {
            if (difference === 1 || ratio === 2)
                return plain(ratio === 2 ? Peer.BlackDot : Peer.WhiteDot)(cells);
            return pair((a, b) => Math.max(a, b) === Math.min(a, b) * ratio + difference, cells);
        },
        "negative-ratio": () =>
            has("non-consecutive") ? new Peer.StrictKropki() : undotted((a, b) => a !== 2 * b && b !== 2 * a),
        "non-consecutive": () => {
            if (has("negative-ratio"))
                return [];
            return has("kropki") ? undotted(apart) : new Peer.AntiConsecutive();
        },
        "xv": (cells, [total]) => plain(total === 10 ? Peer.X : Peer.V)(cells),
        "negative-xv": () => new Peer.StrictXV(),
        "greater-than": plain(Peer.GreaterThan),
        "quadruple": ([corner], digits) => new Peer.Quad(id(corner), ...digits),
        "odd-even": ([cell], [remainder]) =>
            new Peer.Given(id(cell), ...[...Array(size + 1).keys()].filter(d => d > 0 && d % 2 === remainder)),
        "pencil-marks": ([cell], digits) => new Peer.Given(id(cell), ...digits),
        "maximum": fortress("maximum", (a, b) => a > b),
        "minimum": fortress("minimum", (a, b) => a < b),
        "clone": cells => cells.slice(cells.length / 2).map((copy, i) => new Peer.SameValues(2, id(cells[i]), id(copy))),
        "extra-region": plain(Peer.AllDifferent),
        "column-indexer": cells => numbered(Peer.Indexing)(cells, ["C"]),
        "row-indexer": cells => numbered(Peer.Indexing)(cells, ["R"]),
        "little-killer": (cells, [sum]) =>
            cells.length === 1 ? new Peer.Given(id(cells[0]), sum) : outside(Peer.LittleKiller)(cells, [sum]),
        "sandwich": outside(Peer.Sandwich),
        "x-sum": outside(Peer.XSum),
        "skyscraper": outside(Peer.Skyscraper),
        "anti-knight": () => new Peer.AntiKnight(),
        "anti-king": () => new Peer.AntiKing(),
        "disjoint": () => new Peer.DisjointSets(),
    };
}

/** Null if the peer lacks one of the rules. */
function constraintsOf(puzzle) {
    const name = `${puzzle.size}x${puzzle.size}`;
    const geometry = CellGeometry.fromGridSize(puzzle.size);
    const ids = cells => cells.map(cell => geometry.makeCellIdFromIndex(cell));
    const translate = translations(puzzle, geometry);
    if (!puzzle.clues.every(({ rule }) => rule in translate))
        return null;
    return new Peer.Container([
        new Peer.Shape(name),
        puzzle.regions.length > 0 ? new Peer.NoBoxes() : [],
        puzzle.regions.map(cells => new Peer.Jigsaw(name, ...ids(cells))),
        puzzle.diagonals.map(slope => new Peer.Diagonal(slope)),
        puzzle.options.map((digits, cell) => digits.length < puzzle.size ? new Peer.Given(...ids([cell]), ...digits) : []),
        puzzle.clues.map(({ rule, cells, numbers }) => translate[rule](cells, numbers)),
    ].flat(2));
}

function timed(constraints) {
    const before = process.cpuUsage();
    const solver = SudokuBuilder.build(SudokuBuilder.resolveConstraint(constraints));
    const solutions = solver.countSolutions(2);
    const { user, system } = process.cpuUsage(before);
    return { solutions, ms: (user + system) / 1000 };
}

function medianTimed(constraints) {
    const results = Array.from({ length: Number(task) + 1 }, () => timed(constraints)).slice(1);
    return results.sort((a, b) => a.ms - b.ms)[Math.floor(results.length / 2)];
}

function timedCandidates(constraints, size) {
    const before = process.cpuUsage();
    const elapsed = () => {
        const { user, system } = process.cpuUsage(before);
        return (user + system) / 1000;
    };
    const outOfTime = new Error("out of time");
    const solver = SudokuBuilder.build(SudokuBuilder.resolveConstraint(constraints));
    solver.setProgressCallback(() => {
        if (elapsed() > Number(limit))
            throw outOfTime;
    }, 12);
    try {
        const counts = solver.solveAllPossibilities(1);
        const ms = elapsed();
        const maskOf = cell => counts.slice(cell * size, (cell + 1) * size)
            .reduce((mask, count, digit) => count > 0 ? mask | 1 << digit : mask, 0);
        return { candidates: [...Array(size * size).keys()].map(maskOf), ms };
    } catch (error) {
        if (error !== outOfTime)
            throw error;
        return { ms: elapsed() };
    }
}

/** A short run is repeated, since warming up may have been much of it. */
function warmCandidates(constraints, size) {
    const first = timedCandidates(constraints, size);
    const second = first.ms < 200 ? timedCandidates(constraints, size) : first;
    return second.ms < first.ms ? second : first;
}

loadPeer().then(() => readline.createInterface({ input: process.stdin }).on("line", line => {
    const puzzle = JSON.parse(line);
    const constraints = constraintsOf(puzzle);
    const measure = task === "candidates" ? warmCandidates : medianTimed;
    console.log(JSON.stringify(constraints ? measure(constraints, puzzle.size) : {}));
}));
