// Copies plain objects, arrays and strings into the heap and out of it, as generated/tables.js lays them out.
import { isColumns, writeColumns } from "./columns.js";
import { lodgings } from "./frozen.js";
import { structs } from "./generated/tables.js";
import { Misfit, mustBe, within } from "./misfit.js";
import { isTypedArray, scalars } from "./scalars.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What stands behind each state and output: an object with a `type` and `addressIn(heap)`. */
export const residents = new WeakMap();

export function residentOf(type, value) {
  const resident = residents.get(value);
  if (resident?.type === type) return resident;
  const className = type.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
  if (value?.constructor?.name === className) throw new Misfit(`is a Proxy or a clone, not the ${className} itself`);
  return mustBe(type === "output" ? "a DrawList or a Mesh" : `a ${className}`, value);
}

/** A new value in the heap, for the length of the call. Returns its address. */
export function borrowOne(heap, type, value) {
  const at = heap.borrow(type.size);
  type.reset?.(heap, at);
  if (value !== undefined) type.write(heap, at, value);
  return at;
}

function itemsOf(type, value) {
  if (type === scalars.char) return typeof value === "string" ? encoder.encode(value) : mustBe("a string", value);
  if (type === scalars.uint8_t && value instanceof ArrayBuffer) return new Uint8Array(value);
  if (type.fields) return Array.isArray(value) || isColumns(value) ? value : mustBe("an array", value);
  return Array.isArray(value) || isTypedArray(value) ? value : mustBe("an array or a typed array", value);
}

function writeItems(heap, type, at, items, count) {
  if (type.fields && !Array.isArray(items)) return writeColumns(heap, type, at, items);
  if (type.isPlain && items instanceof type.Typed) return new type.Typed(heap.buffer, at, count).set(items);
  let i = 0;
  try {
    for (; i < count; i++) {
      type.reset?.(heap, at + i * type.size);
      type.write(heap, at + i * type.size, items[i]);
    }
  } catch (error) {
    throw within(`[${i}]`, error);
  }
}

/** encode() makes an array for each text, which is slow for a map full of names. */
function borrowText(heap, text) {
  const { bytes } = heap;
  const at = heap.borrow(text.length);
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x80) {
      const most = 3 * text.length;
      const wideAt = heap.borrow(most);
      return { at: wideAt, count: encoder.encodeInto(text, bytes.subarray(wideAt, wideAt + most)).written };
    }
    bytes[at + i] = code;
  }
  return { at, count: text.length };
}

function borrowItems(heap, type, value) {
  const items = itemsOf(type, value);
  const count = items.length;
  const at = heap.borrow(count * type.size);
  writeItems(heap, type, at, items, count);
  return { at, count };
}

/** An array or a text in the heap, for the length of the call. */
export function borrowMany(heap, type, value) {
  if (type === scalars.char && typeof value === "string") return borrowText(heap, value);
  const lodging = type.fields && lodgings.get(value);
  if (!lodging) return borrowItems(heap, type, value);
  return lodging.copyIn(heap, type, (lasting) => borrowItems(lasting, type, value));
}

/** A string, a typed array or an array. It is a copy. */
export function readMany(heap, type, at, count) {
  if (type === scalars.char) return decoder.decode(heap.bytes.subarray(at, at + count));
  if (type.isPlain) return new type.Typed(heap.buffer, at, count).slice();
  const items = [];
  for (let i = 0; i < count; i++) items.push(type.read(heap, at + i * type.size));
  return items;
}

const setWord = (heap, at, number) => heap.view.setUint32(at, number, true);
export const wordAt = (heap, at) => heap.view.getUint32(at, true);

// Each of these gives a field's `write(heap, base, value)` and `read(heap, base)`. `base` is the struct's address.

function valueField({ at }, type) {
  return {
    write: (heap, base, value) => type.write(heap, base + at, value),
    read: (heap, base) => type.read(heap, base + at),
  };
}

function optionalField({ at, flagAt }, type) {
  function turnOn(heap, base) {
    if (!heap.bytes[base + flagAt]) type.reset?.(heap, base + at);
    heap.bytes[base + flagAt] = 1;
  }
  return {
    turnOn,
    write(heap, base, value) {
      if (value === null) return heap.view.setUint8(base + flagAt, 0);
      turnOn(heap, base);
      type.write(heap, base + at, value);
    },
    read: (heap, base) => (heap.bytes[base + flagAt] ? type.read(heap, base + at) : null),
  };
}

function pointerField({ at }, type) {
  return {
    write: (heap, base, value) => setWord(heap, base + at, value === null ? 0 : borrowOne(heap, type, value)),
    read: (heap, base) => (wordAt(heap, base + at) ? type.read(heap, wordAt(heap, base + at)) : null),
  };
}

function stateField({ at, type }) {
  const addressOf = (heap, value) => (value === null ? 0 : residentOf(type, value).addressIn(heap));
  return { write: (heap, base, value) => setWord(heap, base + at, addressOf(heap, value)) };
}

function arrayField({ at, countAt, strideAt }, type) {
  return {
    write(heap, base, value) {
      const items = borrowMany(heap, type, value);
      setWord(heap, base + at, items.count ? items.at : 0);
      setWord(heap, base + countAt, items.count);
      if (strideAt) setWord(heap, base + strideAt, type.size);
    },
    read: (heap, base) => readMany(heap, type, wordAt(heap, base + at), wordAt(heap, base + countAt)),
  };
}

