import { drawPreview } from "./drawing.js";
import { Game } from "./game.js";
import { add, byId, page, say } from "./page.js";
import { clockText } from "./panel.js";
import { SaveSlot } from "./storage.js";

/** Cards that are made together. It fills whole rows of one, two or three. */
const batchSize = 60;

/**
 * The game as it would open. Undefined for a puzzle that has not been begun.
 * @param {PuzzleData} puzzle
 */
function begunGameOf(puzzle) {
    const saved = new SaveSlot(puzzle).readNews();
    return saved || puzzle.start ? new Game(puzzle, saved) : undefined;
}

/** @param {Game} game */
function statusOf({ outcome, progress }) {
    const key = {
        open: "cardBegun",
        solved: "cardSolved",
        revealed: "cardRevealed",
        unconfirmed: "cardUnconfirmed",
    }[outcome];
    const helped = outcome === "solved" && progress.helped;
    return say(helped ? "cardHelped" : key, clockText(progress.seconds));
}

/**
 * Calls back as elements come near the screen, and as they leave it.
 * @param {string} attribute Holds an element's index.
 * @param {(index: number, isNear: boolean) => void} onChange
 */
function watchNearness(attribute, onChange) {
    return new IntersectionObserver(entries => {
        for (const { target, isIntersecting } of entries)
            onChange(Number(target.getAttribute(attribute)), isIntersecting);
    }, { rootMargin: "400px" });
}

/** A card for each puzzle. A batch of cards is only empty space until it comes near the screen. */
export class PuzzleList {
    constructor() {
        /** @type {{element: HTMLElement, indices: number[]}[]} */
        this.batches = [];
        /** @type {Map<number, Record<"link" | "preview" | "status", HTMLElement>>} */
        this.cards = new Map();
        this.batchWatcher =
            watchNearness("data-batch", (batch, isNear) => isNear && this.fill(batch));
        this.previewWatcher =
            watchNearness("data-index", (index, isNear) => this.draw(index, isNear));

        // The browser's own search cannot find a card that is not made.
        const field = /** @type {HTMLInputElement} */ (byId("find"));
        field.hidden = page.puzzles.length <= batchSize;
        field.placeholder = say("find");
        field.addEventListener("input", () => this.layOut(field.value));
        this.layOut("");
    }

    /** @param {string} query Leaves out the puzzles whose number and words do not have it. */
    layOut(query) {
        const wanted = query.trim().toLowerCase();
        const found = [...page.puzzles.keys()].filter(index => {
            const { title, subtitle, description } = page.puzzles[index];
            return wanted === "" || wanted === String(index + 1)
                || [title, subtitle, description].some(text => text.toLowerCase().includes(wanted));
        });
        this.batchWatcher.disconnect();
        this.previewWatcher.disconnect();
        this.cards.clear();
        byId("cards").replaceChildren();
        byId("found").textContent = found.length === 0 ? say("noneFound") : "";
        this.batches = Array.from({ length: Math.ceil(found.length / batchSize) }, (_, batch) => {
            const indices = found.slice(batch * batchSize, (batch + 1) * batchSize);
            const element = add(byId("cards"), "ul");
            element.dataset.batch = String(batch);
            element.style.setProperty("--count", String(indices.length));
            this.batchWatcher.observe(element);
            return { element, indices };
        });
        if (found.length > 0)
            this.fill(0);
    }

    /** Brings the tally and the cards up to date. */
    refresh() {
        const games = page.puzzles.map(begunGameOf);
        const solved = games.filter(game => game && game.outcome === "solved");
        byId("tally").textContent = say("tally", solved.length, games.length);
        this.previewWatcher.disconnect();
        for (const index of this.cards.keys())
            this.update(index, games[index]);
    }

    /** @param {number} index */
    focus(index) {
        const batch = this.batches.findIndex(({ indices }) => indices.includes(index));
        if (batch >= 0) {
            this.fill(batch);
            this.cardOf(index).link.focus();
        }
    }

    /** @param {number} batch */
    fill(batch) {
        const { element, indices } = this.batches[batch];
        for (const index of element.hasChildNodes() ? [] : indices) {
            const puzzle = page.puzzles[index];
            const link = add(add(element, "li"), "a", "card");
            link.href = `#${index + 1}`;
            const preview = add(link, "div", "preview");
            preview.dataset.index = String(index);
            const words = add(link, "div", "words");
            add(words, "h2", "", puzzle.title);
            add(words, "p", "subtitle", puzzle.subtitle);
            add(words, "p", "description", puzzle.description);
            this.cards.set(index, { link, preview, status: add(words, "p", "status") });
            this.update(index, begunGameOf(puzzle));
        }
    }

    /**
     * @param {number} index
     * @param {Game} [game]
     */
    update(index, game) {
        const { preview, status } = this.cardOf(index);
        status.classList.toggle("done", game !== undefined && game.outcome === "solved");
        status.textContent = game ? statusOf(game) : "";
        this.previewWatcher.observe(preview);
    }

    /**
     * @param {number} index
     * @param {boolean} isNear
     */
    draw(index, isNear) {
        const card = this.cards.get(index);
        if (!card)
            return; // A search has dropped it since the report was made.
        card.preview.replaceChildren();
        if (isNear) {
            const puzzle = page.puzzles[index];
            drawPreview(card.preview, begunGameOf(puzzle) || new Game(puzzle));
        }
    }

    /** @param {number} index Of a puzzle whose batch is filled. */
    cardOf(index) {
        const card = this.cards.get(index);
        if (!card)
            throw new Error(`Puzzle ${index} has no card`);
        return card;
    }
}
