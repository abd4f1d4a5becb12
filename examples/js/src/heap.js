// The WebAssembly's memory, which is only a place to work in: JavaScript's collector owns every object.
//
// A state or an output moves in when a call first needs it. Once the memory is full, they all move out again, and a new
// memory takes its place. So nothing needs freeing, and a typed array over an old memory is never detached or reused.
import { abiVersion } from "./generated/tables.js";

const pageSize = 1 << 16;
const leastSize = 1 << 23;
const mostSize = 2 ** 31 - 2 ** 25;

async function load(url) {
  if (url.protocol === "file:") {
    const files = await import(/* webpackIgnore: true */ /* @vite-ignore */ "node:fs/promises");
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`tacmap: ${url} could not be loaded: the status was ${response.status}`);
  return response.arrayBuffer();
}

const compiled = await WebAssembly.compile(await load(new URL("tacmap.wasm", import.meta.url)));

/** Makes withHeap() start its work again. */
class NoRoom {
  constructor(wanted) {
    this.wanted = wanted;
  }
}

const aligned = (size) => Math.ceil(size / 8) * 8;

/** Residents fill it from the bottom, and the arguments of calls from the top. */
class Heap {
  residents = new Set();
  /** The bytes of the residents that have been in a heap before, and so are not garbage of the moment. */
  lasting = 0;

  constructor(size) {
    this.size = size;
    this.exports = new WebAssembly.Instance(compiled).exports;
    const { memory } = this.exports;
    this.bottom = memory.buffer.byteLength;
    memory.grow(Math.ceil(size / pageSize));
    this.buffer = memory.buffer;
    this.bytes = new Uint8Array(this.buffer);
    this.words = new Int32Array(this.buffer);
    this.view = new DataView(this.buffer);
    this.top = this.bytes.length;
  }

  /** A getter among a call's arguments may call tacmap itself, and so replace the heap. */
  mustBeCurrent() {
    if (this !== current) throw new NoRoom(0);
  }

  mustHave(size) {
    this.mustBeCurrent();
    if (size > this.top - this.bottom) throw new NoRoom(size + this.bytes.length - this.top);
  }

  /** Room until the end of the call. */
  borrow(size) {
    this.mustHave(aligned(size));
    this.top -= aligned(size);
    return this.top;
  }

  /** Room until the heap calls `resident.moveOut()`. */
  lodge(resident, size, isReturning) {
    this.mustHave(aligned(size));
    this.residents.add(resident);
    if (isReturning) this.lasting += size;
    this.bottom += aligned(size);
    return this.bottom - aligned(size);
  }

  /** This heap, except that what is borrowed from it is lodged. */
  lendingTo(resident, isReturning) {
    return { ...this, borrow: (size) => this.lodge(resident, size, isReturning) };
  }
}

let current = new Heap(leastSize);
if (current.exports.tacmap_abi_version() !== abiVersion) {
  throw new Error("tacmap: tacmap.wasm is from another version of tacmap. Run build.sh again.");
}

function replaceHeap(wanted, mustGrow) {
  if (wanted > mostSize || (mustGrow && current.size === mostSize)) {
    throw new RangeError("tacmap: this call needs more than the 2 GB that its WebAssembly can hold");
  }
  const size = Math.max(leastSize, 2 * (current.lasting + wanted), mustGrow ? 2 * current.size : 0);
  const next = new Heap(Math.min(size, mostSize));
  for (const resident of current.residents) resident.moveOut();
  current = next;
}

/** Returns `work(heap)`. If that runs out of room it runs again, so it must take all its room before it has effects. */
export function withHeap(work) {
  for (let isRetry = false; ; isRetry = true) {
    const heap = current;
    const top = heap.top;
    try {
      return work(heap);
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
      replaceHeap(error.wanted, isRetry);
    } finally {
      heap.top = top;
    }
  }
}
