import { Engine } from "./engine.js";
import { LandwrightError, checkedText, wrongType } from "./errors.js";
import { readMap, readProblems, readRate } from "./replies.js";
import { seedText } from "./seeds.js";

const requestKeys = ["kind", "biome", "seed"];

/** @param {import("./index.js").MapRequest} request */
function requestTexts(request) {
    if (typeof request !== "object" || request === null) {
        throw wrongType("request", "an object with a kind and a seed", request);
    }
    for (const key of Object.keys(request)) {
        if (!requestKeys.includes(key)) {
            throw new LandwrightError([
                { place: key, message: `unknown key. Valid: ${requestKeys.join(", ")}` },
            ]);
        }
    }
    return [
        checkedText("kind", request.kind),
        checkedText("biome", request.biome ?? ""),
        seedText(request.seed),
    ];
}

/**
 * JSON would write NaN as null, which stands for the default.
 * @param {object} values
 * @returns {Record<string, unknown>}
 */
function plainValues(values) {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    const plain = given.map(([key, value]) => [
        key,
        typeof value === "boolean" || Number.isFinite(value) ? value : String(value),
    ]);
    return Object.fromEntries(plain);
}

/** @param {import("./index.js").Conditions} conditions */
function conditionsText(conditions) {
    if (typeof conditions !== "object" || conditions === null) {
        throw wrongType("conditions", "an object", conditions);
    }
    const { goods } = conditions;
    const plain = plainValues(conditions);
    if (typeof goods === "object" && goods !== null && !Array.isArray(goods)) {
        plain.goods = plainValues(goods);
    }
    return JSON.stringify(plain);
}

/**
 * @param {Engine} engine
 * @param {string | undefined} text
 * @returns {import("./index.js").Project}
 */
function openProject(engine, text) {
    const reply = text === undefined ? engine.call("lwLoadDefault", []) : engine.call("lwLoad", [text]);
    return {
        biomes: reply.texts(),
        buildings: reply.texts(),
        warnings: readProblems(reply),
        generate(request) {
            const map = readMap(engine.call("lwGenerate", requestTexts(request)));
            return /** @type {import("./index.js").MapOfKind[typeof request.kind]} */ (map);
        },
        rate(building, biome, conditions = {}) {
            const texts = [
                checkedText("building", building),
                checkedText("biome", biome),
                conditionsText(conditions),
            ];
            return readRate(engine.call("lwRate", texts));
        },
    };
}

/**
 * Makes `load`, which compiles the module once and gives each project an instance of it.
 * @param {() => Promise<BufferSource>} readModule
 * @returns {typeof import("./index.js").load}
 */
export function loaderOf(readModule) {
    /** @type {Promise<WebAssembly.Module> | undefined} */
    let compiled;
    async function compile() {
        try {
            return await WebAssembly.compile(await readModule());
        } catch (error) {
            // The next load tries again, since a download may fail only once.
            compiled = undefined;
            throw error;
        }
    }
    return async (projectText) => {
        if (projectText !== undefined) {
            checkedText("project", projectText);
        }
        compiled ??= compile();
        return openProject(await Engine.start(await compiled), projectText);
    };
}
