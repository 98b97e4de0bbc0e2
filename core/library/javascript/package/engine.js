import { LandwrightError } from "./errors.js";
import { Reply, readProblems } from "./replies.js";

/**
 * The functions of exports.cpp. A call gives the address of its reply.
 * @typedef {"lwLoad" | "lwLoadDefault" | "lwGenerate" | "lwRate"} Call
 * @typedef {Record<Call, () => number> & {
 *     memory: WebAssembly.Memory,
 *     _initialize(): void,
 *     lwMaxTextBytes(): number,
 *     lwAddText(bytes: number): number,
 *     lwCutText(bytes: number): void,
 * }} Exports
 */

const encoder = new TextEncoder();
const maxBytesPerUnit = 3;

/** The C library refers to the system only to report a fault of its own. */
function systemCall() {
    throw new Error("Landwright's WebAssembly module has failed; load the project again");
}

/** One instance of the module, with a memory of its own. */
export class Engine {
    #exports;

    /** @param {WebAssembly.Module} module */
    static async start(module) {
        const calls = WebAssembly.Module.imports(module).map(({ name }) => [name, systemCall]);
        const instance = await WebAssembly.instantiate(module, {
            wasi_snapshot_preview1: Object.fromEntries(calls),
        });
        return new Engine(/** @type {Exports} */ (instance.exports));
    }

    /** @param {Exports} exports */
    constructor(exports) {
        this.#exports = exports;
        exports._initialize();
    }

    /**
     * The reply is good until the next call.
     * @param {Call} name
     * @param {string[]} texts
     */
    call(name, texts) {
        for (const text of texts) {
            this.#addText(text);
        }
        const address = this.#exports[name]();
        const reply = new Reply(this.#exports.memory.buffer, address);
        if (!reply.flag()) {
            throw new LandwrightError(readProblems(reply));
        }
        return reply;
    }

    /** @param {string} text */
    #addText(text) {
        // One character past the limit is enough for the module to refuse the text.
        const room = Math.min(text.length * maxBytesPerUnit, this.#exports.lwMaxTextBytes() + 4);
        const address = this.#exports.lwAddText(room);
        const { written } = encoder.encodeInto(
            text,
            new Uint8Array(this.#exports.memory.buffer, address, room),
        );
        this.#exports.lwCutText(written ?? 0);
    }
}
