"use strict";
// Text as a player typed it: conformance/spec/grid.md.

// GRID-13. The lists are spelled out, because \s, normalize() and toUpperCase() each have other ones.
const INVISIBLE = /[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const SPACES = /[\t-\r\u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g;
const FULL_WIDTH = /[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]/g;
const FULL_WIDTH_SHIFT = 0xfee0;

/** GRID-13, less the dashes, which only sheets read. Any other code point stays, for the caller to refuse. */
function plain(text) {
  return text
    .replace(INVISIBLE, "")
    .replace(SPACES, " ")
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT))
    .replace(/[a-z]/g, (letter) => letter.toUpperCase());
}

module.exports = { plain };
