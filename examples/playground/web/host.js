// What the WebAssembly imports: the functions that ../platform/web.hpp declares, and a standard output.
const storagePrefix = "tacmap playground: ";

export const bytesOfBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
const base64Of = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** A browser may forbid storage, or be out of it. The game then says that it has not saved. */
function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

/** `game` gets its `memory` and `input` once the module has been made. */
export function importsFor(game, canvas, renderer) {
  // The memory may have grown since the last call, so no view of it is kept.
  const bytes = (at, count) => new Uint8Array(game.memory.buffer, at, count);
  const text = (at, count) => new TextDecoder().decode(bytes(at, count));
  let unprinted = "";

  const env = {
    page_window(at) {
      new Int32Array(game.memory.buffer, at, 2).set([canvas.width, canvas.height]);
      new Float32Array(game.memory.buffer, at + 8, 1)[0] = devicePixelRatio;
    },
    page_sticks: (at) => new Float32Array(game.memory.buffer, at, 6).set(game.input.sticks()),
    page_now: () => performance.now(),
    page_set_texture: (id, width, height, at) => renderer.setTexture(id, width, height, bytes(at, 4 * width * height)),
    page_update_texture: (id, x, y, width, height, at) =>
      renderer.updateTexture(id, x, y, width, height, bytes(at, 4 * width * height)),
    page_set_mesh: (vertices, vertexCount, indices, indexCount) =>
      renderer.setMesh(bytes(vertices, 20 * vertexCount), bytes(indices, 2 * indexCount)),
    page_draw_batch: (hasTexture, id, ...range) => renderer.drawBatch(hasTexture ? id : null, ...range),
    page_load(name, nameLength, at, capacity) {
      const key = storagePrefix + text(name, nameLength);
      const saved = withStorage((storage) => bytesOfBase64(storage.getItem(key) ?? ""), []);
      if (saved.length <= capacity) bytes(at, capacity).set(saved);
      return saved.length;
    },
    page_save: (name, nameLength, at, count) => withStorage((storage) => {
      storage.setItem(storagePrefix + text(name, nameLength), base64Of(bytes(at, count)));
      return true;
    }, false),
    emscripten_notify_memory_growth() {},
  };

  const wasi = {
    /** Each whole line goes to the console. */
    fd_write(_file, pieces, pieceCount, writtenAt) {
      const words = new Uint32Array(game.memory.buffer);
      words[writtenAt / 4] = 0;
      for (let word = pieces / 4; word < pieces / 4 + 2 * pieceCount; word += 2) {
        unprinted += text(words[word], words[word + 1]);
        words[writtenAt / 4] += words[word + 1];
      }
      const lines = unprinted.split("\n");
      unprinted = lines.pop();
      for (const line of lines) console.log(line);
      return 0;
    },
    proc_exit(status) {
      throw new Error(`The game stopped with status ${status}.`);
    },
  };
  return { env, wasi_snapshot_preview1: wasi };
}
