// Plays a game's generator, well or badly: node mock_game.js MODE [LOG]. Its maps can be worked out by hand.
import { spawn } from "node:child_process";
import { appendFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

/** @typedef {{ seed: string, size: number, terrain: Record<string, number> }} Request */

const [mode, logFile] = process.argv.slice(2);

/** @param {string} line */
function log(line) {
    if (logFile) {
        appendFileSync(logFile, `${line}\n`);
    }
}

/**
 * A row of trees in the north for each 0.05 of their value, and in the south a 4-row block of iron as wide as the
 * seed's last digit.
 * @param {Request} request
 */
function answer({ seed, size, terrain }) {
    const [grass, trees, iron] = mode === "numbers" ? [0, 3, 70] : ["grass", "trees", "iron"];
    /** @type {(x: number, y: number) => string | number} */
    const tile = (x, y) => {
        if (y < Math.round(terrain.trees * 20)) {
            return trees;
        }
        return y >= size - 4 && x < Number(seed.slice(-1)) ? iron : grass;
    };
    const tiles = Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => tile(x, y)));
    return JSON.stringify({ tiles });
}

/** @param {number} stream */
function flood(stream) {
    for (;;) {
        try {
            writeSync(stream, "x".repeat(60000));
        } catch {
            // The pipe is full.
        }
    }
}

/** @type {Record<string, (request: Request) => void>} */
const behaviours = {
    die: (request) => {
        if (request.seed === "3") {
            throw new Error("no river fits");
        }
        console.log(answer(request));
    },
    hang: () => {
        const helper = spawn(process.execPath, ["-e", "setTimeout(() => {}, 100000)"], { stdio: "inherit" });
        log(`pid ${helper.pid}`);
        console.error("\x1b[31mloading the atlas\x1b[0m");
    },
    rubbish: () => console.log("Welcome to Fiefdom 2.0"),
    flood: () => flood(1),
    chatter: () => flood(2),
    twice: (request) => console.log(`${answer(request)}\n${answer(request)}`),
    refuse: () => console.log(JSON.stringify({ error: "no such biome" })),
    slow: (request) => setTimeout(() => console.log(answer(request)), 150),
};

log(`pid ${process.pid}`);
createInterface({ input: process.stdin }).on("line", (line) => {
    log(line);
    const request = JSON.parse(line);
    if (mode in behaviours) {
        behaviours[mode](request);
    } else {
        console.log(answer(request));
    }
});
