// Opens links in a stored copy of SudokuPad, under Chromium and with no network:
//
//     nonet-cli convert --to sudokupad PUZZLES | node check.mjs COPY [PICTURES]
//
// COPY is a folder with SudokuPad's index.html and scripts. Each link must be decoded, drawn and
// stated there, and its solution taken for right. A picture of each goes into the folder PICTURES.

import childProcess from "node:child_process";
import events from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";

const [copy, pictures] = process.argv.slice(2);

function serve(request, response) {
    const name = request.url.split("?")[0];
    const isPage = name.startsWith("/scl");
    const file = path.join(copy, isPage ? "index.html" : path.normalize(name));
    if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
        return response.writeHead(404).end();
    const type = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }[path.extname(file)];
    response.writeHead(200, {
        "Content-Type": `${type};charset=utf-8`,
        "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
    });
    // A payload has slashes in it, which would lead relative addresses astray.
    const local = page => page.replaceAll("=\"./", "=\"/").replace(/<link rel="preconnect"[^>]*>/g, "");
    return response.end(isPage ? local(fs.readFileSync(file, "utf8")) : fs.readFileSync(file));
}

/** Runs in the page, and returns what is wrong. */
async function faultsInPage() {
    /* global Framework, document */
    const pause = ms => new Promise(resolve => { setTimeout(resolve, ms); });
    const isLoaded = () => typeof Framework !== "undefined" && Framework.app?.puzzle?.currentPuzzle;
    for (let wait = 0; wait < 400 && !(isLoaded() && document.querySelector(".dialog")); ++wait)
        await pause(50);
    if (!isLoaded())
        return ["it was not loaded"];
    Framework.closeDialog();
    await pause(400);
    const { puzzle, sourcePuzzle } = Framework.app;
    const { cells, metadata, lines = [], underlays = [], overlays = [], cages = [] } = sourcePuzzle;
    const count = selector => document.querySelectorAll(`#svgrenderer :is(${selector})`).length;
    const within = part => `#underlay > ${part}, #arrows > ${part}, #overlay > ${part}`;
    const squeezed = text => text.replace(/\s/g, "");
    const shown = selector => squeezed(document.querySelector(selector).textContent);
    const shapes = [...underlays, ...overlays];
    const claims = {
        "lines": count(within("path")) === lines.length,
        "shapes": count(within("rect")) === shapes.length,
        "texts": count(within("text")) === shapes.filter(shape => shape.text).length,
        "cages": count("#cages > path") === cages.filter(cage => !cage.hidden).length,
        "givens": cells.flat().every((cell, index) => (puzzle.cells[index].getVal() ?? "") === (cell.value ?? "")),
        "rules": shown(".puzzle-rules").startsWith(squeezed(metadata.rules)),
        "title": shown(".puzzle-title") === squeezed(metadata.title ?? ""),
        "conflicts": puzzle.check(["cellconflicts"]).length === 0,
    };
    if (metadata.solution) {
        claims["unsolved"] = puzzle.check(["solution"]).length > 0;
        const open = puzzle.cells.filter((cell, index) => metadata.solution[index] !== "." && !cell.getVal());
        open.forEach(cell => cell.propSet("normal", metadata.solution[puzzle.cells.indexOf(cell)]));
        claims["solution"] = puzzle.check(["solution", "cellconflicts", "cages"]).length === 0;
        open.forEach(cell => cell.propUnset("normal", cell.getVal()));
    }
    return Object.keys(claims).filter(claim => !claims[claim]);
}

/** Speaks the DevTools protocol over Chromium's pipes. */
function connect(chromium) {
    const replies = new events.EventEmitter();
    let unread = "";
    let lastId = 0;
    chromium.stdio[4].setEncoding("utf8").on("data", text => {
        const messages = (unread + text).split("\0");
        unread = messages.pop();
        for (const message of messages.map(each => JSON.parse(each)))
            replies.emit(String(message.id), message.result);
    });
    return async (method, params, sessionId) => {
        chromium.stdio[3].write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
        return (await events.once(replies, String(lastId)))[0];
    };
}

async function main() {
    const links = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);
    const server = http.createServer({ maxHeaderSize: 1 << 22 }, serve).listen(0, "127.0.0.1");
    await events.once(server, "listening");
    const profile = fs.mkdtempSync(path.join(os.tmpdir(), "sudokupad-"));
    const chromium = childProcess.spawn("chromium", [
        "--headless", "--no-sandbox", "--disable-gpu", "--remote-debugging-pipe", "--window-size=1200,900",
        "--disable-background-networking", "--no-proxy-server", `--user-data-dir=${profile}`,
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
    const send = connect(chromium);
    const { targetId } = await send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
    let faulty = 0;
    for (const [index, link] of links.entries()) {
        const url = `http://127.0.0.1:${server.address().port}${new URL(link).pathname}`;
        await send("Page.navigate", { url }, sessionId);
        const { result } = await send("Runtime.evaluate",
            { expression: `(${faultsInPage})()`, awaitPromise: true, returnByValue: true }, sessionId);
        const faults = Array.isArray(result.value) ? result.value : [result.description];
        if (faults.length > 0)
            console.log(`Link ${index + 1} is wrong in: ${faults.join(", ")}.`);
        faulty += faults.length > 0 ? 1 : 0;
        if (pictures) {
            const { data } = await send("Page.captureScreenshot", {}, sessionId);
            fs.writeFileSync(path.join(pictures, `${index + 1}.png`), data, "base64");
        }
    }
    console.log(`${links.length - faulty} of ${links.length} links are right.`);
    chromium.kill();
    await events.once(chromium, "exit");
    server.close();
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    process.exitCode = faulty === 0 ? 0 : 1;
}

main();
