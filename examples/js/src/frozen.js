// Lists that cannot change, and so are copied into a heap once, however many calls take them.
import { explained, mustBe, within } from "./misfit.js";

/** For each frozen list, its Lodging. */
export const lodgings = new WeakMap();

class Lodging {
  #heap = null;
  #hasMovedOut = false;
  /** By the type that it was taken as: one list may serve as contacts and as marks. */
  #copies = new Map();

  /** `copyInto(heap)` borrows room, fills it and says where. Here that room lasts as long as the heap. */
  copyIn(heap, type, copyInto) {
    if (this.#heap !== heap) this.#copies.clear();
    this.#heap = heap;
    if (!this.#copies.has(type)) this.#copies.set(type, copyInto(heap.lendingTo(this, this.#hasMovedOut)));
    return this.#copies.get(type);
  }

  moveOut() {
    this.#heap = null;
    this.#hasMovedOut = true;
  }
}

function frozenCopy(value) {
  if (typeof value !== "object" || value === null) return value;
  const isArray = Array.isArray(value);
  if (!isArray && Object.getPrototypeOf(value) !== Object.prototype) mustBe("a plain object or an array", value);
  const copy = isArray ? [] : {};
  for (const key of isArray ? value.keys() : Object.getOwnPropertyNames(value)) {
    try {
      copy[key] = frozenCopy(value[key]);
    } catch (error) {
      throw within(isArray ? `[${key}]` : `.${key}`, error);
    }
  }
  return Object.freeze(copy);
}

export function frozen(items) {
  try {
    const copy = frozenCopy(Array.isArray(items) ? items : mustBe("an array", items));
    lodgings.set(copy, new Lodging());
    return copy;
  } catch (error) {
    throw explained("frozen", within("items", error));
  }
}
