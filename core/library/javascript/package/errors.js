export class LandwrightError extends Error {
    /** @param {import("./index.js").Problem[]} problems */
    constructor(problems) {
        super(problems.map(({ place, message }) => (place ? `${place}: ${message}` : message)).join("\n"));
        this.name = "LandwrightError";
        this.problems = problems;
    }
}

/**
 * @param {string} place
 * @param {string} expected
 * @param {unknown} value
 */
export function wrongType(place, expected, value) {
    const found = value === null ? "null" : typeof value;
    return new LandwrightError([{ place, message: `expected ${expected}, but got ${found}` }]);
}

/**
 * @param {string} place
 * @param {unknown} value
 */
export function checkedText(place, value) {
    if (typeof value !== "string") {
        throw wrongType(place, "a string", value);
    }
    return value;
}
