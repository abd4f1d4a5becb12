// The commands or the batches that one of C's outputs has kept, as bytes. They become objects only when they are read.
import { readMany, typeOf } from "./values.js";

const itemTypes = {
  commands: "command", points: "pixel", uvs: "uv", text: "char", vertices: "vertex", indices: "uint32_t",
  batches: "batch",
};
export const nothing = Object.fromEntries(Object.keys(itemTypes).map((name) => [name, 0]));
export const sizeOf = (buffer) => typeOf(itemTypes[buffer]).size;

export class Page {
  #memory;
  #starts;
  #kept;
  #before;
  #lastBatch;

  /**
   * `starts` says where each buffer begins in `memory`, and `kept` how many items it has. The triangles of earlier
   * pages number `before`. `lastBatch` stands in for the last one there, which a refused draw may have added to.
   */
  constructor(memory, starts, kept, before, lastBatch) {
    this.#memory = memory;
    this.#starts = starts;
    this.#kept = kept;
    this.#before = before;
    this.#lastBatch = lastBatch;
  }

  get size() {
    return this.#memory.bytes.length;
  }

  /** The same page in memory of its own, which has no triangles. */
  copy() {
    const names = ["commands", "batches", "points", "uvs", "text"];
    const lengthOf = (name) => this.#kept[name] * sizeOf(name);
    const bytes = new Uint8Array(names.reduce((total, name) => total + lengthOf(name), 0));
    const starts = {};
    let at = 0;
    for (const name of names) {
      const from = this.#starts[name] ?? 0;
      bytes.set(this.#memory.bytes.subarray(from, from + lengthOf(name)), at);
      starts[name] = at;
      at += lengthOf(name);
    }
    const memory = { bytes, buffer: bytes.buffer, view: new DataView(bytes.buffer) };
    return new Page(memory, starts, this.#kept, this.#before, this.#lastBatch);
  }

  read(buffer, first, count) {
    return readMany(this.#memory, typeOf(itemTypes[buffer]), this.#starts[buffer] + first * sizeOf(buffer), count);
  }

  commands(firstCommand = 0, commandCount = this.#kept.commands) {
    return this.read("commands", firstCommand, commandCount).map(({ first, count, firstUv, ...command }) => {
      const hasPoints = command.kind === "polyline" || command.kind === "polygon";
      command.text = command.kind === "text" ? this.read("text", first, count) : "";
      command.points = hasPoints ? this.read("points", first, count) : [];
      command.uvs = command.kind === "polygon" && command.image !== null ? this.read("uvs", firstUv, count) : [];
      return command;
    });
  }

  batches() {
    if (this.#kept.batches === 0) return [];
    const batches = [...this.read("batches", 0, this.#kept.batches - 1), this.#lastBatch];
    return batches.map(({ firstCommand, commandCount, ...batch }) => ({
      ...batch,
      firstVertex: this.#before.vertices + batch.firstVertex,
      firstIndex: this.#before.indices + batch.firstIndex,
      commands: this.commands(firstCommand, commandCount),
    }));
  }
}
