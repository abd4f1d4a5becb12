// Drives the three.js sample in Chromium: browser.js PACKAGE PICTURES
import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { errorsOf, launchChromium } from "../../common/browser.mjs";
import { serve } from "../../common/serve.mjs";

const [packageFolder, pictures] = process.argv.slice(2);

/** Runs in the page. It draws a frame, and says where tacmap and three.js each put the places, in physical pixels. */
async function survey(probes) {
  const [{ camera, frame, hud, renderer, target, world }, { cameraOf }, tacmap] =
    await Promise.all([import("/main.js"), import("/hud.js"), import("tacmap")]);
  frame(0);
  const gl = renderer.getContext();
  const { width, height } = gl.canvas;
  function colorAt({ x, y }) {
    const bytes = new Uint8Array(4);
    gl.readPixels(Math.floor(x), height - 1 - Math.floor(y), 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return [...bytes.subarray(0, 3)];
  }
  const list = new tacmap.DrawList();
  hud.drawMarkers(cameraOf(camera), list);
  const places = world.places.map(({ name, color, top }, id) => {
    const clip = top.clone().project(camera);
    const projected = { x: ((clip.x + 1) / 2) * width, y: ((1 - clip.y) / 2) * height };
    const { pixel } = list.commands().find((command) => command.id === id && command.kind === "sprite");
    const isInFront = top.clone().applyMatrix4(camera.matrixWorldInverse).z < 0;
    return { name, color, top: { ...top }, projected, isInFront, pixel, painted: colorAt(pixel) };
  });
  return { width, height, places, target: { ...target }, frame: hud.view.frame, probed: probes.map(colorAt) };
}

function near(found, wanted, tolerance, what) {
  for (const key of Object.keys(wanted)) {
    const message = `${what}: ${JSON.stringify(found)} is not ${JSON.stringify(wanted)}`;
    assert.ok(Math.abs(found[key] - wanted[key]) <= tolerance, message);
  }
}

/** Returns how many markers were in view, and how many were held at the edge. */
function checkMarkers({ width, height, places, frame }, ratio) {
  const counts = { inView: 0, held: 0 };
  for (const { name, color, projected, isInFront, pixel, painted } of places) {
    const isInside = (margin) => isInFront && projected.x > margin && projected.x < width - margin
      && projected.y > margin && projected.y < height - margin;
    const bearing = ({ x, y }) => Math.atan2(y - height / 2, x - width / 2);
    if (isInside(70 * ratio)) {
      near(pixel, projected, 0.01, `${name}'s marker`);
      const isUnderMinimap = pixel.x > frame.x * ratio && pixel.y > frame.y * ratio;
      if (!isUnderMinimap) near(painted, color, 12, `The colour at ${name}'s marker`);
      counts.inView++;
    } else if (isInFront && !isInside(0)) {
      assert.ok(pixel.x > 0 && pixel.x < width && pixel.y > 0 && pixel.y < height, `${name}'s marker is out of sight`);
      assert.ok(Math.cos(bearing(pixel) - bearing(projected)) > 0.9999, `${name}'s marker points the wrong way`);
      counts.held++;
    }
  }
  return counts;
}

async function drive(browser, url, viewport, ratio) {
  const page = await browser.newPage({ viewport, deviceScaleFactor: ratio });
  const errors = errorsOf(page);
  await page.goto(`${url}?paused`);
  const first = await page.evaluate(survey, []);
  await page.screenshot({ path: join(pictures, `three-${viewport.width}.png`) });
  const { frame, places } = first;

  // On the minimap, x runs right and z runs down, from -256 to 256.
  const onMap = ({ x, z }, scale) => ({
    x: scale * (frame.x + ((x + 256) / 512) * frame.width), y: scale * (frame.y + ((z + 256) / 512) * frame.height),
  });
  const [seen, unseen] = [{ x: -28, z: 18 }, { x: -230, z: -230 }];
  const { probed } = await page.evaluate(survey, [seen, unseen, places[3].top].map((place) => onMap(place, ratio)));
  assert.ok(probed[0][1] > 100 && probed[1][1] < 40, `The fog is wrong: ${probed[0]} is seen, ${probed[1]} is not.`);
  near(probed[2], places[3].color, 12, "The Keep's icon on the minimap");

  const surveys = [first];
  for (const { name, top } of places.slice(1)) {
    const { x, y } = onMap(top, 1);
    await page.mouse.click(x, y);
    await page.evaluate(() => {
      globalThis.turned = new Promise((resolve) => addEventListener("wheel", () => resolve()));
    });
    await page.mouse.wheel(0, 500);
    await page.evaluate(() => globalThis.turned);
    const after = await page.evaluate(survey, []);
    near(after.target, { x: top.x, y: 0, z: top.z }, 512 / frame.width, `The camera after a click on ${name}`);
    surveys.push(after);
  }
  await page.mouse.click(20, 60);
  assert.deepEqual((await page.evaluate(survey, [])).target, surveys.at(-1).target, "A click off the map moved it.");

  const counts = surveys.map((one) => checkMarkers(one, ratio));
  const [inView, held] = ["inView", "held"].map((key) => counts.reduce((sum, one) => sum + one[key], 0));
  assert.ok(inView >= 5 && held >= 5, `Only ${inView} markers were in view, and ${held} at the edge.`);
  assert.deepEqual(errors, []);
  console.log(`${viewport.width} by ${viewport.height} at ${ratio}: ${inView} markers in view and ${held} at the edge`);
  await page.close();
}

async function compareMeshes(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate(async () => (await import("/frames.js")).checkedFrames());
}

const sample = await serve(fileURLToPath(new URL("../three", import.meta.url)), packageFolder);
const bench = await serve(fileURLToPath(new URL("../../../bench/javascript", import.meta.url)), packageFolder);
const browser = await launchChromium();
try {
  await drive(browser, sample.url, { width: 960, height: 600 }, 1);
  await drive(browser, sample.url, { width: 400, height: 700 }, 1.5);
  await compareMeshes(browser, bench.url);
} finally {
  await browser.close();
  sample.stop();
  bench.stop();
}
