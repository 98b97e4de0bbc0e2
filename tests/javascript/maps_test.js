import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { cli, folder, landwright, templateFile } from "./installed.js";

/** @typedef {import("../../core/library/javascript/package/index.js").Kind} Kind */

// The seeds and settings of tests/core/golden_maps_test.cpp.
const villageSeeds = [0n, 1n, 2n, 7n, 2n ** 32n, 2n ** 64n - 1n];
const worldSeeds = [0n, 1n, 7n, 2n ** 64n - 1n];
const defaultFile = templateFile("default");

/**
 * @param {string | undefined} file The built-in project if there is none.
 * @param {Kind} kind
 * @param {bigint[]} seeds
 * @param {string[]} [biomes] By default all that the kind has.
 */
async function assertSameMaps(file, kind, seeds, biomes) {
    const project = await landwright.load(file && readFileSync(file, "utf8"));
    const variants = biomes ?? (kind === "village" ? project.biomes : [undefined]);
    assert.ok(variants.length > 0);
    for (const biome of variants) {
        for (const seed of seeds) {
            const flags = [...(file ? ["--project", file] : []), ...(biome ? ["--biome", biome] : [])];
            const { stages, metrics, ...expected } = JSON.parse(
                cli("map", kind, "--seed", String(seed), "--format", "json", ...flags),
            );
            assert.deepEqual(
                project.generate({ kind, biome, seed }),
                expected,
                `${kind} ${biome} ${seed} differs`,
            );
        }
    }
}

/**
 * @param {Kind} kind
 * @param {object} settings
 */
function fileWith(kind, settings) {
    const project = JSON.parse(readFileSync(defaultFile, "utf8"));
    Object.assign(project[kind].generator, settings);
    const file = join(folder, "changed.landwright");
    writeFileSync(file, JSON.stringify(project));
    return file;
}

/** @param {string | undefined} file */
async function assertSameMapsOfEveryKind(file) {
    await assertSameMaps(file, "village", villageSeeds);
    await assertSameMaps(file, "classic", worldSeeds);
    await assertSameMaps(file, "hex", worldSeeds);
}

test("the built-in project", () => assertSameMapsOfEveryKind(undefined));

test("Frontier", () => assertSameMapsOfEveryKind(templateFile("frontier")));

for (const name of ["format-1", "format-2", "format-2-everything"]) {
    test(`a project of ${name}`, () =>
        assertSameMapsOfEveryKind(fileURLToPath(new URL(`../data/${name}.landwright`, import.meta.url))));
}

for (const { biome, ...settings } of [
    { biome: "riverlands", size: 32 },
    { biome: "fenland", size: 77 },
    { biome: "fenland", size: 256 },
    { biome: "mountains", redraw_vanished: true },
]) {
    test(`villages with ${JSON.stringify(settings)}`, () =>
        assertSameMaps(fileWith("village", settings), "village", villageSeeds, [biome]));
}

for (const settings of [
    ...["duel", "tiny", "small", "large", "huge"].map((size) => ({ size })),
    { height: 45 },
    { regions: "biggest_landmass" },
    { regions: "rectangle" },
    { strategic_balance: true },
    { ignore_starts: true },
]) {
    test(`hex worlds with ${JSON.stringify(settings)}`, () =>
        assertSameMaps(fileWith("hex", settings), "hex", worldSeeds));
}
