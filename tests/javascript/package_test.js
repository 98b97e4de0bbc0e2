import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { cli, folder, landwright, run, tarball, templateFile, watchMemories } from "./installed.js";

const { LandwrightError, load, villageSeed } = landwright;
const builtIn = await load();
const defaultText = readFileSync(templateFile("default"), "utf8");

/** @param {string[]} args */
function cliJson(...args) {
    return JSON.parse(cli(...args, "--format", "json"));
}

/**
 * @param {() => unknown} call
 * @param {RegExp} message
 */
function assertRefused(call, message) {
    assert.throws(call, (error) => error instanceof LandwrightError && message.test(error.message));
}

test("the tarball is under 600 kB and depends on nothing", () => {
    assert.ok(statSync(tarball).size < 600_000, `${statSync(tarball).size} bytes`);
    const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
    assert.deepEqual(Object.keys(packages), ["", "node_modules/landwright"]);
});

test("a small game passes tsc --strict, and runs", () => {
    copyFileSync(new URL("game.ts", import.meta.url), join(folder, "game.ts"));
    run("tsc", ["--strict", "--target", "es2022", "--module", "node16", "game.ts"]);
    const seen = JSON.parse(run(process.execPath, ["game.js"]));
    const world = cliJson("map", "hex", "--seed", "7");
    assert.deepEqual(seen, {
        corner: cliJson("map", "village", "--biome", "fenland", "--village-id", "Ashford").layers
            .terrain[0][0],
        iron: cliJson("rate", "iron_mine", "--biome", "mountains").output.iron,
        rivers: world.rivers.length,
        founded: world.markers.find((/** @type {{type: string}} */ marker) => marker.type === "site").seed,
        refusals: 3,
    });
    // 3 iron in 143 seconds, times 1.9.
    assert.equal(seen.iron.toFixed(1), "143.5");
});

test("village seeds are the command line's", () => {
    // Published values of FNV-1a.
    assert.equal(villageSeed(""), 0xcbf29ce484222325n);
    assert.equal(villageSeed("a"), 0xaf63dc4c8601ec8cn);
    for (const id of ["Ashford", "Čierna Voda", "村🏰"]) {
        assert.equal(String(villageSeed(id)), cliJson("map", "village", "--village-id", id).seed);
    }
});

test("a seed is a bigint, a string or a number", () => {
    const map = builtIn.generate({ kind: "village", seed: 2 ** 53 - 1 });
    assert.deepEqual(builtIn.generate({ kind: "village", seed: 9007199254740991n }), map);
    assert.deepEqual(builtIn.generate({ kind: "village", seed: "9007199254740991" }), map);
    for (const seed of [-1, 1.5, Number.NaN, "", "7x", -1n]) {
        assertRefused(() => builtIn.generate({ kind: "village", seed }), /is not a seed/);
    }
    assertRefused(() => builtIn.generate({ kind: "village", seed: 2n ** 64n }), /too large/);
    assertRefused(() => builtIn.generate({ kind: "village", seed: 2 ** 53 }), /may have been rounded/);
});

test("rates are the command line's", () => {
    const conditions = {
        haul: 9,
        meadow: 0.5,
        boost: true,
        research: 1.2,
        cards: 1.1,
        weather: 0.9,
        fear: 0.8,
    };
    const flags = ["--haul", "9", "--meadow", "0.5", "--boost"].concat(
        ["research=1.2", "cards=1.1", "weather=0.9", "fear=0.8"].flatMap((text) => ["--modifier", text]),
    );
    const buildable = new Set();
    for (const building of builtIn.buildings) {
        const rate = builtIn.rate(building, "mountains", conditions);
        assert.deepEqual(rate, cliJson("rate", building, "--biome", "mountains", ...flags));
        assert.deepEqual(builtIn.rate(building, "neutral"), cliJson("rate", building, "--biome", "neutral"));
        buildable.add(rate.buildable);
    }
    assert.equal(buildable.size, 2);
});

test("by-products, costs and factors for single goods reach the game", async () => {
    const changed = JSON.parse(defaultText);
    const { iron_mine: mine, quarry } = changed.village.buildings;
    Object.assign(mine, { by_products: { stone: 2 }, workers: 3, upkeep: { gold: 5 } });
    Object.assign(mine, { build_cost: { wood: 60 }, build_seconds: 300 });
    quarry.output = null;
    const project = await load(JSON.stringify(changed));
    const rate = project.rate("iron_mine", "neutral", { haul: 0, goods: { stone: 0.5 } });
    // 3 iron and 2 stone in 140 seconds, with the stone halved.
    assert.equal(rate.output.iron.toFixed(2), "77.14");
    assert.equal(rate.output.stone.toFixed(2), "25.71");
    assert.deepEqual([rate.workers, rate.upkeep], [3, { gold: 5 }]);
    assert.deepEqual([rate.build_cost, rate.build_seconds], [{ wood: 60 }, 300]);
    assert.deepEqual(project.rate("quarry", "neutral").output, {});
    assertRefused(() => project.rate("quarry", "neutral", { goods: { stonr: 1 } }), /mean "stone"/);
    assertRefused(() => project.rate("quarry", "neutral", { goods: { stone: Number.NaN } }), /0 to 100/);
});

