// What ui/print/web_data.cpp puts into the page. Cells are indices in reading order, and a set of
// digits is a number whose lowest bit stands for 1.

type HouseKind = "box" | "region" | "row" | "column" | "diagonal" | "extra";

interface House {
    kind: HouseKind;
    cells: number[];
}

interface ShapeData {
    size: number;
    rows: number;
    columns: number;
    /** Each cell's row and column, from 0. */
    locations: [number, number][];
    /** Boxes or regions first, if it has any. */
    houses: House[];
}

/** Each cell's digit, or 0, and its notes. */
interface Position {
    values: number[];
    notes: number[];
}

/** What Start again resets, apart from the board. */
interface Attempt {
    seconds: number;
    /** Whether a digit was revealed. Undo does not take that back. */
    helped: boolean;
    /** It began with progress in which the solution had been shown. */
    cameRevealed: boolean;
}

interface PuzzleData {
    /** The same for the same puzzle in any page. */
    id: string;
    /** An index into PageData.shapes. */
    shape: number;
    /** For each clue two numbers: an index into ClueParts.patterns, and its origin. */
    clues?: number[];
    /** For each cell, an index into ClueParts.phrases. */
    phrases?: number[];
    /** The room that clues take to the left, top, right and bottom, in cells. */
    margins?: number[];
    /** Notes must keep clear of the cells' edges. */
    linesCellEdges?: true;
    /** Its houses and clues are then only the rules that are sure to hold. */
    drawn?: AsDrawn;
    /** An index into PageData.ruleLists. */
    rules: number;
    givens: string;
    /** The digits allowed in each cell, where the puzzle limits them. */
    allowed?: number[];
    /** Absent when there is none. That of a puzzle as drawn may leave cells empty. */
    solution?: string;
    unique: boolean;
    /** Progress that came with the puzzle. Its id is the same for the same position. */
    start?: Position & { id: string; attempt: Attempt };
    title: string;
    subtitle: string;
    description: string;
}

interface PageData {
    /** Translated sentences, in which %1 and %2 stand for arguments. */
    text: Record<string, string>;
    shapes: ShapeData[];
    /** The rules of a puzzle, a translated sentence for each. */
    ruleLists: string[][];
    /** Only there if a puzzle has clues, as are the modules that judge and draw them. */
    clueParts: ClueParts;
    puzzles: PuzzleData[];
}

/** A cell, with a digit and notes. */
type CellChange = [number, number, number];

/** What a step did, where that is more than to change cells. */
interface Deed {
    /** The number of steps before it. */
    at: number;
    kind: "reveal" | "revealAll" | "begin";
    /** For "begin": the attempt on the other side of the step. */
    attempt?: Attempt;
}

/** The record that the browser keeps of a game. tests/fixtures/web has one of each version. */
interface Progress extends Position, Attempt {
    /** Version 1 has only values, notes, undo, redo, seconds and solved. */
    version: number;
    /** Counts the writes, so that a stored clock can name the record that it belongs to. */
    revision: number;
    undo: CellChange[][];
    redo: CellChange[][];
    /** In the order of their steps. */
    deeds: Deed[];
    /** The ids of the progress that pages have brought. Each is taken only once. */
    seenStarts: string[];
    solved: boolean;
}

/** Cells that break a rule together. */
interface Conflict {
    cells: number[];
    /** A translated sentence. */
    why: string;
    /** The one that is broken, if it is not a house. */
    clue?: Clue;
}
