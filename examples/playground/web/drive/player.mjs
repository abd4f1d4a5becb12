// Plays the page as a person would, and reads its log and its pixels.
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { errorsOf } from "../../../common/browser.mjs";

const patienceMs = 60000;

/** Runs in the page. Chromium cannot be sent a gamepad's input, so the page is handed a stand-in for one. */
function plugInGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  globalThis.pad = { mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [null, globalThis.pad];
}

/** Runs in the page, just after the game has drawn a frame. */
async function readCanvas() {
  await new Promise(requestAnimationFrame);
  const gl = document.querySelector("canvas").getContext("webgl");
  const { width, height } = gl.canvas;
  const bytes = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  const words = new Uint32Array(bytes.buffer);
  const isGold = (i) => bytes[4 * i] > 220 && Math.abs(bytes[4 * i + 1] - 205) < 25 && bytes[4 * i + 2] < 135;
  const isTopLeft = (i) => i % width < width / 3 && i > words.length / 2;
  const { x, y, right, bottom } = gl.canvas.getBoundingClientRect();
  return {
    size: [width, height],
    fillsWindow: x === 0 && y === 0 && right === innerWidth && bottom === innerHeight,
    colors: new Set(words.filter((_, i) => i % 7 === 0)).size,
    blackShare: words.filter((word) => (word & 0xffffff) === 0).length / words.length,
    goldAtTopLeft: words.filter((_, i) => isGold(i) && isTopLeft(i)).length,
  };
}

export class Player {
  #lines = [];
  #linesRead = 0;
  #requests = [];

  static async open(browser, { url, pictures }, { width, height, ratio, hasTouch = false, hasGamepad = false }) {
    const player = new Player();
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: ratio, hasTouch });
    const devTools = await page.context().newCDPSession(page);
    Object.assign(player, { page, pictures, devTools, errors: errorsOf(page) });
    page.setDefaultTimeout(patienceMs);
    page.on("console", (message) => player.#lines.push(message.text()));
    page.on("request", (request) => player.#requests.push(request.url()));
    if (hasGamepad) await page.addInitScript(plugInGamepad);
    await page.goto(`${url}?paused`);
    await player.expectWindow(width, height, ratio);
    return player;
  }

  /** Waits for a later line of the log that matches, and whose numbers pass `test`. Returns those numbers. */
  async expect(pattern, test = () => true) {
    const first = this.#linesRead;
    for (const start = Date.now(); Date.now() - start < patienceMs && this.errors.length === 0; await setTimeout(10)) {
      while (this.#linesRead < this.#lines.length) {
        const numbers = pattern.exec(this.#lines[this.#linesRead++])?.slice(1).map(Number);
        if (numbers && test(...numbers)) return numbers;
      }
    }
    assert.fail([`No line came like ${pattern}, with ${test}. These did:`, ...this.#lines.slice(first), ...this.errors]
      .join("\n"));
  }

  /** The game has a pixel for each of the screen's, and draws on all of them. */
  async expectWindow(width, height, ratio) {
    const size = [Math.round(width * ratio), Math.round(height * ratio)];
    await this.expect(new RegExp(`^window ${size.join(" ")}$`));
    const canvas = await this.expectPicture();
    assert.deepEqual([canvas.size, canvas.fillsWindow], [size, true]);
  }

  async expectPicture() {
    const canvas = await this.page.evaluate(readCanvas);
    assert.ok(canvas.colors > 200 && canvas.blackShare < 0.05, `The picture is wrong: ${JSON.stringify(canvas)}`);
    return canvas;
  }

  async frames(count) {
    for (let i = 0; i < count; i++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** `type` is "touchStart", "touchMove", "touchEnd" or "touchCancel". Each finger that is down is [x, y]. */
  touch(type, ...fingers) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    return this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** `button` is its number on a standard gamepad. */
  async setButton(button, value) {
    const state = { pressed: value > 0, value };
    await this.page.evaluate(([i, given]) => (globalThis.pad.buttons[i] = given), [button, state]);
    await this.frames(2);
  }

  async pressButton(button) {
    await this.setButton(button, 1);
    await this.setButton(button, 0);
  }

  async setAxes(...axes) {
    await this.page.evaluate((numbers) => (globalThis.pad.axes = numbers), axes);
    await this.frames(2);
  }

  screenshot(name) {
    return this.page.screenshot({ path: join(this.pictures, `${name}.png`) });
  }

  async close() {
    assert.deepEqual([...this.errors, ...this.#lines.filter((line) => line.startsWith("refused"))], []);
    const others = this.#requests.filter((url) => !url.endsWith("?paused") && !url.startsWith("data:"));
    assert.deepEqual(others, [], "The page asked for other files.");
    await this.page.close();
  }
}
