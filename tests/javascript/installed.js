import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** @typedef {typeof import("../../core/library/javascript/package/index.js")} Package */

const [tarballArgument, cliArgument] = process.argv.slice(2);
if (!tarballArgument || !cliArgument) {
    throw new Error("Give the paths of the tarball and of landwright-cli");
}
export const tarball = resolve(tarballArgument);

/** It starts empty, and the package is installed there as a game would install it. */
export const folder = mkdtempSync(join(tmpdir(), "landwright-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/**
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
    return execFileSync(program, args, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

/** @param {string[]} args */
export function cli(...args) {
    return run(resolve(cliArgument), args);
}

writeFileSync(join(folder, "package.json"), '{"type": "module"}');
run("npm", ["install", "--offline", "--no-audit", "--no-fund", "--cache", join(folder, "cache"), tarball]);
writeFileSync(join(folder, "entry.js"), 'export * from "landwright";');

/** @type {Package} */
export const landwright = await import(pathToFileURL(join(folder, "entry.js")).href);

/** @param {string} template */
export function templateFile(template) {
    const file = join(folder, `${template}.landwright`);
    rmSync(file, { force: true });
    cli("new", file, "--template", template);
    return file;
}

/** Counts the bytes of every module instance made from now on, which Node's own figures leave out. */
export function watchMemories() {
    /** @type {WebAssembly.Memory[]} */
    const memories = [];
    const instantiate = WebAssembly.instantiate;
    Object.assign(WebAssembly, {
        /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
        instantiate: async (module, imports) => {
            const instance = await instantiate(module, imports);
            memories.push(/** @type {WebAssembly.Memory} */ (instance.exports.memory));
            return instance;
        },
    });
    return () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
}
