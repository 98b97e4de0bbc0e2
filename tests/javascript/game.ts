import { LandwrightError, load, villageSeed } from "landwright";

const project = await load();
const village = project.generate({ kind: "village", biome: "fenland", seed: villageSeed("Ashford") });
const corner: string = village.layers.terrain[0][0];
const iron: number = project.rate("iron_mine", "mountains", { haul: 2 }).output.iron;

const world = project.generate({ kind: "hex", seed: 7 });
const site = world.markers.find((marker) => marker.type === "site");
const founded = project.generate({ kind: "village", biome: site?.biome, seed: site?.seed ?? 0 });

let refusals = 0;
for (const mistake of [
    // @ts-expect-error: there is no such kind.
    () => project.generate({ kind: "town", seed: 1 }),
    // @ts-expect-error: a seed is needed.
    () => project.generate({ kind: "classic" }),
    // @ts-expect-error: a haul is a number.
    () => project.rate("iron_mine", "mountains", { haul: "far" }),
]) {
    try {
        mistake();
    } catch (error) {
        refusals += error instanceof LandwrightError ? error.problems.length : 0;
    }
}

console.log(JSON.stringify({ corner, iron, rivers: world.rivers.length, founded: founded.seed, refusals }));
