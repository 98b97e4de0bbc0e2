import { loaderOf } from "./project.js";

export { LandwrightError } from "./errors.js";
export { villageSeed } from "./seeds.js";

export const load = loaderOf(async () => {
    const url = new URL("./landwright.wasm", import.meta.url);
    const response = await fetch(url);
    if (!response.ok) {
        throw new Error(`${url} can't be fetched: status ${response.status}`);
    }
    return response.arrayBuffer();
});
