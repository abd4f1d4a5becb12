// The types of the package's hand-written part. Those of the calls and their structs are generated.
import type {
  AxesLike, Batch, Command, CommandLike, ErrorKind, ListSettings, MeshSettings, Pixel, PixelLike, Status, Uv,
  UvLike, VectorLike,
} from "./generated/api.js";

export * from "./generated/api.js";

/** A 64-bit id: a number below 2^53, and from there up a string of its digits. */
export type Id = number | string;

export type NumberArray =
  | Float32Array | Float64Array | Int8Array | Int16Array | Int32Array | Uint8Array | Uint16Array | Uint32Array;

/**
 * Many positions: a list, a typed array for each axis, or one typed array with two or three numbers for each.
 * `axes` says which numbers are east, north and up. `origin` is subtracted from each position.
 */
export type Points =
  | readonly VectorLike[]
  | ({ axes?: AxesLike; origin?: VectorLike } & (
    | { x?: NumberArray; y?: NumberArray; z?: NumberArray }
    | { xy: NumberArray }
    | { xyz: NumberArray }
    | { list: readonly VectorLike[] }));

/** Each field is a typed array with its value for every item, or one value that they all share. */
export type ColumnFields<Item> = Item extends ArrayLike<unknown> | number | boolean | null | undefined
  ? Item
  : { [Name in keyof Item]: NumberArray | ColumnFields<Item[Name]> };

/** A crowd, which goes wherever an array of its items does. Its typed arrays are read at each call. */
export interface Columns<Item> {
  readonly length: number;
  readonly fields: ColumnFields<Item>;
}

/** A crowd of `length` items. A column has two numbers for a point, three with a height, and four for a colour. */
export function columns<const Fields>(length: number, fields: Fields): { length: number; fields: Fields };

/**
 * A deeply frozen copy of a list of plain objects, such as a map's places. Calls take it in almost no time, where any
 * other list is read again by each. To change it, make another.
 */
export function frozen<const Item>(items: readonly Item[]): readonly Readonly<Item>[];

/** tacmap has refused a call, which has changed nothing. An argument of the wrong shape is a TypeError instead. */
export class Refusal extends Error {
  private constructor();
  status: Status;
  kind: ErrorKind;
  /** For a call that decodes, the bytes to skip. */
  consumed: number | undefined;
}

type Ranges = "first" | "count" | "firstUv";

/** One thing to draw. A text has `text`, a polyline or a polygon has `points`, and a textured polygon has `uvs`. */
export interface DrawCommand extends Omit<Command, Ranges> {
  text: string;
  points: Pixel[];
  uvs: Uv[];
}

export interface DrawCommandLike extends Omit<CommandLike, Ranges> {
  text?: string;
  points?: readonly PixelLike[];
  uvs?: readonly UvLike[];
}

/** One draw call: `indexCount` indices from `firstIndex`. Its `commands` are for you to draw over those triangles. */
export interface MeshBatch extends Omit<Batch, "firstCommand" | "commandCount"> {
  commands: DrawCommand[];
}

declare class Output {
  #private;
  /** Empties it for the next frame. */
  clear(): void;
  /** Adds commands of your own, or those of a list. Nothing clips them. */
  add(commands: readonly DrawCommandLike[]): void;
}

/** Commands for a renderer that draws shapes, such as a 2D canvas. Each draw call adds to it. */
export class DrawList extends Output {
  constructor(settings?: ListSettings);
  /** What to draw, in order. */
  commands(): DrawCommand[];
}

/** Triangles for a GPU. Each draw call adds to it. The next frame, after clear(), is drawn over its typed arrays. */
export class Mesh extends Output {
  constructor(settings?: MeshSettings);
  /** Five for each vertex: x and y in pixels, u, v, and the four bytes of its colour. */
  get vertices(): Float32Array;
  /** The same memory, 20 for each vertex. Red, green, blue and alpha are the last four. */
  get vertexBytes(): Uint8Array;
  /** Three for each triangle. They count from the mesh's first vertex. */
  get indices(): Uint32Array;
  /** The draw calls, in order. */
  batches(): MeshBatch[];
}
