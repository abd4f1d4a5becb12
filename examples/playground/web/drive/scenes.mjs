// Plays the playground's page with each kind of input: scenes.mjs PAGE PICTURES [SCENE...]
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../../common/browser.mjs";
import { Player } from "./player.mjs";

const mapView = /^map: zoom (\d+)%, centre (-?\d+) (-?\d+)$/;
const camera = (cause) => new RegExp(`^${cause}: camera \\w+ (-?\\d+) (-?\\d+)$`);

/** Where the middle of the minimap's north-east quarter is. On the ground, that is 4096, 3072. */
function northEastOnMinimap(width, height, margin) {
  const side = Math.min(300, 0.42 * height, 0.4 * width);
  return [margin + side, height - margin - 0.75 * side];
}
const isNorthEast = (x, y) => Math.abs(x - 4096) < 100 && Math.abs(y - 3072) < 100;

async function mouseAndKeys(open) {
  const player = await open({ width: 960, height: 600, ratio: 1 });
  const { mouse, keyboard } = player.page;
  await player.screenshot("desktop");
  const withHelp = await player.expectPicture();
  await keyboard.press("/");
  const without = await player.expectPicture();
  assert.ok(withHelp.goldAtTopLeft > without.goldAtTopLeft + 300, "The page does not say how to play.");

  await mouse.click(...northEastOnMinimap(960, 600, 20));
  await player.expect(camera("click"), isNorthEast);
  await keyboard.press("ArrowLeft");
  await player.expect(camera("scroll"), (x, y) => isNorthEast(x + 64, y));
  await keyboard.down("Shift");
  await mouse.click(480, 300, { button: "right" });
  await keyboard.up("Shift");
  await player.expect(/^hero sent on to /);
  await keyboard.press("Alt+g");
  await player.expect(/^signal cursor$/);
  await keyboard.press("Escape");
  await player.expect(/^signal cancelled$/);
  await keyboard.down("c");
  await player.expect(/^wheel opened$/);
  await mouse.down({ button: "right" });
  await player.expect(/^wheel cancelled$/);
  await mouse.up({ button: "right" });
  await keyboard.up("c");

  await keyboard.press("m");
  await player.expect(/^map opened$/);
  await mouse.move(600, 200);
  await mouse.wheel(0, -300);
  const [, east] = await player.expect(mapView, (zoom, x, y) => zoom === 274 && x > 0 && y > 0); // 1.4 for each notch.
  await mouse.down();
  await mouse.move(800, 200, { steps: 2 });
  await mouse.up();
  await player.expect(mapView, (zoom, x) => x < east - 500);
  await player.screenshot("desktop-map");
  await keyboard.press("m");
  await player.expect(/^map closed$/);

  // What was explored is saved as the page closes.
  await keyboard.press("Tab");
  await player.expect(/^riding$/);
  await player.page.reload();
  await player.expect(/^loaded: /);
  await player.close();
}

async function touch(open) {
  const player = await open({ width: 390, height: 700, ratio: 2, hasTouch: true });
  const { touchscreen } = player.page;
  await player.screenshot("phone");
  await touchscreen.tap(...northEastOnMinimap(390, 700, 14));
  await player.expect(camera("click"), isNorthEast);
  await player.touch("touchStart", [200, 380]);
  await player.expect(/^wheel opened$/);
  await player.touch("touchCancel");
  await player.expect(/^wheel cancelled$/);

  await touchscreen.tap(330, 700 - 6 - 3 * 40 + 18); // The third button from the bottom.
  await player.expect(/^map opened$/);
  await player.touch("touchStart", [165, 350], [225, 350]);
  await player.touch("touchMove", [150, 350], [240, 350]);
  await player.touch("touchMove", [105, 350], [285, 350]);
  await player.touch("touchEnd");
  await player.expect(mapView, (zoom) => zoom === 300);
  await player.screenshot("phone-map");

  await player.page.setViewportSize({ width: 700, height: 390 });
  await player.expectWindow(700, 390, 2);
  await player.close();
}

async function gamepad(open) {
  const player = await open({ width: 701, height: 401, ratio: 1.25, hasGamepad: true });
  const [x, y, rightTrigger, padRight] = [2, 3, 7, 15];
  await player.setAxes(1, 0, 0, 0);
  const [east, north] = await player.expect(camera("scroll"));
  await player.expect(camera("scroll"), (nextEast, nextNorth) => nextEast > east && nextNorth === north);
  await player.setAxes(0, 0, 0, 0);
  await player.setButton(x, 1);
  await player.expect(/^wheel opened$/);
  await player.setAxes(0, -1, 0, 0);
  await player.screenshot("gamepad");
  await player.setButton(x, 0);
  await player.setAxes(0, 0, 0, 0);

  await player.pressButton(y);
  await player.expect(/^map opened$/);
  await player.setButton(rightTrigger, 1);
  await player.frames(4);
  await player.setButton(rightTrigger, 0);
  await player.expect(mapView, (zoom) => zoom > 100);
  await player.pressButton(padRight);
  await player.expect(/^tooltip (?!none)/);
  await player.pressButton(y);
  await player.expect(/^map closed$/);

  // The window moves to a sharper screen, and the browser takes WebGL away for a while.
  const metrics = { width: 701, height: 401, deviceScaleFactor: 1.5, mobile: false };
  await player.devTools.send("Emulation.setDeviceMetricsOverride", metrics);
  await player.expectWindow(701, 401, 1.5);
  await player.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const switcher = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([next("webglcontextlost"), switcher.loseContext()]);
    await Promise.all([next("webglcontextrestored"), switcher.restoreContext()]);
  });
  await player.expectPicture();
  await player.close();
}

const scenes = { mouseAndKeys, touch, gamepad };
const [file, pictures, ...chosen] = process.argv.slice(2);
const browser = await launchChromium();
try {
  for (const name of chosen.length > 0 ? chosen : Object.keys(scenes)) {
    await scenes[name]((device) => Player.open(browser, { url: pathToFileURL(file), pictures }, device));
    console.log(`${name} passed`);
  }
} finally {
  await browser.close();
}
