import { LandwrightError, checkedText, wrongType } from "./errors.js";

/**
 * The 64-bit FNV-1a hash of the id's UTF-8. It isn't left to the module, so that it needs no `load`.
 * @param {string} villageId
 */
export function villageSeed(villageId) {
    let hash = 0xcbf29ce484222325n;
    for (const byte of new TextEncoder().encode(checkedText("village id", villageId))) {
        hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    }
    return hash;
}

/**
 * The text for the module to read, or to refuse.
 * @param {unknown} seed
 */
export function seedText(seed) {
    if (typeof seed !== "bigint" && typeof seed !== "string" && typeof seed !== "number") {
        throw wrongType("seed", "a bigint, a string or a number", seed);
    }
    if (typeof seed === "number" && Number.isFinite(seed) && seed > Number.MAX_SAFE_INTEGER) {
        const message = `${seed} may have been rounded; give a seed of 2^53 or more as a bigint or a string`;
        throw new LandwrightError([{ place: "seed", message }]);
    }
    // V8 puts the text of a number in the old heap, where a long run of seeds would pile up.
    return String(Number.isSafeInteger(seed) ? BigInt(seed) : seed);
}
