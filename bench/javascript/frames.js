// One frame of 10,000 units, from typed arrays to a mesh, by tacmap and by a plain loop.
import * as tacmap from "tacmap";

const count = 10000;
const side = 256;
const halfWorld = 4096;
const size = 4;

let seed = 1;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
// None is so near the map's edge that the whole view cuts it.
const position = Float32Array.from({ length: 2 * count }, () => (2 * random() - 1) * (halfWorld - 80));
const color = Uint8Array.from({ length: 4 * count }, (_, i) => (i % 4 === 3 ? 255 : 256 * random()));

function withTacmap(zoom) {
  const view = { frame: [0, 0, side, side], bounds: [-halfWorld, -halfWorld, halfWorld, halfWorld], zoom };
  const crowd = tacmap.columns(count, { position, color, size });
  const mesh = new tacmap.Mesh();
  return () => {
    mesh.clear();
    tacmap.drawContacts(view, crowd, mesh);
    return { vertices: mesh.vertices, indices: mesh.indices };
  };
}

/** What a game would write for itself. It skips the units that are out of view, and leaves clipping to a scissor. */
function fillMesh(zoom, colors, floats, words, indices) {
  const scale = (zoom * side) / (2 * halfWorld);
  let drawn = 0;
  for (let i = 0; i < count; i++) {
    const left = position[2 * i] * scale + (side - size) / 2;
    const top = (side - size) / 2 - position[2 * i + 1] * scale;
    if (!(left > -size && left < side && top > -size && top < side)) continue;
    const at = 20 * drawn;
    floats[at] = floats[at + 15] = left;
    floats[at + 1] = floats[at + 6] = top;
    floats[at + 5] = floats[at + 10] = left + size;
    floats[at + 11] = floats[at + 16] = top + size;
    floats[at + 2] = floats[at + 3] = floats[at + 7] = floats[at + 8] = 0;
    floats[at + 12] = floats[at + 13] = floats[at + 17] = floats[at + 18] = 0;
    words[at + 4] = words[at + 9] = words[at + 14] = words[at + 19] = colors[i];
    const vertex = 4 * drawn;
    const index = 6 * drawn++;
    indices[index] = indices[index + 3] = vertex;
    indices[index + 1] = vertex + 1;
    indices[index + 2] = indices[index + 4] = vertex + 2;
    indices[index + 5] = vertex + 3;
  }
  return drawn;
}

function withLoop(zoom) {
  const floats = new Float32Array(20 * count);
  const words = new Int32Array(floats.buffer);
  const indices = new Uint32Array(6 * count);
  const colors = new Int32Array(color.buffer);
  return () => {
    const drawn = fillMesh(zoom, colors, floats, words, indices);
    return { vertices: floats.subarray(0, 20 * drawn), indices: indices.subarray(0, 6 * drawn) };
  };
}

function mustAgree(name, ours, theirs) {
  const [ourWords, theirWords] = [ours, theirs].map(({ vertices }) => new Int32Array(vertices.slice().buffer));
  const clipped = (pixel) => Math.min(Math.max(pixel, 0), side);
  const agree = ours.vertices.length > 0 && ours.vertices.length === theirs.vertices.length
    && ours.indices.join() === theirs.indices.join()
    && ours.vertices.every((number, i) => (i % 5 < 2 ? Math.abs(number - clipped(theirs.vertices[i])) < 0.001
      : ourWords[i] === theirWords[i]));
  if (!agree) throw new Error(`The two meshes of the view "${name}" differ.`);
}

/** For each view, two functions that have been seen to make the same mesh. */
export function checkedFrames() {
  return Object.entries({ whole: 1, zoomed: 2 }).map(([name, zoom]) => {
    const frames = { name, tacmap: withTacmap(zoom), loop: withLoop(zoom) };
    mustAgree(name, frames.tacmap(), frames.loop());
    return frames;
  });
}

/** The microseconds of each, as the best of interleaved rounds. A page's clock is coarse, so a round is many frames. */
export async function measure() {
  const framesInRound = 40;
  const rows = [];
  for (const frames of checkedFrames()) {
    const best = { tacmap: Infinity, loop: Infinity };
    for (let round = 0; round < 150; round++) {
      for (const way of Object.keys(best)) {
        const start = performance.now();
        for (let i = 0; i < framesInRound; i++) frames[way]();
        best[way] = Math.min(best[way], (1000 * (performance.now() - start)) / framesInRound);
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    rows.push({ name: frames.name, ...best });
  }
  return rows;
}
