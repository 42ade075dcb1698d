// Stored data for the demo's documents. Positions are in grid squares.

export const SQUARE = 100;

const idFor = (name) =>
  name
    .replace(/[^a-z0-9]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);

/** The module's flags, in the form in which it stores them. */
export function moduleFlags({ environment, ...sealed }) {
  const texts = Object.entries(sealed).map(([key, value]) => [key, JSON.stringify({ format: 1, value })]);
  return { "hostile-worlds": { ...(environment && { environment }), ...Object.fromEntries(texts) } };
}

/** `hero` makes a sheet in one game system's shape. */
export function creature(hero, name, portrait, owner, sheet) {
  return hero({
    ...{ name, _id: idFor(name), img: `table/demo/portraits/${portrait}.svg`, ...sheet },
    ownership: { default: 0, ...(owner && { [owner._id]: 3 }) },
    prototypeToken: { actorLink: Boolean(owner), disposition: owner ? 1 : -1 },
  });
}

export function token({ _id, name, img, prototypeToken }, x, y, more) {
  return { ...prototypeToken, _id, actorId: _id, name, texture: { src: img }, x: x * SQUARE, y: y * SQUARE, ...more };
}

const inPixels = (corners) => corners.flat().map((squares) => squares * SQUARE);

/** A wall from each corner to the next. */
export const walls = (...corners) => corners.slice(1).map((end, index) => ({ c: inPixels([corners[index], end]) }));

export const door = (from, to, open = false) => ({ c: inPixels([from, to]), door: 1, ds: Number(open) });

export function region(name, color, corners, flags) {
  return { name, color, shapes: [{ type: "polygon", points: inPixels(corners) }], flags: moduleFlags(flags) };
}

export function scene(name, { map, hints, environment, ...contents }) {
  return {
    ...{ name, _id: idFor(name), width: 18 * SQUARE, height: 12 * SQUARE, padding: 0, tokenVision: false, ...contents },
    flags: { world: { map, hints }, ...(environment && moduleFlags({ environment })) },
  };
}

/** A combat in its first round, with the scene's tokens acting in the order in which they are listed. */
export function startedCombat({ _id, tokens }) {
  const combatants = tokens.map(({ _id: tokenId, actorId }, index) => ({
    tokenId,
    actorId,
    sceneId: _id,
    initiative: 18 - 4 * index,
  }));
  return { scene: _id, active: true, round: 1, turn: 0, combatants };
}

/** The stored setting of a world whose GM has chosen these climate rules. */
export const climateSetting = (rules) => ({
  _id: "climateRules0000",
  key: "hostile-worlds.climateRules",
  value: JSON.stringify(rules),
});
