// Numbers, flags and enumerations. Each type has:
//
//   size, Typed           its bytes, and the typed array that holds it
//   checked(value)        the value as WebAssembly takes it, or a misfit
//   write(heap, at, value), read(heap, at)
import { enumerations } from "./generated/tables.js";
import { mustBe } from "./misfit.js";

const setters = {
  Int8: (view, at, number) => view.setInt8(at, number),
  Uint8: (view, at, number) => view.setUint8(at, number),
  Int16: (view, at, number) => view.setInt16(at, number, true),
  Uint16: (view, at, number) => view.setUint16(at, number, true),
  Int32: (view, at, number) => view.setInt32(at, number, true),
  Uint32: (view, at, number) => view.setUint32(at, number, true),
  BigInt64: (view, at, number) => view.setBigInt64(at, number, true),
  BigUint64: (view, at, number) => view.setBigUint64(at, number, true),
  Float32: (view, at, number) => view.setFloat32(at, number, true),
  Float64: (view, at, number) => view.setFloat64(at, number, true),
};

function scalar(kind, checked, shown) {
  const Typed = globalThis[`${kind}Array`];
  const set = setters[kind];
  const get = DataView.prototype[`get${kind}`];
  return {
    size: Typed.BYTES_PER_ELEMENT,
    Typed,
    /** It is read and written as the plain number that its typed array holds. */
    isPlain: !shown,
    checked,
    write: (heap, at, value) => set(heap.view, at, checked(value)),
    read: (heap, at) => (shown ? shown(get.call(heap.view, at, true)) : get.call(heap.view, at, true)),
  };
}

const real = (value) => (typeof value === "number" ? value : mustBe("a number", value));

function whole(kind, least, most) {
  const fits = (value) => Number.isInteger(value) && value >= least && value <= most;
  return scalar(kind, (value) => (fits(value) ? value : mustBe(`a whole number from ${least} to ${most}`, value)));
}

/** Every signed 64-bit number is a time, and performance.now() has a fraction. */
function milliseconds(value) {
  if (typeof value !== "number" || !(Math.abs(value) <= 2 ** 63)) mustBe("a finite number of milliseconds", value);
  return value === 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.floor(value));
}

/** An id that a number cannot hold, such as a Steam id, is a string of digits. Each id has only one form. */
function id(value) {
  if (Number.isSafeInteger(value) && value >= 0) return BigInt(value);
  const large = typeof value === "string" && /^[1-9]\d{15,19}$/.test(value) ? BigInt(value) : 0n;
  if (large > Number.MAX_SAFE_INTEGER && large < 2n ** 64n) return large;
  return mustBe("a whole number from 0 to below 2^53, or the digits of a larger 64-bit one in a string", value);
}

/** A BigInt is slow to make, and a crowd has many ids. */
function writeId({ view }, at, value) {
  if (!Number.isSafeInteger(value) || value < 0) return view.setBigUint64(at, id(value), true);
  view.setUint32(at, value, true);
  view.setUint32(at + 4, value / 2 ** 32, true);
}

function enumeration(numbers) {
  const byName = new Map(Object.entries(numbers));
  const byNumber = new Map([...byName].map(([name, number]) => [number, name]));
  const wanted = `one of ${[...byName.keys()].map((name) => `"${name}"`).join(", ")}`;
  return {
    ...scalar("Int32", (name) => byName.get(name) ?? mustBe(wanted, name), (number) => byNumber.get(number) ?? number),
    nameOf: (number) => byNumber.get(number),
  };
}

export const scalars = {
  float: scalar("Float32", real),
  double: scalar("Float64", real),
  char: whole("Uint8", 0, 255),
  int8_t: whole("Int8", -128, 127),
  uint8_t: whole("Uint8", 0, 255),
  int16_t: whole("Int16", -32768, 32767),
  uint16_t: whole("Uint16", 0, 65535),
  int32_t: whole("Int32", -(2 ** 31), 2 ** 31 - 1),
  uint32_t: whole("Uint32", 0, 2 ** 32 - 1),
  int64_t: scalar("BigInt64", milliseconds, Number),
  uint64_t: {
    ...scalar("BigUint64", id, (large) => (large > Number.MAX_SAFE_INTEGER ? String(large) : Number(large))),
    write: writeId,
  },
  flag: scalar("Uint8", (value) => (typeof value === "boolean" ? +value : mustBe("true or false", value)), Boolean),
  ...Object.fromEntries(Object.entries(enumerations).map(([name, numbers]) => [name, enumeration(numbers)])),
};

export const isTypedArray = (value) => ArrayBuffer.isView(value) && !(value instanceof DataView);
