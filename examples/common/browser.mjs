// Starts the Chromium that is on the PATH, for the checks and benchmarks of the web. npm_tools.sh installs its driver.
import { execSync } from "node:child_process";
import { createRequire } from "node:module";

const { chromium } = createRequire(new URL("../../build/node/", import.meta.url))("playwright-core");

/** WebGL is drawn in software, so no GPU is needed. */
export function launchChromium() {
  return chromium.launch({
    executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking",
      "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"],
  });
}

/** A list that gains each error that the page throws or logs. */
export function errorsOf(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    const isGlError = message.type() === "warning" && /INVALID_|GL_INVALID/.test(message.text());
    if (message.type() === "error" || isGlError) errors.push(message.text());
  });
  return errors;
}
