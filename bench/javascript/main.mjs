// Runs frames.js in Chromium, and prints its table.
import { fileURLToPath } from "node:url";
import { launchChromium } from "../../examples/common/browser.mjs";
import { serve } from "../../examples/common/serve.mjs";

const folder = (path) => fileURLToPath(new URL(path, import.meta.url));
const server = await serve(folder("."), folder("../../examples/js"));
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  console.log(`Chromium ${browser.version()}\n\n| View | tacmap, µs | Loop, µs | Ratio |\n|---|---|---|---|`);
  for (const { name, tacmap, loop } of await page.evaluate(async () => (await import("/frames.js")).measure())) {
    console.log(`| ${name} | ${tacmap.toFixed(0)} | ${loop.toFixed(0)} | ${(tacmap / loop).toFixed(2)} |`);
  }
} finally {
  await browser.close();
  server.stop();
}
