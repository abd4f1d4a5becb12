"use strict";

const { configs } = require("@eslint/js");
const globals = require("globals");

module.exports = [
  configs.recommended,
  {
    languageOptions: { sourceType: "script" },
    rules: { eqeqeq: "error", "max-len": ["error", 120], "prefer-const": "error", strict: ["error", "global"] },
  },
  { files: ["examples/skirmish/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["examples/skirmish/**"], languageOptions: { globals: globals.node } },
];
