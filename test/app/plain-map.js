// A map of 100-pixel squares, each 5 feet, with the hero's token and a crate to its west.

const PLACE = { scene: "scene", token: "token" };
export const COMBAT = {
  id: "combat",
  createdAt: 0,
  round: 1,
  turn: 0,
  order: ["hero"],
  tokens: [{ ...PLACE, combatant: "hero" }],
};

/** Keeps the tokens in `table.tokens`, and the words that it is told in `table.told`. */
export function plainMap(table, environment, runner) {
  const at = (x) => ({ position: { x, y: 1000, elevation: 0 }, motion: { momentum: null } });
  Object.assign(table, { tokens: { token: at(1000), crate: at(900) }, told: [] });
  const around = { gravity: 1, atmosphere: "normal", temperatureF: 70, ...environment };

  function view(uuid, scene) {
    const isHero = uuid === "token";
    const progress = runner().clock.now.combats[COMBAT.id];
    return {
      ...structuredClone(table.tokens[uuid]),
      ...{ uuid, scene, name: uuid, place: { ...PLACE, token: uuid }, half: { x: 50, y: 50 }, size: "medium" },
      ...{ creature: isHero ? "hero" : uuid, isCreature: isHero, isAlive: isHero, obeysPhysics: true },
      mobility: { size: "medium", fly: 0, climb: 0, speed: 30 },
      combat: progress && { id: COMBAT.id, combatant: isHero ? "hero" : undefined, progress },
      canRoll: (rolls) => [...rolls],
      carries: () => false,
      hasOwnerBeyond: () => false,
      environmentAt: () => around,
      floats: () => around.gravity === 0,
      storey: () => ({ floor: around.openSpace ? -Infinity : 0, ceiling: Infinity, isSurface: false }),
      snap: ({ x, y }) => ({ x: Math.round(x / 100) * 100, y: Math.round(y / 100) * 100 }),
    };
  }

  return {
    tokens(uuids) {
      const scene = {
        ...{ cell: 100, pixelsPerFoot: 20, pixelsPerUnit: 20, regionBottoms: [], walls: () => [] },
        bounds: { a: { x: 0, y: 0 }, b: { x: 4000, y: 4000 } },
        measure: (feet) => (feet ? Math.hypot(feet.x, feet.y, feet.z) : 0),
      };
      scene.tokens = Object.keys(table.tokens).map((uuid) => view(uuid, scene));
      return scene.tokens.filter(({ uuid }) => uuids.includes(uuid));
    },
    uuidAt: (place) => place?.token,
    inMotion: () => [],
    isFlying: () => false,
    systemRunsFalls: () => false,
    writeMotion: async (uuid, motion) => void (table.tokens[uuid].motion = motion),
    move: async (uuid, to) => (Object.assign(table.tokens[uuid].position, to), {}),
    tell: async ({ words }) => void table.told.push(words),
  };
}
