// Measures the package's targets, and exits 1 if one is missed. Its third argument is the benchmarks program.
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { folder, landwright, run, tarball, templateFile, watchMemories } from "./installed.js";

/** @typedef {import("../../core/library/javascript/package/index.js").Project} Project */

/** B, in microseconds of processor time. */
function measureBaseline() {
    const file = join(folder, "baseline.json");
    run(resolve(process.argv[4]), ["--benchmark_filter=baseline", `--benchmark_out=${file}`]);
    const [{ cpu_time: time, time_unit: unit }] = JSON.parse(readFileSync(file, "utf8")).benchmarks;
    return time * { ns: 1e-3, us: 1, ms: 1e3 }[/** @type {"ns" | "us" | "ms"} */ (unit)];
}

/**
 * Processor time of all threads, so with the garbage collector's: the median of three runs after a first.
 * @param {Project} project
 * @param {Omit<Parameters<Project["generate"]>[0], "seed">} request
 * @param {number} count
 */
function microsecondsPerMap(project, { kind, biome }, count) {
    const times = [0, 1, 2, 3].map(() => {
        const start = process.cpuUsage();
        for (let seed = 0; seed < count; ++seed) {
            project.generate({ kind, biome, seed });
        }
        const { user, system } = process.cpuUsage(start);
        return (user + system) / count;
    });
    return times.slice(1).sort((one, other) => one - other)[1];
}

/**
 * @param {string} label
 * @param {number} value
 * @param {number} [most]
 */
function report(label, value, most) {
    const missed = most !== undefined && value > most;
    const verdict = most === undefined ? "" : `  <= ${most.toFixed(1)} ${missed ? "MISSED" : "met"}`;
    console.log(`${label.padEnd(62)}${value.toFixed(1).padStart(9)}${verdict}`);
    if (missed) {
        process.exitCode = 1;
    }
}

const baseline = measureBaseline();
const memoryBytes = watchMemories();
const project = await landwright.load();
report("B, µs", baseline);
report("JavaScript: the tarball, kB", statSync(tarball).size / 1000, 600);
for (const biome of project.biomes) {
    report(
        `JavaScript: ${biome}, µs`,
        microsecondsPerMap(project, { kind: "village", biome }, 5000),
        baseline / 2,
    );
}

/**
 * @param {number} first
 * @param {number} count
 */
function generateVillages(first, count) {
    for (let seed = first; seed < first + count; ++seed) {
        project.generate({ kind: "village", biome: project.biomes[seed % project.biomes.length], seed });
    }
}

// Node's young heap takes this long to reach its full size.
generateVillages(0, 400_000);
const before = { module: memoryBytes(), process: process.memoryUsage.rss() };
generateVillages(400_000, 1_000_000);
report("JavaScript: the module's memory, kB", before.module / 1000);
report("JavaScript: its growth over a million villages, kB", (memoryBytes() - before.module) / 1000, 0);
report("JavaScript: the whole process's growth, kB", (process.memoryUsage.rss() - before.process) / 1000);

report("JavaScript: a classic world, µs", microsecondsPerMap(project, { kind: "classic" }, 50));
report("JavaScript: a hex world, µs", microsecondsPerMap(project, { kind: "hex" }, 20));
const frontier = await landwright.load(readFileSync(templateFile("frontier"), "utf8"));
for (const biome of frontier.biomes) {
    report(
        `JavaScript: Frontier's ${biome}, µs`,
        microsecondsPerMap(frontier, { kind: "village", biome }, 1000),
    );
}
