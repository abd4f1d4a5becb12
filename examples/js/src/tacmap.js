// Minimaps, radars, pings, callouts and fog for games: tacmap's C API as WebAssembly. tacmap.d.ts has the contracts.
export { Refusal } from "./calls.js";
export { columns } from "./columns.js";
export { frozen } from "./frozen.js";
export * from "./generated/api.js";
export { DrawList, Mesh } from "./outputs.js";
