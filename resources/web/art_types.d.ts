// What ui/print/web_artwork.cpp puts into the page for a puzzle as drawn. Lengths are in cells, and
// an ink is an index into AsDrawn.inks.

/** See ui/paint/art/pieces.h. */
type Piece = (Trace | Lettering) & {
    /** A cell, and the digit that takes this piece's place when it is entered there. */
    givesWayTo?: [number, number];
};

interface Trace {
    /** As in SVG. */
    path: string;
    fill?: number;
    line?: number;
    width: number;
    dashes?: number[];
    flatEnds?: true;
}

interface Lettering {
    text: string;
    /** An anchor's x and y, an angle to turn by, and from there the middle of the baseline. */
    place: number[];
    size: number;
    fill: number;
    /** The width of a line in the ground's colour round its letters. */
    halo: number;
}

/** See core/model/as_drawn.h. */
interface Fog {
    clear: number[];
    /** Each has its causes, and then its effects. */
    triggers: [number[], number[]][];
    /** For each of the puzzle's clues, the cells that must be clear before it counts. */
    clueNeeds: number[][];
    /** What a screen reader says of a cell under it. */
    phrase: string;
}

interface AsDrawn {
    /** The pieces below and above the lines of the grid. */
    under: Piece[];
    over: Piece[];
    /** Each is a colour for the light theme and one for the dark. */
    inks: [string, string][];
    /** The cells whose digits need a halo. */
    busy: number[];
    hasGridLines: boolean;
    /** Heavy lines beside those of the regions: each has the x and y of its two ends. */
    outlines: number[][];
    /** For each cell, its remarks: an index into `sentences`, then the cells that must be clear. */
    remarks: number[][][];
    sentences: string[];
    fog?: Fog;
}
