// Makes a class of each kind of state, such as a minimap or a fog.
import { ask, call, isResult } from "./calls.js";
import { calls } from "./generated/tables.js";
import { explained, within } from "./misfit.js";
import { residentOf, residents } from "./values.js";

/** A state's bytes, which lie in the heap or in an array of their own. They hold no pointer, so they can move. */
class Bytes {
  #heap = null;
  #hasMovedOut = false;

  constructor(type, bytes) {
    this.type = type;
    this.bytes = bytes;
  }

  addressIn(heap) {
    if (this.#heap !== heap) {
      const at = heap.lodge(this, this.bytes.length, this.#hasMovedOut);
      heap.bytes.set(this.bytes, at);
      this.bytes = heap.bytes.subarray(at, at + this.bytes.length);
      this.#heap = heap;
    }
    return this.bytes.byteOffset;
  }

  moveOut() {
    this.bytes = this.bytes.slice();
    this.#heap = null;
    this.#hasMovedOut = true;
  }
}

/** A state's `_size` takes some of the arguments that its `_init` takes after the state and the size. */
function sizeOf(caller, type, values) {
  const names = calls[`${type}_init`].slice(2).map(({ name }) => name);
  const parameters = calls[`${type}_size`];
  const given = parameters.filter((one) => !isResult(one)).map(({ name }) => values[names.indexOf(name)]);
  return (parameters.some(isResult) ? call : ask)(caller, `${type}_size`, given);
}

/** Each state has this as its own field, so that structuredClone() throws too, and no save loses a state silently. */
function toJSON() {
  throw new TypeError("tacmap: a state cannot be saved or sent whole. Use fog.save(), ghosts.outOfSight() or copy()");
}

/** `methods` has the name of each method's call. */
export function classOf(className, type, methods) {
  class State {
    toJSON = toJSON;

    constructor(...values) {
      const size = sizeOf(`new ${className}`, type, values);
      residents.set(this, new Bytes(type, new Uint8Array(size)));
      call(`new ${className}`, `${type}_init`, [this, size, ...values]);
    }

    copy() {
      try {
        const { bytes } = residentOf(type, this);
        const copy = Object.assign(Object.create(Object.getPrototypeOf(this)), this);
        residents.set(copy, new Bytes(type, bytes.slice()));
        return copy;
      } catch (error) {
        throw explained(`${className}.copy`, within("this", error));
      }
    }
  }
  for (const [method, name] of Object.entries(methods)) {
    const caller = `${className}.${method}`;
    const value = function (...values) {
      return call(caller, name, [this, ...values]);
    };
    Object.defineProperty(State.prototype, method, { value, writable: true, configurable: true });
  }
  return Object.defineProperty(State, "name", { value: className });
}
