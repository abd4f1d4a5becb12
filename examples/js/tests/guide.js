// Prints the guide's `javascript` blocks as one program. With --output, prints what their comments say that it prints.
import { readFileSync } from "node:fs";

const page = readFileSync(new URL("../../../docs/guide/javascript.md", import.meta.url), "utf8");
const code = [...page.matchAll(/^```javascript\n(.*?)^```/gms)].map((block) => block[1]).join("\n");
const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)$/gm)].map((line) => `${line[1]}\n`);
process.stdout.write(process.argv[2] === "--output" ? promised.join("") : code);
