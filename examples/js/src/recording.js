// What a list or a mesh has been given since it was cleared.
//
// C's output points at its buffers, so it can neither grow nor move. When it must, what it holds is set aside, and a
// new output carries on from there. The triangles are copied in before the new ones, so they stay in one piece.
import { structs } from "./generated/tables.js";
import { nothing, Page, sizeOf } from "./page.js";
import { borrowOne, typeOf } from "./values.js";

const firstRoom = 256;
/** A million units fit. An output that wants more has most likely not been cleared for many frames. */
const mostBytes = 2 ** 27;

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export class Recording {
  type = "output";
  #kind;
  #settings;
  #buffers;
  #room;
  #heap = null;
  #hasMovedOut = false;
  #address = 0;
  #countsAt = 0;
  /** Where each buffer begins. */
  #starts = {};
  /** What was set aside: pages of commands or batches, and how many vertices and indices they have. */
  #earlier = [];
  #before = nothing;
  /** What C held after the last draw that fitted. A draw that does not fit may have added to the last batch. */
  #kept = nothing;
  #lastBatch = null;
  /** The triangles, while they are in no heap. */
  #movedOut = { vertices: new Uint8Array(0), indices: new Uint8Array(0) };

  /** `kind` is "list" or "mesh". */
  constructor(kind, settings) {
    this.#kind = kind;
    this.#settings = settings;
    this.#buffers = structs[`${kind}_buffers`].fields.filter(({ role }) => role === "buffer");
    this.#room = Object.fromEntries(this.#buffers.map(({ name }) => [name, firstRoom]));
  }

  addressIn(heap) {
    if (this.#heap !== heap) this.#moveIn(heap);
    return this.#address;
  }

  #moveIn(heap) {
    // C goes on using the atlas and the glyphs, so they are written where they will stay.
    const lasting = heap.lendingTo(this, this.#hasMovedOut);
    const lodge = lasting.borrow;
    const settings = borrowOne(lasting, typeOf(`${this.#kind}_buffers`), this.#settings);
    for (const { name, at, countAt, strideAt } of this.#buffers) {
      const start = lodge(this.#room[name] * sizeOf(name));
      this.#starts[name] = start;
      if (name in this.#movedOut) heap.bytes.set(this.#movedOut[name], start);
      heap.view.setUint32(settings + at, start + this.#before[name] * sizeOf(name), true);
      heap.view.setUint32(settings + countAt, this.#room[name] - this.#before[name], true);
      if (strideAt) heap.view.setUint32(settings + strideAt, sizeOf(name), true);
    }
    const size = heap.exports.tacmap_output_size();
    this.#address = lodge(size);
    const status = heap.exports.tacmap_output_init(this.#address, size) ||
      heap.exports[`tacmap_output_use_${this.#kind}`](this.#address, settings);
    if (status !== 0) throw new TypeError(`tacmap: the output's settings are bad: ${typeOf("status").nameOf(status)}`);
    this.#countsAt = lodge(typeOf("output_counts").size);
    this.#movedOut = null;
    this.#heap = heap;
  }

  #counts(which) {
    this.#heap.exports[`tacmap_output_${which}`](this.#address, this.#countsAt);
    return typeOf("output_counts").read(this.#heap, this.#countsAt);
  }

  moveOut() {
    if (!this.#heap) return;
    this.#earlier.push(this.#page().copy());
    this.#movedOut = { vertices: this.bytesOf("vertices").slice(), indices: this.bytesOf("indices").slice() };
    this.#before = { ...nothing, vertices: this.#total("vertices"), indices: this.#total("indices") };
    this.#kept = nothing;
    this.#heap = null;
    this.#hasMovedOut = true;
  }

  /** Takes back a draw that did not fit, and makes room for it. Returns false if room is not what it lacked. */
  enlarge(caller) {
    const needed = this.#counts("needed");
    const wanted = (name) => this.#before[name] + needed[name];
    const names = Object.keys(this.#room);
    const bytes = sum(names.map((name) => wanted(name) * sizeOf(name))) + sum(this.#earlier.map((page) => page.size));
    this.moveOut();
    if (bytes > mostBytes) {
      throw new RangeError(`tacmap: ${caller}: the output would hold over 128 MB. Call its clear() before each frame.`);
    }
    const short = names.filter((name) => wanted(name) > this.#room[name]);
    for (const name of short) this.#room[name] = 2 * wanted(name);
    return short.length > 0;
  }

  /** Call it after each draw that fitted. */
  keepDrawing() {
    const firstNew = this.#total("indices");
    this.#kept = this.#counts("kept");
    this.#lastBatch = this.#kept.batches > 0 ? this.#page().read("batches", this.#kept.batches - 1, 1)[0] : null;
    if (this.#before.vertices === 0) return;
    const indices = new Uint32Array(this.#heap.buffer, this.#starts.indices, this.#total("indices"));
    for (let i = firstNew; i < indices.length; i++) indices[i] += this.#before.vertices;
  }

  clear() {
    if (this.#before.vertices > 0) this.#heap = null; // C's buffers begin part of the way in.
    if (this.#heap) this.#heap.exports.tacmap_output_clear(this.#address);
    else this.#movedOut = { vertices: new Uint8Array(0), indices: new Uint8Array(0) };
    this.#earlier = [];
    this.#before = nothing;
    this.#kept = nothing;
  }

  #total(buffer) {
    return this.#before[buffer] + this.#kept[buffer];
  }

  /** The "vertices" or the "indices", where they lie. */
  bytesOf(buffer) {
    if (!this.#heap) return this.#movedOut[buffer].subarray();
    const start = this.#starts[buffer] ?? 0;
    return this.#heap.bytes.subarray(start, start + this.#total(buffer) * sizeOf(buffer));
  }

  /** The commands or the batches that C holds, where they lie. */
  #page() {
    return new Page(this.#heap, this.#starts, this.#kept, this.#before, this.#lastBatch);
  }

  /** A copy of a list's commands, or of a mesh's batches. */
  items() {
    const pages = this.#heap ? [...this.#earlier, this.#page()] : this.#earlier;
    if (this.#kind === "list") return pages.flatMap((page) => page.commands());
    return pages.map((page) => page.batches()).reduce(joined, []);
  }
}

/** The batches that one output would have made. */
function joined(earlier, later) {
  const last = earlier.at(-1);
  while (last && later.length > 0) {
    const [next] = later;
    if (next.indexCount > 0 && (last.commands.length > 0 || last.image !== next.image)) break;
    last.vertexCount += next.vertexCount;
    last.indexCount += next.indexCount;
    last.commands = last.commands.concat(next.commands);
    later.shift();
  }
  return earlier.concat(later);
}