test("a bad request names its problem, and the project stays usable", () => {
    const before = builtIn.generate({ kind: "village", seed: 7 });
    /** @type {{generate(request: unknown): unknown, rate(...args: unknown[]): unknown}} */
    const untyped = builtIn;
    assertRefused(() => untyped.generate({ kind: "village", biome: "fenlnd", seed: 1 }), /mean "fenland"/);
    assertRefused(
        () => untyped.generate({ kind: "village", biome: "🏰", seed: "é" }),
        /"🏰".*\n"é" is not a/,
    );
    assertRefused(
        () => untyped.generate({ kind: "hex", biome: "plains", seed: 1 }),
        /hex maps have no biome/,
    );
    assertRefused(() => untyped.generate({ kind: "town", seed: 1 }), /Valid: village, classic, hex/);
    assertRefused(
        () => untyped.generate({ kind: "village", bime: "fenland", seed: 1 }),
        /^bime: unknown key/,
    );
    assertRefused(
        () => untyped.generate({ kind: "village", biome: 3, seed: 1 }),
        /^biome: expected a string/,
    );
    assertRefused(() => untyped.generate(undefined), /^request: expected an object/);
    assertRefused(() => untyped.rate("iron_min", "plains"), /mean "iron_mine"/);
    assertRefused(() => untyped.rate("iron_mine"), /^biome: expected a string/);
    assertRefused(() => untyped.rate("iron_mine", "plains", { hual: 3 }), /^hual: unknown condition/);
    for (const haul of [-1, Number.NaN, Number.POSITIVE_INFINITY, "3", null, 3n]) {
        assertRefused(() => untyped.rate("iron_mine", "plains", { haul }), /^haul: .*0 to 1000/);
    }
    assert.deepEqual(builtIn.generate({ kind: "village", seed: 7 }), before);
});

test("a bad project is refused with every problem and its place", async () => {
    const broken = JSON.parse(defaultText);
    broken.village.biomes.plains.terrain.meadow = 7;
    broken.village.generator.size = "big";
    await assert.rejects(load(JSON.stringify(broken)), (error) => {
        assert.ok(error instanceof LandwrightError);
        assert.deepEqual(error.problems.map(({ place }) => place).sort(), [
            "village.biomes.plains.terrain.meadow",
            "village.generator.size",
        ]);
        return true;
    });
    await assert.rejects(load(""), /the file is empty/);
    await assert.rejects(load(defaultText.slice(0, 5000)), /may be cut short/);
    await assert.rejects(load('{"format": 99}'), /newer Landwright/);
    await assert.rejects(load('{"format": 1e999}'), /not valid JSON/);
    await assert.rejects(load("[".repeat(100_000)), LandwrightError);
    await assert.rejects(load("é".repeat(9 << 20)), /larger than the limit of 16 MB/);
    await assert.rejects(load(broken), /project: expected a string/);
    assert.deepEqual((await load(defaultText)).biomes, builtIn.biomes);
});

test("a file from Windows opens, and a slip in a key is a warning", async () => {
    const project = await load(`\uFEFF${defaultText.replaceAll("\n", "\r\n")}`);
    assert.deepEqual(project.warnings, []);
    assert.deepEqual(project.generate({ kind: "hex", seed: 1 }), builtIn.generate({ kind: "hex", seed: 1 }));
    const { warnings } = await load(
        JSON.stringify({ ...JSON.parse(defaultText), bookmarks: undefined, bookmark: {} }),
    );
    assert.deepEqual(
        warnings.map(({ place }) => place),
        ["bookmark"],
    );
});

test("maps and refusals leave no memory behind", async () => {
    const memoryBytes = watchMemories();
    const project = await load();
    /** @param {number} first */
    const work = (first) => {
        for (let seed = first; seed < first + 20_000; ++seed) {
            project.generate({ kind: "village", biome: project.biomes[seed % project.biomes.length], seed });
            assert.throws(() => project.generate({ kind: "village", biome: `biome_${seed}`, seed }));
        }
    };
    work(0);
    const before = memoryBytes();
    work(20_000);
    assert.ok(before > 0);
    assert.equal(memoryBytes(), before);
});
