"use strict";
// Answers each line of standard input with a line on standard output.

const { answer } = require("./protocol/requests");

function reply(line) {
  const request = line.trim(); // takes off a byte-order mark and a CR too
  if (request !== "") process.stdout.write(`${JSON.stringify(answer(request))}\n`);
}

// Only LF ends a line. The readline module splits at other characters too, which JSON may hold.
let unfinished = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => {
  const lines = chunk.split("\n");
  lines[0] = unfinished + lines[0];
  unfinished = lines.pop();
  lines.forEach(reply);
});
process.stdin.on("end", () => reply(unfinished));
