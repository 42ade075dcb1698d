export { chamber } from "./chamber.js";
export { cliff } from "./cliff.js";
export { colony } from "./colony.js";
export { derelict } from "./derelict.js";
export { ice } from "./ice.js";
export { lake } from "./lake.js";
export { desert } from "./desert.js";
export { dungeon } from "./dungeon.js";
