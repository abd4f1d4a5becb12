// Where drawing goes: a list of commands, or a mesh of triangles. Both grow as they need to.
import { call } from "./calls.js";
import { withHeap } from "./heap.js";
import { explained, Misfit, mustBe, within } from "./misfit.js";
import { Recording } from "./recording.js";
import { borrowOne, residents, typeOf } from "./values.js";

const encoder = new TextEncoder();

/** An output reads its settings again when it grows, so it needs a copy that the caller cannot change. */
function ownCopy(caller, kind, settings, fixed) {
  const type = typeOf(`${kind}_buffers`);
  try {
    const copy = withHeap((heap) => type.read(heap, borrowOne(heap, type, settings)));
    for (const name of Object.keys(fixed)) if (name in settings) throw new Misfit(`cannot set "${name}"`);
    return { ...copy, ...fixed };
  } catch (error) {
    throw explained(caller, within("settings", error));
  }
}

/** C takes the points, the texture coordinates and the text of all the commands in one array each. */
function flattened(commands) {
  const all = { points: [], uvs: [], text: "" };
  let textBytes = 0;
  const flat = Array.from(commands, ({ points = [], uvs = [], text = "", ...command }) => {
    if (typeof text !== "string") mustBe("commands whose text is a string", text);
    if (command.kind === "polygon" && (command.image ?? null) !== null && uvs.length !== points.length) {
      throw new Misfit("has a polygon with an image, which needs one of `uvs` for each of its `points`");
    }
    const bytes = encoder.encode(text).length;
    const range = command.kind === "text" ? { first: textBytes, count: bytes }
      : { first: all.points.length, count: points.length, firstUv: all.uvs.length };
    for (const point of points) all.points.push(point);
    for (const uv of uvs) all.uvs.push(uv);
    all.text += `${text}\0`;
    textBytes += bytes + 1;
    return { ...command, ...range };
  });
  return [flat, all.points, all.uvs, all.text];
}

class Output {
  constructor(recording) {
    residents.set(this, recording);
  }

  clear() {
    residents.get(this).clear();
  }

  add(commands) {
    try {
      if (!Array.isArray(commands)) mustBe("an array", commands);
      call("add", "output_add", [this, ...flattened(commands)]);
    } catch (error) {
      throw explained("add", within("commands", error));
    }
  }
}

export class DrawList extends Output {
  constructor(settings = {}) {
    super(new Recording("list", ownCopy("new DrawList", "list", settings, {})));
  }

  commands() {
    return residents.get(this).items();
  }
}

function viewOf(Typed, { buffer, byteOffset, length }) {
  return new Typed(buffer, byteOffset, length / Typed.BYTES_PER_ELEMENT);
}

export class Mesh extends Output {
  constructor(settings = {}) {
    // WebGL has no base vertex.
    super(new Recording("mesh", ownCopy("new Mesh", "mesh", settings, { indexSize: 4, absoluteIndices: true })));
  }

  get vertices() {
    return viewOf(Float32Array, this.vertexBytes);
  }

  get vertexBytes() {
    return residents.get(this).bytesOf("vertices");
  }

  get indices() {
    return viewOf(Uint32Array, residents.get(this).bytesOf("indices"));
  }

  batches() {
    return residents.get(this).items();
  }
}
