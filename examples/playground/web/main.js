// Runs the playground in the page. With ?paused in the address, it starts paused.
import { bytesOfBase64, importsFor } from "./host.js";
import { Input } from "./input.js";
import { Renderer } from "./renderer.js";

const canvas = document.querySelector("canvas");
const notice = document.querySelector("p");

/** build.sh puts the WebAssembly here, gzipped. */
const packedGame = "@GAME@";

function unpackedGame() {
  const stream = new Blob([bytesOfBase64(packedGame)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

function fitCanvas() {
  const area = canvas.getBoundingClientRect();
  const [width, height] = [area.width, area.height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

async function play() {
  const game = {};
  const imports = importsFor(game, canvas, new Renderer(canvas));
  const { exports } = (await WebAssembly.instantiate(await unpackedGame(), imports)).instance;
  game.memory = exports.memory;
  fitCanvas();
  exports._initialize();
  exports.game_start(location.search === "?paused");
  game.input = new Input(canvas, exports.game_take);
  notice.hidden = true;
  for (;;) {
    fitCanvas();
    game.input.pollButtons();
    exports.game_frame();
    await new Promise(requestAnimationFrame);
  }
}

play().catch((error) => {
  Object.assign(notice, { hidden: false, textContent: `The playground cannot run. ${error.message}` });
  throw error;
});
