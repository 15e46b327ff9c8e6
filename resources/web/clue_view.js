import { drawClues, drawSample } from "./strokes.js";
import { addSvg } from "./svg.js";

/** The clues on the board, and a sample of each kind beside the rule that it follows. */
export class ClueView {
    /**
     * @param {import("./shape.js").Shape} shape
     * @param {Element} ground The layer under the grid's lines.
     * @param {Element} lines
     * @param {Element} rules A list of the puzzle's rules.
     */
    constructor(shape, ground, lines, rules) {
        this.shape = shape;
        this.halos = addSvg(ground, "g", { class: "halos" });
        this.drawn = [...drawClues(ground, shape, shape.clues, false),
                      ...drawClues(lines, shape, shape.clues, true)];
        this.rules = [...rules.children].map(element => {
            const clues = shape.clues.filter(({ words }) => words.rule === element.textContent);
            const visible = clues.find(({ strokes }) => strokes.length > 0);
            if (visible)
                drawSample(element, shape, visible);
            return { element, clues };
        });
    }

    /** The size of the smallest text, as a part of a cell. */
    smallestScale() {
        return this.shape.clues.flatMap(({ strokes }) => strokes).reduce(
            (least, { stroke }) => stroke.is === "label" ? Math.min(least, stroke.size) : least, 1);
    }

    /**
     * Lights up the clues of the selected cell, and marks those that are broken.
     * @param {number} selected
     * @param {Conflict[]} conflicts
     */
    show(selected, conflicts) {
        const lit = new Set(this.shape.clues.filter(({ cells }) => cells.includes(selected)));
        const broken = new Set(conflicts.map(({ clue }) => clue));
        this.halos.replaceChildren();
        for (const { clue, element } of this.drawn) {
            element.classList.toggle("lit", lit.has(clue));
            element.classList.toggle("broken", broken.has(clue));
            if (lit.has(clue) || broken.has(clue))
                this.halos.append(element.cloneNode(true));
        }
        for (const { element, clues } of this.rules)
            element.classList.toggle("lit", clues.some(clue => lit.has(clue)));
    }
}
