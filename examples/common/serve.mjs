// Serves a page's folder on this machine alone, with the packages that its import map names beside it.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const three = fileURLToPath(new URL("../../build/node/node_modules/three", import.meta.url));

/** `tacmap` is the package's folder. Returns the page's address, and a function that stops the server. */
export async function serve(page, tacmap) {
  const folders = new Map([["tacmap", tacmap], ["three", three]]);
  const server = createServer(async (request, response) => {
    try {
      // A URL's path has no ".." left in it.
      const [, first, ...rest] = new URL(request.url, "http://localhost").pathname.split("/");
      const file = folders.has(first) ? join(folders.get(first), ...rest) : join(page, first || "index.html");
      const body = await readFile(file);
      response.writeHead(200, { "Content-Type": types[extname(file)] ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await serve(process.argv[2], process.argv[3]);
  console.log(`Open ${url} in a browser. Ctrl+C stops the server.`);
}
