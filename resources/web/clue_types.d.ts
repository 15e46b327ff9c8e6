// What ui/print/web_clues.cpp puts into the page, and the clues that the script makes of it.

/** See core/model/constraints/constraint.h. */
type Form = AllowedForm | DistinctForm | PairForm | SumForm | AutomatonForm;

interface AllowedForm {
    is: "allowed";
    digits: number;
}

interface DistinctForm {
    is: "distinct";
    sets: number[];
}

interface PairForm {
    is: "pair";
    /** For each digit of the first cell, those that the second may hold. */
    partners: number[];
}

interface SumForm {
    is: "sum";
    /** Each is a constant, and then the weights of the constraint's next cells. */
    sides: number[][];
}

interface AutomatonForm {
    is: "automaton";
    /**
     * A table for each cell, which gives digit by digit, and then node by node, the next cell's
     * node or -1. It is packed as pairs of numbers: a step from the entry before, and how often.
     */
    tables: number[][];
}

/** See core/rules/strokes.h. Its spots count from the corner of its clue's origin. */
type Stroke = { overGrid?: true; ink?: string } & (
    | { is: "path"; points: number[]; width: number; fill?: string; dashes?: number[] }
    | { is: "disc"; spot: [number, number]; radius: number; width: number; fill?: string }
    | { is: "label"; spot: [number, number]; text: string; size: number; startsAtSpot?: true });

/** What is said of the clues that follow one rule. */
interface Wording {
    /** One of PageData.ruleLists' sentences. */
    rule: string;
    /** %1 is the digit that stands twice. */
    repeat: string;
    /** %1 is the stated total that is missed. */
    total: string;
    /** For any other fault. */
    broken: string;
}

/** A clue, wherever it lies. Its cells count from its origin, which is the first of them. */
interface Pattern {
    cells: number[];
    isLine?: true;
    /** Each is an index into ClueParts.forms, and then cells. */
    constraints: number[][];
    /** A pass, and an index into ClueParts.strokes. Each pass is drawn clue by clue. */
    strokes: [number, number][];
    /** An index into ClueParts.wordings. The pattern that only draws houses has none. */
    words?: number;
}

/** What the clues of all puzzles are made of, each thing once. */
interface ClueParts {
    patterns: Pattern[];
    forms: Form[];
    strokes: Stroke[];
    wordings: Wording[];
    /** What a screen reader says of a cell's clues. */
    phrases: string[];
}

interface Constraint {
    form: Form;
    cells: number[];
}

/** A pattern at its place. */
interface Clue {
    origin: number;
    cells: number[];
    isLine: boolean;
    constraints: Constraint[];
    strokes: { pass: number; stroke: Stroke }[];
    words: Wording;
}
