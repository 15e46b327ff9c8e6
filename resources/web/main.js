// The address says what is shown: #3 is the third puzzle, and anything else the list.

import { PuzzleList } from "./list.js";
import { byId, fillInLabels, page } from "./page.js";
import { PlayScreen } from "./play.js";
import { isClockKey } from "./storage.js";

const puzzleList = page.puzzles.length > 1 ? new PuzzleList() : undefined;
/** @type {PlayScreen | undefined} */
let playScreen;

function followAddress() {
    const left = playScreen && playScreen.game.puzzle;
    const puzzle = page.puzzles[puzzleList ? Number(location.hash.slice(1)) - 1 : 0];
    if (left && left === puzzle)
        return;
    byId("list").hidden = puzzle !== undefined;
    byId("play").hidden = puzzle === undefined;
    playScreen = puzzle && new PlayScreen(puzzle);
    if (playScreen) {
        window.scrollTo(0, 0);
        byId("board").focus({ preventScroll: true });
    } else if (puzzleList) {
        puzzleList.refresh();
        if (left)
            puzzleList.focus(page.puzzles.indexOf(left));
    }
}

/** Shows what has been played in other tabs. */
function catchUp() {
    if (playScreen)
        playScreen.catchUp();
    else if (puzzleList && !document.hidden)
        puzzleList.refresh();
}

window.addEventListener("hashchange", followAddress);
window.addEventListener("storage", ({ key }) => isClockKey(key) || catchUp());
// A page that is frozen, or kept for the Back button, misses storage events.
window.addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
document.addEventListener("resume", catchUp);
document.addEventListener("visibilitychange", catchUp);

document.addEventListener("keydown", event => {
    if (playScreen && puzzleList && event.key === "Escape")
        location.hash = "";
    else if (playScreen)
        playScreen.press(event);
});
// A button that took the focus from the board would take Space too.
byId("play").addEventListener("mousedown", event => {
    if (event.target instanceof Element && event.target.closest("button"))
        event.preventDefault();
});
new ResizeObserver(() => playScreen && playScreen.fit()).observe(byId("frame"));
setInterval(() => playScreen && playScreen.tick(), 1000);

fillInLabels();
byId("back").hidden = !puzzleList;
followAddress();
