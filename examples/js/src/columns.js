// Crowds: an array of structs that is given as a typed array for each field.
import { explained, Misfit, mustBe, within } from "./misfit.js";
import { isTypedArray, scalars } from "./scalars.js";

export class Columns {
  constructor(length, fields) {
    this.length = length;
    this.fields = fields;
    Object.freeze(this);
  }
}

export function columns(length, fields) {
  try {
    return new Columns(scalars.uint32_t.checked(length), fields);
  } catch (error) {
    throw explained("columns", within("length", error));
  }
}

function scatterWords(to, first, stride, from, count) {
  for (let i = 0, at = first; i < count; i++, at += stride) to[at] = from[i];
}

function scatterPairs(to, first, stride, from, count) {
  for (let i = 0, at = first; i < count; i++, at += stride) {
    to[at] = from[2 * i];
    to[at + 1] = from[2 * i + 1];
  }
}

function scatterBytes(to, first, stride, from, count, width) {
  for (let part = 0; part < width; part++) {
    for (let i = 0, at = first + part; i < count; i++, at += stride) to[at] = from[i * width + part];
  }
}

/** Copies `width` bytes of `column` to each struct. Only the bits matter, so each loop sees one kind of array. */
function scatter(heap, first, stride, column, count, width) {
  const { buffer, byteOffset } = column;
  if ((width === 4 || width === 8) && (first | stride | byteOffset) % 4 === 0) {
    const words = new Int32Array(buffer, byteOffset, (count * width) / 4);
    (width === 4 ? scatterWords : scatterPairs)(heap.words, first / 4, stride / 4, words, count);
  } else {
    scatterBytes(heap.bytes, first, stride, new Uint8Array(buffer, byteOffset, count * width), count, width);
  }
}

/** A column in the field's own type, with each number checked. */
function converted(heap, scalar, column) {
  if (column instanceof scalar.Typed && !scalar.nameOf) return column;
  if (typeof column[0] === "bigint") mustBe("an array of numbers", column);
  const copy = new scalar.Typed(heap.buffer, heap.borrow(column.length * scalar.size), column.length);
  if (scalar === scalars.float || scalar === scalars.double) {
    copy.set(column);
    return copy;
  }
  let i = 0;
  try {
    for (; i < column.length; i++) {
      const number = column[i];
      copy[i] = scalar.checked(scalar === scalars.flag ? number !== 0 : scalar.nameOf?.(number) ?? number);
    }
  } catch (error) {
    throw within(`[${i}]`, error);
  }
  return copy;
}

const isUnsigned = (column) => [Uint32Array, Uint16Array, Uint8Array].some((Typed) => column instanceof Typed);

/** The bytes that a column gives to each struct. */
function partOf(heap, type, at, column, count) {
  const numbers = type.isTuple ? type.fields.length : 1;
  const scalar = type.isTuple ? type.fields[0].type : type;
  if (scalar.fields) mustBe("an object with named fields", column);
  if (column.length !== count * numbers) mustBe(`${count * numbers} long, with ${numbers} for each item`, column);
  if (scalar === scalars.uint64_t && isUnsigned(column)) {
    scalar.write(heap, at, 0); // Such ids fill only the lower half.
    return { at, width: 4, column: column instanceof Uint32Array ? column : Uint32Array.from(column) };
  }
  return { at, width: type.size, column: converted(heap, scalar, column) };
}

const hasColumns = (value) => typeof value === "object" && value !== null && Object.values(value).some(isTypedArray);

/** Writes what all the items share to the first of them, and adds each column to `parts`. */
function writeShared(heap, type, first, fields, count, parts) {
  type.checkNames(fields);
  for (const field of type.fields) {
    try {
      let value = fields[field.name];
      if (value === undefined) value = type.leftOut(field);
      if (field.isInPlace && isTypedArray(value)) {
        field.turnOn?.(heap, first);
        parts.push(partOf(heap, field.type, first + field.at, value, count));
      } else if (field.isInPlace && field.type.fields && hasColumns(value)) {
        field.turnOn?.(heap, first);
        writeShared(heap, field.type, first + field.at, value, count, parts);
      } else if (isTypedArray(value)) {
        throw new Misfit("cannot be a column");
      } else if (value !== undefined) {
        field.write(heap, first, value);
      }
    } catch (error) {
      throw within(`.${field.name}`, error);
    }
  }
}

export function writeColumns(heap, type, at, { length, fields }) {
  const first = length > 0 ? at : heap.borrow(type.size);
  const parts = [];
  type.reset(heap, first);
  writeShared(heap, type, first, fields, length, parts);
  for (let done = 1; done < length; done *= 2) {
    heap.bytes.copyWithin(at + done * type.size, at, at + Math.min(done, length - done) * type.size);
  }
  for (const part of parts) scatter(heap, part.at, type.size, part.column, length, part.width);
}
