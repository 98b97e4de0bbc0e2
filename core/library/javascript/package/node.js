import { readFile } from "node:fs/promises";
import { loaderOf } from "./project.js";

export { LandwrightError } from "./errors.js";
export { villageSeed } from "./seeds.js";

export const load = loaderOf(() => readFile(new URL("./landwright.wasm", import.meta.url)));
