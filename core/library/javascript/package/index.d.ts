/** A whole number from 0 to 2^64 - 1. A `number` must be at most 2^53 - 1, since larger ones are rounded. */
export type Seed = bigint | string | number;

/** One thing wrong with some input. */
export interface Problem {
    /** Such as "village.biomes.plains.terrain.meadow"; may be empty. */
    place: string;
    message: string;
}

/** Thrown for all bad input. The message has a line for each problem. */
export class LandwrightError extends Error {
    constructor(problems: Problem[]);
    readonly problems: Problem[];
}

export type Kind = "village" | "classic" | "hex";

export interface MapRequest<K extends Kind = Kind> {
    kind: K;
    /** Only villages have one, by default the project's first. */
    biome?: string;
    seed: Seed;
}

/** An id, a number, yes or no, or null where the layer has nothing. */
export type Cell = string | number | boolean | null;

/** Something that the generator placed, such as a "clump" with the id "iron". */
export interface Marker {
    type: string;
    id?: string;
    x: number;
    y: number;
    radius: number;
    /** Placed, but with none of it left on the map. */
    dropped: boolean;
    name?: string;
    width?: number;
    height?: number;
    /** Of a world's "site": the biome of its village, and that village's seed. */
    biome?: string;
    seed?: string;
    /** What its place was judged by, such as a start's `score`. */
    [stat: string]: string | number | boolean | undefined;
}

/** A stretch of river between two hexes. */
export interface RiverEdge {
    x: number;
    y: number;
    side: "east" | "south_east" | "south_west";
    /** Whether it flows clockwise round the hex. */
    clockwise: boolean;
    /** How many edges drain through it, itself included. */
    flow: number;
}

/** What `landwright-cli map --format json` prints, without `stages` and `metrics`. It is the caller's to change. */
export interface GameMap {
    kind: Kind;
    biome?: string;
    /** In decimal. */
    seed: string;
    /** The generator's version. */
    generator: number;
    width: number;
    height: number;
    grid: "square" | "hex";
    /** Whether the east edge joins the west. */
    wraps: boolean;
    /** Each is read as `[y][x]`, north first. */
    layers: { terrain: string[][]; [id: string]: Cell[][] };
    markers: Marker[];
    /** Such as a deposit that is missing, and why. */
    warnings: string[];
}

export interface VillageMap extends GameMap {
    biome: string;
}

export interface HexMap extends GameMap {
    /** The rows, counted from 0 in the north, that sit half a tile east. */
    shifted_rows: "odd" | "even";
    rivers: RiverEdge[];
}

export interface MapOfKind {
    village: VillageMap;
    classic: GameMap;
    hex: HexMap;
}

/** All that a rate depends on besides the building and the biome. */
export interface Conditions {
    /** Tiles to the stockpile; 2 by default. */
    haul?: number;
    /** The share of the footprint that is on meadow, from 0 to 1. */
    meadow?: number;
    /** Whether the building is supplied with its boost. */
    boost?: boolean;
    /** Each of these four multiplies the rate. */
    research?: number;
    cards?: number;
    weather?: number;
    fear?: number;
    /** Further factors, each for one good only, by its id. */
    goods?: Record<string, number>;
}

/** What `landwright-cli rate --format json` prints. Amounts are for an hour, by the good's id. */
export interface Rate {
    /** If false, `reason` says why, and there is no output and no input. */
    buildable: boolean;
    reason?: string;
    /** The product first, then any by-products; none for a house. */
    output: Record<string, number>;
    input: Record<string, number>;
    /** The product before any factor. */
    base: number;
    factors: { name: string; value: number }[];
    /** Whether the project marks the base rate as assumed. */
    assumed: boolean;
    /** Used however much the building works. */
    upkeep: Record<string, number>;
    workers: number;
    /** Paid once. */
    build_cost: Record<string, number>;
    build_seconds: number;
}

/** A project's rules. It never changes, and its memory goes when it is garbage collected. */
export interface Project {
    readonly biomes: readonly string[];
    readonly buildings: readonly string[];
    /** Unknown keys in the file that are probably slips. */
    readonly warnings: readonly Problem[];
    /** A project and a seed give the same map on every machine and in every release. */
    generate<K extends Kind>(request: MapRequest<K>): MapOfKind[K];
    /** The biome may be "neutral", where every multiplier is 1. */
    rate(building: string, biome: string, conditions?: Conditions): Rate;
}

/** Reads the text of a project file or, given none, the built-in project. */
export function load(projectText?: string): Promise<Project>;

/** The seed of the village with this id. */
export function villageSeed(villageId: string): bigint;