/** An array that lies in its struct. With no count, it is always full. */
function inlineField({ at, countAt, length }, type) {
  const isFull = countAt === undefined;
  const most = type === scalars.char ? length - 1 : length;
  return {
    write(heap, base, value) {
      const items = itemsOf(type, value);
      const count = items.length;
      if (isFull ? count !== length : count > most) mustBe(`${isFull ? length : `at most ${most}`} long`, value);
      writeItems(heap, type, base + at, items, count);
      if (!isFull) setWord(heap, base + countAt, count);
    },
    read: (heap, base) => readMany(heap, type, base + at, isFull ? length : wordAt(heap, base + countAt)),
  };
}

const fieldMakers = {
  value: valueField, optional: optionalField, pointer: pointerField, state: stateField, array: arrayField,
};

function fieldOf(layout) {
  const type = typeOf(layout.type);
  const isInPlace = !layout.length && (layout.role === "value" || layout.role === "optional");
  const access = (layout.length ? inlineField : fieldMakers[layout.role])(layout, type);
  return { name: layout.name, at: layout.at, type, isInPlace, ...access };
}

/** An `undefined` in one of these is a slip, such as `position: unit.pos`, which a default would hide. */
const neverUndefined = new Set(["id", "kind", "position", "fromPlayer", "toPlayer", "sight"]);

class Struct {
  #name;
  #byName;
  #blank;

  constructor(name) {
    const { size, isTuple, fields } = structs[name];
    this.#name = name;
    this.size = size;
    this.isTuple = isTuple;
    // The caller's buffers are set by outputs.js.
    this.fields = fields.filter(({ role }) => role !== "buffer").map(fieldOf);
    this.#byName = new Map(this.fields.map((field) => [field.name, field]));
  }

  /** Gives the struct its defaults. */
  reset(heap, at) {
    if (this.#blank) return heap.bytes.set(this.#blank, at);
    // A colour that has no default of its own, such as a ping's, is white and not invisible.
    heap.bytes.fill(this.#name === "color" ? 255 : 0, at, at + this.size);
    if (structs[this.#name].hasDefaults) {
      heap.exports[`tacmap_${this.#name}_defaults`](at, this.size);
    } else {
      for (const field of this.fields) if (field.isInPlace) field.type.reset?.(heap, at + field.at);
    }
    this.#blank = heap.bytes.slice(at, at + this.size);
  }

  #names() {
    return [...this.#byName.keys()].join(", ");
  }

  /** Refuses what is no object, and a field that would be ignored. */
  checkNames(value) {
    const isRecord = typeof value === "object" && value !== null && !("then" in value) && !residents.has(value);
    if (!isRecord || (!this.isTuple && Symbol.iterator in value)) {
      mustBe(`an object${this.isTuple ? " or an array" : ""} of { ${this.#names()} }`, value);
    }
    for (const key of Object.keys(value)) {
      if (!this.#byName.has(key)) throw new Misfit(`has no field "${key}". It has ${this.#names()}`);
    }
  }

  /** What a field is when it is left out. A tuple must be whole, but for a height or a colour's alpha. */
  leftOut(field, record) {
    if (neverUndefined.has(field.name) && field.name in record) mustBe("given", undefined);
    // A game's own object may keep its place in getters, which checkNames() does not see.
    if (field.name === "position" && ("x" in record || "y" in record)) mustBe("given", undefined);
    if (!this.isTuple) return undefined;
    if (field.name === "z") return 0;
    return this.#name === "color" && field.name === "a" ? 255 : mustBe("a number", undefined);
  }

  /** An object literal inherits nothing, so only the few fields that it has need a visit. */
  #writeLiteral(heap, at, literal) {
    for (const key of Object.getOwnPropertyNames(literal)) {
      const field = this.#byName.get(key);
      if (!field) {
        this.checkNames(literal);
        continue;
      }
      try {
        const part = literal[key];
        if (part === undefined) this.leftOut(field, literal);
        else field.write(heap, at, part);
      } catch (error) {
        throw within(`.${key}`, error);
      }
    }
  }

  write(heap, at, value) {
    const { fields } = this;
    const isLiteral = value && Object.getPrototypeOf(value) === Object.prototype;
    if (isLiteral && !this.isTuple) return this.#writeLiteral(heap, at, value);
    const isInOrder = this.isTuple && (Array.isArray(value) || isTypedArray(value));
    if (!isInOrder) this.checkNames(value);
    else if (value.length > fields.length) mustBe(`${fields.length} numbers`, value);
    let i = 0;
    try {
      for (; i < fields.length; i++) {
        let part = isInOrder ? value[i] : value[fields[i].name];
        if (part === undefined) part = this.leftOut(fields[i], value);
        if (part !== undefined) fields[i].write(heap, at, part);
      }
    } catch (error) {
      throw within(`.${fields[i].name}`, error);
    }
  }

  read(heap, at) {
    const value = {};
    for (const field of this.fields) if (field.read) value[field.name] = field.read(heap, at);
    return value;
  }
}

const types = new Map(Object.entries(scalars));

/** A scalar or a struct, by its name in the tables. A state has none. */
export function typeOf(name) {
  if (!types.has(name) && name in structs) types.set(name, new Struct(name));
  return types.get(name);
}
