// Reads what reply.cpp writes, in the same order.

/** @typedef {import("./index.js").Cell} Cell */

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const emptyCell = -1;
const riverSides = /** @type {const} */ (["east", "south_east", "south_west"]);

export class Reply {
    #numbers;
    #nextNumber = 2;
    #texts;
    #nextUnit = 0;

    /**
     * @param {ArrayBuffer} memory
     * @param {number} address
     */
    constructor(memory, address) {
        this.#numbers = new Float64Array(memory, address);
        this.#texts = decoder.decode(new Uint8Array(memory, this.#numbers[0], this.#numbers[1]));
    }

    number() {
        return this.#numbers[this.#nextNumber++];
    }

    /** Engines store the result as a small integer, where `number` would be boxed. */
    integer() {
        return this.number() | 0;
    }

    flag() {
        return this.number() !== 0;
    }

    text() {
        const start = this.#nextUnit;
        this.#nextUnit += this.integer();
        return this.#texts.slice(start, this.#nextUnit);
    }

    texts() {
        return this.list(() => this.text());
    }

    /**
     * @template T
     * @param {(reply: Reply) => T} readItem
     */
    list(readItem) {
        const items = [];
        for (let left = this.integer(); left > 0; --left) {
            items.push(readItem(this));
        }
        return items;
    }

    /** @param {number} count */
    cells(count) {
        return new Int16Array(this.#numbers.buffer, this.number(), count);
    }
}

/** @param {Reply} reply */
export function readProblems(reply) {
    return reply.list(() => ({ place: reply.text(), message: reply.text() }));
}

/**
 * @param {Int16Array} cells
 * @param {number} width
 * @param {(cell: number) => Cell} meaningOf
 */
function rowsOf(cells, width, meaningOf) {
    const rows = [];
    for (let start = 0; start < cells.length; start += width) {
        const row = new Array(width);
        for (let x = 0; x < width; ++x) {
            row[x] = meaningOf(cells[start + x]);
        }
        rows.push(row);
    }
    return rows;
}

/**
 * As rowsOf, but without a call for each tile, which would be much of a village's time.
 * @param {Int16Array} cells
 * @param {number} width
 * @param {(string | null)[]} ids That of an empty cell, then one for each class.
 */
function idRowsOf(cells, width, ids) {
    const rows = [];
    for (let start = 0; start < cells.length; start += width) {
        const row = new Array(width);
        for (let x = 0; x < width; ++x) {
            row[x] = ids[cells[start + x] - emptyCell];
        }
        rows.push(row);
    }
    return rows;
}

/**
 * @param {Reply} reply
 * @param {number} width
 * @param {number} height
 * @returns {Cell[][]}
 */
function readLayer(reply, width, height) {
    const cells = reply.cells(width * height);
    const holdsNumbers = reply.flag();
    const holdsFlags = reply.flag();
    const ids = reply.list(() => reply.text() || null);
    if (holdsNumbers) {
        return rowsOf(cells, width, (cell) =>
            holdsFlags ? cell !== emptyCell : cell === emptyCell ? null : cell,
        );
    }
    return idRowsOf(cells, width, [null, ...ids]);
}

/** @param {Reply} reply */
function readMarker(reply) {
    /** @type {import("./index.js").Marker} */
    const marker = {
        type: reply.text(),
        x: reply.integer(),
        y: reply.integer(),
        radius: reply.integer(),
        dropped: reply.flag(),
    };
    const id = reply.text();
    const name = reply.text();
    const width = reply.integer();
    const height = reply.integer();
    const biome = reply.text();
    const seed = reply.text();
    if (id) {
        marker.id = id;
    }
    if (name) {
        marker.name = name;
    }
    if (name || width * height > 1) {
        marker.width = width;
        marker.height = height;
    }
    if (biome) {
        marker.biome = biome;
    }
    if (seed) {
        marker.seed = seed;
    }
    for (let left = reply.integer(); left > 0; --left) {
        marker[reply.text()] = reply.integer();
    }
    return marker;
}

/**
 * @param {Reply} reply
 * @returns {import("./index.js").RiverEdge}
 */
function readRiverEdge(reply) {
    return {
        x: reply.integer(),
        y: reply.integer(),
        side: riverSides[reply.integer()],
        clockwise: reply.flag(),
        flow: reply.integer(),
    };
}

/** @param {Reply} reply */
export function readMap(reply) {
    /** @type {import("./index.js").GameMap} */
    const map = {
        kind: /** @type {import("./index.js").Kind} */ (reply.text()),
        seed: reply.text(),
        generator: reply.integer(),
        width: reply.integer(),
        height: reply.integer(),
        grid: reply.flag() ? "hex" : "square",
        wraps: reply.flag(),
        warnings: reply.texts(),
        markers: reply.list(readMarker),
        layers: { terrain: [] },
    };
    const biome = reply.text();
    if (biome) {
        map.biome = biome;
    }
    for (let left = reply.integer(); left > 0; --left) {
        map.layers[reply.text()] = readLayer(reply, map.width, map.height);
    }
    if (map.grid === "hex") {
        return { ...map, shifted_rows: reply.flag() ? "odd" : "even", rivers: reply.list(readRiverEdge) };
    }
    return map;
}

/** @param {Reply} reply */
function readFlows(reply) {
    return Object.fromEntries(reply.list(() => /** @type {const} */ ([reply.text(), reply.number()])));
}

/**
 * @param {Reply} reply
 * @returns {import("./index.js").Rate}
 */
export function readRate(reply) {
    const rate = {
        buildable: reply.flag(),
        output: readFlows(reply),
        input: readFlows(reply),
        base: reply.number(),
        factors: reply.list(() => ({ name: reply.text(), value: reply.number() })),
        assumed: reply.flag(),
        upkeep: readFlows(reply),
        workers: reply.number(),
        build_cost: readFlows(reply),
        build_seconds: reply.number(),
    };
    return rate.buildable ? rate : { ...rate, reason: reply.text() };
}
