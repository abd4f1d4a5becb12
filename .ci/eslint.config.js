"use strict";

const { configs } = require("@eslint/js");
const globals = require("globals");

// The checks among these run partly in Node and partly in a page.
const modules = ["examples/js/**", "examples/playground/web/**", "examples/common/*.mjs", "bench/javascript/**"];

module.exports = [
  configs.recommended,
  {
    languageOptions: { sourceType: "script" },
    rules: { eqeqeq: "error", "max-len": ["error", 120], "prefer-const": "error", strict: ["error", "global"] },
  },
  { files: modules, languageOptions: { sourceType: "module" } },
  { files: ["examples/skirmish/**", ...modules], languageOptions: { globals: globals.browser } },
  { ignores: ["examples/skirmish/**"], languageOptions: { globals: globals.node } },
];
